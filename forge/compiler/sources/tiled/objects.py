"""Reads a map's objects, with what they inherit from templates, tiles and classes."""

from msgspec import Struct

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.model import DrawnObject
from forge.compiler.sources.tiled.document import TiledObject, TiledTemplate, TiledTile
from forge.compiler.sources.tiled.layers import FlatLayer
from forge.compiler.sources.tiled.map_file import TiledMapFile
from forge.compiler.sources.tiled.read import read_document
from forge.compiler.sources.tiled.references import TilesetReference, follow_references, look_up
from forge.diagnostics import Position, Refusal, counted

# How far a tile object's x and y lie from its top left, as shares of its size.
_ALIGNMENTS = {
    f"{row}{column}" or "center": (across / 2, down / 2)
    for down, row in enumerate(("top", "", "bottom"))
    for across, column in enumerate(("left", "", "right"))
}


class _ObjectInFile(Struct, frozen=True):
    source: TiledObject
    references: list[TilesetReference]  # a template's gid counts in its own tileset


class ObjectReader:
    def __init__(self, opened: TiledMapFile, files: ProjectFiles, report: Report) -> None:
        self._map, self._files, self._report = opened, files, report
        self._templates: dict[str, _ObjectInFile] = {}

    def read(self, layer: FlatLayer) -> list[DrawnObject]:
        objects, tile_count = [], 0
        for thing in layer.source.objects:
            where = Position(str(self._map.file), thing.line)
            try:
                lineage = [self._template(thing.template)] if thing.template else []
                lineage.append(_ObjectInFile(thing, self._map.references))
                objects.append(self._drawn(lineage, layer, where))
            except Refusal as refusal:
                message = f"an object is left out: {refusal.message}"
                self._report.warning("tiled-not-understood", message, where, refusal.hint)
                continue
            visible = [one.source.visible for one in lineage if one.source.visible is not None]
            tile_count += any(one.source.gid for one in lineage) and visible[-1:] != [False]
        if layer.is_drawn and tile_count:
            self._report.warning(
                "tiled-not-drawn",
                f"the layer '{layer.source.name}' has {counted(tile_count, 'tile object')}, "
                "and forge draws only tile layers",
                self._map.position(layer),
                "paint them on a tile layer, or give this one the kind `ignore` under `layers`",
            )
        return objects

    def _drawn(
        self, lineage: list[_ObjectInFile], layer: FlatLayer, where: Position
    ) -> DrawnObject:
        """`lineage` is the template, if there is one, and the object, which overrides it."""
        sources = [one.source for one in lineage]
        thing, base = sources[-1], sources[0]
        shape = thing.shape or base.shape or "rectangle"
        sized = thing if thing.width and thing.height else base
        size = (0.0, 0.0) if shape == "point" else (sized.width, sized.height)
        box, tile = (0.0, 0.0, *size), TiledTile()
        if tiled := [one for one in lineage if one.source.gid]:
            box, tile = _as_tile(tiled[-1], size)
        side, (left, top) = self._map.source.tilewidth, self._map.area[:2]
        x = thing.x + box[0] + layer.setting.offset_px[0] - left * side
        y = thing.y + box[1] + layer.setting.offset_px[1] - top * side
        uses = {"object"} if thing.own_class or base.own_class else {"object", "tile"}
        return DrawnObject(
            class_name=thing.class_word or base.class_word or tile.class_word,
            name=thing.name or base.name,
            shape=shape,
            box_px=(x, y, *box[2:]),
            rotation=(base.rotation if thing.rotation is None else thing.rotation) or 0,
            properties=self._map.types.values(uses, tile, *sources),
            editor_px=(thing.x, thing.y),
            where=where,
        )

    def _template(self, spelled: str) -> _ObjectInFile:
        if spelled not in self._templates:
            file = self._files.find(self._map.file.parent, spelled)
            template = read_document(file, TiledTemplate)
            entries = [template.tileset] if template.tileset else []
            references = follow_references(entries, file, self._files)
            for reference in references:
                reference.warn_if_unread(self._report)
            self._templates[spelled] = _ObjectInFile(template.object, references)
        return self._templates[spelled]


def _as_tile(
    thing: _ObjectInFile, size: tuple[float, float]
) -> tuple[tuple[float, float, float, float], TiledTile]:
    """Where Tiled draws a tile object, from its x and y, and its tile. No image is opened."""
    if not (found := look_up(thing.references, thing.source.gid)):
        return (0, -size[1], *size), TiledTile()
    tileset, tile = found[0].source, found[0].tiles.get(found[1]) or TiledTile()
    own_width = tile.width or tile.imagewidth or tileset.tilewidth
    own_height = tile.height or tile.imageheight or tileset.tileheight
    width, height = size[0] or own_width, size[1] or own_height
    across, down = _ALIGNMENTS.get(tileset.objectalignment, _ALIGNMENTS["bottomleft"])
    x = tileset.tileoffset.x * width / (own_width or 1) - across * width
    y = tileset.tileoffset.y * height / (own_height or 1) - down * height
    return (x, y, width, height), tile
