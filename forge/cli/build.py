"""forge build"""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from forge.cli.options import OutFolder, Project, flag
from forge.cli.paths import ignored_output
from forge.cli.printing import failures_exit, print_diagnostics, say, tally
from forge.cli.progress import progress
from forge.diagnostics import Failure, counted

if TYPE_CHECKING:
    from forge.disk.output import Update
    from forge.project import Build


def build(
    project: Project = Path(),
    out: OutFolder = None,
    watch: Annotated[
        bool, flag("--watch", "Build again at every save of a recipe or art.")
    ] = False,
    lock: Annotated[
        bool, flag("--lock", "Start forge.lock, which keeps tile ids for good.")
    ] = False,
) -> None:
    """Bake the recipes into an atlas and town.json."""
    from forge.project import build_project, save_build

    folder = out or project / "out"
    if watch:
        with failures_exit(), suppress(KeyboardInterrupt):
            _watch(project, folder, lock)
        return
    is_first = out is None and not os.path.lexists(folder)
    with failures_exit(), progress("Building"):
        built = build_project(project, lock=lock)
        changes = save_build(built, project, folder)
    _print_result(built, changes, folder)
    if is_first and (ignored := ignored_output(folder)):
        say(f"Note: {ignored}", err=True)


def _watch(project: Path, folder: Path, lock: bool) -> None:
    from forge.project import save_build
    from forge.serve.watch import Watch

    for count, rebuild in enumerate(Watch(project, lock).rebuilds()):
        try:
            if isinstance(rebuild.outcome, Failure):
                raise rebuild.outcome
            _print_result(rebuild.outcome, save_build(rebuild.outcome, project, folder), folder)
        except Failure as failure:
            print_diagnostics(failure.diagnostics)
            say(f"{tally(failure.diagnostics)}: {folder} is as it was.", err=True)
        print_diagnostics(rebuild.deletions)
        if count == 0:
            say("Watching the recipes and their art. Ctrl-C stops.")


def _print_result(built: "Build", changes: "Update", folder: Path) -> None:
    print_diagnostics(built.warnings)
    town = built.town
    made = [
        counted(len(town.maps), "map"),
        counted(len(town.tiles), "tile"),
        counted(sum(len(town_map.shadows) for town_map in town.maps.values()), "shadow cell"),
        tally(built.warnings),
    ]
    done = f"wrote {counted(len(changes.written), 'file')}" if changes.written else "up to date"
    if changes.removed:
        done += f", removed {len(changes.removed)}"
    say(f"Built {', '.join(filter(None, made))}. {folder}: {done}.")
