"""What a map holds besides its tiles, as points and rectangles that any engine can place."""

from typing import Any

import numpy as np
from msgspec import Struct, to_builtins

from forge.bundle.model import Cell, Map, Rect
from forge.raster.arrays import Mask


class Feature(Struct, frozen=True):
    name: str
    at_px: Cell  # a point, or a rectangle's top left corner
    size_px: Cell | None = None
    facts: dict[str, str | int | float] = {}
    properties: dict[str, Any] = {}  # the recipe's own


class FeatureGroup(Struct, frozen=True):
    name: str
    kind: str
    features: list[Feature]


def feature_groups(tile_map: Map, side_px: int, stems: dict[str, str]) -> list[FeatureGroup]:
    """Every group is there even when empty, so that a game can ask for it on any map."""

    def area(
        name: str, cells: Rect, properties: dict[str, Any] | None = None, **facts: Any
    ) -> Feature:
        x, y, width, height = (count * side_px for count in cells)
        given = {key: value for key, value in facts.items() if value is not None}
        return Feature(name, (x, y), (width, height), given, properties or {})

    arrivals = [area("arrival", (*tile_map.arrival, 1, 1))] if tile_map.arrival else []
    doors = [
        area(
            door.building or "door",
            (*door.at, 1, 1),
            building=door.building,
            to=door.to,
            to_stem=stems.get(door.to or ""),
            arrive_x=door.arrive[0] if door.arrive else None,
            arrive_y=door.arrive[1] if door.arrive else None,
        )
        for door in tile_map.doors
    ]
    buildings = [
        area(
            name,
            (*building.at, max(map(len, building.plan), default=0), len(building.plan)),
            building.properties,
            style=building.style,
        )
        for name, building in sorted(tile_map.buildings.items())
    ]
    pools = [
        Feature(
            pool.source,
            (pool.centre_px[0] - pool.size_px[0] // 2, pool.centre_px[1] - pool.size_px[1] // 2),
            pool.size_px,
            dict(zip(("red", "green", "blue"), map(float, pool.colour), strict=True)),
        )
        for pool in tile_map.pools
    ]
    places = [area(name, cells) for name, cells in sorted(tile_map.places.items())]
    chimneys = [Feature("chimney", chimney.at_px) for chimney in tile_map.chimneys]
    anchors = [Feature(anchor.name, anchor.at_px) for anchor in tile_map.anchors]
    fireflies = [area("fireflies", cells) for cells in tile_map.fireflies]
    return [
        FeatureGroup("arrival", "arrival", arrivals),
        FeatureGroup("doors", "door", doors),
        FeatureGroup("places", "place", places),
        FeatureGroup("footprints", "building", buildings),
        FeatureGroup("pools", "pool", pools),
        FeatureGroup("chimneys", "chimney", chimneys),
        FeatureGroup("anchors", "anchor", anchors),
        FeatureGroup("fog", "fog", [area("fog", (*cell, 1, 1)) for cell in tile_map.fog]),
        FeatureGroup("fireflies", "fireflies", fireflies),
    ]


def obstacles(blocked: Mask, side_px: int) -> FeatureGroup:
    """Rectangles that cover each blocked cell once: runs along rows, joined to equal ones below."""
    rows, edges = np.nonzero(np.diff(blocked, axis=1, prepend=False, append=False))
    y, left, right = rows[::2], edges[::2], edges[1::2]
    order = np.lexsort((y, right, left))
    y, left, right = y[order], left[order], right[order]
    begins = np.ones(len(y), np.bool_)
    begins[1:] = (np.diff(y) != 1) | (np.diff(left) != 0) | (np.diff(right) != 0)
    first = np.flatnonzero(begins)
    heights = np.diff(first, append=len(y))
    boxes = np.column_stack((y[first], left[first], (right - left)[first], heights)) * side_px
    found = [Feature("", (x, top), (w, h)) for top, x, w, h in sorted(boxes.tolist())]
    return FeatureGroup("obstacles", "obstacle", found)


def map_facts(name: str, tile_map: Map) -> dict[str, Any]:
    """Those that only some maps have are left out of the others."""
    stated = {
        "map_class": tile_map.class_name,
        "world": tile_map.world,
        "grids": tile_map.grids,
        "layer_properties": tile_map.layer_properties,
    }
    own = {key: to_builtins(value) for key, value in stated.items() if value}
    return {"map": name, "outdoors": tile_map.outdoors} | own
