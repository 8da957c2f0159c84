"""forge serve"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from forge.cli.options import Project, number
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
) -> None:
    """Show the town in a browser, and update it at every save."""
    if static is not None and port is not None:
        raise typer.BadParameter("--static writes files and starts no server", param_hint="--port")
    with failures_exit():
        if static is not None:
            _write_static(project, static)
            return
        with suppress(KeyboardInterrupt):
            _serve(project, DEFAULT_PORT if port is None else port)


def _serve(project: Path, port: int) -> None:
    from forge.serve.live import Live
    from forge.serve.server import serving
    from forge.serve.watch import Watch

    live = Live(project)
    warned: list[Diagnostic] = []
    with serving(live, port) as address:
        for count, rebuild in enumerate(Watch(project).rebuilds()):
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
                say(f"Open {address} to see the town. Ctrl-C stops.")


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
