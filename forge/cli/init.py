"""forge init"""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from forge.cli.options import flag, option
from forge.cli.paths import ignored_output
from forge.cli.printing import failures_exit, say
from forge.cli.wrong_call import refusals_exit
from forge.diagnostics import Refusal, counted


def init(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", readable=False, help="The new project's folder.")
    ],
    minimal: Annotated[
        bool, flag("--minimal", "One house in a few commented lines, to grow from.")
    ] = False,
    size: Annotated[
        str | None,
        option("--generate", "WxH", "Towns, rivers and country, from 64x48 to 4096x4096 cells."),
    ] = None,
    seed: Annotated[
        str | None, option("--seed", "N", "The same seed generates the same files. Default: 1.")
    ] = None,
    engine: Annotated[
        str | None,
        option("--game", "ENGINE", "Add a game that runs, in game/: phaser, pixi or godot."),
    ] = None,
) -> None:
    """Start a project in DIR, by default a copy of the sample town. Nothing is ever overwritten."""
    from forge.cli.schema import schema_text
    from forge.compiler.recipe.schema import recipe_schema
    from forge.scaffold import games, starters
    from forge.scaffold.workflow import install_source, workflow_file
    from forge.scaffold.write import write_project

    with refusals_exit():
        starter = None if engine is None else games.starter_named(engine)
        if size is not None:
            if minimal:
                message = "--minimal and --generate make different projects"
                raise Refusal("bad-option", message, "give one of them")
            files = _generated_files(folder, size, "1" if seed is None else seed)
        elif seed is not None:
            hint = "add a size, as in --generate 128x96"
            raise Refusal("bad-option", "--seed means nothing without --generate", hint)
        else:
            files = starters.minimal_files() if minimal else starters.sample_files()
    files = starters.with_schema(files, schema_text(recipe_schema()).encode())
    if starter:
        files |= games.game_files(starter)
    source = install_source()
    workflow, workflow_text = workflow_file(folder, source)
    settings = {folder / name: text for name, text in starters.tool_settings().items()}
    settings[workflow] = workflow_text
    with failures_exit():
        kept = write_project(folder, files, settings)
    inside = [path for path in settings if folder in path.parents and path not in kept]
    say(f"Wrote {counted(len(files) + len(inside), 'file')} to {folder}.")
    for path in kept:
        say(f"Kept your own {path}.")
        if path.name == ".gitattributes":
            say("  It needs the line `out/** -text`, or git may change the output's line ends.")
    if workflow not in kept:
        if workflow not in inside:
            say(f"Wrote {workflow}, since GitHub runs workflows only from a repository's root.")
        if source:
            say(f"On GitHub, the workflow installs forge from {source}")
        else:
            say(f"For GitHub, write forge's https:// git address as FORGE_GIT_URL in {workflow}")
    if ignored := ignored_output(folder / "out"):
        say(f"Note: {ignored}")
    say("In that folder, `forge build` bakes the town and `forge serve` shows it live.")
    for line in starter.how_to_run if starter else ():
        say(line)


def _generated_files(folder: Path, size: str, seed: str) -> dict[str, bytes]:
    from forge.cli.progress import progress
    from forge.disk.swap import STAGING_FOLDER
    from forge.scaffold.generate import STEPS, refuse_bad_size
    from forge.scaffold.starters import generated_files
    from forge.scaffold.write import refuse_to_mix

    sides = re.fullmatch(r"([0-9]{1,9})\s*[xX×,]\s*([0-9]{1,9})", size.strip())
    if sides is None:
        hint = "give the width and height in cells, as in 128x96"
        raise Refusal("bad-option", f"--generate '{size}' is not a size", hint)
    width, height = int(sides[1]), int(sides[2])
    refuse_bad_size(width, height)
    if not re.fullmatch("[0-9]{1,20}", seed.strip()):
        hint = "give a whole number, from 0, of at most 20 digits"
        raise Refusal("bad-option", f"--seed '{seed}' is not a seed", hint)
    if not os.path.lexists(folder / STAGING_FOLDER):  # else its files may prove to be these
        with failures_exit():
            refuse_to_mix(folder, {})  # before the wait, not after
    with progress("Generating", STEPS) as advance:
        return generated_files(width, height, int(seed), advance)
