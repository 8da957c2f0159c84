"""Gives pieces their tile ids, and draws the atlas: in shadow too, and in every season."""

from collections.abc import Callable

from msgspec import Struct

from forge.bundle.seasons import PaintedSeason
from forge.compiler.bake.darken import StepsDown
from forge.compiler.bake.shadows import Shadows
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.light.twin import TwinArt
from forge.compiler.memo import Memo
from forge.compiler.pack.atlas import PackedAtlas, pack_atlas
from forge.compiler.pack.lock import hold_sheet_columns, lock_text
from forge.compiler.pack.numbering import Numbering, number_tiles
from forge.compiler.pack.repaints import Repaints, pack_repaints
from forge.compiler.seasons.year import SeasonArt, season_tiles
from forge.compiler.sprites import PaintedSprite
from forge.compiler.stages.layout import Layout
from forge.compiler.stages.reading import ReadProject


class DrawnAtlas(Struct, frozen=True, eq=False):
    numbering: Numbering
    packed: PackedAtlas
    lock_text: str | None


def draw_atlas(
    project: ReadProject,
    layout: Layout,
    sprites: dict[str, PaintedSprite],
    shadows: Shadows,
    start_lock: bool,
    memo: Memo,
) -> DrawnAtlas:
    recipe, lock, report, kit = project.recipe, project.lock, project.report, layout.kit
    numbering = number_tiles(shadows.pieces, lock, len(kit.pieces) if recipe.map_files else None)
    sheet_columns = hold_sheet_columns(
        kit.sheet_columns | layout.artist.sheet_columns, lock, report
    )
    packed = pack_atlas(numbering, sprites, recipe.atlas.max_side, lock, memo, report)
    text = None
    if lock or start_lock:
        text = lock_text(numbering.ids_by_name, packed.record.columns, sheet_columns)
    return DrawnAtlas(numbering, packed, text)


def repaint_atlas(
    atlas: DrawnAtlas,
    table: PieceTable,
    shadows: Shadows,
    twins: Callable[[], TwinArt] | None,
    seasons: dict[PaintedSeason, SeasonArt],
    steps: StepsDown,
    memo: Memo,
) -> Repaints:
    looks = {
        season: memo.later(season_tiles, art, table, steps, about=season)
        for season, art in seasons.items()
    }
    # The numbering goes first: when it differs, the memo need not compare the images.
    return memo.call(
        pack_repaints, atlas.numbering, atlas.packed, shadows.pieces, shadows.widths, twins, looks
    )
