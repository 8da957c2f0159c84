"""The source of maps that are drawn in an editor. A save drafts only the saved map again."""

from collections import defaultdict

from forge.compiler.art.artist import Artist
from forge.compiler.kit.model import Kit
from forge.compiler.memo import Memo
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.cutting import DrawnTileCutter
from forge.compiler.sources.drawn.drafts import DrawnDrafts
from forge.compiler.sources.drawn.model import LeftOut
from forge.compiler.sources.drawn.pieces import DrawnPieces
from forge.compiler.sources.drawn.scene import Draft
from forge.compiler.sources.source import LaidOutMaps
from forge.diagnostics import counted


class DrawnMaps:
    def __init__(self, recipe: Recipe, files: ProjectFiles, report: Report, memo: Memo) -> None:
        drafts: DrawnDrafts | None = memo.kept.get(DrawnDrafts)
        if drafts is None or not drafts.catch_up(report.source):
            drafts = memo.kept[DrawnDrafts] = DrawnDrafts(recipe, files, report)
        files.include(drafts.files)
        report.source = drafts.report.source  # with an entry for each map of a folder
        report.include(drafts.said_opening)
        self._drafts, self._report, self._memo = drafts, report, memo
        self.recipe, self.tile_size = drafts.recipe, drafts.tile_size

    def lay_out(self, recipe: Recipe, kit: Kit, artist: Artist, first_id: int) -> LaidOutMaps:
        drafts, report, memo = self._drafts, self._report, self._memo
        if (cutter := drafts.cutter) is None:
            drafts.draft_all(cutter := DrawnTileCutter(recipe, first_id, artist, report))
        report.include(drafts.said_drafting)
        report.warned_maps |= drafts.report.warned_maps
        artist.include(cutter.artist)
        artist.second_sheets.known_names.update(tileset.name for tileset in drafts.entries)
        self._tell_what_is_left_out()
        pieces = memo.call(DrawnPieces, drafts.cuts(), cutter)
        guesses = any(one is not False for one in (recipe.sun, recipe.lamplight, recipe.seasons))
        return LaidOutMaps(
            [
                memo.call(Draft.scene, draft, pieces, guesses, about=name)
                for name, draft in drafts.drafts.items()
            ],
            pieces.pieces,
        )

    def _tell_what_is_left_out(self) -> None:
        by_sort: dict[str, dict[LeftOut, None]] = defaultdict(dict)
        for one in (one for some in self._drafts.left_out.values() for one in some):
            by_sort[one.sort][one] = None
        for sort, (first, *others) in by_sort.items():
            more = f", and {counted(len(others), f'more {sort}')}" if others else ""
            message = f"town.json leaves out {first.called}{more}"
            self._report.notice("left-out", message, first.where, first.hint)
