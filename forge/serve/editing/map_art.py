"""Leads from a pixel of a map to the whole that it is part of, and to the tile that drew it."""

from functools import cached_property

import numpy as np
from msgspec import Struct

from forge.bundle.model import Cell
from forge.compiler.art.picture import ALPHA_BITS, OPAQUE, Paint
from forge.compiler.kit.brushes import FLOOR_KINDS, Brush
from forge.compiler.kit.buildings import WholeBuilding
from forge.compiler.kit.pieces import Piece
from forge.compiler.scene.instances import NO_INSTANCE, OFF_MAP, Members
from forge.compiler.scene.model import Scene
from forge.compiler.sources.drawn.canvas import CellCanvas
from forge.compiler.sources.drawn.links import link_tiles, pieces_on
from forge.compiler.sources.drawn.model import DrawnTile, DrawnTileset
from forge.compiler.sources.drawn.pictures import PictureTileset
from forge.compiler.sources.drawn.scene import DrawnScene
from forge.diagnostics import Refusal
from forge.project import Build
from forge.raster.arrays import Mask, Rows
from forge.raster.regions import label_linked
from forge.serve.editing.edit import require_on_map

Pixel = tuple[int, int]  # of a map


class TilesetTile(Struct, frozen=True):
    tileset: DrawnTileset
    number: int

    def __str__(self) -> str:
        return f"{self.tileset.name} {self.number}"


ArtTile = str | TilesetTile  # what the recipes can say something of: an entry of `tiles`, or this


class Collage(Struct, frozen=True, eq=False):
    """Pieces put together as the map has them."""

    corner_px: tuple[int, int]
    paint: Paint
    piece: Rows  # for each pixel, the one that is seen

    @property
    def solid(self) -> Mask:
        return self.piece.astype(np.bool_)


