"""Stands a map's `props` at their pixels, each in front of all whose foot is further north."""

from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import Cell, Role
from forge.compiler.art.picture import ALPHA_BITS, OPAQUE
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.cutting import Part
from forge.compiler.kit.late_pieces import LatePieces
from forge.compiler.kit.limits import MAX_GRID_CELLS, MAX_GRID_LAYERS
from forge.compiler.kit.model import Kit, find_brush
from forge.compiler.kit.pieces import PieceTable, is_any
from forge.compiler.kit.shifting import Shift, cut_shifted
from forge.compiler.recipe.maps import PropSpec
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.instances import OFF_MAP, PROP, Instances, Members
from forge.compiler.scene.model import Scene
from forge.compiler.scene.pictures import NO_SEGMENT, place_pictures
from forge.compiler.scene.restacking import Restacker
from forge.compiler.scene.survey import survey
from forge.diagnostics import RecipePath
from forge.raster.hashing import cell_hash

_FLAT = -(2**30)  # the foot of what lies on the ground
_ALOFT = 2**30  # of what hangs overhead and belongs to nothing


class _Prop(Struct, frozen=True):
    foot_px: int
    at_px: tuple[int, int]  # of its cells' top left corner
    brush: Brush
    look: int
    shift: Shift
    home: Cell
    path: RecipePath


