"""Arguments that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

ANY_PATH = click.Path(path_type=Path, readable=False)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

project_argument = click.argument("project", type=EXISTING_FOLDER, default=".")
out_option = click.option(
    "--out", type=ANY_PATH, metavar="DIR", help="The output folder. Default: the project's out/."
)


def output_option(meaning: str, required: bool = True) -> Decorator:
    return click.option(
        "-o", "--output", type=ANY_PATH, required=required, metavar="FILE", help=meaning
    )


def format_option(formats: list[str], meaning: str) -> Decorator:
    return click.option(
        "--format", "output_format", type=click.Choice(formats), default=formats[0], help=meaning
    )


def number_option(
    name: str, least: int, most: int | None, meaning: str, default: int | None = None
) -> Decorator:
    return click.option(
        name, type=click.IntRange(least, most), default=default, metavar="N", help=meaning
    )
