"""Arguments and options for the commands' `Annotated` parameters."""

from pathlib import Path
from typing import Annotated, Any

import typer


def flag(name: str, meaning: str) -> Any:
    return typer.Option(name, help=meaning)


def option(name: str, metavar: str | None, meaning: str) -> Any:
    return typer.Option(name, metavar=metavar, help=meaning)


def number(name: str, least: int, most: int | None, meaning: str) -> Any:
    return typer.Option(name, min=least, max=most, metavar="N", help=meaning)


def output_file(meaning: str, name: str = "--output") -> Any:
    return typer.Option("-o", name, readable=False, metavar="FILE", help=meaning)


def existing_file(metavar: str, meaning: str) -> Any:
    return typer.Argument(exists=True, dir_okay=False, metavar=metavar, help=meaning)


def existing_folder(metavar: str, meaning: str) -> Any:
    return typer.Argument(exists=True, file_okay=False, metavar=metavar, help=meaning)


Project = Annotated[Path, existing_folder("PROJECT", "A folder with recipes/ and town/.")]
OutFolder = Annotated[
    Path | None,
    typer.Option(
        "--out",
        readable=False,
        metavar="DIR",
        help="The output folder. Default: the project's out/.",
    ),
]
