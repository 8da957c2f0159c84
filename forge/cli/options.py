"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ProjectArgument = Annotated[
    Path,
    typer.Argument(
        exists=True,
        file_okay=False,
        metavar="PROJECT",
        show_default=False,
        help="The folder with recipes/ and town/. Default: the current one.",
    ),
]
OutOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The output folder. Default: the project's out/."),
]
HERE = Path()
