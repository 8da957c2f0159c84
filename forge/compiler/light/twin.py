"""Each piece with every colour one step down, which is what the sun's shadows show."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.compiler.art.picture import Paint
from forge.compiler.bake.darken import Darkener, StepsDown
from forge.compiler.kit.pieces import Piece, PieceTable
from forge.compiler.light.tiles import LightGrid
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Mask
from forge.raster.bits import pack_bits, unpack_bits
from forge.raster.indexing import index_values


class TwinArt(Struct, frozen=True, eq=False):
    """By piece id."""

    colours: NDArray[np.uint32]
    in_doubt: Mask  # whether the step down from any of its colours is


def paint_twins(table: PieceTable, steps: StepsDown) -> TwinArt:
    """An overlay is light itself, and stays as it is."""
    overlays = table.overlays
    ramps = [None if n in overlays else one.traits.ramps for n, one in enumerate(table.pieces)]
    return stepped_down(table.paints, ramps, steps)


def stepped_down(paints: Paint, ramps: list[tuple[str, ...] | None], steps: StepsDown) -> TwinArt:
    """Each cell of paint along the ramps that its tile names. One with None is left alone."""
    alike: dict[tuple[str, ...] | None, list[int]] = {}
    for number, own in enumerate(ramps):
        alike.setdefault(own, []).append(number)
    twins, in_doubt = np.empty(paints.shape, np.uint32), np.zeros(len(paints), np.bool_)
    for own, numbers in alike.items():
        if own is None:
            twins[numbers] = paints[numbers]
            continue
        colours, which = index_values(paints[numbers])
        darker = [steps.step_down(colour, own) for colour in colours.tolist()]
        twins[numbers] = np.array([one.paint for one in darker], np.uint64).astype(np.uint32)[which]
        if any(doubts := [one.in_doubt for one in darker]):
            in_doubt[numbers] = np.array(doubts)[which].any(axis=(1, 2))
    return TwinArt(twins, in_doubt)


def report_doubts(
    pieces: list[Piece],
    twins: TwinArt,
    scenes: list[Scene],
    shaded: list[list[LightGrid]],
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
