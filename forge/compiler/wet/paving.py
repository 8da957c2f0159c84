"""Which pieces the rain darkens, and which can hold a puddle."""

import numpy as np
from msgspec import Struct

from forge.compiler.kit.pieces import PieceTable, is_any
from forge.compiler.memo import Memo
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Mask
from forge.raster.bits import Bits, pack_bits

_RISER_LUMA, _CLIFF_LUMA = 24, 80


class Paving(Struct, frozen=True, eq=False):
    """What rain does to each piece, by its id."""

    lies_flat: Mask
    solid: Bits
    bare: Bits  # its pixels of earth, sand, planks or paving
    is_stepped: Mask  # so that it holds no puddle


def flat_pieces(scenes: list[Scene], table: PieceTable, memo: Memo) -> Mask:
    """By piece id: ground by its kind or, on a drawn map, by the look of it."""
    from forge.compiler.seasons.outdoors import find_exposure
    from forge.compiler.seasons.sorting import first_frames, sort_pieces

    flat = is_any(table.kind, "ground", "water")
    if drawn := [scene for scene in scenes if scene.drawn_in]:
        first, exposure = table.once(first_frames), find_exposure(drawn, table)
        sorting = sort_pieces(drawn, table, table.colours, exposure, first, memo)
        flat |= (sorting.flat & ~sorting.is_mounted)[first]
    return flat


def find_paving(table: PieceTable, lies_flat: Mask) -> Paving:
    from forge.compiler.seasons.colours import Shades
    from forge.compiler.seasons.ground import bare_pixels
    from forge.compiler.seasons.outdoors import known_of

    bare = np.zeros(table.opaque.shape, np.bool_)
    is_stepped = np.zeros(len(bare), np.bool_)
    if len(flat := np.flatnonzero(lies_flat | is_any(table.kind, "decor"))):
        pieces = [table.pieces[number] for number in flat.tolist()]
        art = np.array([piece.paint for piece in pieces]).astype(np.uint32)
        bare[flat] = bare_pixels(art, np.array([known_of(piece) for piece in pieces]))
        # Each step has a sharp line of shade right across it, and fewer joints than paving has.
        luma, side = Shades(art).luma, len(art[0])
        drops = (luma[:, :-1] - luma[:, 1:] > _RISER_LUMA) & bare[flat, 1:] & bare[flat, :-1]
        joints = (np.abs(np.diff(luma)) > _RISER_LUMA).sum(axis=(1, 2))
        risers = (drops.sum(axis=2) * 4 >= side * 3).sum(axis=1)
        is_stepped[flat] = (risers >= 2) & (joints * 4 < risers * side)
        # What only looks like ground, and has light and deep shade, is the edge of a terrace.
        lightest = luma.max(axis=(1, 2), where=bare[flat], initial=0)
        is_steep = lightest - luma.min(axis=(1, 2), where=bare[flat], initial=255) > _CLIFF_LUMA
        is_stepped[flat] |= is_steep & (lies_flat & ~is_any(table.kind, "ground", "water"))[flat]
    solid, open_to_rain = (pack_bits(one.reshape(len(one), -1)) for one in (table.opaque, bare))
    return Paving(lies_flat, solid, open_to_rain, is_stepped)
