"""The source of maps that the recipes spell in characters."""

from contextlib import suppress

from forge.compiler.art.artist import Artist
from forge.compiler.kit.late_pieces import LatePieces
from forge.compiler.kit.model import Kit
from forge.compiler.memo import Memo
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.sources.grid.buildings import BuildingPlacer
from forge.compiler.sources.grid.grid import lay_out_grid
from forge.compiler.sources.source import LaidOutMaps
from forge.steps import counting


class GridMaps:
    tile_size = None

    def __init__(self, names: list[str], report: Report, memo: Memo) -> None:
        self._names, self._report, self._memo = names, report, memo

    def lay_out(self, recipe: Recipe, kit: Kit, artist: Artist, first_id: int) -> LaidOutMaps:
        placer, scenes = BuildingPlacer(recipe, kit, self._memo.recent, self._report), []
        late = LatePieces(first_id)
        for name in counting("Laying out maps", self._names):
            with suppress(AlreadyReported):
                spec = recipe.maps[name]
                scene = lay_out_grid(name, spec, kit, placer, late, self._memo, self._report)
                scenes.append(scene)
        return LaidOutMaps(scenes, late.pieces)
