"""Overlays: the pixels that lit art and panes put over a tile's own art."""

import numpy as np

from forge.compiler.art.picture import RGBA_BITS, Paint


def lit_overlays(art: Paint, lit: tuple[Paint, ...]) -> list[Paint]:
    """Each holds the pixels in which that variant differs from the art."""
    return [np.where((variant ^ art) & RGBA_BITS, variant, 0) for variant in lit]


def pane_overlays(art: Paint, panes: tuple[Paint, ...]) -> list[Paint]:
    """They share one mask, so that any one of them hides all that the others would."""
    if not panes:
        return []
    # An overlay cannot erase: where a variant is transparent, the art shows.
    shown = np.array(np.broadcast_arrays(*(np.where(pane, pane, art) for pane in panes)))
    mask = ((shown ^ art) & RGBA_BITS).any(axis=0)
    return list(np.where(mask, shown, 0))
