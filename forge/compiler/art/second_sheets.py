"""The images that stand in for a sheet or a tileset in a season."""

from zlib import crc32

import numpy as np

from forge.bundle.seasons import PAINTED_SEASONS
from forge.compiler.art.files import ArtFiles
from forge.compiler.art.picture import ALPHA_BITS, RGB_BITS, STEP_SHIFT, Paint
from forge.compiler.art.sheets import decode_image
from forge.compiler.recipe.report import Report
from forge.diagnostics import Refusal, did_you_mean
from forge.raster.arrays import Pixels

# Goes through all cutting as a season's art does, and so says where each pixel came from.
ORIGIN = "origin"


class SecondSheets:
    def __init__(self, files: ArtFiles, report: Report) -> None:
        self._files, self._report = files.second_sheets, report
        self._decoded: dict[tuple[str, str], Pixels] = {}
        given = {season for season, _ in self._files}
        self.seasons: list[str] = [season for season in PAINTED_SEASONS if season in given]
        self.seasons += [ORIGIN] if files.are_traced else []
        self.traced: dict[str, Pixels] = {}  # the tilesets' images, by name
        self.known_names: set[str] = set()

    def has(self, season: str, name: str) -> bool:
        return season == ORIGIN or (season, name) in self._files

    def pixels(self, season: str, name: str, summer: Pixels | None) -> Pixels:
        """`summer` is None for a tileset that has no one image."""
        if (season, name) not in self._decoded:
            file = self._files[season, name]
            once = self._report.following("second sheets", f"{season} {name}", file.named_at)
            with once, self._report.refusals_at(file.named_at):
                self._decoded[season, name] = _decoded_like(file.data, summer, file.name, name)
        return self._decoded[season, name]

    def report_unknown_names(self) -> None:
        for (_, name), file in self._files.items():
            if name not in self.known_names:
                message = f"there is no sheet or tileset '{name}' for {file.name} to stand in for"
                hint = did_you_mean(name, self.known_names) or "name it after one, or remove it"
                tell = self._report.warning if file.named_at[-1] == "folder" else self._report.error
                tell("unknown-sheet", message, file.named_at, hint)


def _decoded_like(data: bytes, summer: Pixels | None, file: str, name: str) -> Pixels:
    if summer is None:
        message = f"the tileset '{name}' is a collection of images, so no one image has its layout"
        raise Refusal("bad-value", message, "give its tiles `seasons` under `tilesets`")
    try:
        decoded = decode_image(data)
    except Refusal as refusal:
        raise Refusal(refusal.rule, f"{file}: {refusal.message}", refusal.hint) from None
    pixels = decoded if isinstance(decoded, np.ndarray) else decoded.flatten()
    if pixels.shape != summer.shape:
        sizes = [f"{one.shape[1]} x {len(one)}" for one in (pixels, summer)]
        message = f"{file} is {sizes[0]} pixels, and '{name}' is {sizes[1]}"
        raise Refusal("art-size", message, "give it the same size, with each tile in its place")
    return pixels


def places_in(sheet: Pixels) -> Paint:
    """Opaque, with each pixel's number from 1 up as its colour."""
    numbers = np.arange(1, sheet[..., 0].size + 1, dtype=np.uint64).reshape(sheet.shape[:2])
    return numbers | ALPHA_BITS


def origins(name: str, places: Paint) -> Paint:
    """The sheet's mark as the colour, and the pixel's number where a ramp's step would be."""
    marked = (places & RGB_BITS) << np.uint64(STEP_SHIFT) | np.uint64(sheet_mark(name))
    return np.where(places > 0, marked, places)


def sheet_mark(name: str) -> int:
    return crc32(name.encode()) | int(ALPHA_BITS)
