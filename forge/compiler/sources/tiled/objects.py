"""Reads a map's objects, with what they inherit from templates, tiles and classes."""

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.game_data import Entity, EntityTile, Point, tidy_point
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.model import FLIP_X, FLIP_Y, DrawnObject
from forge.compiler.sources.drawn.names import free_name
from forge.compiler.sources.drawn.properties import in_order
from forge.compiler.sources.tiled.document import TiledObject, TiledTemplate, TiledTile
from forge.compiler.sources.tiled.layers import FlatLayer
from forge.compiler.sources.tiled.map_file import TiledMapFile
from forge.compiler.sources.tiled.read import read_document
from forge.compiler.sources.tiled.references import TilesetFiles, TilesetReference, look_up
from forge.compiler.sources.tiled.shapes import as_shape
from forge.diagnostics import Position, Refusal

# How far a tile object's x and y lie from its top left, as shares of its size.
_ALIGNMENTS = {
    f"{row}{column}" or "center": (across / 2, down / 2)
    for down, row in enumerate(("top", "", "bottom"))
    for across, column in enumerate(("left", "", "right"))
}


class _ObjectInFile(Struct, frozen=True):
    source: TiledObject
    references: list[TilesetReference]  # a template's gid counts in its own tileset


class ShownTile(Struct, frozen=True):
    """What a tile object draws. Its entity has rounded figures, and this the file's own."""

    found: tuple[TilesetReference, int] | None
    flips: int
    pivot_px: Point  # on the map
    size_px: Point  # zero where it is the tile's own
    rotation: float
    opacity: float


class ReadObject(Struct, frozen=True):
    drawn: DrawnObject
    shown: ShownTile | None


class ObjectReader:
    def __init__(
        self, opened: TiledMapFile, tilesets: TilesetFiles, files: ProjectFiles, report: Report
    ) -> None:
        self._map, self._tilesets, self._files, self._report = opened, tilesets, files, report
        self._templates: dict[str, _ObjectInFile] = {}
        self._ids: set[str] = set()

    def read(self, layer: FlatLayer) -> list[ReadObject]:
        objects = []
        for thing in layer.source.objects:
            where = Position(str(self._map.file), thing.line)
            try:
                lineage = [self._template(thing.template)] if thing.template else []
                lineage.append(_ObjectInFile(thing, self._map.references))
                objects.append(self._object(lineage, layer, where))
            except Refusal as refusal:
                message = f"an object is left out: {refusal.message}"
                self._report.warning("tiled-not-understood", message, where, refusal.hint)
        return objects

    def _object(
        self, lineage: list[_ObjectInFile], layer: FlatLayer, where: Position
    ) -> ReadObject:
        """`lineage` is the template, if there is one, and the object, which overrides it."""
        sources = [one.source for one in lineage]
        thing, base = sources[-1], sources[0]
        side, (left, top) = self._map.source.tilewidth, self._map.area[:2]
        x = thing.x + layer.setting.offset_px[0] - left * side
        y = thing.y + layer.setting.offset_px[1] - top * side
        entity, tile, shown = as_shape(replace(thing, x=x, y=y), base), TiledTile(), None
        if tiled := [one for one in lineage if one.source.gid]:
            gid, sized = tiled[-1].source.gid, thing if thing.width or thing.height else base
            shown = ShownTile(
                look_up(tiled[-1].references, gid),
                gid >> 29,
                (x, y),
                (abs(sized.width), abs(sized.height)),
                (base.rotation if thing.rotation is None else thing.rotation) or 0,
                next((one.opacity for one in sources[::-1] if one.opacity is not None), 1),
            )
            entity, tile = _as_tile(entity, shown)
        uses = {"object"} if thing.own_class or base.own_class else {"object", "tile"}
        properties, types = self._map.types.typed_values(uses, tile, *sources)
        is_visible = next((one.visible for one in sources[::-1] if one.visible is not None), True)
        entity = replace(
            entity,
            id=free_name(str(thing.id or f"unnumbered-{len(self._ids) + 1}"), self._ids),
            name=thing.name or base.name,
            class_name=thing.own_class or base.own_class or tile.own_class,
            layer=layer.path,
            visible=is_visible and layer.setting.visible,
            properties=in_order(properties),
            types=types,
        )
        return ReadObject(DrawnObject(entity, where), shown)

    def _template(self, spelled: str) -> _ObjectInFile:
        if spelled not in self._templates:
            file = self._files.find(self._map.file.parent, spelled)
            template = read_document(file, TiledTemplate)
            entries = [template.tileset] if template.tileset else []
            references = self._tilesets.follow(entries, file)
            for reference in references:
                reference.warn_if_unread(self._report)
            self._templates[spelled] = _ObjectInFile(template.object, references)
        return self._templates[spelled]


def drawn_box(shown: ShownTile, reference: TilesetReference, own: Point) -> tuple[Point, Point]:
    """Where Tiled draws a tile of the size `own`: its top left from the pivot, and its size."""
    tileset = reference.source
    box = shown.size_px[0] or own[0], shown.size_px[1] or own[1]
    scales = [box[axis] / (own[axis] or 1) for axis in (0, 1)]
    size = box
    if tileset.fillmode == "preserve-aspect-fit":
        scales = [min(scales)] * 2
        size = own[0] * scales[0], own[1] * scales[1]
    across, down = _ALIGNMENTS.get(tileset.objectalignment, _ALIGNMENTS["bottomleft"])
    x = tileset.tileoffset.x * scales[0] - across * box[0] + (box[0] - size[0]) / 2
    y = tileset.tileoffset.y * scales[1] - down * box[1] + (box[1] - size[1]) / 2
    return (x, y), size


def _as_tile(entity: Entity, shown: ShownTile) -> tuple[Entity, TiledTile]:
    """No image is opened, so that a hidden object needs none."""
    (x, y), size, tile = (0.0, -shown.size_px[1]), shown.size_px, TiledTile()
    entity = replace(entity, shape="rectangle", points_px=[], text=None)
    if shown.found:
        reference, number = shown.found
        tileset, tile = reference.source, reference.tiles.get(number) or tile
        own_width = tile.width or tile.imagewidth or tileset.tilewidth
        own_height = tile.height or tile.imageheight or tileset.tileheight
        (x, y), size = drawn_box(shown, reference, (own_width, own_height))
        flips = bool(shown.flips & FLIP_X), bool(shown.flips & FLIP_Y)
        entity = replace(entity, shape="tile", tile=EntityTile(tileset.name, number, *flips))
    at = tidy_point(shown.pivot_px[0] + x, shown.pivot_px[1] + y)
    return replace(entity, at_px=at, size_px=tidy_point(*size), pivot_px=tidy_point(-x, -y)), tile
