"""forge sheet"""

from pathlib import Path
from typing import Annotated

from forge.cli.options import existing_file, number, output_file
from forge.cli.printing import failures_exit, print_diagnostics, say
from forge.diagnostics import Diagnostic, Position, Refusal, counted

_SET_THE_CUT = "set --tile-size, --margin and --spacing to the sheet's own"


def sheet(
    image: Annotated[Path, existing_file("IMAGE", "A PNG or .aseprite file.")],
    output: Annotated[Path, output_file("The PNG to write.")],
    tile_size: Annotated[int, number("--tile-size", 4, 256, "A cell's side, in pixels.")] = 16,
    margin: Annotated[int, number("--margin", 0, None, "Pixels round the cells.")] = 0,
    spacing: Annotated[int, number("--spacing", 0, None, "Pixels between the cells.")] = 0,
    cell: Annotated[
        int | None, number("--cell", 0, None, "Draw only this cell, with each pixel's colour.")
    ] = None,
) -> None:
    """Draw a tile sheet with the number, column and row of every cell."""
    from forge.cli.art_files import pictures_in, write_picture
    from forge.cli.wrong_call import refusals_exit
    from forge.compiler.art.sheet_grid import SheetGrid
    from forge.preview.numbered_sheet import draw_labelled_cell, draw_numbered_sheet

    with failures_exit():
        pixels = next(pictures_in(image))
    height, width = pixels.shape[:2]
    cut = SheetGrid(tile_size, margin, spacing)
    lefts, tops = cut.starts(width), cut.starts(height)
    count = len(lefts) * len(tops)
    with refusals_exit():
        if not count:
            message = f"the image is smaller than one cell of {tile_size} x {tile_size} pixels"
            raise Refusal("sheet-size", message, _SET_THE_CUT)
        if cell is None:
            picture = draw_numbered_sheet(pixels, lefts, tops, tile_size)
            drawn = f"{counted(len(lefts), 'column')} and {counted(len(tops), 'row')} of cells"
        elif cell < count:
            part = pixels[tops[cell // len(lefts)] :, lefts[cell % len(lefts)] :]
            picture, drawn = draw_labelled_cell(part[:tile_size, :tile_size]), f"cell {cell}"
        else:
            message = f"the sheet has {counted(count, 'cell')}, so no cell {cell}"
            raise Refusal("past-sheet-end", message, f"they count from 0 to {count - 1}")
    write_picture(output, picture, [image])
    if not cut.fits(width, height):
        message, hint = f"the cells do not fill the image's {width} x {height} pixels", _SET_THE_CUT
        if other := cut.refitted(width, height):
            hint = f"they fit with --margin {other.margin} --spacing {other.spacing}"
        print_diagnostics(
            [Diagnostic("warning", "sheet-size", message, Position(str(image)), hint)]
        )
    say(f"Drew {drawn} in {output}")
