"""forge seasons"""

from pathlib import Path
from typing import Annotated

import typer

from forge.cli.options import Project
from forge.cli.printing import failures_exit, print_diagnostics, say
from forge.cli.progress import progress
from forge.diagnostics import Refusal, counted

_FOLDER = typer.Option("-o", "--output", file_okay=False, metavar="DIR", help="The folder to fill.")


def seasons(output: Annotated[Path, _FOLDER], project: Project = Path()) -> None:
    """Write the project's sheets as they are in spring, autumn and winter, to be touched up."""
    from forge.cli.picture_file import save_picture
    from forge.cli.wrong_call import refusals_exit
    from forge.compiler.pipeline import compile_project
    from forge.raster.png_write import encode_png

    inputs: set[Path] = set()
    with failures_exit(), progress("Painting"):
        compiled = compile_project(project, inputs, start_lock=False, writes_sheets=True)
    if not compiled.town.seasons:
        with refusals_exit():
            raise Refusal("no-seasons", "the project has no seasons", "add `seasons: true`")
    refusals = []
    for name, pixels in compiled.season_sheets.items():
        try:
            if set(name) & set('/\\:*?"<>|'):
                raise Refusal("cannot-write", f"'{name}' is no file's name", "rename its tileset")
            save_picture(output / name, encode_png(pixels), inputs)
        except Refusal as refusal:
            refusals.append(refusal.at(None))
    print_diagnostics(refusals)
    say(f"{output} has {counted(len(compiled.season_sheets) - len(refusals), 'sheet')}.")
    if refusals:
        raise SystemExit(2)
    say("To build from them, name that folder in a recipe: `seasons: {folder: ...}`.")
