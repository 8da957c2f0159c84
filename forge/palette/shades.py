"""Chooses the step below each colour: one of the art's own if it fits, or else a new one.

Common colours choose first. A rarer one that is close to an earlier one is darkened about as
much, so that a texture such as specks in grass keeps its contrast in shadow.
"""

import math
from colorsys import rgb_to_hsv

import numpy as np
from numpy.typing import NDArray

from forge.palette.colours import (
    GREY_CHROMA,
    Reals,
    Rgb,
    chroma,
    from_oklab,
    hue_degrees,
    luma,
    to_oklab,
)

_TWIN_LEVELS = 3  # colours this close in every channel are one colour to the eye
_BLACK_LUMA = 16  # of 255: too dark for a darker step to show
_LUMA_KEPT = (0.66, 0.87)  # by a step that is taken from the art
_LIGHTNESS_KEPT = 0.83  # by a new step, which is about 0.78 of the luma
_LIGHTNESS_RANGE = (0.78, 0.86)  # what a new step may keep, to follow its neighbour
_MOST_HUE_DEGREES = 20

# Distances in Oklab, where black to white is 1.
_MOST_FROM_IDEAL = 0.075
_SAME_MATERIAL = 0.09
_FAINT_TEXTURE = 0.045
_BLUE_CAST = 0.008

_SHADOW_HUE_DEGREES, _SUNLIGHT_HUE_DEGREES, _TURN_DEGREES = 280, 115, 4


def choose_shades(colours: list[Rgb]) -> dict[Rgb, Rgb]:
    """`colours` has the commonest first. Those that are all but black get no shade."""
    leaders = twin_leaders(colours)
    distinct = [colour for colour in colours if leaders[colour] == colour]
    labs, lumas = to_oklab(distinct), luma(distinct)
    # Oklab's hue is lax among greens, and a colour picker's among blues, so both must agree.
    hues = np.array([hue_degrees(labs), [rgb_to_hsv(*colour)[0] * 360 for colour in distinct]])
    lightness_kept = np.full(len(distinct), _LIGHTNESS_KEPT)
    shades: dict[Rgb, Rgb] = {}
    taken: list[int] = []
    for index in np.flatnonzero(lumas >= _BLACK_LUMA).tolist():
        lab, leeway = labs[index], _MOST_FROM_IDEAL
        gaps = np.linalg.norm(labs[:index] - lab, axis=1)
        if index and gaps.min() < _SAME_MATERIAL:
            lightness_kept[index] = np.clip(lightness_kept[gaps.argmin()], *_LIGHTNESS_RANGE)
            leeway = gaps.min() * 0.7 if gaps.min() < _FAINT_TEXTURE else leeway
        ideal = _ideal_shade(lab, lightness_kept[index])
        hue_gaps = np.abs((hues - hues[:, index, None] + 180) % 360 - 180).max(axis=0)
        fits = _would_do(lab, labs, lumas / lumas[index], hue_gaps)
        misses = np.where(fits, np.linalg.norm(labs - ideal, axis=1), np.inf)
        misses[taken] = np.inf  # two colours with one shade would merge in shadow
        if misses.min() <= leeway:
            taken.append(int(misses.argmin()))
            shades[distinct[index]] = distinct[misses.argmin()]
            lightness_kept[index] = labs[misses.argmin(), 0] / lab[0]
        else:
            shades[distinct[index]] = from_oklab(ideal)
    return {
        colour: shades[leader]
        for colour, leader in leaders.items()
        if leader in shades and luma(colour) > luma(shades[leader])  # a twin may be the darker
    }


def twin_leaders(colours: list[Rgb]) -> dict[Rgb, Rgb]:
    """For each colour, the earlier one that it is a near-duplicate of, or else itself."""
    levels, leads = np.array(colours), np.zeros(len(colours), bool)
    leaders: dict[Rgb, Rgb] = {}
    for index, colour in enumerate(colours):
        gaps = np.where(leads, np.abs(levels - colour).max(axis=1), 256)
        leads[index] = gaps.min() > _TWIN_LEVELS
        leaders[colour] = colour if leads[index] else colours[gaps.argmin()]
    return leaders


def _ideal_shade(lab: Reals, lightness_kept: float) -> Reals:
    """Darker, and turned towards the blue of the sky: yellows by way of red, greens of teal."""
    hue = float(hue_degrees(lab))
    to_shadow = (_SHADOW_HUE_DEGREES - _SUNLIGHT_HUE_DEGREES) - (hue - _SUNLIGHT_HUE_DEGREES) % 360
    turned = math.radians(hue + min(max(to_shadow, -_TURN_DEGREES), _TURN_DEGREES))
    strength = float(chroma(lab)) * lightness_kept
    a, b = strength * math.cos(turned), strength * math.sin(turned) - _BLUE_CAST * lab[0]
    return np.array([lab[0] * lightness_kept, a, b])


def _would_do(lab: Reals, others: Reals, luma_kept: Reals, hue_gaps: Reals) -> NDArray[np.bool_]:
    """Which of the other colours look like this one in shadow."""
    both_grey = np.maximum(chroma(others), chroma(lab)) < GREY_CHROMA / 2
    return (
        (luma_kept >= _LUMA_KEPT[0])
        & (luma_kept <= _LUMA_KEPT[1])
        & ((hue_gaps <= _MOST_HUE_DEGREES) | both_grey)
        & (chroma(others - lab) <= 0.01 + 0.4 * chroma(lab))
    )
