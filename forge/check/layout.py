"""Rules on slips in a map's layout, and on recipes that nothing uses."""

from collections.abc import Iterator

import numpy as np

from forge.check.geometry import KIND, NOBODY, cells_of
from forge.check.rule import REBUILD, Finding, rule
from forge.check.stacks import ShadowEffect, shadow_effect
from forge.check.subject import Subject
from forge.raster.arrays import Mask
from forge.raster.regions import label_regions


@rule("building-overlap", "error")
def building_overlap(subject: Subject) -> Iterator[Finding]:
    """Two buildings whose plans cover the same cell.

    A cell belongs to one building, which decides its eave, its door and its light.
    """
    for name, geometry in subject.geometries.items():
        for cell, first, second in geometry.overlaps:
            message = f"'{first}' and '{second}' both cover {geometry.spot(cell)}"
            yield Finding(message, REBUILD, name, cell, buildings=(first, second))


@rule("lone-path", "warning")
def lone_path(subject: Subject) -> Iterator[Finding]:
    """A lone cell of path or paving.

    One square of path in a lawn is nearly always a slip of the keyboard. Any ground but an
    outdoor map's commonest counts as path or paving, and it is lone if none of the eight cells
    round it holds any. For a tuft or a stepping stone use `variants` or `decor`.
    """
    # All of a Tiled tileset, whose tiles are named `tileset#id`, counts as one ground.
    names = [
        tile.recipe_name.partition("#")[0] if tile.kind == "ground" else ""
        for tile in subject.town.tiles
    ]
    numbers = {name: number for number, name in enumerate(sorted({"", *names}))}
    by_tile = np.array([numbers[name] for name in names], np.int32)
    for name, geometry in subject.geometries.items():
        if not geometry.tile_map.outdoors:
            continue
        grounds = np.zeros_like(geometry.deciders)
        for layer in geometry.tile_map.layers:
            above = by_tile.take(layer.rows)
            np.copyto(grounds, above, where=above != 0)
        commonest = np.bincount(grounds.ravel(), minlength=2)[1:].argmax() + 1
        paved = (grounds != 0) & (grounds != commonest) & (geometry.owners == NOBODY)
        padded = np.pad(paved, 1).astype(np.uint8)
        across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
        alone = across[:-2] + across[1:-1] + across[2:] == 1
        for cell in cells_of(paved & alone & (geometry.kinds == KIND["ground"])):
            message = f"a lone cell of '{geometry.tile_at(cell)}' lies at {geometry.spot(cell)}"
            yield Finding(message, "join it to a path, or remove it", name, cell)


@rule("ground-holes", "warning")
def ground_holes(subject: Subject) -> Iterator[Finding]:
    """Ground or water with transparent pixels that nothing in the cell covers.

    The game's background shows through. Edge art is often transparent where the neighbouring
    ground should be, and then the legend must list that ground beneath it. A map that is drawn in
    an editor may have an outline of its own, as a room or an island has, so holes that open onto
    its empty cells or its edge are passed over.
    """
    bundle = subject.bundle
    floors = np.array([tile.kind in ("ground", "water") for tile in bundle.town.tiles])
    is_drawn = np.array(["#" in tile.recipe_name for tile in bundle.town.tiles])
    opaque = floors.copy()
    opaque[floors] = [bundle.tile_pixels(n)[..., 3].all() for n in np.flatnonzero(floors).tolist()]
    for name, geometry in subject.geometries.items():
        layers = [layer.rows for layer in geometry.tile_map.layers]
        doubtful = np.logical_or.reduce([floors.take(rows) for rows in layers])
        doubtful &= ~np.logical_or.reduce([opaque.take(rows) for rows in layers])
        if not doubtful.any():
            continue
        effect = shadow_effect(bundle, [rows[doubtful] for rows in layers])
        holed = doubtful.copy()
        holed[doubtful] = ~np.take(effect.drawn.all(axis=(1, 2)), effect.stack_numbers)
        if np.logical_or.reduce([is_drawn.take(rows[holed]) for rows in layers]).any():
            floored = np.logical_or.reduce([floors.take(rows) for rows in layers])
            holed &= ~_outside(holed, ~floored, doubtful, effect)
        for cell in cells_of(holed):
            tile = geometry.tile_at(cell)
            message = f"the background shows through '{tile}' at {geometry.spot(cell)}"
            hint = f"put an opaque ground beneath it in the legend, as in `[lawn, {tile}]`"
            if "#" in tile:
                hint = "paint an opaque ground beneath it, on a lower layer in the map's editor"
            yield Finding(message, hint, name, cell, topic="" if "#" in tile else tile)


def _outside(holed: Mask, floorless: Mask, judged: Mask, effect: ShadowEffect) -> Mask:
    """The holed cells that are joined to the void round a map. `effect` is of those `judged`."""
    stacks = np.zeros(holed.shape, np.intp)
    stacks[judged] = effect.stack_numbers
    clear = ~effect.drawn
    void = floorless | (holed & clear.all(axis=(1, 2)).take(stacks))
    for edge in (np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]):
        is_open = clear[:, edge[0], edge[1]].sum(axis=1) * 2 > clear.shape[1]
        void[edge] |= holed[edge] & is_open.take(stacks[edge])
    # An inner corner touches the void only at its own corner.
    near = np.pad(void, 1)
    near = near[:-2] | near[1:-1] | near[2:]
    near = near[:, :-2] | near[:, 1:-1] | near[:, 2:]
    regions = label_regions(holed)
    return np.isin(regions, regions[near & holed])


@rule("unused", "warning")
def unused(subject: Subject) -> Iterator[Finding]:
    """A tile, style, sheet, plan or key that nothing uses.

    It is often art that was drawn and never wired in. Unused tiles still take room in the atlas.
    """
    for path in subject.recipes.facts.unused:
        section = str(path[0])
        yield Finding(
            f"nothing uses the {section.removesuffix('s')} '{path[1]}'",
            "use it or delete it; to keep spare art, write `checks: {severity: {unused: off}}`",
            where=path,
            topic=section,
        )
