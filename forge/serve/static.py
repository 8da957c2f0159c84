"""Writes the page and a build as plain files, for any web host."""

from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, json

from forge.diagnostics import Diagnostic, Failure
from forge.disk.output import Changes, write_output
from forge.project import Build
from forge.serve.places import Places
from forge.serve.site import STATUS_FILE, Site, Status, page_files


def write_static(project: Path, build: Build, folder: Path) -> Changes:
    places = Places(project, quote_source=False)
    site = Site(places, build)
    files = page_files() | {path: site.read(path) or b"" for path in site.paths}
    files[STATUS_FILE] = json.encode(Status(places.project_name, live=False, build="static"))
    _refuse_to_overwrite(folder, list(files))
    return write_output(folder, files, build.inputs)


def _refuse_to_overwrite(folder: Path, names: list[str]) -> None:
    with suppress(OSError, DecodeError):
        json.decode((folder / STATUS_FILE).read_bytes(), type=Status)
        return  # an earlier copy, which is ours to replace
    with suppress(OSError):  # the writer says what is wrong with the folder
        if taken := sorted(name for name in names if (folder / name).exists()):
            message = f"'{folder / taken[0]}' exists, and `forge serve --static` did not write it"
            raise Failure(Diagnostic("error", "cannot-write", message, hint="name a new folder"))
