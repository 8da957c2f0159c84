"""The shape of one column of a wall or a fence."""

import numpy as np

from forge.compiler.bodies.outline import Outline
from forge.compiler.bodies.prop import LEAST_THICKNESS_PX
from forge.compiler.bodies.relief import Face, Relief, make_relief, stretched
from forge.raster.morphology import column_ends


def run_relief(outline: Outline) -> Relief:
    opaque, side = outline.opaque, outline.side
    top, low = column_ends(opaque)
    is_wall = outline.sort == "wall"
    drawn_px = outline.height_cells * side - (0 if is_wall else side // 4)
    # Columns that run on into the cell below are seen from above. The others are a front.
    onward = (low >= len(opaque) - side // 8) & outline.shows_top
    foot = int(low[~onward].max(initial=0))
    is_bulky = opaque.sum() * 3 > opaque.size * 2
    thickness = max(side // 2 if is_bulky else side // 8, LEAST_THICKNESS_PX)

    level = np.arange(max(foot, drawn_px))[:, None]
    upright = np.zeros((len(level), len(top)), np.bool_)
    upright[:foot] = opaque[:foot][::-1]
    solid = np.where(onward, level < drawn_px, upright)
    north = np.where(onward, top + drawn_px, foot - thickness) * solid
    south = np.where(onward, len(opaque) + drawn_px, foot) * solid
    height = np.where(onward, drawn_px, foot - 1 - np.arange(len(opaque))[:, None])
    face = np.where(onward, Face.TOP, Face.WALL if is_wall else Face.PROP)
    if outline.is_capped:
        face = np.where(np.arange(len(opaque))[:, None] < side, Face.ROOF, face)
    relief = make_relief("box", opaque, face, height, north, south)
    stated_px = outline.fields.height
    return stretched(relief, len(relief.north), stated_px) if stated_px else relief
