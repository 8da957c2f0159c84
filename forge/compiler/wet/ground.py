"""Each map's grid of wet tiles: its bare ground, with puddles where they fit."""

from functools import cache, partial

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.wet import WET_FILE
from forge.compiler.bake.doors import Passage
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.light.tiles import Coding, LightGrid, LightTiles, LitCells
from forge.compiler.memo import Earlier, Memo
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.sky import WetSpec
from forge.compiler.scene.model import Scene
from forge.compiler.wet.paving import Paving, find_paving, flat_pieces
from forge.compiler.wet.puddles import SHAPES, paint_puddles
from forge.raster.areas import rows_of
from forge.raster.arrays import Mask, Rows
from forge.raster.bits import Bits, pack_bits, unpack_bits
from forge.raster.hashing import cell_hash, wide_hash
from forge.raster.paletted import Codes, Paletted
from forge.raster.stacks import distinct_stacks

_OPAQUE, _RED = np.uint32(0xFF000000), np.uint32(0xFF)
_QUARTERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_TRIES = 6  # a narrow path has room for few of the shapes


class WetGround(Struct, frozen=True):
    grids: dict[str, Rows] = {}  # by map
    images: dict[str, Paletted] = {}


def bake_wet(
    scenes: list[Scene],
    passages: list[Passage],
    table: PieceTable,
    spec: WetSpec | None,
    memo: Memo,
    report: Report,
) -> WetGround:
    if spec is None:
        return WetGround()
    lies_flat = flat_pieces([scene for scene in scenes if scene.spec.outdoors], table, memo)
    paving, side = memo.call(find_paving, table, lies_flat), len(table.opaque[0])
    grids = {
        scene.name: _revised_grid(scene, passage.splash, paving, side, spec, memo)
        for scene, passage in zip(scenes, passages, strict=True)
        if scene.spec.outdoors
    }
    grids = {name: grid for name, grid in grids.items() if len(grid.hashes)}
    with report.failing_at(("wet",)):
        return memo.call(_gathered, grids, side, paving.bare.shape[1])


def _gathered(grids: dict[str, LightGrid], side: int, words: int) -> WetGround:
    def colours(rows: Bits, pixel_count: int) -> Codes:
        is_bare, is_raised = (unpack_bits(half, pixel_count) for half in np.hsplit(rows[:, :-1], 2))
        texels = is_bare * _OPAQUE | is_raised * _RED
        coloured: Codes = texels | _puddle_parts(side)[rows[:, -1].astype(np.intp)]
        return coloured

    tiles = LightTiles([*grids.values()], side, 2 * words + 1)
    ids = {name: tiles.ids[grid] for name, grid in grids.items()}
    return WetGround(ids, {WET_FILE: tiles.image(0, Coding(colours))})


@cache
def _puddle_parts(side: int) -> NDArray[np.uint32]:
    """A row of pixels for no puddle, then for each quarter of each."""
    quarters = paint_puddles(side).reshape(SHAPES, 2, side, 2, side).swapaxes(2, 3)
    return np.vstack((np.zeros(side**2, np.uint32), quarters.reshape(-1, side**2)))


def _revised_grid(
    scene: Scene, splash: Mask, paving: Paving, side: int, spec: WetSpec, memo: Memo
) -> LightGrid:
    ground, upper = _layers_to_wet(scene, paving.lies_flat)

    def revise(earlier: Earlier[LightGrid] | None) -> LightGrid:
        # A puddle lies in two rows, of which the first is an even one.
        rows = rows_of(earlier.stale) if earlier else slice(0, len(splash))
        rows = slice(rows.start & ~1, rows.stop + 1 & ~1)
        below, above = ([grid[rows] for grid in some] for some in (ground, upper))
        wet = _wet_cells(below, above, splash[rows], rows.start, paving, side, spec)
        grid = LightGrid.of([wet], scene.size)
        area = np.zeros_like(splash)
        area[rows] = True
        return grid.over(earlier.result, area) if earlier else grid

    settings = paving, spec, len(ground), len(upper)
    marks = partial(wide_hash, splash, *ground, *upper)
    return memo.revise((_revised_grid, scene.name), revise, settings, marks)


def _wet_cells(
    ground: list[Rows],
    upper: list[Rows],
    splash: Mask,
    top: int,
    paving: Paving,
    side: int,
    spec: WetSpec,
) -> LitCells:
    """Of a map's rows from `top` on. Each tile is its bare bits, its raised bits and its puddle."""
    solid, bare, parts = paving.solid, paving.bare, _puddle_parts(side)
    cells, stacks = distinct_stacks(ground + upper or [np.zeros(splash.shape, np.int32)])
    masks, raised = np.zeros((2, len(stacks), bare.shape[1]), np.uint64)
    for ids in stacks.T[: len(ground)]:
        masks = masks & ~solid[ids] | bare[ids]
    for ids in stacks.T[len(ground) :]:
        flat = ids * paving.lies_flat[ids]
        masks, raised = masks & ~solid[flat] | bare[flat], raised & ~solid[ids] | bare[flat]
    level = masks * ~paving.is_stepped[stacks].any(axis=1, keepdims=True)
    fits = np.array([~(part & ~level).any(axis=1) for part in pack_bits(parts != 0)])
    # One more sort of cell, in which only an empty part fits, stands for those out of the rain.
    fits = np.column_stack((fits, ~parts.any(axis=1)))
    sorts = np.where(splash, cells, len(stacks))
    part = _place_puddles(sorts, top, fits, round(spec.puddles * 256))
    part *= np.take(parts.any(axis=1), part)  # so that equal tiles are stored once
    shown = np.flatnonzero(np.count_nonzero(masks, axis=1)[cells])
    which, pairs = distinct_stacks([cells.ravel()[shown], part.ravel()[shown]])
    stack, own_part = pairs.T
    tiles = np.column_stack((masks[stack], raised[stack], own_part.astype(np.uint64)))
    return LitCells(shown + top * splash.shape[1], tiles, which.astype(np.intp))


def _layers_to_wet(scene: Scene, lies_flat: Mask) -> tuple[list[Rows], list[Rows]]:
    """The ground's layers; and those above, in the cells where one of them has ground too."""
    has_ground = np.zeros(scene.owner.shape, np.bool_)
    for own in scene.filled:
        has_ground.flat[own.cells[lies_flat.take(own.pieces)]] = True
    upper = scene.filled if has_ground.any() else []
    return scene.ground, [scene.layers[own.depth].rows * has_ground for own in upper]


def _place_puddles(cells: Rows, top: int, fits: Mask, of_256: int) -> Rows:
    """Each cell's part of a puddle, or 0. `fits` is by part, and by the numbers in `cells`."""
    height, width = cells.shape
    y, x = np.mgrid[: height - 1 : 2, : width - 1 : 2]
    x = x + (y + top >> 1 & 1)  # as bricks are laid, so that puddles form no columns
    chosen = (cell_hash("puddles", x, y + top) >> 24 < of_256) & (x < width - 1)
    x, y = x[chosen], y[chosen]
    parts = np.zeros_like(cells)
    for attempt in range(_TRIES):
        first = 1 + 4 * (cell_hash(f"puddle {attempt}", x, y + top) % SHAPES).astype(np.intp)
        room = np.ones(len(x), np.bool_)
        for quarter, (down, across) in enumerate(_QUARTERS):
            room &= fits[first + quarter, cells[y + down, x + across]]
        for quarter, (down, across) in enumerate(_QUARTERS):
            parts[y[room] + down, x[room] + across] = first[room] + quarter
        x, y = x[~room], y[~room]
    return parts
