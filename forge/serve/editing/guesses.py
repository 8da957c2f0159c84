"""What forge takes a drawn map's art for, offered to be written down."""

import re
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.scene.instances import OFF_MAP, Members
from forge.diagnostics import counted
from forge.project import Build
from forge.raster.joins import group_starts
from forge.serve.editing import glass
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit, Question
from forge.serve.editing.houses import guess_roof_rows, house_kinds, looks_like_a_house
from forge.serve.editing.labels import Labels
from forge.serve.editing.lighting import place_lamp
from forge.serve.editing.map_art import ArtTile, MapArt, TilesetTile, cells_of
from forge.serve.editing.palette import Stamp, stamp_of
from forge.serve.editing.settings import editor_key

_OVERHEAD_LAYER = re.compile(
    r"above|(?<!c)over(?!lay|world)|foreground|treetop|canopy", re.IGNORECASE
)
_MOST_CELLS_SHOWN = 2000


class Guess(Struct, frozen=True):
    id: str  # the same from build to build, so that a page can remember that it was rejected
    title: str
    detail: str
    cells: list[Cell] = []
    stamp: Stamp = []


class ListGuesses(Question, frozen=True):
    def answer(self, build: Build) -> list[Guess]:
        guesser = _Guesser(MapArt(build, self.scene(build)))
        return [guess for guess, _ in guesser.offers()]


class AcceptGuesses(Edit, frozen=True):
    ids: list[str]

    def apply(self, build: Build, drafts: Drafts) -> str:
        guesser = _Guesser(MapArt(build, self.scene(build)))
        accepted = [accept for guess, accept in guesser.offers() if guess.id in self.ids]
        for accept in accepted:
            accept(drafts)
        guesser.labels.write(drafts)
        return f"accepting {len(accepted)} guess{'es' * (len(accepted) != 1)}"


_Offer = tuple[Guess, Callable[[Drafts], object]]


class _Alike(Struct, frozen=True, eq=False):
    """Bodies that are made of the same tiles."""

    is_house: bool
    wholes: list[Members]

    def cells(self) -> list[Cell]:
        return [cell for whole in self.wholes for cell in cells_of(whole)][:_MOST_CELLS_SHOWN]


