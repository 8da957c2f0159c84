"""Leads from the bundle back to the recipes, and knows what they define in vain."""

import numpy as np

from forge.bundle.model import Tile
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report, Where
from forge.compiler.scene.instances import BUILDING, NO_INSTANCE
from forge.compiler.scene.model import NO_BUILDING, Scene
from forge.diagnostics import Position, RecipePath


class RecipeSourceMap:
    def __init__(
        self, scenes: list[Scene], tiles: list[Tile], pieces: list[Piece], report: Report
    ) -> None:
        """`pieces` are what `tiles` were made from, in the same order."""
        self._report = report
        self._tiled_files = {scene.name: scene.drawn_in for scene in scenes}
        # What comes from Tiled is not defined where the bundle's names would suggest.
        self._elsewhere: dict[RecipePath, Where] = {
            ("tiles", tile.recipe_name): piece.traits.path
            for tile, piece in zip(tiles, pieces, strict=True)
            if piece.traits.path[:1] != ("tiles",)
        }
        self._elsewhere |= {
            ("maps", scene.name, "buildings", building.name): building.marked_at
            for scene in scenes
            for building in scene.buildings
            if building.marked_at
        }
        self._maps = {scene.name: (scene.text, scene.owner, scene.buildings) for scene in scenes}
        self._instances = {scene.name: scene.find_instances for scene in scenes}
        self._all_in_one_file = {  # so that their instances need not be found
            scene.name: scene.drawn_in
            for scene in scenes
            if not (scene.listed_props or any(one.marked_at for one in scene.buildings))
        }
        self._listed_props = {scene.name: scene.listed_props for scene in scenes}

    def locate(self, path: RecipePath) -> Position | None:
        for length in (2, 4):
            if where := self._elsewhere.get(path[:length]):
                if isinstance(where, Position):
                    return where
                return self._report.source.locate((*where, *path[length:]))
        return self._report.source.locate(path)

    def locate_cell(self, map_name: str, cell: tuple[int, int]) -> Position | None:
        if map_name not in self._maps:
            return None
        if tiled_file := self._tiled_files[map_name]:
            return tiled_file
        (x, y), (text, owner, buildings) = cell, self._maps[map_name]
        if not (0 <= y < owner.shape[0] and 0 <= x < owner.shape[1]):
            text = None
        elif owner[y, x] != NO_BUILDING:
            building = buildings[owner[y, x]]
            if building.text is None:
                return self.locate(("maps", map_name, "buildings", building.name))
            text, x, y = building.text, x - building.record.at[0], y - building.record.at[1]
        return text.locate(self._report, x, y) if text else self.locate(("maps", map_name))

    def locate_instance(self, map_name: str, cell: tuple[int, int]) -> Position | None:
        find = self._instances.get(map_name)
        if tiled_file := self._all_in_one_file.get(map_name):
            return tiled_file
        if find is None or (instance := find().topmost_at(cell)) == NO_INSTANCE:
            return None
        return self.locate_placing(map_name, instance)

    def locate_placing(self, map_name: str, instance: int) -> Position | None:
        if entry := self._listed_props[map_name].get(instance):
            return self.locate(entry)
        instances = self._instances[map_name]()
        text, owner, buildings = self._maps[map_name]
        y, x = divmod(int(instances.home[instance]), owner.shape[1])
        if instances.sort[instance] == BUILDING and owner[y, x] != NO_BUILDING:
            building = buildings[owner[y, x]]
            if text or building.marked_at:
                return self.locate(("maps", map_name, "buildings", building.name))
        return text.locate(self._report, x, y) if text else self.locate_cell(map_name, (x, y))


def unused_entries(
    recipe: Recipe, scenes: list[Scene], pieces: list[Piece], art_used: frozenset[RecipePath]
) -> list[RecipePath]:
    """The sheets and keys that no art uses, and what no map shows and nothing shown is `like`."""
    placed = np.zeros(len(pieces), np.bool_)
    for scene in scenes:
        placed[np.flatnonzero(scene.piece_counts)] = True
    paths = {pieces[piece_id].traits.path for piece_id in np.flatnonzero(placed).tolist()}
    buildings = [one for spec in recipe.maps.values() for one in spec.buildings.values()]
    used = {
        "sheets": {str(name) for section, name in art_used if section == "sheets"},
        "keys": {str(name) for section, name in art_used if section == "keys"},
        "tiles": {str(path[1]) for path in paths if path[:1] == ("tiles",)},
        "styles": {building.style for building in buildings if building.style},
        "plans": {building.plan for building in buildings if building.plan},
    }
    for section in ("tiles", "styles"):
        specs = getattr(recipe, section)
        for name in list(used[section]):
            while (name := specs[name].like) is not None:
                used[section].add(name)
    return [
        (section, name)
        for section, names in used.items()
        for name in getattr(recipe, section)
        if name not in names
    ]
