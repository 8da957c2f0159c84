"""Image files that are named on the command line instead of in a recipe."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from forge.cli.picture_file import save_picture, sources_near
from forge.cli.wrong_call import refusals_exit
from forge.compiler.decode.aseprite import is_aseprite, read_aseprite
from forge.compiler.recipe.files import read_file
from forge.diagnostics import Failure, Position, Refusal
from forge.raster.arrays import Pixels
from forge.raster.png_read import decode_png
from forge.raster.png_write import encode_png

# Empty frames take almost no room in a file, but each has to be drawn.
_MOST_PICTURES, _MOST_PIXELS = 2**14, 2**30


def pictures_in(file: Path) -> Iterator[Pixels]:
    """A PNG, or each frame of an Aseprite file and the hidden layers that a recipe could show."""
    try:
        data = read_file(file)
        if not is_aseprite(data):
            yield decode_png(data)
            return
        document = read_aseprite(data)
        for frame in range(document.frame_count):
            yield (picture := document.flatten(frame))
            count = document.frame_count * (1 + len(document.hidden_layer_names))
            if count > _MOST_PICTURES or count * picture[..., 0].size > _MOST_PIXELS:
                message = f"its frames and hidden layers make {count:,} pictures: too much to read"
                raise Refusal("image-too-large", message, "export the frames you use as a PNG")
            for name in document.hidden_layer_names:
                with suppress(Refusal):  # then no recipe can show it either
                    yield document.flatten(frame, [name])
    except Refusal as refusal:
        raise Failure(refusal.at(Position(str(file)))) from None


def write_picture(file: Path, pixels: Pixels, art: list[Path]) -> None:
    """`art` is what the picture was made from."""
    with refusals_exit():
        if file.suffix.lower() != ".png":
            raise Refusal("cannot-write", f"{file} is not a PNG's name", "end it in .png")
        save_picture(file, encode_png(pixels, level=3), {*art, *sources_near(file)})
