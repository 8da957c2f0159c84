"""Lays out every map, and refuses what cannot stand where it was put."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from forge.compiler.art.artist import Artist
from forge.compiler.kit.late_pieces import LatePieces
from forge.compiler.kit.model import Kit
from forge.compiler.kit.pieces import KIND_CODES, PieceTable, tabulate
from forge.compiler.memo import Memo
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import Scene, Survey
from forge.compiler.scene.survey import survey
from forge.compiler.sources.collision import CollisionChooser
from forge.compiler.sources.entities import recipe_entities
from forge.compiler.sources.grid.source import GridMaps
from forge.compiler.sources.props import stand_props
from forge.compiler.sources.source import LaidOutMaps, MapSource
from forge.compiler.sources.walk_behind import open_hidden_ground
from forge.diagnostics import Note, RecipePath


def open_map_sources(
    recipe: Recipe, files: ProjectFiles, report: Report, memo: Memo
) -> tuple[Recipe, list[MapSource]]:
    """Comes before any art is cut, since the recipes may leave `tile_size` to the maps.

    In the recipe that it returns, an entry that names many maps has become an entry for each.
    """
    sources: list[MapSource] = []
    if recipe.tilesets or any(spec.editor for spec in recipe.maps.values()):
        from forge.compiler.sources.drawn.source import DrawnMaps

        drawn = DrawnMaps(recipe, files, report, memo)
        recipe, sources = drawn.recipe, [drawn]
    grids = [name for name, spec in recipe.maps.items() if not spec.editor]
    return recipe, [GridMaps(grids, report, memo), *sources]


def with_tile_size(recipe: Recipe, sources: list[MapSource], report: Report) -> Recipe:
    """A project with no tiles of its own, and no `tile_size`, takes its first map's."""
    if recipe.tiles or report.source.locate(("tile_size",)):
        return recipe
    sizes = (source.tile_size for source in sources if source.tile_size)
    return replace(recipe, tile_size=next(sizes, recipe.tile_size))


def lay_out_maps(
    sources: list[MapSource], recipe: Recipe, kit: Kit, artist: Artist, report: Report
) -> LaidOutMaps:
    """The scenes in the recipes' order, and all pieces by id: the kit's, then each source's."""
    if not recipe.maps and not report.diagnostics:
        hint = "add a `maps:` section; `forge init DIR --minimal` writes an example"
        report.error("no-maps", "the recipes define no map", None, hint)
    scenes: dict[str, Scene] = {}
    pieces = list(kit.pieces)
    for source in sources:
        laid_out = source.lay_out(recipe, kit, artist, len(pieces))
        scenes |= {scene.name: scene for scene in laid_out.scenes}
        pieces += laid_out.pieces
    if len(scenes) == len(recipe.maps):  # or a tileset may just not have been read
        artist.second_sheets.report_unknown_names()
    ordered = [scenes[name] for name in recipe.maps if name in scenes]
    laid_out = _with_depth(LaidOutMaps(ordered, pieces), kit, report)
    return replace(laid_out, scenes=_with_game_data(laid_out.scenes, recipe.tile_size, report))


def _with_depth(laid_out: LaidOutMaps, kit: Kit, report: Report) -> LaidOutMaps:
    """Adds the props that stand off the grid, and opens the ground behind buildings."""
    scenes, pieces = laid_out.scenes, laid_out.pieces
    if not any(s.spec.props or any(one.walk_behind for one in s.buildings) for s in scenes):
        return laid_out
    table, late = tabulate(pieces), LatePieces(len(pieces))
    scenes = [stand_props(scene, kit, table, late, report) for scene in scenes]
    return LaidOutMaps([open_hidden_ground(scene, table) for scene in scenes], pieces + late.pieces)


