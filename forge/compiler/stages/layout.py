"""Lays every map out as a scene of pieces."""

from msgspec import Struct

from forge.compiler.art.artist import Artist
from forge.compiler.kit.model import Kit
from forge.compiler.kit.pieces import PieceTable, tabulate
from forge.compiler.memo import Memo
from forge.compiler.scene.model import Scene, Survey
from forge.compiler.seasons.indoors import with_copies_for_rooms
from forge.compiler.sources.maps import inspect_scene, lay_out_maps
from forge.compiler.stages.reading import ReadProject


class Layout(Struct, frozen=True, eq=False):
    kit: Kit
    artist: Artist  # draws what the kit does not hold, such as the tiles of a drawn map
    scenes: list[Scene]
    surveys: list[Survey]  # one a scene
    table: PieceTable  # the kit's pieces, and those that the maps' sources cut


def lay_out(project: ReadProject, kit: Kit, memo: Memo) -> Layout:
    report, (kit_recipe, _, art_files) = project.report, project.kit_inputs
    report.include(kit.diagnostics)
    artist = Artist(kit_recipe, art_files, report)
    laid_out = lay_out_maps(project.map_sources, project.recipe, kit, artist, report)
    scenes, pieces = laid_out.scenes, laid_out.pieces
    if project.year:
        scenes, pieces = with_copies_for_rooms(scenes, pieces)
    table = memo.call(tabulate, pieces)
    surveys = [inspect_scene(scene, table, report) for scene in scenes]
    return Layout(kit, artist, scenes, surveys, table)
