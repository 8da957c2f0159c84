"""Each piece with every colour one step down, which is what the sun's shadows show."""

import numpy as np

from forge.compiler.art.picture import Paint
from forge.compiler.bake.darken import Darkener
from forge.compiler.kit.pieces import Piece
from forge.compiler.light.tiles import LitCells
from forge.compiler.scene.model import Scene
from forge.raster.bits import pack_bits, unpack_bits
from forge.raster.joins import group_starts


def paint_twins(
    pieces: list[Piece], scenes: list[Scene], shaded: list[list[LitCells]], darkener: Darkener
) -> list[Paint]:
    """By piece id. A piece that holds a band already has its base's twin, so none is shaded twice.

    A colour whose step down is in doubt is reported only if a shadow falls on it.
    """
    overlays = {overlay for piece in pieces for overlay in (*piece.lit, *piece.panes)}
    by_ramps: dict[tuple[str, ...], list[int]] = {}
    for number, piece in enumerate(pieces):
        if piece.base is None and number not in overlays:
            by_ramps.setdefault(piece.traits.ramps, []).append(number)
    twins = [piece.paint for piece in pieces]
    in_doubt = np.zeros(len(pieces), np.bool_)
    for ramps, numbers in by_ramps.items():
        paints = np.array([pieces[number].paint for number in numbers])
        flat = paints.ravel()
        starts = group_starts(flat)
        colours, which = np.unique(flat[starts], return_inverse=True)
        steps = [darkener.step_down(colour, ramps) for colour in colours.tolist()]
        which = which.repeat(np.diff(starts, append=len(flat))).reshape(paints.shape)
        darker = np.array([step.paint for step in steps], np.uint64)[which]
        in_doubt[numbers] = np.array([step.in_doubt for step in steps])[which].any(axis=(1, 2))
        for number, paint in zip(numbers, darker, strict=True):
            twins[number] = paint
    if in_doubt.any():
        _report_doubts(pieces, in_doubt, scenes, shaded, darkener)
    return [twins[n if piece.base is None else piece.base] for n, piece in enumerate(pieces)]


def _report_doubts(
    pieces: list[Piece],
    in_doubt: np.ndarray[tuple[int], np.dtype[np.bool_]],
    scenes: list[Scene],
    shaded: list[list[LitCells]],
    darkener: Darkener,
) -> None:
    area = pieces[0].paint.size
    falls = pack_bits(np.zeros((len(pieces), area), np.bool_))
    for scene, suns in zip(scenes, shaded, strict=True):
        for cells in suns:
            for layer in scene.layers:
                ids = layer.rows.ravel()[cells.cell]
                np.bitwise_or.at(falls, ids[ids != 0], cells.tiles[ids != 0])
    for number in np.flatnonzero(falls.any(axis=1)).tolist():
        for frame in pieces[number].frames or (number,):
            if in_doubt[frame]:
                paints = pieces[frame].paint.ravel()[unpack_bits(falls[number][None], area)[0]]
                for paint in sorted(set(paints.tolist())):
                    darkener.darken(paint, pieces[frame].traits)
