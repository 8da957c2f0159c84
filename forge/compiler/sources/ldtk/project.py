"""An opened project: its definitions, and where each of its levels is."""

from collections import Counter
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from forge.bundle.game_data import WorldPlace
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.images import TilesetImages
from forge.compiler.sources.drawn.names import tileset_label
from forge.compiler.sources.ldtk.document import NO_LAYERS, LdtkLevel, LdtkWorld
from forge.compiler.sources.ldtk.read import SAVE_AGAIN, read_level, read_project
from forge.compiler.sources.ldtk.tilesets import LdtkTileset
from forge.diagnostics import Position, Refusal


class ListedLevel(Struct, frozen=True, eq=False):
    source: LdtkLevel  # without its layers, if they are in a file of their own
    place: WorldPlace


class OpenedProject:
    def __init__(
        self,
        file: Path,
        labels: set[str],
        images: TilesetImages,
        files: ProjectFiles,
        report: Report,
    ) -> None:
        self.file, self.where = file, Position(str(file))
        self._files, self._report = files, report
        self._source = source = read_project(file)
        self.layers = {layer.identifier: layer for layer in source.defs.layers}
        self.entities = {entity.identifier: entity for entity in source.defs.entities}
        self.tilesets = {
            one.uid: LdtkTileset(one, tileset_label(one.identifier, labels), file, images, report)
            for one in source.defs.tilesets
        }
        only = LdtkWorld(identifier="World", levels=source.levels, world_layout=source.world_layout)
        worlds = [only, *source.worlds] if source.levels else source.worlds
        self.levels = [level for world in worlds for level in _listed(world)]
        if not self.levels:
            raise Refusal("ldtk-damaged", "this project has no level", SAVE_AGAIN)
        self.by_iid = {level.source.iid: level for level in self.levels}
        self.map_names: dict[ListedLevel, str] = {}  # of those that the recipes take

    @cached_property
    def tile_sizes(self) -> list[int]:
        """The grids of its layers. First is the default if tiles lie on it, or else their usual."""
        layers, usual = self._source.defs.layers[::-1], self._source.default_grid_size
        with_tiles = Counter(
            layer.grid_size
            for layer in layers
            if (layer.tileset_def_uid, layer.auto_tileset_def_uid) != (None, None)
        )
        ranked = sorted(with_tiles, key=lambda size: (size != usual, -with_tiles[size]))
        sizes = [*ranked, usual, *(layer.grid_size for layer in layers)]
        return [size for size in sizes if 4 <= size <= 256] or [16]

    def whole(self, level: ListedLevel) -> tuple[LdtkLevel, Position]:
        """With its layers, and the file that holds them."""
        listed = level.source
        if listed.layer_instances != NO_LAYERS:
            return listed, self.where
        with self._report.refusals_at(self.where):
            if not listed.external_rel_path:
                message = f"the level '{listed.identifier}' has no layers, and no file of its own"
                raise Refusal("ldtk-damaged", message, SAVE_AGAIN)
            file = self._files.find(self.file.parent, listed.external_rel_path)
        with self._report.refusals_at(where := Position(str(file))):
            return read_level(file), where

    def tileset(self, uid: int | None, user: str) -> LdtkTileset:
        if uid not in self.tilesets:
            message = f"{user} shows a tileset that the project does not have"
            raise Refusal("ldtk-damaged", message, SAVE_AGAIN)
        return self.tilesets[uid]


def _listed(world: LdtkWorld) -> list[ListedLevel]:
    """Levels in a line have no positions of their own."""
    listed, x, y = [], 0, 0
    for level in world.levels:
        if world.world_layout == "LinearHorizontal":
            at, x = (x, 0), x + level.px_wid
        elif world.world_layout == "LinearVertical":
            at, y = (0, y), y + level.px_hei
        else:
            at = level.world_x, level.world_y
        listed.append(ListedLevel(level, WorldPlace(world.identifier, at)))
    return listed
