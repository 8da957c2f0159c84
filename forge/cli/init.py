"""forge init"""

from pathlib import Path
from typing import Annotated

import typer

from forge.cli.printing import failures_exit, say
from forge.diagnostics import counted


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put the new project.")],
    minimal: Annotated[
        bool, typer.Option("--minimal", help="One house in a few commented lines, to grow from.")
    ] = False,
) -> None:
    """Start a project, by default a copy of the sample town. Nothing is ever overwritten."""
    from forge.cli.schema import schema_text
    from forge.compiler.recipe.schema import recipe_schema
    from forge.scaffold import starters
    from forge.scaffold.write import write_project

    files = starters.minimal_files() if minimal else starters.sample_files()
    files = starters.with_schema(files, schema_text(recipe_schema()).encode())
    settings = starters.tool_settings()
    with failures_exit():
        kept = write_project(folder, files, settings)
    say(f"Wrote {counted(len(files) + len(settings) - len(kept), 'file')} to {folder}.")
    for name in kept:
        say(f"Kept your own {name}.")
    if ".gitattributes" in kept:
        say("  It needs the line `out/** -text`, or git may change the output's line ends.")
    say("In that folder, `forge build` bakes the town and `forge serve` shows it live.")
