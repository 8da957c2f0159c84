"""Image files that are named on the command line instead of in a recipe."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer

from forge.bundle.model import Pixels
from forge.bundle.png_read import decode_png
from forge.bundle.png_write import encode_png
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


def write_picture(file: Path, pixels: Pixels, art: list[Path], option: str) -> None:
    """Never over the art that the picture was made from."""
    if file.suffix.lower() != ".png":
        raise typer.BadParameter("the name must end in .png", param_hint=option)
    try:
        if file.exists() and any(map(file.samefile, art)):
            raise typer.BadParameter("that would overwrite the art itself", param_hint=option)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(encode_png(pixels, level=3))
    except OSError as error:
        raise typer.BadParameter(f"cannot write it: {error.strerror}", param_hint=option) from None
