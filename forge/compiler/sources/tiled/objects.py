"""Reads a map's objects, with what they inherit."""

from msgspec.structs import replace

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.model import DrawnObject
from forge.compiler.sources.tiled.document import TiledObject, TiledTemplate
from forge.compiler.sources.tiled.layers import FlatLayer
from forge.compiler.sources.tiled.map_file import TiledMapFile
from forge.compiler.sources.tiled.read import read_document
from forge.diagnostics import Position, Refusal, counted


class ObjectReader:
    def __init__(self, opened: TiledMapFile, files: ProjectFiles, report: Report) -> None:
        self._map, self._files, self._report = opened, files, report
        self._templates: dict[str, TiledObject] = {}

    def read(self, layer: FlatLayer) -> list[DrawnObject]:
        objects = []
        for thing in layer.source.objects:
            try:
                objects.append(self._with_template(thing))
            except Refusal as refusal:
                message = f"an object is left out: {refusal.message}"
                where = Position(str(self._map.file), thing.line)
                self._report.warning("tiled-not-understood", message, where, refusal.hint)
        if layer.is_drawn and (count := sum(bool(one.gid and one.visible) for one in objects)):
            self._report.warning(
                "tiled-not-drawn",
                f"the layer '{layer.source.name}' has {counted(count, 'tile object')}, "
                "and forge draws only tile layers",
                self._map.position(layer),
                "paint them on a tile layer, or give this one the kind `ignore` under `layers`",
            )
        return [self._drawn(thing, layer) for thing in objects]

    def _drawn(self, thing: TiledObject, layer: FlatLayer) -> DrawnObject:
        side, (left, top) = self._map.source.tilewidth, self._map.area[:2]
        x = thing.x + layer.setting.offset_px[0] - left * side
        y = thing.y + layer.setting.offset_px[1] - top * side - (thing.height if thing.gid else 0)
        return DrawnObject(
            thing.class_word,
            thing.name,
            (x, y, thing.width, thing.height),
            not (thing.rotation % 360 or thing.ellipse or thing.polygon or thing.polyline),
            thing.values,
            (thing.x, thing.y),
            Position(str(self._map.file), thing.line),
        )

    def _with_template(self, thing: TiledObject) -> TiledObject:
        if not (spelled := thing.template):
            return thing
        if spelled not in self._templates:
            file = self._files.find(self._map.file.parent, spelled)
            self._templates[spelled] = read_document(file, TiledTemplate).object
        template = self._templates[spelled]
        inherited = ("name", "width", "height", "rotation", "gid", "ellipse", "polygon", "polyline")
        return replace(
            thing,
            class_name=thing.class_word or template.class_word,
            properties=template.values | thing.values,
            **{field: getattr(thing, field) or getattr(template, field) for field in inherited},
        )
