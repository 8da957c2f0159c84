"""What a map can be painted and furnished with, and what on it can be taken hold of."""

from collections.abc import Iterable, Iterator

import numpy as np
from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.buildings import WholeBuilding
from forge.compiler.scene.instances import BUILDING, OFF_MAP, Members
from forge.compiler.scene.model import Scene
from forge.project import Build
from forge.serve.editing.edit import Question
from forge.serve.editing.grid import Grid, brush_of
from forge.serve.editing.placing import Handle
from forge.serve.editing.settings import BrokenPin, broken_pins

_MOST_BUILDINGS = 60


class StampTile(Struct, frozen=True):
    id: int
    at: Cell  # from the cell that it is put on


Stamp = list[StampTile]  # from the bottom up


class LegendEntry(Struct, frozen=True):
    symbol: str
    tiles: tuple[str, ...]
    place: tuple[int, int]  # its line and column, to list it as the recipe does
    kind: str  # of its top tile
    is_loose: bool  # it holds something that can be carried off
    stamp: Stamp


class PaletteTile(Struct, frozen=True):
    name: str
    kind: str  # or "lamp"
    stamp: Stamp
    corner: Cell = (0, 0)  # its art's top left cell
    like: tuple[str, str] | None = None  # of a building that is copied: its map and name


class Placed(Struct, frozen=True):
    handle: Handle
    name: str
    area_px: tuple[float, ...]
    by_pixel: bool = False
    fields: dict[str, str] = {}


class MapPalette(Struct, frozen=True):
    legend: list[LegendEntry]
    grid: list[list[int]] | None  # places in `legend`; none on a drawn map
    tiles: list[PaletteTile]
    placed: list[Placed]
    classes: list[str]


class ShowPalette(Question, frozen=True):
    def answer(self, build: Build) -> MapPalette:
        scene, stamper = self.scene(build), _Stamper(build)
        scenes = build.workings.scenes.values()
        grid = Grid(scene, build.workings.kit) if scene.text else None
        return MapPalette(
            list(_legend(build, scene, grid, stamper)) if grid else [],
            grid.cells.tolist() if grid else None,
            [*_tiles(build, stamper), *(_buildings(build, stamper) if grid else ())],
            list(_placed(build, scene)),
            sorted({entity.class_name for one in scenes for entity in one.game.entities} - {""}),
        )


class ListBrokenPins(Question, frozen=True):
    def answer(self, build: Build) -> list[BrokenPin]:
        return broken_pins(build, self.scene(build).name)


def stamp_of(build: Build, members: Members) -> Stamp:
    return _Stamper(build).of_members(members, (int(members.x.min()), int(members.y.min())))


class _Stamper:
    def __init__(self, build: Build) -> None:
        self._pieces = build.workings.pieces
        self._ids = {tile.name: number for number, tile in enumerate(build.town.tiles)}

    def of_brushes(self, brushes: Iterable[Brush], at: Cell = (0, 0)) -> Stamp:
        return self._of(
            (int(part.ids[0, 0]), at[0] + part.dx, at[1] + part.dy)
            for brush in brushes
            for part in brush.parts
        )

    def of_members(self, members: Members, corner: Cell) -> Stamp:
        members = members.chosen(np.argsort(members.layer, kind="stable"))
        xs, ys = (members.x - corner[0]).tolist(), (members.y - corner[1]).tolist()
        return self._of(zip(members.piece.tolist(), xs, ys, strict=True))

    def _of(self, placed: Iterable[tuple[int, int, int]]) -> Stamp:
        named = ((self._ids.get(self._pieces[piece].name), x, y) for piece, x, y in placed)
        return [StampTile(number, (x, y)) for number, x, y in named if number]


def _legend(build: Build, scene: Scene, grid: Grid, stamper: _Stamper) -> Iterator[LegendEntry]:
    for symbol, stack in zip(grid.symbols, grid.stacks, strict=True):
        stamp = stamper.of_brushes(brush_of(build.workings.kit, name) for name in stack)
        kind = grid.kinds(stack)[-1] if stack else "empty"
        entry = build.workings.source.node_at(("maps", scene.name, "legend", symbol))
        yield LegendEntry(
            symbol, stack, (entry.line, entry.column), kind, bool(grid.split(stack)[1]), stamp
        )


def _tiles(build: Build, stamper: _Stamper) -> Iterator[PaletteTile]:
    for name, cut in build.workings.kit.tiles.items():
        if isinstance(cut, WholeBuilding):
            cells = [
                (x, y) for y, row in enumerate(cut.plan) for x, c in enumerate(row) if c != "."
            ]
            pairs = zip(cut.brushes, cells, strict=True)
            stamp = [tile for brush, cell in pairs for tile in stamper.of_brushes([brush], cell)]
            yield PaletteTile(name, "building", stamp)
        elif cut is not None:
            is_lamp = cut.kind in ("prop", "decor") and "lamp" in cut.art.anchors
            y, x = np.argwhere(np.array(cut.footprint) == "@")[0].tolist()
            kind = "lamp" if is_lamp else cut.kind
            yield PaletteTile(name, kind, stamper.of_brushes([cut]), (-x, -y))


def _buildings(build: Build, stamper: _Stamper) -> Iterator[PaletteTile]:
    """One of each style and plan that the maps have."""
    seen: set[tuple[str | None, str]] = set()
    for scene in build.workings.scenes.values():
        members, instances = scene.instances.members, scene.instances
        for instance in np.flatnonzero(instances.sort == BUILDING).tolist() if scene.text else ():
            building = scene.buildings[scene.owner.flat[instances.home[instance]]]
            spec = scene.spec.buildings[building.name]
            if spec.plan and (spec.style, spec.plan) not in seen and len(seen) < _MOST_BUILDINGS:
                seen.add((spec.style, spec.plan))
                own = members.chosen((members.instance == instance) & (members.layer != OFF_MAP))
                stamp = stamper.of_members(own, spec.at)
                yield PaletteTile(
                    building.name, "building", stamp, like=(scene.name, building.name)
                )


def _placed(build: Build, scene: Scene) -> Iterator[Placed]:
    """Buildings, and props of the grid, are found by their cells."""
    side, spec = build.town.tile_size, scene.spec
    stated = build.workings.recipe.maps[scene.name]

    def pixels(x: int, y: int, width: int = 1, height: int = 1) -> tuple[float, ...]:
        return x * side, y * side, width * side, height * side

    for entity in (one for one in scene.game.entities if one.id in spec.entities):
        (x, y), (width, height) = entity.at_px, entity.size_px
        area = (
            (x, y, width, height) if width and height else (x - side / 2, y - side / 2, side, side)
        )
        by_pixel, fields = spec.entities[entity.id].at is None, {"class": entity.class_name}
        yield Placed(Handle("entities", entity.id), entity.id, area, by_pixel, fields)
    if stated.arrival:
        yield Placed(Handle("arrival"), "arrival", pixels(*stated.arrival))
    for name, place in stated.places.items():
        yield Placed(Handle("places", name), name, pixels(*place))
    for number, prop in enumerate(spec.props):
        height, width = brush_of(build.workings.kit, prop.tile).art.paint.shape[2:]
        yield Placed(Handle("props", number), prop.tile, (*prop.at_px, width, height), True)
    for name, building in spec.buildings.items():
        plan = build.town.maps[scene.name].buildings[name].plan
        cells = pixels(*building.at, len(plan[0]), len(plan))
        yield Placed(Handle("buildings", name), name, cells, fields={"to": building.to or ""})
