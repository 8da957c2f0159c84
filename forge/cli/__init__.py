"""Arguments, printing and exit codes. Nothing outside this package prints or exits."""

import gc
import io
import os
import sys
from importlib import import_module

import click

# Each is a module of this package with a command of the same name.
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


class _LazyGroup(click.Group):
    """Start-up is most of a small build's time, so only the command that runs is imported."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:  # all, to suggest one
            self.add_command(getattr(import_module(f"forge.cli.{name}"), name))
        return super().get_command(ctx, cmd_name)


@click.group(
    cls=_LazyGroup,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "max_content_width": 100,
        "show_default": True,
    },
)
@click.version_option(package_name="duskforge", message="forge %(version)s")
def forge() -> None:
    """Compiles YAML recipes into a pixel-art town with baked shadows, night and weather.

    A PROJECT is a folder with recipes/ and town/, by default the current one.
    """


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
