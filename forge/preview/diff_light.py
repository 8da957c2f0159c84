"""Where the baked light of two bundles differs, judged by its pixels and never by its tile ids."""

from collections.abc import Hashable, Iterator
from typing import get_args

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import LampHours
from forge.bundle.model import Bundle, Cell, Map, Town
from forge.compositor.baked import light_tile_pictures
from forge.raster.arrays import Mask, Rows


class LightLooks(Struct, frozen=True):
    """A number for each light tile. Tiles alike in either bundle get the same, and empty ones 0."""

    sun: Rows
    lamps: Rows
    wet: Rows

    @classmethod
    def of(cls, bundle: Bundle, numbers: dict[Hashable, int]) -> "LightLooks":
        town = bundle.town
        looks = []
        for table in (town.sun, town.lamplight, town.wet):
            tiles = light_tile_pictures(bundle, table.image) if table else np.zeros((1, 1, 1, 4))
            opaque = tiles[..., 3:] > 0
            shown = opaque if table is town.sun else tiles * opaque
            own = [
                numbers.setdefault(tile.tobytes(), len(numbers)) + 1 if tile.any() else 0
                for tile in shown
            ]
            looks.append(np.array(own, np.int32))
        return cls(*looks)

    def of_sun(self, tile_map: Map, phase: str, shape: Cell) -> Rows:
        looks = np.zeros(shape, np.int32)
        if phase in tile_map.sun and not tile_map.light:
            looks[: tile_map.size[1], : tile_map.size[0]] = self.sun[tile_map.sun[phase]]
        return looks

    def of_wet(self, tile_map: Map, shape: Cell) -> Rows:
        looks = np.zeros(shape, np.int32)
        if tile_map.wet is not None:
            looks[: tile_map.size[1], : tile_map.size[0]] = self.wet[tile_map.wet]
        return looks

    def of_lamps(self, tile_map: Map, hours: LampHours, shape: Cell) -> Rows:
        """For each cell: its light, that while fires burn low, and whether its glass is out."""
        looks = np.zeros((3, *shape), np.int32)
        late = hours == "night" and not tile_map.light
        shown: LampHours = "night" if late and "night" in tile_map.lamplight else "evening"
        if shown in tile_map.lamplight:
            steady = self.lamps[tile_map.lamplight[shown]]
            looks[:2, : tile_map.size[1], : tile_map.size[0]] = steady
            for fire in tile_map.flicker:
                looks[1, fire.at[1], fire.at[0]] = self.lamps[getattr(fire, shown)]
        for cell in tile_map.lit:
            if cell.goes_out == "always" or (late and cell.goes_out):
                looks[2, cell.at[1], cell.at[0]] = 1
        return looks


def sun_differences(
    old: LightLooks, new: LightLooks, before: Map, after: Map, shape: Cell, reshaded: Mask
) -> dict[str, Mask]:
    """By phase, if it has any. `reshaded` holds the cells whose twin alone was repainted."""
    found = {}
    for phase in {**after.sun, **before.sun}:
        was, now = old.of_sun(before, phase, shape), new.of_sun(after, phase, shape)
        found[phase] = (was != now) | (reshaded & (now != 0))
    return {phase: cells for phase, cells in found.items() if cells.any()}


def lamp_differences(
    old: LightLooks, new: LightLooks, before: Map, after: Map, shape: Cell
) -> dict[LampHours, Mask]:
    """By the hours, if they have any."""
    if not (before.lamplight or after.lamplight or before.lit or after.lit):
        return {}
    found = {
        hours: np.any(old.of_lamps(before, hours, shape) != new.of_lamps(after, hours, shape), 0)
        for hours in get_args(LampHours)
    }
    return {hours: cells for hours, cells in found.items() if cells.any()}


def table_lines(old: Town, new: Town) -> Iterator[str]:
    """What changes the look of light tiles that stay the same."""
    for name, before, after in (
        ("sun", _sun_parts(old), _sun_parts(new)),
        ("lamplight", _lamp_parts(old), _lamp_parts(new)),
        ("wet ground", _wet_parts(old), _wet_parts(new)),
    ):
        if bool(before) != bool(after):
            yield f"{name} turned {'on' if after else 'off'}"
        elif parts := [key for key in before | after if before.get(key) != after.get(key)]:
            yield f"{name} changed: {', '.join(parts)}"


def _sun_parts(town: Town) -> dict[str, object]:
    if not town.sun:
        return {}
    colours = {name: (phase.shade, phase.patch) for name, phase in town.sun.phases.items()}
    return {**colours, "its share in each weather": town.sun.weather}


def _lamp_parts(town: Town) -> dict[str, object]:
    if not town.lamplight:
        return {}
    return {"brightness": town.lamplight.brightness, "bedtime": town.lamplight.bedtime_minute}


def _wet_parts(town: Town) -> dict[str, object]:
    parts = ("weather", "seasons", "soak_minutes", "dry_minutes", "sky")
    return {part: getattr(town.wet, part) for part in parts} if town.wet else {}
