"""Adds, moves and removes what is placed on a map: buildings, props, entities and places."""

from typing import Literal

from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.kit.buildings import WholeBuilding
from forge.compiler.scene.model import Scene
from forge.diagnostics import RecipePath, Refusal
from forge.project import Build
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit, require_on_map, unused_name
from forge.serve.editing.grid import Grid, brush_of
from forge.serve.editing.spelling import Value


class Handle(Struct, frozen=True):
    """The key of a map's entry that holds a thing, and its name, number or cell there."""

    key: Literal["buildings", "entities", "places", "props", "arrival", "grid"]
    name: str | int | Cell | None = None


class Move(Edit, frozen=True):
    handle: Handle
    by_px: tuple[int, int]  # whole cells, for what stands on the grid

    def apply(self, build: Build, drafts: Drafts) -> str:
        scene, side = self.scene(build), build.town.tile_size
        if self.handle.key == "grid":
            grid, (x, y) = Grid(scene, build.workings.kit), _cell_of(self.handle)
            thing = _lift(grid, (x, y))
            _stand(grid, (x + self.by_px[0] // side, y + self.by_px[1] // side), thing)
            grid.write(drafts)
            return f"moving {thing[0]}"
        path, called, field, at = _position(scene, self.handle)
        unit = 1 if field == ("at_px",) else side
        moved = [at[axis] + self.by_px[axis] // unit for axis in (0, 1)]
        drafts.put((*path, *field), [*moved, *at[2:]])
        return f"moving {called}"


class Remove(Edit, frozen=True):
    handle: Handle

    def apply(self, build: Build, drafts: Drafts) -> str:
        if self.handle.key == "grid":
            grid = Grid(self.scene(build), build.workings.kit)
            called = _lift(grid, _cell_of(self.handle))[0]
            grid.write(drafts)
        else:
            path, called, _, _ = _position(self.scene(build), self.handle)
            drafts.remove(path)
        return f"removing {called}"


class Describe(Edit, frozen=True):
    """Gives a building, entity or place its name, an entity its class, or a door its map."""

    handle: Handle
    field: Literal["name", "class", "to"]
    value: str

    def apply(self, build: Build, drafts: Drafts) -> str:
        path, called, _, _ = _position(self.scene(build), self.handle)
        if not isinstance(self.handle.name, str):
            raise Refusal("not-editable", f"{called} has no {self.field}")
        if self.field != "name":
            drafts.settle((*path, self.field), self.value or None)
        elif self.value != called and self.value in drafts.get(path[:-1]):
            raise Refusal("duplicate", f"another of the map's {path[2]} is called '{self.value}'")
        else:
            drafts.rename(path, self.value)
        return f"changing {called}"


class AddProp(Edit, frozen=True):
    tile: str
    cell: Cell | None = None
    at_px: tuple[int, int] | None = None  # off the grid, instead

    def apply(self, build: Build, drafts: Drafts) -> str:
        scene = self.scene(build)
        brush_of(build.workings.kit, self.tile)
        if self.cell is not None:
            grid = Grid(scene, build.workings.kit)
            _stand(grid, self.cell, (self.tile,))
            grid.write(drafts)
        else:
            entry: Value = {"tile": self.tile, "at_px": self.at_px or (0, 0)}
            drafts.put((*self.path, "props", len(scene.spec.props)), entry)
        return f"adding {self.tile}"


class AddBuilding(Edit, frozen=True):
    at: Cell
    tile: str | None = None
    like: tuple[str, str] | None = None  # a map, and a building of it whose style and plan to take

    def apply(self, build: Build, drafts: Drafts) -> str:
        scene, maps = self.scene(build), build.workings.recipe.maps
        model = (
            self.like and self.like[0] in maps and maps[self.like[0]].buildings.get(self.like[1])
        )
        entry: dict[str, Value]
        if model and model.style and model.plan:
            stem, entry = model.style, {"style": model.style, "at": self.at, "plan": model.plan}
        elif self.tile and isinstance(build.workings.kit.tiles.get(self.tile), WholeBuilding):
            stem, entry = self.tile, {"tile": self.tile, "at": self.at}
        else:
            raise Refusal("unknown-tile", "there is no such building to add")
        name = unused_name(stem, scene.spec.buildings)
        drafts.put((*self.path, "buildings", name), entry)
        return f"adding {name}"


class AddEntity(Edit, frozen=True):
    at: Cell
    class_name: str = ""

    def apply(self, build: Build, drafts: Drafts) -> str:
        scene = self.scene(build)
        require_on_map(scene, self.at)
        stem = self.class_name.lower().replace("/", "-").replace("+", "-") or "entity"
        name = unused_name(stem, {"empty", *(entity.id for entity in scene.game.entities)})
        entry: dict[str, Value] = {"class": self.class_name} if self.class_name else {}
        drafts.put((*self.path, "entities", name), entry | {"at": self.at})
        return f"adding {name}"


def _position(
    scene: Scene, handle: Handle
) -> tuple[RecipePath, str, RecipePath, tuple[float, ...]]:
    """A thing's entry and name, the field that says where it is, and that field's value."""
    spec, name, path = scene.spec, handle.name, ("maps", scene.name, handle.key)
    if handle.key == "arrival" and spec.arrival:
        return path, "the arrival", (), spec.arrival
    if handle.key == "props" and isinstance(name, int) and 0 <= name < len(spec.props):
        return (*path, name), spec.props[name].tile, ("at_px",), spec.props[name].at_px
    if isinstance(name, str) and name in (getattr(spec, handle.key) or ()):
        if handle.key == "places":
            return (*path, name), name, (), spec.places[name]
        entry = getattr(spec, handle.key)[name]
        field = "at_px" if entry.at is None else "at"
        return (*path, name), name, (field,), getattr(entry, field)
    hint = "what is drawn in Tiled or LDtk is moved there"
    raise Refusal("not-editable", f"the recipes do not place '{name}'", hint)


def _cell_of(handle: Handle) -> Cell:
    if not isinstance(handle.name, tuple):
        raise Refusal("bad-value", "a thing of the grid goes by its cell")
    return handle.name


def _lift(grid: Grid, cell: Cell) -> tuple[str, ...]:
    under, thing = grid.split(grid.stack_at(cell))
    if not thing:
        raise Refusal("not-editable", f"nothing loose stands on {list(cell)}", "paint the cell")
    grid.put(cell, under)
    return thing


def _stand(grid: Grid, cell: Cell, thing: tuple[str, ...]) -> None:
    """On top of what lies there, which shows again when the thing is taken away."""
    stack = grid.stack_at(cell)
    for name, kind in zip(stack, grid.kinds(stack), strict=True):
        if kind not in ("ground", "water", "decor"):
            raise Refusal("overlap", f"'{name}' stands on {list(cell)}", "choose a free cell")
    grid.put(cell, (*stack, *thing))
