"""What snow does to things of one cell that nobody has given a kind."""

import numpy as np

from forge.compiler.art.picture import from_hex
from forge.compiler.seasons.colours import SNOW, WINTER
from forge.compiler.seasons.ground import Lawn
from forge.compiler.seasons.standing import MotifArt, Patch, paint_motif

Y, X = np.mgrid[:16, :16]


def drawing(*areas):
    art = np.zeros((16, 16), np.uint32)
    for area, colour in areas:
        art[area] = from_hex(colour)
    return art


def in_winter(art):
    patch = Patch(0, 0, art.tobytes(), "decor")
    return paint_motif(MotifArt("loose", "it", 16, (patch,), (0,), None, False), Lawn())[0][WINTER]


def test_a_wooden_cross_gets_a_cap_and_is_not_buried_as_a_posy():
    post, bar = (X > 5) & (X < 10) & (Y > 1), (Y > 4) & (Y < 9) & (X > 2) & (X < 13)
    art = drawing((post | bar, "b07840"), ((Y == 6) & bar | (X == 7) & post, "c8a078"))
    winter = in_winter(art)
    assert np.isin(winter[3, 6:10], SNOW).all() and (winter[10:] == art[10:]).all()


def test_a_buried_flower_is_a_mound_that_is_lit_above_and_shaded_below():
    leaves, head = (abs(X - 7.5) < 5) & (Y > 9) & (Y < 13), (abs(X - 7.5) < 3) & (Y > 4) & (Y < 10)
    winter = in_winter(drawing((leaves, "3f8f3a"), (head, "e8402c")))
    assert np.isin(winter[leaves | head], SNOW).all()
    top, foot = (SNOW.tolist().index(winter[y, 7]) for y in (5, 12))
    assert top >= foot + 3
