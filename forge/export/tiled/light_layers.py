"""Baked light as see-through tiles, for tools that cannot multiply.

Each pixel is the faintest colour that turns a middle grey in the atlas into that grey in its light.
"""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle
from forge.bundle.sky import Rgb
from forge.compositor.baked import LightField, light_grids
from forge.compositor.cells import Patches, whole_map
from forge.raster.arrays import Pixels, Rows
from forge.raster.stacks import distinct_stacks
from forge.sky.colour import rgb
from forge.sky.map_light import MapLight, map_light_at, settled_sky

_GREY = 0.5
_BATCH_PIXELS = 1 << 16


class LightLayer(Struct, frozen=True):
    phase: str | None  # whose atlas it lies over; None for a map's own light, over the plain one
    rows: Rows  # 0 is empty, and n the nth tile of the sheets, from 1


class LightLayers(Struct, frozen=True):
    sheets: list[Pixels]  # each tile has its edge repeated once all round, as in the atlas
    by_map: dict[str, list[LightLayer]]


def light_layers(bundle: Bundle, names: list[str]) -> LightLayers | None:
    """None if there is no baked light to show."""
    town, side = bundle.town, bundle.town.tile_size
    numbers = {bytes(side * side * 4): 0}
    by_map: dict[str, list[LightLayer]] = {name: [] for name in names}
    for name in names:
        tile_map = town.maps[name]
        if not (tile_map.light or town.sun or town.lamplight):
            continue
        for phase in [tile_map.light] if tile_map.light else town.light.phases:
            light = map_light_at(town, name, settled_sky(town, phase), reduce_motion=True)
            beneath = (1.0, 1.0, 1.0) if tile_map.light else light.tint
            rows = _rows(bundle, name, light, beneath, numbers)
            by_map[name].append(LightLayer(None if tile_map.light else phase.name, rows))
    tiles = np.frombuffer(b"".join(numbers), np.uint8).reshape(-1, side, side, 4)[1:]
    return (
        LightLayers(_sheets(tiles, bundle.images[town.atlas.image]), by_map) if len(tiles) else None
    )


def _rows(
    bundle: Bundle,
    name: str,
    light: MapLight,
    beneath: Rgb,
    numbers: dict[bytes, int],
) -> Rows:
    """Adds the tiles that it needs to `numbers`."""
    tile_map, side = bundle.town.maps[name], bundle.town.tile_size
    grids = light_grids(tile_map, light, whole_map(bundle.town, name), side)
    cells, stacks = distinct_stacks(grids or [np.zeros(tile_map.size[::-1], np.int32)])
    # In reading order, since the order of light tiles' ids depends on the other maps.
    order = np.argsort(np.unique(cells, return_index=True)[1])
    cells, stacks = np.argsort(order).astype(np.int32)[cells], stacks[order]
    size = max(_BATCH_PIXELS // side**2, 1)
    found: list[int] = []
    for start in range(0, len(stacks), size):
        some = stacks[start : start + size]
        field = LightField.of(bundle, light, Patches.whole_cells(len(some), side), list(some.T))
        tiles = _see_through(field, beneath, rgb(bundle.town.shadows.off_ramp))
        found += [numbers.setdefault(tile.tobytes(), len(numbers)) for tile in tiles]
    rows: Rows = np.array(found, np.int32)[cells]
    return rows


def _see_through(field: LightField, beneath: Rgb, step: Rgb) -> Pixels:
    """Only the four operations, which IEEE 754 makes the same on every machine."""
    shown = np.reshape(beneath, (3, 1, 1, 1)) * _GREY
    wanted = field.factors * _GREY
    if field.shade is not None:
        wanted *= 1 - field.shade * (1 - np.reshape(step, (3, 1, 1, 1)))
    change = np.minimum(wanted, 1) - shown
    room = np.where(change < 0, shown, 1 - shown)
    alpha = (np.abs(change) / np.maximum(room, 1 / 255)).max(axis=0)
    colour = (shown + change / np.maximum(alpha, 1 / 510)) * (alpha >= 1 / 510)
    levels = np.concatenate((colour, alpha[None])).clip(0, 1) * 255 + 0.5
    return np.ascontiguousarray(np.moveaxis(levels.astype(np.uint8), 0, 3))


def _sheets(tiles: Pixels, atlas: Pixels) -> list[Pixels]:
    """None is larger than the atlas, since a game may load a phase's atlas for every tileset."""
    pitch = tiles.shape[1] + 2
    rows, columns = (max(length // pitch, 1) for length in atlas.shape[:2])
    padded = np.pad(tiles, ((0, 0), (1, 1), (1, 1), (0, 0)), "edge")
    padded = np.pad(padded, ((0, -len(tiles) % columns), (0, 0), (0, 0), (0, 0)))
    strip = (
        padded.reshape(-1, columns, pitch, pitch, 4).swapaxes(1, 2).reshape(-1, columns * pitch, 4)
    )
    return [strip[top : top + rows * pitch] for top in range(0, len(strip), rows * pitch)]
