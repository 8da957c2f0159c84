"""Writes the page and a build as plain files, for any web host."""

from pathlib import Path

from msgspec import DecodeError, json

from forge.disk.ledger import checksum
from forge.disk.output import Update, write_output
from forge.project import Build
from forge.serve.redaction import Redactor
from forge.serve.site import INDEX_FILE, STATUS_FILE, SiteFiles, Status, page_files

_FIRST_INDEX = "b841c68c"  # the checksum of index.html in forge 1.0, whose copies recorded none


class _CopyStatus(Status, frozen=True):
    checksums: dict[str, str] = {}  # of what was written, for the next copy to replace or remove


def write_static(project: Path, build: Build, folder: Path) -> Update:
    redactor = Redactor(project, quote_source=False)
    site = SiteFiles(redactor, build)
    files = page_files() | {path: site.read(path) or b"" for path in site.paths}
    checksums = {name: checksum(files[name]) for name in sorted(files)}
    status = _CopyStatus(redactor.project_name, live=False, build="static", checksums=checksums)
    files[STATUS_FILE] = json.encode(status)
    return write_output(folder, files, build.inputs, _earlier_copy(folder))


def _earlier_copy(folder: Path) -> dict[str, str]:
    try:
        text = (folder / STATUS_FILE).read_bytes()
        checksums = json.decode(text, type=_CopyStatus).checksums
        return (checksums or _first_release_copy(folder)) | {STATUS_FILE: checksum(text)}
    except (OSError, DecodeError, UnicodeDecodeError):
        return {}


def _first_release_copy(folder: Path) -> dict[str, str]:
    paths = [folder / name for name in (*page_files(), "forge/findings.json")]
    paths += folder.glob("forge/origins/*.json")
    found = {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}
    return {name: checksum(found[name]) for name in found} | {INDEX_FILE: _FIRST_INDEX}
