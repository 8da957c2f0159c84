from pathlib import Path
from typing import Annotated

import typer

from forge.cli.printing import failures_exit, print_diagnostics, say
from forge.diagnostics import Diagnostic, Position, counted


def sheet(
    image: Annotated[
        Path,
        typer.Argument(
            exists=True, dir_okay=False, metavar="IMAGE", help="A PNG or .aseprite file."
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="The PNG to write.")
    ],
    tile_size: Annotated[int, typer.Option(min=4, max=256, help="A cell's side, in pixels.")] = 16,
    margin: Annotated[int, typer.Option(min=0, help="Pixels round the cells.")] = 0,
    spacing: Annotated[int, typer.Option(min=0, help="Pixels between the cells.")] = 0,
) -> None:
    """Draw a tile sheet with the number, column and row of every cell."""
    from forge.cli.art_files import pictures_in, refusals_about, write_picture
    from forge.compiler.art.cut import Cut
    from forge.preview.numbered_sheet import draw_numbered_sheet

    cut = Cut(tile_size, margin, spacing)
    with failures_exit(), refusals_about(image):
        pixels = next(pictures_in(image))
        height, width = pixels.shape[:2]
        lefts, tops = cut.starts(width), cut.starts(height)
        write_picture(output, draw_numbered_sheet(pixels, lefts, tops, tile_size), [image])
    if not cut.fits(width, height):
        hint = "set --tile-size, --margin and --spacing to the sheet's own"
        if other := cut.refitted(width, height):
            hint = f"they fit with --margin {other.margin} --spacing {other.spacing}"
        message = f"the cells do not fill the image's {width} x {height} pixels"
        print_diagnostics(
            [Diagnostic("warning", "sheet-size", message, Position(str(image)), hint)]
        )
    say(
        f"Drew {counted(len(lefts), 'column')} and {counted(len(tops), 'row')} of cells in {output}"
    )
