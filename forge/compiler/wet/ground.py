"""Each map's grid of wet tiles: its bare ground, with puddles where they fit."""

import numpy as np
from msgspec import Struct

from forge.bundle.feet import first_layers
from forge.bundle.wet import WET_FILE
from forge.compiler.bake.doors import Passage
from forge.compiler.kit.pieces import PieceTable, is_any
from forge.compiler.light.tiles import LightTiles, LitCells, TileGrid
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.sky import WetSpec
from forge.compiler.scene.model import Scene, filled_cells
from forge.compiler.wet.puddles import SHAPES, paint_puddles
from forge.raster.arrays import Mask, Rows
from forge.raster.bits import Bits, pack_bits, unpack_bits
from forge.raster.hashing import cell_hash
from forge.raster.paletted import Indexed, Paletted, index_runs
from forge.raster.stacks import distinct_stacks

_OPAQUE, _RED = np.uint32(0xFF000000), np.uint32(0xFF)
_QUARTERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_RISER_LUMA, _CLIFF_LUMA = 24, 80
_TRIES = 6  # a narrow path has room for few of the shapes


class WetGround(Struct, frozen=True):
    grids: dict[str, Rows] = {}  # by map
    images: dict[str, Paletted] = {}


def bake_wet(
    scenes: list[Scene],
    passages: list[Passage],
    table: PieceTable,
    spec: WetSpec | None,
    report: Report,
) -> WetGround:
    if spec is None:
        return WetGround()
    side = len(table.opaque[0])
    lies_flat = _flat_pieces([scene for scene in scenes if scene.spec.outdoors], table)
    bare, is_stepped = _bare_pieces(table, lies_flat)
    solid = pack_bits(table.opaque.reshape(-1, side**2))
    quarters = paint_puddles(side).reshape(SHAPES, 2, side, 2, side).swapaxes(2, 3)
    parts = np.vstack((np.zeros(side**2, np.uint32), quarters.reshape(-1, side**2)))
    grids = {}
    for scene, passage in zip(scenes, passages, strict=True):
        if not scene.spec.outdoors:
            continue
        ground, upper = _layers_to_wet(scene, lies_flat)
        if not ground + upper:
            continue
        cells, stacks = distinct_stacks(ground + upper)
        masks, raised = np.zeros((2, len(stacks), bare.shape[1]), np.uint64)
        for ids in stacks.T[: len(ground)]:
            masks = masks & ~solid[ids] | bare[ids]
        for ids in stacks.T[len(ground) :]:
            flat = ids * lies_flat[ids]
            masks, raised = masks & ~solid[flat] | bare[flat], raised & ~solid[ids] | bare[flat]
        level = masks * ~is_stepped[stacks].any(axis=1, keepdims=True)
        fits = np.array([~(part & ~level).any(axis=1) for part in pack_bits(parts != 0)])
        # One more sort of cell, in which only an empty part fits, stands for those out of the rain.
        fits = np.column_stack((fits, ~parts.any(axis=1)))
        part = _place_puddles(
            np.where(passage.splash, cells, len(stacks)), fits, round(spec.puddles * 256)
        )
        part *= np.take(parts.any(axis=1), part)  # so that equal tiles are stored once
        shown = np.flatnonzero(np.count_nonzero(masks, axis=1)[cells])
        which, pairs = distinct_stacks([cells.ravel()[shown], part.ravel()[shown]])
        stack, own_part = pairs.T
        rows = np.column_stack((masks[stack], raised[stack], own_part.astype(np.uint64)))
        if len(shown):
            grids[scene.name] = TileGrid.of(
                [LitCells(shown, rows, which.astype(np.intp))], scene.size
            )

    def index(rows: Bits, pixel_count: int) -> Indexed:
        is_bare, is_raised = (unpack_bits(half, pixel_count) for half in np.hsplit(rows[:, :-1], 2))
        texels = is_bare * _OPAQUE | is_raised * _RED
        return index_runs(texels | parts[rows[:, -1].astype(np.intp)])

    with report.failing_at(("wet",)):
        tiles = LightTiles([*grids.values()], side, 2 * bare.shape[1] + 1)
    ids = {name: tiles.ids[grid] for name, grid in grids.items()}
    return WetGround(ids, {WET_FILE: tiles.image(0, index)})


