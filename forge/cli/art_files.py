"""Image files that are named on the command line instead of in a recipe."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from forge.bundle.model import Pixels
from forge.bundle.png_read import decode_png
from forge.bundle.png_write import encode_png
from forge.cli.output_file import write_output
from forge.cli.wrong_call import refusals_exit
from forge.compiler.decode.aseprite import is_aseprite, read_aseprite
from forge.compiler.files import read_file
from forge.diagnostics import Failure, Position, Refusal


@contextmanager
def refusals_about(file: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Failure(refusal.at(Position(str(file)))) from None


def pictures_in(file: Path) -> Iterator[Pixels]:
    """A PNG, or each frame of an Aseprite file and the hidden layers that a recipe could show."""
    with refusals_about(file):
        data = read_file(file)
        if not is_aseprite(data):
            yield decode_png(data)
            return
        document = read_aseprite(data)
        for frame in range(document.frame_count):
            yield document.flatten(frame)
            for name in document.hidden_layer_names:
                with suppress(Refusal):  # then no recipe can show it either
                    yield document.flatten(frame, [name])


def write_picture(file: Path, pixels: Pixels, art: list[Path]) -> None:
    """Never over the art that the picture was made from."""
    with refusals_exit():
        if file.suffix.lower() != ".png":
            raise Refusal("cannot-write", f"{file} is not a PNG's name", "end it in .png")
        with suppress(OSError):  # it does not exist yet
            if any(map(file.samefile, art)):
                raise Refusal("cannot-write", f"{file} is the art itself", "choose another name")
        write_output(file, encode_png(pixels, level=3))
