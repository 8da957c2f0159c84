"""What a scene's pieces bring with them: overlays, pools, chimneys and other anchors."""

from collections.abc import Iterator
from itertools import repeat

from msgspec import Struct

from forge.bundle.baked_light import GoesOut
from forge.bundle.model import Anchor, Cell, Chimney, Layer, Pool
from forge.bundle.sky import Light
from forge.compiler.kit.pieces import Piece, PieceTable
from forge.compiler.recipe.kit import PoolSpec
from forge.compiler.scene.model import PlacedBuilding, Scene, filled_cells

LOW_ROWS = 2  # a building's rows whose light reaches the ground

_USUAL_POOL = PoolSpec()


class OverlaidCell(Struct, frozen=True, gc=False):
    at: Cell
    layer: str
    overlays: tuple[int, ...]  # piece ids, one a variant
    goes_out: GoesOut = None


class Features(Struct, frozen=True):
    lit: list[OverlaidCell] = []
    panes: list[OverlaidCell] = []
    pools: list[Pool] = []
    chimneys: list[Chimney] = []
    anchors: list[Anchor] = []


def find_features(
    scene: Scene, table: PieceTable, light: Light, rows: slice = slice(0, None)
) -> Features:
    found, side = Features(), len(table.opaque[0])
    lamps: set[Cell] = set()
    windows: dict[Cell, Piece] = {}
    for cell, layer, piece in _featured_pieces(scene, table, rows):
        if piece.lit:
            found.lit.append(OverlaidCell(cell, layer.name, piece.lit))
            if layer.parts and piece.kind:
                windows[cell] = piece
        if piece.panes:
            found.panes.append(OverlaidCell(cell, layer.name, piece.panes))
        for name, dx, dy in piece.anchors:
            at_px = cell[0] * side + dx, cell[1] * side + dy
            if name == "lamp":
                pool, usual = piece.traits.pool or _USUAL_POOL, light.lamp_pool
                size_px, colour = pool.size or usual.size_px, pool.colour or usual.colour
                found.pools.append(Pool(cell, "lamp", at_px, size_px, colour))
                lamps.add(cell)
            elif name == "chimney":
                found.chimneys.append(Chimney(cell, at_px))
            else:
                found.anchors.append(Anchor(name, cell, at_px))
    unlamped = {cell: piece for cell, piece in windows.items() if cell not in lamps}
    found.pools.extend(_window_pools(scene, unlamped, light, side))
    return found


def _window_pools(scene: Scene, windows: dict[Cell, Piece], light: Light, side: int) -> list[Pool]:
    """Lit cells above one another throw one pool: the lowest's, unless only another states one."""
    throwers: dict[Cell, Cell] = {}  # by the cell that the light lands on
    for cell, piece in windows.items():
        front = _row_in_front(scene.buildings[scene.owner[cell[1], cell[0]]], cell)
        if front is not None:
            above = throwers.get((cell[0], front))
            if above is None or piece.traits.pool or not windows[above].traits.pool:
                throwers[cell[0], front] = cell
    pools = []
    for (x, front), cell in throwers.items():
        pool, usual = windows[cell].traits.pool or _USUAL_POOL, light.window_pool
        centre_px = x * side + side // 2, front * side + side // 4
        size_px, colour = pool.size or usual.size_px, pool.colour or usual.colour
        pools.append(Pool(cell, "window", centre_px, size_px, colour))
    return pools


def _featured_pieces(
    scene: Scene, table: PieceTable, rows: slice
) -> Iterator[tuple[Cell, Layer, Piece]]:
    """In reading order, and from the bottom up within a cell."""
    found: list[tuple[int, int, int]] = []
    for depth, layer in enumerate(scene.layers):
        cells, ids = filled_cells(layer, rows)
        featured = table.has_features[ids]
        found += zip(cells[featured].tolist(), repeat(depth), ids[featured].tolist())
    width = scene.size[0]
    for index, depth, piece_id in sorted(found):
        yield (index % width, index // width), scene.layers[depth], table.pieces[piece_id]


def _row_in_front(building: PlacedBuilding, cell: Cell) -> int | None:
    """The first row south of the building in this column, if the cell is low enough."""
    (left, top), plan = building.record.at, building.plan
    column, row = cell[0] - left, cell[1] - top
    if row <= plan.row_ends.item(-1) - LOW_ROWS:
        return None
    while row < len(plan.rows) and plan.rows[row][column] != ".":
        row += 1
    return top + row