def stand_props(
    scene: Scene, kit: Kit, table: PieceTable, late: LatePieces, report: Report
) -> Scene:
    props = []
    for index, spec in enumerate(scene.spec.props):
        with suppress(AlreadyReported):
            path = "maps", scene.name, "props", index
            props.append(_read_prop(spec, path, scene, kit, table.opaque.shape[1], report))
    if not props:
        return scene
    props.sort(key=lambda prop: (prop.foot_px, prop.at_px, prop.brush.tile))
    with report.failing_at(("maps", scene.name)):
        placer = _PropPlacer(scene, table, props)
    for prop in props:
        placer.place(prop, late)
        if placer.added_layers > min(MAX_GRID_LAYERS, MAX_GRID_CELLS // scene.owner.size):
            message = f"props pile up here past the {placer.added_layers - 1} layers they may add"
            report.error("too-large", message, prop.path, "set them further apart")
            return scene
    return placer.scene()


def _read_prop(
    spec: PropSpec, path: RecipePath, scene: Scene, kit: Kit, side: int, report: Report
) -> _Prop:
    brush = find_brush(spec.tile, (*path, "tile"), kit.tiles, report)
    if brush.choice.edges or brush.kind not in ("prop", "decor"):
        what = "joins its neighbours" if brush.choice.edges else f"is of kind {brush.kind}"
        message, hint = f"'{spec.tile}' {what}", "only props and decor stand off the grid"
        raise report.error("bad-value", message, (*path, "tile"), hint)
    at_px = spec.at_px[0], spec.at_px[1] - brush.added_rows
    (column, dx), (row, dy) = (divmod(pixel, side) for pixel in at_px)
    shift, (width, height) = Shift(dx, dy, side), scene.size
    down, across = np.argwhere(np.array(brush.footprint) == "@")[0].tolist()
    x, y = column + across + shift.nearest[0], row + down + shift.nearest[1]
    if not (0 <= x < width and 0 <= y < height):
        message = f"the prop '{spec.tile}' stands off the map, on the cell [{x}, {y}]"
        hint = f"`at_px` is its art's top left, and the map is {width * side} x {height * side}"
        raise report.error("off-map", message, (*path, "at_px"), f"{hint} pixels")
    totals = np.cumsum(brush.choice.weights, dtype=np.int64)
    roll = cell_hash(brush.tile, *np.array(spec.at_px)[:, None])[0] % totals[-1]
    look = int(np.searchsorted(totals, roll, side="right"))
    foot_px = at_px[1] + _foot_px(brush, look) if _stands(brush) else _FLAT
    return _Prop(foot_px, at_px, brush, look, shift, (x, y), path)


def _stands(brush: Brush) -> bool:
    return brush.body.raises_decor if brush.kind == "decor" else brush.body.shape != "flat"


def _foot_px(brush: Brush, look: int) -> int:
    solid = brush.art.paint[look, 0] & ALPHA_BITS >= OPAQUE << 24
    return int(np.flatnonzero(solid.any(axis=1)).max(initial=-1)) + 1


class _PropPlacer:
    def __init__(self, scene: Scene, table: PieceTable, props: list[_Prop]) -> None:
        self._scene, self._stacker = scene, Restacker(scene)
        cells = survey(scene, table)
        self._built = cells.built
        self._walled = is_any(cells.kind, "wall", "window", "door", "roof")
        self._feet = _feet_near(props, scene, table)  # by cell, then by layer
        self._standing: list[_Prop] = []
        self._members: list[tuple[int, int, int, int, int]] = []

    @property
    def added_layers(self) -> int:
        return len(self._stacker.order) - len(self._scene.layers)

    def place(self, prop: _Prop, late: LatePieces) -> None:
        (left, top), brush = prop.home, prop.brush
        base = [(part.dx, part.dy) for part in brush.parts if part.mark in "@#"]
        yielding = frozenset(
            (x, y) for x, y in base if self._is_before_wall(prop, left + x, top + y)
        )
        instance = len(self._scene.instances.sort) + len(self._standing)
        for part in cut_shifted(brush, prop.look, prop.shift, yielding, late):
            frame = (brush.phase[0] * left + brush.phase[1] * top) % part.ids.shape[1]
            if piece := int(part.ids[0, frame]):
                x, y = left + part.dx, top + part.dy
                handle = self._put(piece, part, (x, y), prop) if self._holds(x, y) else OFF_MAP
                if prop.foot_px != _FLAT:
                    self._members.append((instance, piece, x, y, handle))
        if prop.foot_px != _FLAT:
            self._standing.append(prop)

    def scene(self) -> Scene:
        before, width = self._scene.instances, self._scene.size[0]
        homes = np.array([prop.home[1] * width + prop.home[0] for prop in self._standing], np.int32)
        sorts = np.concatenate((before.sort, np.full(len(homes), PROP, np.uint8)))
        instances = Instances(sorts, np.concatenate((before.home, homes)), before.members)
        scene = self._stacker.scene(
            instances, Members(*np.array(self._members, np.int32).reshape(-1, 5).T)
        )
        listed = enumerate((prop.path for prop in self._standing), len(before.sort))
        return replace(scene, listed_props=dict(listed))

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self._scene.size[0] and 0 <= y < self._scene.size[1]

    def _is_before_wall(self, prop: _Prop, x: int, y: int) -> bool:
        """A barrel that leans on a house leaves the wall a wall, and the door a door."""
        if not (self._holds(x, y) and (self._built[y, x] or self._walled[y, x])):
            return False
        feet, layers = self._feet[x, y], self._stacker.layers
        return not any(
            layers[handle].parts and foot > prop.foot_px for handle, foot in feet.items()
        )

    def _put(self, piece: int, part: Part, cell: Cell, prop: _Prop) -> int:
        """Takes a free layer between what is behind it and what is in front, or makes one."""
        stacker, feet, (x, y) = self._stacker, self._feet[cell], cell
        layers = [stacker.layers[handle] for handle in stacker.order]
        filled = [n for n, layer in enumerate(layers) if layer.rows[y, x]]
        in_front = (
            n
            for n in filled
            if feet.get(stacker.order[n], _ALOFT if layers[n].role == "overhead" else _FLAT)
            > prop.foot_px
        )
        end = next(in_front, len(layers))
        start = max((n + 1 for n in filled if n < end), default=0)
        overhead = next((n for n, one in enumerate(layers) if one.role == "overhead"), len(layers))
        is_high = start > overhead or (part.mark == "^" and end >= overhead)
        role: Role = "overhead" if is_high else "object"
        free = (n for n in range(start, end) if layers[n].role == role and not layers[n].parts)
        if (place := next(free, None)) is not None:
            handle = stacker.order[place]
        elif is_high:
            handle = stacker.add_layer(end, "props-overhead", role)
        else:
            handle = stacker.add_layer(min(end, overhead), "props", role)
        stacker.writable(handle).rows[y, x] = piece
        feet[handle] = prop.foot_px
        return handle


def _feet_near(props: list[_Prop], scene: Scene, table: PieceTable) -> dict[Cell, dict[int, int]]:
    """The foot lines of what already stands in the cells that props may reach."""
    side, members = table.opaque.shape[1], scene.instances.members
    feet: dict[Cell, dict[int, int]] = {
        (prop.at_px[0] // side + x, prop.at_px[1] // side + y): {}
        for prop in props
        for y in range(len(prop.brush.footprint) + 1)
        for x in range(len(prop.brush.footprint[0]) + 1)
    }
    segments = place_pictures(scene.instances, table)
    foot_px = (
        segments.y * side
        + np.array([p.foot_px for p in segments.pictures], np.intp)[segments.picture]
    )
    keys = members.y.astype(np.intp) * 2**16 + members.x
    near = np.isin(keys, [y * 2**16 + x for x, y in feet]) & (segments.of_member != NO_SEGMENT)
    columns = (
        members.x[near],
        members.y[near],
        members.layer[near],
        foot_px[segments.of_member[near]],
    )
    for x, y, layer, foot in zip(*(column.tolist() for column in columns), strict=True):
        if layer != OFF_MAP:
            feet[x, y][layer] = foot
    return feet
