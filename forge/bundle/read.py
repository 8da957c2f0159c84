"""A bundle from its folder, however its JSON and PNG files are spelled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from forge.bundle.model import NEWEST_FORMAT, TOWN_FILE, Bundle, Count, Town
from forge.bundle.validate import image_faults, image_names, town_faults
from forge.diagnostics import Diagnostic, Failure, Position, Refusal
from forge.raster.arrays import Pixels, Rows
from forge.raster.png_read import decode_png

MALFORMED = "bundle-malformed"
MAX_IMAGE_SIDE = 16384

_REBUILD = "run `forge build` to write the bundle again; it is not meant to be edited"


def read_bundle(folder: Path) -> Bundle:
    """Raises `Failure` unless every id, cell and rectangle in the bundle can be relied on."""
    town_file = folder / TOWN_FILE
    town = _sound_town(town_file, lambda: _read(town_file))
    if absent := [name for name in town.files if not _is_file(folder / name)]:
        _stop_on(town_file, [f"it lists the file '{name}', which is missing" for name in absent])
    bundle = Bundle(town, {name: _read_image(folder / name) for name in image_names(town)})
    _stop_on(town_file, list(image_faults(bundle)))
    return bundle


def read_back(town_json: bytes, images: dict[str, Pixels], folder: Path) -> Bundle:
    """A bundle that is not written yet, held to all that `read_bundle` would hold it to."""
    town_file = folder / TOWN_FILE
    bundle = Bundle(_sound_town(town_file, lambda: town_json), images)
    _stop_on(town_file, list(image_faults(bundle)))
    return bundle


def _sound_town(town_file: Path, read: Callable[[], bytes]) -> Town:
    try:
        town = decode_town(read())
    except Refusal as refusal:
        raise Failure(_malformed(town_file, refusal.message, refusal.hint)) from None
    _stop_on(town_file, list(town_faults(town)))
    return town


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
    try:
        return msgspec.convert(document, Town, dec_hook=_grid)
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
        raise Refusal(MALFORMED, "the file is missing", "name a folder that `forge build` wrote")
    try:
        return path.read_bytes()
    except OSError as error:
        raise Refusal(MALFORMED, f"the file cannot be read: {error.strerror}") from None


def _read_image(path: Path) -> Pixels:
    try:
        pixels = decode_png(_read(path), MAX_IMAGE_SIDE)
    except Refusal as refusal:
        raise Failure(_malformed(path, refusal.message, refusal.hint)) from None
    return clear_hidden_colours(pixels)


def clear_hidden_colours(pixels: Pixels) -> Pixels:
    """PNG optimisers put any colour under alpha 0."""
    cleared = pixels.copy()
    cleared.view(np.uint32)[pixels[..., 3:] == 0] = 0
    return cleared


def _stop_on(town_file: Path, faults: list[str]) -> None:
    if faults:
        raise Failure(*(_malformed(town_file, fault) for fault in faults))


def _malformed(path: Path, message: str, hint: str | None = None) -> Diagnostic:
    return Diagnostic("error", MALFORMED, message, Position(path.as_posix()), hint or _REBUILD)
