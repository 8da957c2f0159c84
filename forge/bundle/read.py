"""A bundle from its folder, however its JSON and PNG files are spelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec.structs import replace

from forge.bundle.baked_light import MAX_IMAGE_SIDE as MAX_IMAGE_SIDE
from forge.bundle.map_files import MapHeader
from forge.bundle.map_lights import join_lights, joined_images, own_light_faults
from forge.bundle.model import NEWEST_FORMAT, TOWN_FILE, Bundle, Count, Map, Town
from forge.bundle.validate import image_faults, image_names, path_faults, town_faults
from forge.diagnostics import Diagnostic, Failure, Position, Refusal
from forge.raster.arrays import Pixels, Rows
from forge.raster.png_read import decode_png
from forge.steps import counting

MALFORMED = "bundle-malformed"

_REBUILD = "run `forge build` to write the bundle again; it is not meant to be edited"

Record = TypeVar("Record")


def read_bundle(folder: Path) -> Bundle:
    """Raises `Failure` unless every id, cell and rectangle in the bundle can be relied on."""
    town, headers = _sound_town(folder, lambda name: _read(folder / name))
    if absent := [name for name in town.files if not _is_file(folder / name)]:
        faults = [f"it lists the file '{name}', which is missing" for name in absent]
        _stop_on(folder / TOWN_FILE, faults)
    return _sound_bundle(folder, town, headers, lambda name: _read_image(folder / name))


def read_back(files: dict[str, bytes], images: dict[str, Pixels], folder: Path) -> Bundle:
    """A bundle that is not written yet, held to all that `read_bundle` would hold it to."""
    return _sound_bundle(folder, *_sound_town(folder, files.__getitem__), images.__getitem__)


def _sound_town(folder: Path, read: Callable[[str], bytes]) -> tuple[Town, list[MapHeader]]:
    """With the maps that have files of their own, and the lists of files in those."""
    with _blaming(folder / TOWN_FILE):
        town = decode_town(read(TOWN_FILE))
    _stop_on(folder / TOWN_FILE, list(path_faults(town.map_files.values())))
    if town.maps and town.map_files:
        _stop_on(folder / TOWN_FILE, ["it has both `maps` and `map_files`"])
    maps, headers = dict(town.maps), []
    for name, file in counting("Reading maps", town.map_files.items()):
        with _blaming(folder / file):
            document = decode_json(read(file))
            header, maps[name] = _typed(document, MapHeader), _typed(document, Map)
        faults = list(path_faults({*header.files, *header.image_files}))
        if (header.name, header.format) != (name, town.format):
            faults.append(f"it does not hold the map '{name}' in format {town.format}")
        _stop_on(folder / file, faults)
        headers.append(header)
    files = [*town.files, *(name for header in headers for name in header.files)]
    checksums = town.checksums | dict(pair for one in headers for pair in one.checksums.items())
    town = replace(town, maps=maps, files=files, checksums=checksums)
    _stop_on(folder / TOWN_FILE, list(town_faults(town)))
    return town, headers


def _sound_bundle(
    folder: Path, town: Town, headers: list[MapHeader], read: Callable[[str], Pixels]
) -> Bundle:
    joined = joined_images(town)
    images = {name: read(name) for name in image_names(town) if name not in joined}
    for header in headers:
        images |= {name: read(name) for name in header.image_files}
        _stop_on(folder / town.map_files[header.name], list(own_light_faults(town, header, images)))
    bundle = join_lights(town, headers, images) if headers else Bundle(town, images)
    _stop_on(folder / TOWN_FILE, list(image_faults(bundle)))
    return bundle


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Failure(_malformed(file, refusal.message, refusal.hint)) from None


def decode_json(data: bytes) -> Any:
    """Plain values, in which 16 and 16.0 are the same number. Raises `Refusal`."""
    try:
        return msgspec.json.Decoder(float_hook=_number).decode(data.decode("utf-8-sig"))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refusal(MALFORMED, f"it is not valid JSON in UTF-8: {error}") from None


def decode_town(data: bytes) -> Town:
    """Checks types alone. Raises `Refusal`."""
    document = decode_json(data)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > NEWEST_FORMAT:
        message = f"it has format {version}, and this forge reads up to format {NEWEST_FORMAT}"
        raise Refusal(MALFORMED, message, "upgrade forge")
    return _typed(document, Town)


def _typed(document: Any, record: type[Record]) -> Record:
    try:
        return msgspec.convert(document, record, dec_hook=_grid)
    except msgspec.ValidationError as error:
        raise Refusal(MALFORMED, f"it does not follow the format: {error}") from None


def _number(spelling: str) -> float:
    value = float(spelling)
    if abs(value) == float("inf"):
        raise ValueError(f"the number {spelling} is too large")
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _grid(wanted: Any, value: Any) -> Any:
    if wanted == Rows:
        rows = msgspec.convert(value, list[list[Count]])
        shape = _shape(rows)
        return np.array(rows, np.int32).reshape(shape)
    lines = msgspec.convert(value, list[str])
    digits = "".join(lines)
    if digits.count("0") + digits.count("1") != len(digits):
        raise ValueError("Expected only the digits 0 and 1")
    return np.frombuffer(digits.encode("ascii"), np.uint8).reshape(_shape(lines)) == ord("1")


def _shape(rows: list[Any]) -> tuple[int, int]:
    lengths = {len(row) for row in rows}
    if len(lengths) != 1:
        raise ValueError("Expected one or more rows of equal length")
    return len(rows), lengths.pop()


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name too long for the file system
        return False


def _read(path: Path) -> bytes:
    if not _is_file(path):
        hint = "name a folder that `forge build` wrote" if path.name == TOWN_FILE else None
        raise Refusal(MALFORMED, "the file is missing", hint)
    try:
        return path.read_bytes()
    except OSError as error:
        raise Refusal(MALFORMED, f"the file cannot be read: {error.strerror}") from None


def _read_image(path: Path) -> Pixels:
    with _blaming(path):
        return clear_hidden_colours(decode_png(_read(path), MAX_IMAGE_SIDE))


def clear_hidden_colours(pixels: Pixels) -> Pixels:
    """PNG optimisers put any colour under alpha 0."""
    words = np.ascontiguousarray(pixels).view("<u4")
    cleared: Pixels = (words * (words >= 1 << 24)).astype("<u4", copy=False).view(np.uint8)
    return cleared


def _stop_on(town_file: Path, faults: list[str]) -> None:
    if faults:
        raise Failure(*(_malformed(town_file, fault) for fault in faults))


def _malformed(path: Path, message: str, hint: str | None = None) -> Diagnostic:
    return Diagnostic("error", MALFORMED, message, Position(path.as_posix()), hint or _REBUILD)
