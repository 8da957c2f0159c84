"""forge palette"""

from pathlib import Path
from typing import Annotated

import typer

from forge.cli.options import existing_file, output_file
from forge.cli.printing import failures_exit, print_diagnostics, say
from forge.diagnostics import Diagnostic, Failure, counted


def palette(
    images: Annotated[list[Path], existing_file("IMAGE...", "PNG or .aseprite files.")],
    swatch: Annotated[
        Path | None, output_file("Also draw the ramps, as a PNG.", "--swatch")
    ] = None,
) -> None:
    """Print a `ramps:` section that gives every colour a shade."""
    from forge.cli.art_files import pictures_in, write_picture
    from forge.palette.colours import commonest_colours
    from forge.palette.ramps import MOST_COLOURS, as_recipe, propose_ramps

    with failures_exit():
        pictures = (picture for image in images for picture in pictures_in(image))
        pixel_counts, pixels_left_out = commonest_colours(pictures, MOST_COLOURS)
        if not pixel_counts:
            raise Failure(Diagnostic("error", "no-colours", "every pixel is transparent"))
    ramps = propose_ramps(pixel_counts)
    if swatch:
        from forge.palette.swatch import draw_swatch

        write_picture(swatch, draw_swatch(ramps), images)
    typer.echo(as_recipe(ramps), nl=False)
    if pixels_left_out:
        print_diagnostics([_too_many_colours(pixel_counts, pixels_left_out)])
    if swatch:
        say(f"Drew {counted(len(ramps), 'ramp')} in {swatch}", err=True)


def _too_many_colours(pixel_counts: dict[tuple[int, int, int], int], left_out: int) -> Diagnostic:
    covered = sum(pixel_counts.values())
    message = (
        f"only the {len(pixel_counts):,} commonest colours have ramps, "
        f"which covers {100 * covered // (covered + left_out)}% of the pixels"
    )
    hint = "the build darkens the rest by a fixed tint; reduce the image's colours for true ramps"
    return Diagnostic("warning", "many-colours", message, hint=hint)
