"""Arguments, printing and exit codes. Nothing outside this package prints or exits."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

# Each is a module of this package with a function of the same name.
COMMANDS = (
    "init",
    "build",
    "check",
    "render",
    "serve",
    "forecast",
    "palette",
    "sheet",
    "seasons",
    "diff",
    "schema",
)


class _LazyGroup(TyperGroup):
    """Start-up is most of a small build's time, so only the command that runs is imported."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:  # all, to suggest one
            alone = typer.Typer(add_completion=False)
            alone.command()(getattr(import_module(f"forge.cli.{name}"), name))
            self.add_command(typer.main.get_command(alone))
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise typer.Abort from None  # exit code 1, where typer's own would be 130


forge = typer.Typer(
    cls=_LazyGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"forge {version('duskforge')}")
        raise typer.Exit


@forge.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """Compiles YAML recipes into a pixel-art town with baked shadows, night and weather."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads for nothing
    gc.set_threshold(200_000)  # a build makes many objects, and next to no cycles
    try:
        forge(prog_name="forge")
    finally:
        gc.freeze()  # spares the interpreter a last search for cycles as it ends
