"""Rules on lit overlays and window panes."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from forge.bundle.model import Cell, LitIds, PaneIds, Tile
from forge.check.geometry import Geometry, cells_of
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject


@rule("lit-orphan", "error")
def lit_orphan(subject: Subject) -> Iterator[Finding]:
    """A window's or lamp's glow on a cell that does not hold that window or lamp.

    Overlays are drawn untinted, so a misplaced one is a window glowing in the middle of a lawn.
    """
    for geometry in subject.geometries.values():
        layers = {layer.name: layer.rows for layer in geometry.tile_map.layers}
        for lit in geometry.tile_map.lit:
            tile = subject.town.tiles[layers[lit.layer][lit.at[::-1]]]
            if tile.lit != LitIds(lit.dusk, lit.night):
                why = "has other overlays" if tile.lit else "does not light"
                message = (
                    f"the lit overlay at {geometry.spot(lit.at)} lies on '{tile.name}' "
                    f"in layer '{lit.layer}', which {why}"
                )
                yield Finding(message, REBUILD, geometry.name, lit.at)


@rule("lit-missing", "error")
def lit_missing(subject: Subject) -> Iterator[Finding]:
    """A lit tile whose cell is not in the map's `lit` list.

    A game draws the list, so that window or lamp would stay dark all night.
    """
    lights = [tile.lit is not None for tile in subject.town.tiles]
    for geometry in subject.geometries.values():
        listed = {(lit.at, lit.layer) for lit in geometry.tile_map.lit}
        for cell, layer, tile in _placed(geometry, lights):
            if (cell, layer) not in listed:
                message = f"'{tile.name}' at {geometry.spot(cell)} has no entry in `lit`"
                yield Finding(message, REBUILD, geometry.name, cell)


@rule("panes-missing", "error")
def panes_missing(subject: Subject) -> Iterator[Finding]:
    """A room's window without its own three variants: day, dusk and night.

    A window that shows noon at midnight gives the room away as a backdrop. A shuttered window
    needs none: make it a `wall`.
    """
    tiles = subject.town.tiles
    hint = "give the tile `panes: {day, dusk, night}`, and run `forge build`"
    for geometry in subject.geometries.values():
        listed = {(pane.at, pane.layer): pane for pane in geometry.tile_map.panes}
        indoors = not geometry.tile_map.outdoors
        wanted = [bool(tile.panes) or (indoors and tile.kind == "window") for tile in tiles]
        for cell, layer, tile in _placed(geometry, wanted):
            pane = listed.pop((cell, layer), None)
            if pane is None or tile.panes != PaneIds(pane.day, pane.dusk, pane.night):
                message = (
                    f"'{tile.recipe_name}' at {geometry.spot(cell)} lacks its panes "
                    "for day, dusk and night"
                )
                yield Finding(message, hint, geometry.name, cell)
        for cell, _ in listed:
            message = f"the panes at {geometry.spot(cell)} lack a window to lie on"
            yield Finding(message, REBUILD, geometry.name, cell)


@rule("panes-mask", "error")
def panes_mask(subject: Subject) -> Iterator[Finding]:
    """Panes whose three variants do not cover the same pixels.

    A game fades one variant into the next. A pixel that only one of them covers flickers, or
    shows the day's glass at night.
    """
    bundle = subject.bundle

    @cache
    def hole(tile_id: int, *variants: int) -> str | None:
        covers = np.array([bundle.tile_pixels(variant)[..., 3] != 0 for variant in variants])
        holes = ~covers & covers.any(axis=0) & (bundle.tile_pixels(tile_id)[..., 3] != 0)
        if not holes.any():
            return None
        variant, y, x = np.argwhere(holes)[0].tolist()
        return f"{('day', 'dusk', 'night')[variant]} leaves out pixel ({x}, {y})"

    for geometry in subject.geometries.values():
        layers = {layer.name: layer.rows for layer in geometry.tile_map.layers}
        for pane in geometry.tile_map.panes:
            tile_id = int(layers[pane.layer][pane.at[::-1]])
            if found := hole(tile_id, pane.day, pane.dusk, pane.night):
                message = f"the panes at {geometry.spot(pane.at)} differ in mask: {found}"
                hint = "draw all three variants over the same pixels, and run `forge build`"
                yield Finding(message, hint, geometry.name, pane.at)


@rule("window-unlit", "warning")
def window_unlit(subject: Subject) -> Iterator[Finding]:
    """An outdoor window that never lights.

    Among lit neighbours it looks like art that was never wired in. If it is meant to stay dark,
    make it a `wall`, or silence the rule for its building.
    """
    bundle, tiles = subject.bundle, subject.town.tiles
    # By recipe name, since only some pieces of a large window hold glass.
    lighting = {
        tile.recipe_name
        for tile in tiles
        if tile.lit and any(bundle.tile_pixels(n).any() for n in (tile.lit.dusk, tile.lit.night))
    }
    dark = [tile.kind == "window" and tile.recipe_name not in lighting for tile in tiles]
    for geometry in subject.geometries.values():
        if geometry.tile_map.outdoors and any(dark):
            lit = {
                entry.at
                for entry in geometry.tile_map.lit
                if tiles[entry.night].recipe_name in lighting
            }
            for cell, _, tile in _placed(geometry, dark):
                if cell not in lit:
                    name = tile.recipe_name
                    message = f"the window '{name}' at {geometry.spot(cell)} never lights"
                    hint = f"give tile '{name}' `lit` art that differs from its own"
                    yield Finding(message, hint, geometry.name, cell, topic=name)


def _placed(geometry: Geometry, wanted: list[bool]) -> Iterator[tuple[Cell, str, Tile]]:
    """Each cell and layer that holds one of the wanted tiles."""
    table = np.array(wanted)
    for layer in geometry.tile_map.layers if table.any() else ():
        for x, y in cells_of(table.take(layer.rows)):
            yield (x, y), layer.name, geometry.town.tiles[layer.rows[y, x]]