def _with_game_data(scenes: list[Scene], side: int, report: Report) -> list[Scene]:
    """Adds what the recipes say to what the maps' own files hold."""
    collision, done = CollisionChooser(side, report), []
    for scene in scenes:
        entities = [*scene.game.entities, *recipe_entities(scene, side, report)]
        game = replace(scene.game, entities=entities)
        closed = collision.closed(replace(scene, game=game))
        done.append(replace(scene, game=replace(game, collision_sources=[], closed=closed)))
    collision.report()
    return done


def inspect_scene(scene: Scene, table: PieceTable, report: Report) -> Survey:
    """Surveys a scene, and reports what is out of place in it."""
    _refuse_cells_off_the_map(scene, report)
    if scene.buildings and scene.text:
        _refuse_covered_props(scene, survey(scene, table, with_parts=False), table, report)
    cells = survey(scene, table)
    if not scene.spec.outdoors:
        _refuse_windows_without_panes(scene, cells, table, report)
    return cells


def _refuse_cells_off_the_map(scene: Scene, report: Report) -> None:
    width, height = scene.size
    for path, (x, y, *size) in _named_cells(scene.spec):
        across, down = size or (1, 1)
        if x + across > width or y + down > height:
            message = f"[{x + across - 1}, {y + down - 1}] is off the map '{scene.name}'"
            hint = f"its cells run from [0, 0] to [{width - 1}, {height - 1}]"
            report.error("off-map", message, ("maps", scene.name, *path), hint)
    first_exits: dict[tuple[int, int], int] = {}
    for index, way_out in enumerate(scene.spec.exits or ()):
        if first_exits.setdefault(way_out.at, index) != index:
            message, path = f"two exits are at {list(way_out.at)}", ("exits", index, "at")
            report.error("duplicate", message, ("maps", scene.name, *path), "remove one of the two")


def _named_cells(spec: MapSpec) -> Iterator[tuple[RecipePath, tuple[int, ...]]]:
    if spec.arrival is not None:
        yield ("arrival",), spec.arrival
    yield from ((("exits", n, "at"), way_out.at) for n, way_out in enumerate(spec.exits or ()))
    yield from ((("places", name), place) for name, place in spec.places.items())
    yield from ((("fog", n), cell) for n, cell in enumerate(spec.fog))
    yield from ((("fireflies", n), area) for n, area in enumerate(spec.fireflies))


def _refuse_covered_props(scene: Scene, grid: Survey, table: PieceTable, report: Report) -> None:
    assert scene.text is not None
    is_covered, members = grid.built & (grid.kind == KIND_CODES["prop"]), scene.instances.members
    if scene.listed_props:  # those may stand behind a building
        listed = members.chosen(
            (members.instance >= min(scene.listed_props)) & (members.layer >= 0)
        )
        listed = listed.chosen(grid.deciding_piece[listed.y, listed.x] == listed.piece)
        is_covered[listed.y, listed.x] = False
    covered = np.argwhere(is_covered).tolist()
    first_cells = {int(scene.owner[y, x]): (x, y) for y, x in reversed(covered)}
    for index, (x, y) in first_cells.items():
        name = scene.buildings[index].name
        prop = table.pieces[grid.deciding_piece[y, x]].traits.path[1]
        report.error(
            "overlap",
            f"the building '{name}' covers the prop '{prop}' at [{x}, {y}]",
            ("maps", scene.name, "buildings", name, "at"),
            "move the building, or take the prop out of the grid",
            Note("the prop stands here", scene.text.locate(report, x, y)),
        )


def _refuse_windows_without_panes(
    scene: Scene, cells: Survey, table: PieceTable, report: Report
) -> None:
    windows = cells.deciding_piece[cells.kind == KIND_CODES["window"]]
    for piece in (table.pieces[piece_id] for piece_id in sorted(set(windows.tolist()))):
        if not piece.panes:
            report.error(
                "missing-panes",
                f"the window '{piece.name}' is in the room '{scene.name}', and has no panes",
                piece.traits.path,
                "add panes: {day, dusk, night}, or make it a wall if it is shuttered",
            )
