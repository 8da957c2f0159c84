"""forge serve"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from forge.cli.options import Project, flag, number
from forge.cli.printing import failures_exit, print_diagnostics, say, tally
from forge.cli.progress import progress
from forge.diagnostics import Diagnostic, Failure

DEFAULT_PORT = 8040


def serve(
    project: Project = Path(),
    port: Annotated[
        int | None, number("--port", 0, 65535, f"Default: {DEFAULT_PORT}. 0 takes any free port.")
    ] = None,
    static: Annotated[
        Path | None,
        typer.Option(
            file_okay=False, metavar="DIR", help="Write the page as plain files to share, and stop."
        ),
    ] = None,
    edit: Annotated[bool, flag("--edit", "Let the page change the recipes.")] = False,
) -> None:
    """Show the town in a browser, and update it at every save."""
    if static is not None and port is not None:
        raise typer.BadParameter("--static writes files and starts no server", param_hint="--port")
    if static is not None and edit:
        raise typer.BadParameter("a static copy cannot edit", param_hint="--edit")
    with failures_exit():
        if static is not None:
            _write_static(project, static)
            return
        with suppress(KeyboardInterrupt):
            _serve(project, DEFAULT_PORT if port is None else port, edit)


def _serve(project: Path, port: int, edit: bool) -> None:
    from forge.serve.live import Live
    from forge.serve.server import serving
    from forge.serve.watch import Watch

    live, watch, take_edit = Live(project), Watch(project), None
    if edit:
        from forge.serve.editing.editor import Editor
        from forge.serve.editing.requests import reply

        take_edit = partial(reply, Editor(project, watch, live), live)
    warned: list[Diagnostic] = []
    with serving(live, port, take_edit) as address:
        for count, rebuild in enumerate(watch.rebuilds()):
            live.publish(rebuild)
            if isinstance(outcome := rebuild.outcome, Failure):
                print_diagnostics([*outcome.diagnostics, *rebuild.deletions])
                say(f"{tally(outcome.diagnostics)}. Waiting for the next save.", err=True)
            else:
                print_diagnostics(found for found in outcome.warnings if found not in warned)
                print_diagnostics(rebuild.deletions)
                warned = outcome.warnings
                warnings = f", {tally(warned)}" if warned else ""
                say(f"Built in {rebuild.seconds * 1000:,.0f} ms{warnings}.")
            if count == 0:
                say(f"Open {address} to {'edit' if edit else 'see'} the town. Ctrl-C stops.")


def _write_static(project: Path, folder: Path) -> None:
    from forge.project import build_project
    from forge.serve.static import write_static

    with progress("Building"):
        build = build_project(project)
        write_static(project, build, folder)
    print_diagnostics(build.warnings)
    say(f"Wrote the page to {folder}. Put that folder on any web host. To try it here, run")
    say(f'  npx http-server "{folder}" -a 127.0.0.1 -p 8000')
    say("and open http://127.0.0.1:8000/")
