"""Bakes shadows: each distinct pair of a piece and its shadows is painted once."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.model import Shade, ShadowWidths
from forge.compiler.art.picture import to_hex
from forge.compiler.bake.darken import OFF_RAMP_FACTOR, Darkener, StepsDown
from forge.compiler.bake.eave import eave_cells
from forge.compiler.bake.ground_band import band_cells
from forge.compiler.bake.wall_foot import wall_foot_cells
from forge.compiler.kit.pieces import Piece, PieceTable
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import Report
from forge.compiler.scene.model import Scene, Survey
from forge.raster.arrays import Mask, Rows

_FOOT, _EAVE, _BAND = 1, 2, 4
_SHADES: dict[int, Shade] = {_FOOT: "foot", _EAVE: "eave", _BAND: "band"}
_COMBINATIONS = 8


class Shading(Struct, frozen=True):
    """Where one scene's shadows fall."""

    band: Mask
    cells: list[NDArray[np.intp]]  # for each layer, the flat indices of those that are shaded
    pairs: list[NDArray[np.intp]]  # for each of those, piece id * _COMBINATIONS + shadow bits


class Shadows(Struct, frozen=True):
    shadings: list[Shading]  # one a scene
    pieces: list[Piece]  # those that were cut, then the shaded ones
    shaded_ids: NDArray[np.int32]  # each pair's piece
    widths: ShadowWidths

    def tile_rows(self, scene: Scene, shading: Shading, tile_ids: Rows) -> Iterator[Rows]:
        """Each layer's tile ids, with the shaded ones in place. `tile_ids` is by piece id.

        Most layers come out as they went in, and a large map has no room for them twice.
        """
        keeps_ids = np.array_equal(tile_ids, np.arange(len(tile_ids)))
        for layer, cells, pairs in zip(scene.layers, shading.cells, shading.pairs, strict=True):
            rows = layer.rows if keeps_ids else tile_ids.take(layer.rows)
            if len(cells):
                rows = rows.copy() if keeps_ids else rows
                rows.flat[cells] = tile_ids[self.shaded_ids[pairs]]
            yield rows


def shadow_widths(recipe: Recipe, report: Report) -> ShadowWidths:
    side = recipe.tile_size
    widths = {"band": side // 4, "wall_foot": side // 4, "eave": side * 3 // 16}
    for name in widths:
        if (stated := getattr(recipe.shadows, name)) is not None:
            widths[name] = stated
            if stated > side:
                message = f"a shadow of {stated} pixels does not fit in a tile of {side}"
                report.error("out-of-range", message, ("shadows", name), f"use 0 to {side}")
    return ShadowWidths(widths["band"], widths["wall_foot"], widths["eave"], OFF_RAMP_FACTOR)


def bake_shadows(
    scenes: list[Scene],
    surveys: list[Survey],
    table: PieceTable,
    widths: ShadowWidths,
    darkener: Darkener,
) -> Shadows:
    """The band, the eave and the wall foot."""
    shadings = [_find_shadows(*pair, table, widths) for pair in zip(scenes, surveys, strict=True)]
    shaded, shaded_ids = _paint_shadows(shadings, table, widths, darkener)
    # Shaded pieces come last, so that a map edit renumbers no other.
    return Shadows(shadings, table.pieces + shaded, shaded_ids, widths)


def _find_shadows(scene: Scene, cells: Survey, table: PieceTable, widths: ShadowWidths) -> Shading:
    band = band_cells(scene, cells, table) & (widths.band > 0)
    foot = wall_foot_cells(cells) & (widths.wall_foot > 0)
    eave = eave_cells(scene, cells) & (widths.eave > 0)
    on_grid = (foot * np.uint8(_FOOT) | band * np.uint8(_BAND)).ravel()
    on_parts = (eave * np.uint8(_EAVE)).ravel()
    candidates = {False: np.flatnonzero(on_grid), True: np.flatnonzero(on_parts)}
    shading = Shading(band, [], [])
    for layer in scene.layers:
        ids = layer.rows.ravel()
        shaded = candidates[layer.parts]
        shaded = shaded[table.kind[ids[shaded]] != 0]
        bits = (on_parts if layer.parts else on_grid)[shaded]
        shading.cells.append(shaded)
        shading.pairs.append(ids[shaded].astype(np.intp) * _COMBINATIONS + bits)
    return shading


def _paint_shadows(
    shadings: list[Shading], table: PieceTable, widths: ShadowWidths, darkener: Darkener
) -> tuple[list[Piece], NDArray[np.int32]]:
    """The baked pieces, whose ids follow those of `pieces`, and each pair's baked id."""
    pieces = table.pieces
    wanted = np.zeros((len(pieces), _COMBINATIONS), np.bool_)
    for shading in shadings:
        for pairs in shading.pairs:
            wanted.flat[pairs] = True
    for piece_id, bits in np.argwhere(wanted).tolist():
        if frames := pieces[piece_id].frames:
            wanted[list(frames), bits] = True
    baked_ids = np.zeros(wanted.shape, np.int32)
    baked_ids[wanted] = np.arange(wanted.sum()) + len(pieces)
    baked = []
    for piece_id, bits in np.argwhere(wanted).tolist():
        frames = tuple(baked_ids.item(frame, bits) for frame in pieces[piece_id].frames)
        piece, doubts = table.once(_shaded, piece_id, bits, frames, widths, darkener.steps)
        for paint in doubts:
            darkener.darken(paint, piece.traits)
        baked.append(piece)
    return baked, baked_ids.ravel()


def shaded_area(shades: tuple[Shade, ...], widths: ShadowWidths, side: int) -> Mask:
    area = np.zeros((side, side), np.bool_)
    area[: widths.wall_foot] |= "foot" in shades
    area[: widths.eave] |= "eave" in shades
    area[:, : widths.band] |= "band" in shades
    return area


def _shaded(
    base: int,
    bits: int,
    frames: tuple[int, ...],
    widths: ShadowWidths,
    steps: StepsDown,
    table: PieceTable,
) -> tuple[Piece, list[int]]:
    """With the paints whose step down is in doubt."""
    piece = table.pieces[base]
    shades = tuple(shade for bit, shade in _SHADES.items() if bits & bit)
    area = shaded_area(shades, widths, len(piece.paint))
    before = piece.paint[area].tolist()
    darker = {paint: steps.step_down(paint, piece.traits.ramps) for paint in sorted(set(before))}
    paint = piece.paint.copy()
    paint[area] = [darker[old].paint for old in before]
    followed: dict[str, list[str]] = {}
    for colour, ramp in sorted(
        {(to_hex(old), new.ramp) for old, new in darker.items() if new.ramp}
    ):
        followed.setdefault(colour, []).append(ramp)
    name = "+".join((piece.name, *shades))
    piece = replace(piece, name=name, paint=paint, shades=shades, ramps_followed=followed)
    doubts = [old for old, new in darker.items() if new.in_doubt]
    return replace(piece, base=base, frames=frames), doubts
