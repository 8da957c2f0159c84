"""All the lights of one map, put together. Lamps with the same surroundings shine once."""

from collections.abc import Hashable
from itertools import compress, pairwise
from math import prod

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.baked_light import LAMP_BANDS
from forge.bundle.sky import Rgb
from forge.compiler.bodies.standing import Standing
from forge.compiler.light.beam import Bands, shine
from forge.compiler.light.lamp_sites import LampSites, Spread
from forge.compiler.light.lamps import Lamp
from forge.compiler.light.tiles import Coding, LitCells
from forge.compiler.recent import Recent
from forge.compiler.scene.instances import Indices
from forge.raster.arrays import Mask
from forge.raster.bits import Bits, hash_rows, unpack_bits
from forge.raster.joins import group_starts, ranges

# A pixel of light is 16 bits: its band, then red, green and blue in 4 bits each. So the greater
# of two is the brighter, and lights that overlap never pass the brightest band.
_BAND_SHIFT = 12
_BAND_SHARES = (0, 18, 42, 70, 100)  # per cent
_PIXELS_AT_ONCE = 2**18  # enough that the steps are long, and leave the interpreter to the sun


class Glow(Struct, frozen=True, eq=False):
    """One light's cells, counted from the top left one of its reach."""

    x: Indices
    y: Indices
    tiles: Bits
    hashes: NDArray[np.uint64]  # of the tiles


class LampLighter:
    def __init__(self, lamps: list[Lamp], standing: Standing, outdoors: bool, recent: Recent):
        self._lamps, self._standing, self._outdoors, self._recent = (
            lamps,
            standing,
            outdoors,
            recent,
        )
        self._sites = LampSites(lamps, standing, outdoors, recent)
        self._boxes, self._digests = self._sites.boxes, self._sites.digests().tolist()

    def light(self, chosen: list[int], fires_low: Mask | None) -> LitCells:
        """Given the cells near fires, it lights those alone, with the fires burning low."""
        if fires_low is not None:
            is_near = self._boxes.chosen(np.array(chosen, np.intp)).touch(fires_low)
            chosen = list(compress(chosen, is_near))
        glows: dict[Glow, int] = {}
        each = self._glows(chosen, fires_low is not None)
        which = [glows.setdefault(glow, len(glows)) for glow in each]
        count = np.array([len(glow.x) for glow in glows], np.intp)
        x, y, tiles, hashes = (
            np.concatenate([getattr(glow, name) for glow in (*glows, self._dark())])
            for name in Glow.__struct_fields__
        )
        lamp, tile = ranges((count.cumsum() - count)[which], count[which])
        x, y = x[tile] + self._boxes.left[chosen][lamp], y[tile] + self._boxes.top[chosen][lamp]
        width, height = self._standing.size
        on_map = np.flatnonzero((x >= 0) & (x < width) & (y >= 0) & (y < height))
        if fires_low is not None:
            on_map = on_map[fires_low[y[on_map], x[on_map]]]
        order = on_map[np.argsort((y * width + x)[on_map], kind="stable")]
        cell, tile = (y * width + x)[order], tile[order]
        starts = group_starts(cell)
        counts = np.diff(starts, append=len(cell))
        _, first, mix = np.unique(np.add.reduceat(hashes[tile], starts), True, True)
        starts_of_mixes, counts = starts[first], counts[first]
        pixels = tiles.view("<u2")
        mixed = pixels.take(tile[starts_of_mixes], axis=0)
        for rank in range(1, int(counts.max(initial=0))):
            more = np.flatnonzero(counts > rank)
            mixed[more] = np.maximum(mixed[more], pixels[tile[starts_of_mixes[more] + rank]])
        return LitCells(cell[starts], mixed.view("<u8"), mix)

    def _dark(self) -> Glow:
        none, words = np.zeros(0, np.intp), -(-(self._standing.side**2) // 4)
        return Glow(none, none, np.zeros((0, words), np.uint64), np.zeros(0, np.uint64))

    def _glows(self, chosen: list[int], fires_low: bool) -> list[Glow]:
        side, keys = self._standing.side, []
        alike: dict[tuple[Spread, Rgb, bool], dict[Hashable, int]] = {}  # the lamps yet to shine
        for number in chosen:
            lamp = self._lamps[number]
            flame = lamp.pool.colour, fires_low and lamp.flickers
            keys.append(key := (self._digests[number], lamp.beam, *flame, self._outdoors, side))
            if self._recent.find(key) is None:
                spread = Spread(lamp.beam, lamp.edges[0] % side, lamp.edges[1] % side, side)
                alike.setdefault((spread, *flame), {}).setdefault(key, number)
        for (spread, colour, burns_low), lamps in alike.items():
            numbers, glows = np.array([*lamps.values()]), []
            for start in range(0, len(lamps), count := _PIXELS_AT_ONCE // prod(spread.size_px) + 1):
                glows += self._shone(numbers[start : start + count], spread, colour, burns_low)
            for own, glow in zip(lamps, glows, strict=True):
                self._recent.keep(own, glow)
        return list(map(self._recent.find, keys))

    def _shone(self, lamps: Indices, spread: Spread, colour: Rgb, burns_low: bool) -> list[Glow]:
        site, area, (columns, rows) = self._sites.site(lamps, spread), spread.side**2, spread.size
        on_ground, on_bodies = shine(spread.beam, site.around, burns_low)
        cells = spread.cut(on_ground) * unpack_bits(~site.covered, area)
        cells.ravel()[site.shown_at] = on_bodies
        used = np.flatnonzero(cells.max(axis=1))
        tiles = np.zeros((len(used), -(-area // 4) * 4), "<u2")
        tiles[:, :area] = _light_codes(cells.take(used, axis=0), colour)
        words, ends = (
            tiles.view("<u8"),
            used.searchsorted(np.arange(len(lamps) + 1) * rows * columns),
        )
        x, y, hashes = used % columns, used // columns % rows, hash_rows(words)
        owns = (slice(*pair) for pair in pairwise(ends.tolist()))
        return [Glow(x[own], y[own], words[own], hashes[own]) for own in owns]


def _light_codes(bands: Bands, colour: Rgb) -> NDArray[np.uint16]:
    """A pool's colour is what to add, so as a light it is paler, and full strength."""
    levels = [round(share * 255) for share in colour]
    peak = max(levels)
    if not peak:
        return np.zeros(bands.shape, np.uint16)
    red, green, blue = (
        (15 * (2 * peak + 3 * level) * 2 + 5 * peak) // (10 * peak) for level in levels
    )
    codes = (bands > 0) * np.uint16(red << 8 | green << 4 | blue)
    codes |= bands * np.uint16(1 << _BAND_SHIFT)
    return codes


def _colours_by_code() -> NDArray[np.uint32]:
    """As they are stored: each colour times its band's share."""
    codes = np.arange((LAMP_BANDS + 1) << _BAND_SHIFT, dtype=np.uint32)
    share = np.array(_BAND_SHARES, np.uint32)[codes >> _BAND_SHIFT]
    table = (share > 0) * np.uint32(0xFF000000)
    for channel, shift in enumerate((8, 4, 0)):
        table |= ((codes >> shift & 15) * 17 * share + 50) // 100 << 8 * channel
    return np.asarray(table, np.uint32)


LAMPLIGHT_CODING = Coding(lambda tiles, count: tiles.view("<u2")[:, :count], _colours_by_code())