class MapArt:
    def __init__(self, build: Build, scene: Scene) -> None:
        self.build, self.scene, self.pieces = build, scene, build.workings.pieces
        self.side = build.town.tile_size
        self._seams = scene.seams if isinstance(scene, DrawnScene) else None
        self.drawn_layers = scene.drawn_layers if isinstance(scene, DrawnScene) else frozenset()

    def tile_of(self, piece: int) -> ArtTile | None:
        """None for a backdrop, and for what forge made itself."""
        if drawn := self._drawn(piece):
            is_backdrop = isinstance(drawn.tileset, PictureTileset)
            return None if is_backdrop else TilesetTile(drawn.tileset, drawn.number)
        path = self.pieces[piece].traits.path
        return str(path[1]) if path[:1] == ("tiles",) else None

    def tiles_of(self, members: Members) -> list[ArtTile]:
        tiles = dict.fromkeys(self.tile_of(piece) for piece in members.piece.tolist())
        return [tile for tile in tiles if tile is not None]

    @cached_property
    def floor_tiles(self) -> set[ArtTile | None]:
        """Those that some map walks on. A house may borrow one to fill a corner."""
        floors = (n for n, piece in enumerate(self.pieces) if piece.kind in FLOOR_KINDS)
        return {self.tile_of(piece) for piece in floors}

    def seen_at(self, pixel: Pixel) -> Members:
        """The one piece that gives a pixel its colour."""
        (x, across), (y, down) = (divmod(at, self.side) for at in pixel)
        require_on_map(self.scene, (x, y))
        here = self.within((x, y, 1, 1))
        for index in reversed(range(len(here.piece))):
            piece = int(here.piece[index])
            if _is_solid(self.pieces[piece])[down, across] and self.tile_of(piece) is not None:
                return here.chosen(np.array([index]))
        raise Refusal("not-editable", f"no tile is drawn at this pixel of {[x, y]}")

    def within(self, area: tuple[int, int, int, int]) -> Members:
        """From the bottom up."""
        left, top, width, height = area
        cut = np.s_[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        stack = np.array([layer.rows[cut] for layer in self.scene.layers])
        layer, y, x = (axis.astype(np.int16) for axis in np.nonzero(stack))
        nobody = np.full(len(x), NO_INSTANCE, np.int32)
        return Members(nobody, stack[layer, y, x], x + cut[1].start, y + cut[0].start, layer)

    def instance_of(self, one: Members) -> int:
        members = self.scene.instances.members
        found = members.instance[_is_at(members, one)]
        return int(found[0]) if len(found) else NO_INSTANCE

    def members_of(self, instance: int) -> Members:
        members = self.scene.instances.members
        return members.chosen((members.instance == instance) & (members.layer != OFF_MAP))

    def whole_at(self, pixel: Pixel) -> Members:
        """The body that a pixel is part of, or else the tiles that are one drawing with it."""
        one = self.seen_at(pixel)
        if (instance := self.instance_of(one)) != NO_INSTANCE:
            return self.members_of(instance)
        loose = self._loose_drawings
        drawing = loose.instance[_is_at(loose, one)]
        return loose.chosen(loose.instance == drawing[0]) if len(drawing) else one

    def collage(self, members: Members) -> Collage:
        side, left, top = self.side, int(members.x.min()), int(members.y.min())
        shape = (int(members.y.max()) - top + 1) * side, (int(members.x.max()) - left + 1) * side
        paint, seen = np.zeros(shape, np.uint64), np.zeros(shape, np.int32)
        members = members.chosen(np.argsort(members.layer, kind="stable"))
        columns = members.x.tolist(), members.y.tolist(), members.piece.tolist()
        for x, y, piece in zip(*columns, strict=True):
            area = np.s_[(y - top) * side :, (x - left) * side :]
            solid = _is_solid(self.pieces[piece])
            np.copyto(paint[area][:side, :side], self.pieces[piece].paint, where=solid)
            seen[area][:side, :side][solid] = piece
        return Collage((left * side, top * side), paint, seen)

    def with_overlays(self, members: Members) -> Members:
        """Also the windows and signs that are tiles of their own, drawn over these."""
        left, top = int(members.x.min()), int(members.y.min())
        area = left, top, int(members.x.max()) - left + 1, int(members.y.max()) - top + 1
        lowest = np.full(area[:1:-1], len(self.scene.layers), np.int16)
        np.minimum.at(lowest, (members.y - top, members.x - left), members.layer)
        near = self.within(area)
        everyone = self.scene.instances.members
        is_taken = np.isin(_slots(near), _slots(everyone)) & ~np.isin(_slots(near), _slots(members))
        return near.chosen((near.layer >= lowest[near.y - top, near.x - left]) & ~is_taken)

    def art_pixel(self, pixel: Pixel) -> tuple[int, int]:
        """Where a pixel of the map lies in its tile's own art, before any flip or shift."""
        one = self.seen_at(pixel)
        number = int(one.piece[0])
        cell = self.pieces[number].art_cell
        x, y = (cell[axis] * self.side + pixel[axis] % self.side for axis in (0, 1))
        if drawn := self._drawn(number):
            canvas = CellCanvas(drawn, drawn.tileset.picture(drawn.number).size, self.side)
            start, *steps = (np.array(canvas.point(*at)) for at in ((0, 0), (1, 0), (0, 1)))
            axes = np.column_stack([step - start for step in steps])
            across, down = np.linalg.solve(axes, np.array([x + 0.5, y + 0.5]) - start)
            return int(across), int(down)
        if listed := self.scene.listed_props.get(self.instance_of(one)):
            left, top = self.scene.spec.props[int(listed[-1])].at_px
            x, y = pixel[0] - left, pixel[1] - top
        cut = self.build.workings.kit.tiles[str(self.tile_of(number))]
        brush = cut.brushes[0] if isinstance(cut, WholeBuilding) else cut
        return x, y - (brush.art.added_rows if isinstance(brush, Brush) else 0)

    def _drawn(self, piece: int) -> DrawnTile | None:
        origin = self._seams and self._seams.origins.get(piece)
        return self._seams.tiles[origin[0]].tile if self._seams and origin else None

    @cached_property
    def _loose_drawings(self) -> Members:
        """The decor of a drawn map that is no body's, numbered by its drawing."""
        is_decor = np.zeros(len(self.pieces), np.bool_)
        for piece in self._seams.origins if self._seams else ():
            is_decor[piece] = self.pieces[piece].kind == "decor"
        pieces = pieces_on(self.scene.layers, is_decor)
        pieces = pieces.chosen(~np.isin(_slots(pieces), _slots(self.scene.instances.members)))
        if self._seams and len(pieces.x):
            placed, links = link_tiles(pieces, np.zeros(len(pieces.x), np.intp), self._seams)
            count = int(placed.max()) + 1
            pieces.instance[:] = label_linked(count, links.first, links.second)[placed]
        return pieces


def cells_of(members: Members) -> list[Cell]:
    return sorted(set(zip(members.x.tolist(), members.y.tolist(), strict=True)))


def _is_solid(piece: Piece) -> Mask:
    return piece.paint & ALPHA_BITS >= OPAQUE << 24


def _slots(members: Members) -> Rows:
    slots: Rows = (members.y.astype(np.int64) << 32) + (members.x.astype(np.int64) << 16)
    return slots + members.layer


def _is_at(members: Members, one: Members) -> Mask:
    same: Mask = _slots(members) == _slots(one)[0]
    return same