def _layers_to_wet(scene: Scene, lies_flat: Mask) -> tuple[list[Rows], list[Rows]]:
    """The ground's layers; and those above, in the cells where one of them has ground too."""
    objects = first_layers([layer.role for layer in scene.layers])[0]
    grids = [layer.rows for layer in scene.layers]
    has_ground = np.zeros(scene.owner.shape, np.bool_)
    for cells, pieces in map(filled_cells, scene.layers[objects:]):
        has_ground.flat[cells[lies_flat[pieces]]] = True
    upper = grids[objects:] if has_ground.any() else []
    return grids[:objects], [ids * has_ground for ids in upper]


def _flat_pieces(scenes: list[Scene], table: PieceTable) -> Mask:
    """By piece id: ground by its kind or, on a drawn map, by the look of it."""
    from forge.compiler.seasons.outdoors import find_exposure
    from forge.compiler.seasons.sorting import first_frames, sort_pieces

    flat = is_any(table.kind, "ground", "water")
    if drawn := [scene for scene in scenes if scene.drawn_in]:
        art = table.paints.astype(np.uint32)
        first = first_frames(table.pieces)
        sorting = sort_pieces(drawn, table, art, find_exposure(drawn, table.pieces), first)
        flat |= (sorting.flat & ~sorting.is_mounted)[first]
    return flat


def _bare_pieces(table: PieceTable, lies_flat: Mask) -> tuple[Bits, Mask]:
    """By piece id: its pixels of earth, sand, planks or paving, and whether they hold no puddle."""
    from forge.compiler.seasons.colours import Shades
    from forge.compiler.seasons.ground import bare_pixels
    from forge.compiler.seasons.outdoors import known_of

    bare = np.zeros(table.opaque.shape, np.bool_)
    is_stepped = np.zeros(len(bare), np.bool_)
    if len(flat := np.flatnonzero(lies_flat | is_any(table.kind, "decor"))):
        pieces = [table.pieces[number] for number in flat.tolist()]
        art = np.array([piece.paint for piece in pieces]).astype(np.uint32)
        bare[flat] = bare_pixels(art, np.array([known_of(piece) for piece in pieces]))
        # Each step has a sharp line of shade right across it, and fewer joints than paving has.
        luma, side = Shades(art).luma, len(art[0])
        drops = (luma[:, :-1] - luma[:, 1:] > _RISER_LUMA) & bare[flat, 1:] & bare[flat, :-1]
        joints = (np.abs(np.diff(luma)) > _RISER_LUMA).sum(axis=(1, 2))
        risers = (drops.sum(axis=2) * 4 >= side * 3).sum(axis=1)
        is_stepped[flat] = (risers >= 2) & (joints * 4 < risers * side)
        # What only looks like ground, and has light and deep shade, is the edge of a terrace.
        lightest = luma.max(axis=(1, 2), where=bare[flat], initial=0)
        is_steep = lightest - luma.min(axis=(1, 2), where=bare[flat], initial=255) > _CLIFF_LUMA
        is_stepped[flat] |= is_steep & (lies_flat & ~is_any(table.kind, "ground", "water"))[flat]
    return pack_bits(bare.reshape(len(bare), -1)), is_stepped


def _place_puddles(cells: Rows, fits: Mask, of_256: int) -> Rows:
    """Each cell's part of a puddle, or 0. `fits` is by part, and by the numbers in `cells`."""
    height, width = cells.shape
    y, x = np.mgrid[: height - 1 : 2, : width - 1 : 2]
    x = x + (y >> 1 & 1)  # as bricks are laid, so that puddles form no columns
    chosen = (cell_hash("puddles", x, y) >> 24 < of_256) & (x < width - 1)
    x, y = x[chosen], y[chosen]
    parts = np.zeros_like(cells)
    for attempt in range(_TRIES):
        first = 1 + 4 * (cell_hash(f"puddle {attempt}", x, y) % SHAPES).astype(np.intp)
        room = np.ones(len(x), np.bool_)
        for quarter, (down, across) in enumerate(_QUARTERS):
            room &= fits[first + quarter, cells[y + down, x + across]]
        for quarter, (down, across) in enumerate(_QUARTERS):
            parts[y[room] + down, x[room] + across] = first[room] + quarter
        x, y = x[~room], y[~room]
    return parts
