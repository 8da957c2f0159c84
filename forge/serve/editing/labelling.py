"""Labels the art that a designer points at: its kind, and the body that it stands for."""

from typing import Any, Literal

import numpy as np
from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.scene.instances import BUILDING, NO_INSTANCE, Members
from forge.compiler.scene.model import NO_BUILDING, PlacedBuilding
from forge.diagnostics import Position, RecipePath, Refusal, counted
from forge.project import Build
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit, Question, unused_name
from forge.serve.editing.houses import guess_roof_rows, house_kinds
from forge.serve.editing.labels import Labels
from forge.serve.editing.map_art import MapArt, Pixel, cells_of
from forge.serve.editing.settings import editor_key

Area = tuple[int, int, int, int]

_LARGEST_MEASURED_PX = 1024


class Selection(Struct, frozen=True):
    """The whole at a pixel, or the top tile of each cell of an area."""

    pixel: Pixel | None = None
    area: Area | None = None

    def members(self, art: MapArt) -> Members:
        if self.pixel is not None:
            return art.whole_at(self.pixel)
        found = art.within(self.area or (0, 0, 0, 0))
        found = found.chosen(np.array([art.tile_of(n) is not None for n in found.piece], np.bool_))
        # The ground beside a house is not meant, unless ground is all that there is.
        is_raised = np.array([art.pieces[n].kind != "ground" for n in found.piece], np.bool_)
        found = found.chosen(is_raised) if is_raised.any() else found
        if not len(found.piece):
            raise Refusal("not-editable", "no tile is drawn there")
        cells = zip(found.x.tolist(), found.y.tolist(), strict=True)
        return found.chosen(np.array([*{cell: n for n, cell in enumerate(cells)}.values()]))

    def building(self, art: MapArt) -> PlacedBuilding | None:
        """The one that is selected as a whole, unless it is one tile and so labelled as a tile."""
        if self.pixel is None or not self.is_house(art):
            return None
        whole = self.members(art)
        owners = art.scene.owner[whole.y, whole.x]
        if not (owners != NO_BUILDING).any() or (
            art.scene.drawn_in and len(art.tiles_of(whole)) == 1
        ):
            return None
        return art.scene.buildings[np.bincount(owners[owners != NO_BUILDING]).argmax()]

    def is_house(self, art: MapArt) -> bool:
        instance = art.instance_of(art.seen_at(self.pixel)) if self.pixel else NO_INSTANCE
        return bool(instance != NO_INSTANCE and art.scene.instances.sort[instance] == BUILDING)


class Selected(Struct, frozen=True):
    title: str
    cells: list[Cell]
    is_drawn: bool  # in an editor, where a house is a few tiles' kinds
    is_building: bool
    fields: dict[str, Any]  # those on which all of it agrees
    believed_height: int
    rows: int


class Select(Question, frozen=True):
    selection: Selection

    def answer(self, build: Build) -> Selected:
        art, labels = MapArt(build, self.scene(build)), Labels(build)
        members, building = self.selection.members(art), self.selection.building(art)
        tiles, top = art.tiles_of(members), int(members.y.min())
        fields = {}
        for field in ("kind", *BodyFields.__struct_fields__):
            values = {labels.stated(tile, field) for tile in tiles}
            fields[field] = values.pop() if len(values) == 1 else None
        if building:
            roof = members.y[[art.pieces[n].kind == "roof" for n in members.piece]].tolist()
            fields = {field: getattr(building.body, field, None) for field in fields}
            fields |= {"kind": "building", "roof_rows": max(roof, default=top - 1) + 1 - top}
        title = str(tiles[0]) if len(tiles) == 1 else counted(len(tiles), "tile")
        return Selected(
            building.name if building else title,
            cells_of(members),
            not all(isinstance(tile, str) for tile in tiles),
            building is not None,
            fields,
            _believed_height(art, members),
            int(members.y.max()) - top + 1,
        )


class Label(Edit, frozen=True):
    selection: Selection
    field: Literal["kind", "height", "shape", "casts", "roof", "roof_rows"]
    value: str | bool | int | None

    def apply(self, build: Build, drafts: Drafts) -> str:
        art, labels = MapArt(build, self.scene(build)), Labels(build)
        members, building = self.selection.members(art), self.selection.building(art)
        tiles = art.tiles_of(members)
        if self.field == "kind" and self.value == "building" and len(tiles) == 1:
            labels.give(tiles, "kind", "building" if isinstance(tiles[0], str) else "house")
        elif self.field == "roof_rows" or (self.field, self.value) == ("kind", "building"):
            rows = self.value if isinstance(self.value, int) else guess_roof_rows(art, members)
            for tile, kind in house_kinds(art, members, rows).items():
                if kind == "roof" or labels.stated(tile, "kind") not in ("window", "door"):
                    labels.give([tile], "kind", kind)
        elif building and self.field != "kind":
            drafts.settle((*self._entry(art, building, members, drafts), self.field), self.value)
        else:
            labels.give(tiles, self.field, self.value)
        labels.write(drafts)
        return f"labelling {building.name if building else counted(len(tiles), 'tile')}"

    def _entry(
        self, art: MapArt, building: PlacedBuilding, whole: Members, drafts: Drafts
    ) -> RecipePath:
        """A drawn building that nobody has marked gets a mark."""
        if not art.scene.drawn_in:
            return *self.path, "buildings", building.name
        if isinstance(building.marked_at, Position):
            message = f"the building '{building.name}' is marked in the map's own file"
            raise Refusal("not-editable", message, f"give its object the property `{self.field}`")
        marks = (*editor_key(art.scene, drafts), "buildings")
        if building.marked_at:
            return *marks, building.name
        is_part = np.isin(
            [art.pieces[n].kind for n in whole.piece], ["roof", "wall", "window", "door"]
        )
        xs, ys = whole.x[is_part].tolist(), whole.y[is_part].tolist()
        name = unused_name(f"building-{min(xs)}-{min(ys)}", drafts.get(marks) or ())
        area = [min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1]
        if self.value is not None:
            drafts.put((*marks, name), {"area": area})
        return *marks, name


def _believed_height(art: MapArt, members: Members) -> int:
    if max(np.ptp(members.x), np.ptp(members.y)) * art.side > _LARGEST_MEASURED_PX:
        return 0
    collage = art.collage(members)
    rows, columns = collage.paint.shape
    field = art.build.heights(art.scene.name, (*collage.corner_px, columns, rows))
    fronts = collage.solid & ~field.faces_up
    return int(field.height_px[fronts if fronts.any() else collage.solid].max(initial=0))
