"""Arguments, printing and exit codes. Nothing outside this package prints or exits."""

import io
import sys
from importlib import import_module

import typer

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
    "diff",
    "schema",
)


def make_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_forge)
    # Start-up is most of a small build's time, so only the command that runs is imported.
    for name in [name for name in COMMANDS if [name] == arguments[:1]] or COMMANDS:
        app.command(name)(getattr(import_module(f"forge.cli.{name}"), name))
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    make_app(sys.argv[1:])(prog_name="forge")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"forge {version('duskforge')}")
        raise typer.Exit


def _forge(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Print the version."
    ),
) -> None:
    """Compiles YAML recipes into a pixel-art town with baked shadows, night and weather."""
