"""The least that any command like forge's can take: it starts, imports and does nothing."""

import sys

import numpy  # noqa: F401
import PIL.Image  # noqa: F401
import yaml  # noqa: F401


def nothing() -> None:
    pass


if __name__ == "__main__" and sys.argv[1:] != ["--without-typer"]:
    import typer

    typer.run(nothing)
