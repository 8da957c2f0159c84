"""Runs the baking stages over all scenes, and gathers their results."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Map, ShadowWidths
from forge.bundle.sky import Light
from forge.compiler.bake.darken import Darkener
from forge.compiler.bake.doors import blocked_cells, blocking_table, link_doors, splash_cells
from forge.compiler.bake.lights import find_features
from forge.compiler.bake.shadows import find_shadows, paint_shadows, shade_layers
from forge.compiler.kit.pieces import Piece, PieceTable
from forge.compiler.pack.lock import Lock, assign_ids
from forge.compiler.pack.records import in_id_order, map_record
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import Scene, Survey


class Baked(Struct, frozen=True):
    pieces: list[Piece]  # in the order of the bundle's tiles
    tile_ids: list[int]  # by piece id
    ids_by_name: dict[str, int]  # with those that the lock holds for tiles that are gone
    maps: dict[str, Map]


def bake(
    scenes: list[Scene],
    surveys: list[Survey],
    table: PieceTable,
    widths: ShadowWidths,
    light: Light,
    darkener: Darkener,
    lock: Lock,
    report: Report,
) -> Baked:
    """Uses the scenes up: their layers become the maps'."""
    surveyed = list(zip(scenes, surveys, strict=True))
    shadings = [find_shadows(scene, cells, table, widths) for scene, cells in surveyed]
    shaded_pieces, baked_ids = paint_shadows(shadings, table.pieces, widths, darkener)
    # Baked tiles come last, so that a map edit renumbers no other.
    pieces = table.pieces + shaded_pieces
    ids_by_name = assign_ids([piece.name for piece in pieces], lock)
    tile_ids = [ids_by_name[piece.name] for piece in pieces]
    id_table, blocks = np.array(tile_ids, np.int32), blocking_table(table)
    side = len(pieces[0].paint)
    maps = {
        scene.name: map_record(
            scene,
            shading.band,
            find_features(scene, table, tile_ids, light, side),
            doors,
            blocked_cells(cells, doors, table, blocks),
            splash_cells(scene, cells),
        )
        for (scene, cells), shading, doors in zip(
            surveyed, shadings, link_doors(scenes, surveys, report), strict=True
        )
    }
    for place, shading in zip(maps.values(), shadings, strict=True):
        shade_layers(place.layers, shading, baked_ids, id_table)
    ordered = in_id_order(pieces, tile_ids, max(ids_by_name.values()) + 1)
    return Baked(ordered, tile_ids, ids_by_name, maps)
