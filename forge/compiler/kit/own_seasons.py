"""What a tile's `seasons` says, wherever the tile was defined."""

from collections.abc import Callable

import numpy as np

from forge.bundle.seasons import PAINTED_SEASONS
from forge.compiler.art.picture import Paint
from forge.compiler.recipe.kit import Art, SeasonsField, TileSeasonsSpec
from forge.compiler.recipe.seasons import Nature
from forge.diagnostics import RecipePath


def nature_of(stated: SeasonsField) -> Nature | None:
    if isinstance(stated, TileSeasonsSpec):
        return stated.nature
    return stated if isinstance(stated, str) else None


def own_seasons(
    stated: SeasonsField, path: RecipePath, summer: Paint, draw: Callable[[Art, RecipePath], Paint]
) -> dict[str, Paint]:
    if stated is False:
        return dict.fromkeys(PAINTED_SEASONS, summer)
    paints: dict[str, Paint] = {}
    for season in PAINTED_SEASONS if isinstance(stated, TileSeasonsSpec) else ():
        art = getattr(stated, season)
        if art in ("summer", "absent"):
            paints[season] = summer if art == "summer" else np.zeros_like(summer)
        elif art is not None:
            paints[season] = draw(art, (*path, season))
    return paints
