"""Rules on the seasons' images, and on wet ground."""

from collections.abc import Iterator

import numpy as np

from forge.bundle.model import Bundle
from forge.check.cover import light_corners, tile_bits
from forge.check.geometry import cells_of
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject
from forge.raster.arrays import Mask


@rule("season-indoors", "error")
def season_indoors(subject: Subject) -> Iterator[Finding]:
    """A room's tile or a lit overlay that changes with the season.

    A game swaps the atlas on every map, so snow on such a tile would lie indoors. Only a room's
    panes may show the season.
    """
    tiles = subject.town.tiles
    for season, seasonal in subject.year[1:]:
        changed = _changed_tiles(subject.bundle, seasonal.bundle)
        for name, geometry in subject.geometries.items():
            tile_map = geometry.tile_map
            found = [(lit.at, n) for lit in tile_map.lit for n in (lit.dusk, lit.night)]
            for layer in () if tile_map.outdoors else tile_map.layers:
                found += [(at, layer.rows[at[::-1]]) for at in cells_of(changed.take(layer.rows))]
            for cell, tile_id in found:
                if changed[tile_id]:
                    message = (
                        f"'{tiles[tile_id].name}' at {geometry.spot(cell)} changes in {season}"
                    )
                    yield Finding(message, REBUILD, name, cell, topic=season)


@rule("season-glass", "warning")
def season_glass(subject: Subject) -> Iterator[Finding]:
    """A lit overlay over art that a season takes away.

    Overlays are the same all year, so that light would hang in the air.
    """
    for season, seasonal in subject.year[1:]:
        for tile_id, tile in enumerate(subject.town.tiles):
            if tile.lit and tile.base is None:
                drawn, shown = (
                    one.bundle.tile_pixels(tile_id)[..., 3] for one in (subject, seasonal)
                )
                glass = subject.bundle.tile_pixels(tile.lit.night)[..., 3]
                if ((glass > 0) & (drawn > 0) & (shown == 0)).any():
                    message = f"'{tile.recipe_name}' lights pixels that it lacks in {season}"
                    hint = "keep the glass where it is in every season"
                    yield Finding(message, hint, where=("tiles", tile.recipe_name), topic=season)


@rule("wet-stray", "error")
def wet_stray(subject: Subject) -> Iterator[Finding]:
    """Wet ground in a room, a puddle where no rain falls, or a weather that `wet` does not list.

    A puddle lies wholly on bare ground, in cells where rain may splash.
    """
    town = subject.town
    if not (wet := town.wet):
        return
    if wet.weather.keys() != {state.name for state in town.weather.states}:
        yield Finding("`wet.weather` does not list the weather's states", REBUILD, where=())
    image, side = subject.bundle.images[wet.image], town.tile_size
    corners = light_corners(image, side)
    puddles = tile_bits(image, corners, side, lambda t: t[..., 1] > 0).max(axis=1) > 0
    faint = tile_bits(image, corners, side, lambda t: t[..., 3] % 255 != 0).max(axis=1) > 0
    for name, geometry in subject.geometries.items():
        tile_map = geometry.tile_map
        if (grid := tile_map.wet) is None:
            continue
        for cells, fault in (
            ((grid != 0) & (not tile_map.outdoors), "is indoors"),
            (puddles[grid] & ~tile_map.splash & tile_map.outdoors, "has a puddle out of the rain"),
            (faint[grid], "is see-through"),
        ):
            for cell in cells_of(cells):
                yield Finding(f"the wet tile at {geometry.spot(cell)} {fault}", REBUILD, name, cell)


def _changed_tiles(summer: Bundle, other: Bundle) -> Mask:
    side, town = summer.town.tile_size, summer.town
    differs = (summer.atlas != other.atlas).any(axis=2)
    corners = map(town.corner, range(len(town.tiles)))
    return np.array([differs[y : y + side, x : x + side].any() for x, y in corners])
