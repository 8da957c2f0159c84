"""Lets walkers into the ground that a building hides, by lifting its art there over them."""

import numpy as np
from msgspec.structs import replace

from forge.compiler.kit.pieces import KIND_CODES, PieceTable, is_any
from forge.compiler.scene.instances import OFF_MAP, Indices
from forge.compiler.scene.model import PlacedBuilding, Scene
from forge.compiler.scene.restacking import Restacker
from forge.raster.arrays import Mask, Rows


def open_hidden_ground(scene: Scene, table: PieceTable) -> Scene:
    if not any(building.walk_behind for building in scene.buildings):
        return scene
    kinds = np.zeros(scene.owner.shape, np.int32)
    for layer in (layer for layer in scene.layers if layer.parts):
        top = table.kind.take(layer.rows)
        np.copyto(kinds, top, where=~is_any(top, None, "decor"))
    hidden, buildings = np.zeros(scene.owner.shape, np.bool_), list(scene.buildings)
    for index, building in enumerate(buildings):
        if building.walk_behind:
            ys, xs = _hidden_cells(building, kinds)
            hidden[ys, xs] = True
            cells = list(zip(xs.tolist(), ys.tolist(), strict=True))
            buildings[index] = replace(building, record=replace(building.record, walk_behind=cells))
    return _lifted(replace(scene, buildings=buildings), hidden)


def _hidden_cells(building: PlacedBuilding, kinds: Rows) -> tuple[Indices, Indices]:
    """A building hides as many rows of ground as its front is high."""
    (left, top), mask = building.record.at, building.plan.mask
    own = np.zeros(mask.shape, np.int32)
    own[mask] = kinds[building.plan.cells[0] + top, building.plan.cells[1] + left]
    fronts = (mask & (own != KIND_CODES["roof"])).sum(axis=0)
    depth = mask.cumsum(axis=0)
    if building.walk_behind is True:
        # A roof that hangs over the walls' ends is as high as they are.
        hidden = depth <= np.where(fronts, fronts, max(fronts.max(), 1))
    else:
        hidden = depth <= int(building.walk_behind or 0)
    stands = (depth == depth[-1]) & ((fronts > 0) | (not fronts.any()))
    ys, xs = np.nonzero(mask & hidden & ~stands & (own != KIND_CODES["door"]))
    return ys + top, xs + left


def _lifted(scene: Scene, hidden: Mask) -> Scene:
    """A part goes overhead with all that is drawn over it, so the picture stays the same."""
    stacker, members = Restacker(scene), scene.instances.members
    handles = members.layer.copy()
    on_map = np.flatnonzero(members.layer != OFF_MAP)
    place = 1 + max(n for n, layer in enumerate(scene.layers) if layer.role != "overhead" or not n)
    begun = np.zeros_like(hidden)
    for handle, layer in enumerate(scene.layers[:place]):
        drawn = hidden & (layer.rows != 0)
        begun |= drawn & layer.parts
        if (moved := drawn & begun).any():
            twin = stacker.add_layer(place, f"{layer.name}-overhead", "overhead", layer.parts)
            stacker.writable(twin).rows[moved] = layer.rows[moved]
            stacker.writable(handle).rows[moved] = 0
            here = on_map[members.layer[on_map] == handle]
            handles[here[moved[members.y[here], members.x[here]]]] = twin
            place += 1
    return stacker.scene(replace(scene.instances, members=replace(members, layer=handles)))
