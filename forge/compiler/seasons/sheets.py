"""Puts the seasons' pixels back where they came from, for an artist to touch up."""

import numpy as np

from forge.bundle.seasons import PaintedSeason, season_file
from forge.compiler.art.picture import RGBA_BITS, STEP_SHIFT, to_paint, to_pixels
from forge.compiler.art.second_sheets import ORIGIN, sheet_mark
from forge.compiler.kit.pieces import PieceTable
from forge.compiler.seasons.year import SeasonArt
from forge.raster.arrays import Pixels


def season_sheets(
    seasons: dict[PaintedSeason, SeasonArt], table: PieceTable, sheets: dict[str, Pixels]
) -> dict[str, Pixels]:
    """By file name, each of `sheets` in each season that changes it."""
    pieces = table.pieces
    traced = [number for number, piece in enumerate(pieces) if ORIGIN in piece.in_season]
    if not traced:
        return {}
    origin = np.array([pieces[number].in_season[ORIGIN] for number in traced])
    summer = np.array([pieces[number].paint for number in traced]) & RGBA_BITS
    marks, places = origin & RGBA_BITS, (origin >> np.uint64(STEP_SHIFT)).astype(np.intp) - 1
    files, looks = {}, {name: art.over(table.paints)[traced] for name, art in seasons.items()}
    for name, pixels in sheets.items():
        drawn, is_own = to_paint(pixels).ravel(), marks == sheet_mark(name)
        # A tile that shows the sheet as it is has the last word over one that recolours it.
        differs = is_own & (summer != drawn.take(places, mode="clip")) & (summer > 0)
        is_plain = ~differs.any(axis=(1, 2), keepdims=True)
        for season, look in looks.items():
            paint, changed = look & RGBA_BITS, (look != table.paints[traced]) & is_own
            sheet = drawn.copy()
            for taken in (changed & ~is_plain, changed & is_plain):
                targets, firsts = np.unique(places[taken], return_index=True)
                sheet[targets] = paint[taken][firsts]
            if (sheet != drawn).any():
                files[season_file(f"{name}.png", season)] = to_pixels(sheet).reshape(pixels.shape)
    return files