class _Guesser:
    def __init__(self, art: MapArt) -> None:
        self.labels, self._art, self._scene = Labels(art.build), art, art.scene

    def offers(self) -> Iterator[_Offer]:
        """Kinds come before glass, since a wall with glass in it is a window."""
        yield from self._settings()
        if not self._scene.drawn_in:
            return
        yield from self._layers()
        groups = self._groups()
        for group in groups:
            yield from self._house(group) if group.is_house else ()
        for group in groups:
            yield from self._windows(group) if group.is_house else self._lamp(group)
        for group in groups:
            yield from () if group.is_house else self._prop(group)

    def _settings(self) -> Iterator[_Offer]:
        build = self._art.build
        recipe, path = build.workings.recipe, ("maps", self._scene.name)

        def turn_on(drafts: Drafts) -> None:
            drafts.put(("sun",), True)
            drafts.put(("lamplight",), True)
            if self._scene.drawn_in and not recipe.styles and recipe.shadows.band is None:
                drafts.put(("shadows", "band"), 0)  # the sun does its job

        if not any(map(build.workings.source.locate, [("sun",), ("lamplight",)])):
            detail = "Then forge can guess what stands." if self._scene.drawn_in else ""
            yield Guess("light", "Turn on sun and lamplight", detail), turn_on
        unused = any(found.rule == "collision-unused" for found in build.warnings)
        if unused and self._scene.drawn_in and self._scene.spec.collision is None:
            guess = Guess("collision", "Use the map's own collision", "It blocks nothing yet.")
            yield guess, lambda drafts: drafts.put((*path, "collision"), True)

    def _layers(self) -> Iterator[_Offer]:
        def accept(name: str, drafts: Drafts) -> None:
            drafts.put((*editor_key(self._scene, drafts), "layers", name), "overhead")

        for layer in self._scene.layers:
            if self._looks_overhead(layer.name) and layer.role != "overhead":
                cells = [(x, y) for y, x in np.argwhere(layer.rows)[:_MOST_CELLS_SHOWN].tolist()]
                title, detail = f"The layer {layer.name}", "Drawn over walkers."
                yield (
                    Guess(f"layer {layer.name}", title, detail, cells),
                    partial(accept, layer.name),
                )

    def _looks_overhead(self, name: str) -> bool:
        stated = getattr(self._scene.spec, self._scene.spec.editor or "")
        is_open = name in self._art.drawn_layers and name not in getattr(stated, "layers", ())
        return is_open and bool(_OVERHEAD_LAYER.search(name))

    def _groups(self) -> list[_Alike]:
        """The commonest first."""
        instances = self._scene.instances
        members = instances.members.chosen(instances.members.layer != OFF_MAP)
        order = np.argsort(members.instance, kind="stable")
        groups: dict[frozenset[ArtTile], _Alike] = {}
        for own in np.split(order, group_starts(members.instance[order]))[1:]:
            whole = members.chosen(own)
            tiles = frozenset(self._art.tiles_of(whole))
            if tiles in groups:
                groups[tiles].wholes.append(whole)
            elif tiles and not any(isinstance(tile, str) for tile in tiles):
                groups[tiles] = _Alike(self._is_house(whole), [whole])
        # What the map's edge cuts off is part of something that is offered whole.
        kept = [groups[tiles] for tiles in groups if not any(tiles < other for other in groups)]
        return sorted(kept, key=lambda group: -len(group.wholes))

    def _is_house(self, whole: Members) -> bool:
        has_roof = any(self._art.pieces[piece].kind == "roof" for piece in whole.piece.tolist())
        return has_roof or looks_like_a_house(self._art, self._of_one_tileset(whole))

    def _house(self, group: _Alike) -> Iterator[_Offer]:
        house = self._of_one_tileset(group.wholes[0])
        if len(unsaid := self._unsaid(house)) * 4 <= len(self._art.tiles_of(house)):
            return
        rows = guess_roof_rows(self._art, house)

        if len(self._art.tiles_of(house)) == 1:
            yield (
                self._guess("Building", group, "One tile."),
                lambda _: self._give_unless_said(unsaid, "house"),
            )
            return

        def accept(_: Drafts) -> None:
            for tile, kind in house_kinds(self._art, house, self._agreed(house, rows)).items():
                if tile in unsaid and self.labels.will_be(tile, "kind") is None:
                    self.labels.give([tile], "kind", kind)

        yield self._guess("Building", group, f"{counted(rows, 'row')} of roof."), accept

    def _agreed(self, house: Members, roof_rows: int) -> int:
        """Houses that share tiles must share their eave, or a row would be half roof."""
        for piece, row in zip(
            house.piece.tolist(), (house.y - house.y.min()).tolist(), strict=True
        ):
            tile = self._art.tile_of(piece)
            if (kind := tile and self.labels.will_be(tile, "kind")) == "roof":
                roof_rows = max(roof_rows, row + 1)
            elif kind == "wall":
                roof_rows = min(roof_rows, row)
        return roof_rows

    def _prop(self, group: _Alike) -> Iterator[_Offer]:
        whole, layers = self._of_one_tileset(group.wholes[0]), self._scene.layers
        aloft = [one.role == "overhead" or self._looks_overhead(one.name) for one in layers]
        low = whole.chosen(~np.array(aloft)[whole.layer])
        unsaid = self._unsaid(low)
        if not unsaid or not self._art.floor_tiles.isdisjoint(self._art.tiles_of(whole)):
            return
        is_square = all(self._art.pieces[piece].paint.all() for piece in low.piece.tolist())
        if not is_square:  # or it is drawn with its own ground, which would stand up too
            guess = self._guess("Prop", group, "Blocks the way.")
            yield guess, lambda _: self._give_unless_said(unsaid, "prop")

    def _windows(self, group: _Alike) -> Iterator[_Offer]:
        art, house = self._art, group.wholes[0]
        collage = art.collage(art.with_overlays(house))
        panes = glass.likely_glass(collage, art.side)
        panes[: guess_roof_rows(art, house) * art.side] = False
        tiles = glass.tiles_showing(art, collage, panes)
        if dark := [tile for tile in tiles if self.labels.stated(tile, "lit") is None]:
            colours, outdoors = glass.colours_of(collage.paint[panes]), self._scene.spec.outdoors
            guess = self._guess("Windows", group, "Lit at night.")
            yield guess, lambda _: glass.light(self.labels, dark, colours, outdoors)

    def _lamp(self, group: _Alike) -> Iterator[_Offer]:
        art, whole = self._art, group.wholes[0]
        collage, tiles = art.collage(whole), art.tiles_of(whole)
        ys, xs = np.nonzero(glass.likely_flame(collage, art.side))
        if len(xs) and not any(self.labels.stated(tile, "anchors") for tile in tiles):
            middle = np.argmin((xs - xs.mean()) ** 2 + (ys - ys.mean()) ** 2)
            pixel = collage.corner_px[0] + int(xs[middle]), collage.corner_px[1] + int(ys[middle])
            guess = self._guess("Lamp", group, "Lights the ground at night.")
            yield guess, lambda _: place_lamp(art, self.labels, pixel)

    def _guess(self, what: str, group: _Alike, detail: str) -> Guess:
        name = f"{what} {min(map(str, self._art.tiles_of(group.wholes[0])))}"
        title = what if len(group.wholes) == 1 else f"{what} × {len(group.wholes)}"
        shown = self._art.with_overlays(group.wholes[0]) if group.is_house else group.wholes[0]
        return Guess(name, title, detail, group.cells(), stamp_of(self._art.build, shown))

    def _give_unless_said(self, tiles: list[ArtTile], kind: str) -> None:
        unsaid = [tile for tile in tiles if self.labels.will_be(tile, "kind") is None]
        self.labels.give(unsaid, "kind", kind)

    def _unsaid(self, members: Members) -> list[ArtTile]:
        """The tiles that have no kind of their own, nor stand by their layer's."""
        is_open = np.array([self._art.pieces[n].kind != "prop" for n in members.piece], np.bool_)
        tiles = self._art.tiles_of(members.chosen(is_open))
        tiles = [tile for tile in tiles if tile not in self._art.floor_tiles]
        return [tile for tile in tiles if self.labels.stated(tile, "kind") is None]

    def _of_one_tileset(self, whole: Members) -> Members:
        """Flowers that merely touch a house come from another tileset than most of it."""
        tiles = [self._art.tile_of(piece) for piece in whole.piece.tolist()]
        names = [tile.tileset.name if isinstance(tile, TilesetTile) else "" for tile in tiles]
        return whole.chosen(np.array(names) == max(sorted(set(names)), key=names.count))
