"""Each piece with every colour one step down, which is what the sun's shadows show."""

import numpy as np
from msgspec import Struct

from forge.compiler.art.picture import Paint
from forge.compiler.bake.darken import Darkener, StepsDown
from forge.compiler.kit.pieces import Piece
from forge.compiler.light.tiles import TileGrid
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Mask
from forge.raster.bits import pack_bits, unpack_bits
from forge.raster.joins import group_starts


class TwinArt(Struct, frozen=True, eq=False):
    """By piece id."""

    paint: Paint
    in_doubt: Mask  # whether the step down from any of its colours is


def paint_twins(pieces: list[Piece], steps: StepsDown) -> TwinArt:
    overlays = {overlay for piece in pieces for overlay in (*piece.lit, *piece.panes)}
    by_ramps: dict[tuple[str, ...], list[int]] = {}
    for number, piece in enumerate(pieces):
        if number not in overlays:
            by_ramps.setdefault(piece.traits.ramps, []).append(number)
    twins = np.array([piece.paint for piece in pieces])
    in_doubt = np.zeros(len(pieces), np.bool_)
    for ramps, numbers in by_ramps.items():
        flat = twins[numbers].ravel()
        starts = group_starts(flat)
        colours, which = np.unique(flat[starts], return_inverse=True)
        darker = [steps.step_down(colour, ramps) for colour in colours.tolist()]
        lengths = np.diff(starts, append=len(flat))
        paints = np.array([one.paint for one in darker], np.uint64)[which].repeat(lengths)
        twins[numbers] = paints.reshape(len(numbers), *twins.shape[1:])
        if any(doubts := [one.in_doubt for one in darker]):
            by_pixel = np.array(doubts)[which].repeat(lengths)
            in_doubt[numbers] = by_pixel.reshape(len(numbers), -1).any(axis=1)
    return TwinArt(twins, in_doubt)


def report_doubts(
    pieces: list[Piece],
    twins: TwinArt,
    scenes: list[Scene],
    shaded: list[list[TileGrid]],
    darkener: Darkener,
) -> None:
    """A colour whose step down is in doubt is reported only if a shadow falls on it."""
    if not twins.in_doubt.any():
        return
    area = pieces[0].paint.size
    falls = pack_bits(np.zeros((len(pieces), area), np.bool_))
    matters = np.array([twins.in_doubt[[*p.frames] or n].any() for n, p in enumerate(pieces)])
    for scene, suns in zip(scenes, shaded, strict=True):
        for cells in (grid.lit_cells(falls.shape[1]) for grid in suns):
            for layer in scene.layers:
                ids = layer.rows.take(cells.cell)
                np.bitwise_or.at(falls, ids[matters[ids]], cells.tiles[matters[ids]])
    for number in np.flatnonzero(falls.any(axis=1)).tolist():
        for frame in pieces[number].frames or (number,):
            if twins.in_doubt[frame]:
                paints = pieces[frame].paint.ravel()[unpack_bits(falls[number][None], area)[0]]
                for paint in sorted(set(paints.tolist())):
                    darkener.darken(paint, pieces[frame].traits)
