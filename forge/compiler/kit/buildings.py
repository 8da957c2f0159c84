"""Buildings that are one picture: which cell is roof, wall or door, and a brush for each."""

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace
from numpy.typing import NDArray

from forge.bundle.model import Kind
from forge.compiler.art.picture import ALPHA_BITS, OPAQUE, Paint
from forge.compiler.kit.brushes import Brush, read_marks, tile_art
from forge.compiler.kit.cutting import Footprint, Mark, cut_art
from forge.compiler.kit.eave_line import find_eave
from forge.compiler.kit.inherit import ResolvedTile
from forge.compiler.kit.looks import LookChoice, Looks
from forge.compiler.kit.overlays import lit_overlays
from forge.compiler.kit.pieces import Piece
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.character_blocks import Alphabet
from forge.compiler.recipe.report import Report
from forge.raster.arrays import Mask

Letters = NDArray[np.str_]

_KINDS: dict[str, Kind] = {"R": "roof", "W": "wall", "N": "window", "D": "door"}
_LOOSE: dict[str, Mark] = {"^": "^", "_": "_", ".": "."}
_SHARE_THAT_BLOCKS = 3  # a cell is the building's if one pixel in so many is solid
_FIELDS = ("door", "walk_behind", "roof", "eave")


class WholeBuilding(Struct, frozen=True, eq=False):
    plan: list[str]  # R, W, N and D; '.' where its art only overhangs
    brushes: list[Brush]  # one for each cell of the plan, in reading order
    body: BodyFields
    top_px: int  # the rows of its art above the first cell that is drawn
    added_rows: int  # of pixels, above its art, to fill the top cells
    band: bool
    walk_behind: bool | int | None

    def corrected(self, stated: BodyFields) -> BodyFields:
        """Its body where a map's entry has its say, with the eave counted as bodies count it."""
        if stated.eave is not None:
            stated = replace(stated, eave=stated.eave + self.added_rows)
        pairs = zip(astuple(stated), astuple(self.body), strict=True)
        body = BodyFields(*(own if first is None else first for first, own in pairs))
        return body if body.eave is None else replace(body, eave=max(body.eave - self.top_px, 0))


def refuse_misplaced_fields(tile: ResolvedTile, report: Report) -> None:
    spec = tile.spec
    if spec.kind == "building":
        astray = [field for field in ("variants", "edges", "shape") if getattr(spec, field)]
        astray += ["animation"] if spec.animation and spec.animation.phase else []
        fault, hint = "does not go with a building", "remove it: a building is one picture"
    else:
        astray = [field for field in _FIELDS if getattr(spec, field) is not None]
        fault, hint = f"is for a building, not a {spec.kind}", "write kind: building, or remove it"
    for field in astray:
        name = "phase" if field == "animation" else field
        raise report.error("conflicting-keys", f"`{name}` {fault}", tile.path(field), hint)


def cut_building(
    tile: ResolvedTile, looks: Looks, side: int, first_id: int, report: Report
) -> tuple[WholeBuilding, list[Piece]]:
    spec, paint = tile.spec, looks.paint[0, 0]
    eave = None if spec.eave is None else spec.eave + looks.added_rows
    if eave is not None and eave >= len(paint):
        message = f"the eave is at row {spec.eave}, and the art has {len(paint) - looks.added_rows}"
        hint = "count pixels down from the top of the art"
        raise report.error("out-of-range", message, tile.path("eave"), hint)
    if spec.footprint is None:
        solid = paint & ALPHA_BITS >= OPAQUE << 24
        eave = _eave_above_door(tile, paint, solid, side) if eave is None else eave
        letters = _letters_by_eye(solid, eave, side)
        for overlay in lit_overlays(looks.paint, looks.lit):
            letters[(letters == "W") & (_by_cell(overlay[0].any(axis=0), side) > 0)] = "N"
    else:
        alphabet = Alphabet([*_KINDS, *_LOOSE], "the marks of a building's footprint")
        shape = len(paint) // side, paint.shape[1] // side
        letters = np.array(alphabet.symbols)[read_marks(tile, alphabet, shape, report)]
    _mark_door(tile, letters, report)
    cells = [(x, y) for y, x in np.argwhere(np.isin(letters, list(_KINDS))).tolist()]
    if not cells:
        hint = "give it a `footprint` with R for its roof and W for its walls"
        message = f"the building '{tile.name}' fills no cell"
        raise report.error("footprint", message, ("tiles", tile.name), hint)

    # Its anchors and its overhanging art go with the door, or else the last cell.
    home = max(cells, key=lambda cell: letters[cell[::-1]] == "D" or cell == cells[-1])
    footprint: Footprint = [[_LOOSE.get(letter, "#") for letter in row] for row in letters.tolist()]
    footprint[home[1]][home[0]] = "@"
    art = tile_art(tile, looks, "wall")
    parts, pieces = cut_art(tile.name, art, footprint, first_id)
    by_cell = {(home[0] + part.dx, home[1] + part.dy): part for part in parts}
    loose = [part for part in parts if part.mark in "^_"]
    brushes, body = [], replace(BodyFields.of(spec), eave=eave)
    whole = Brush(tile.name, "wall", LookChoice(), frozenset(), (0, 0), parts, body, art, footprint)
    for x, y in cells:
        kind, part = _KINDS[letters[y, x]], replace(by_cell[x, y], dx=0, dy=0, mark="@")
        for index in set((part.ids - first_id).ravel().tolist()):
            pieces[index] = replace(pieces[index], kind=kind)
        own = [part, *loose] if (x, y) == home else [part]
        brushes.append(replace(whole, kind=kind, parts=own))
    plan = ["".join(row) for row in np.where(np.isin(letters, list(_KINDS)), letters, ".").tolist()]
    top_px = side * min(y for (_, y), part in by_cell.items() if part.ids.any())
    building = WholeBuilding(
        plan, brushes, body, top_px, looks.added_rows, spec.band is True, spec.walk_behind
    )
    return building, pieces


def _eave_above_door(tile: ResolvedTile, paint: Paint, solid: Mask, side: int) -> int:
    door = tile.spec.door
    return find_eave(paint, solid, len(paint) if door is None else door[1] * side + side // 4)


def _letters_by_eye(solid: Mask, eave: int, side: int) -> Letters:
    counts = _by_cell(solid, side)
    is_high = (np.arange(len(counts)) * side + side // 2 < eave)[:, None]
    is_filled = counts * _SHARE_THAT_BLOCKS >= side * side
    return np.where(is_filled, np.where(is_high, "R", "W"), np.where(is_high, "^", "_"))


def _by_cell(pixels: Mask, side: int) -> NDArray[np.intp]:
    return np.asarray(pixels.reshape(len(pixels) // side, side, -1, side).sum(axis=(1, 3)))


def _mark_door(tile: ResolvedTile, letters: Letters, report: Report) -> None:
    if tile.spec.door is None:
        return
    (x, y, across, down), (rows, columns) = (*tile.spec.door, 1, 1)[:4], letters.shape
    if x + across > columns or y + down > rows:
        message = f"the door reaches past the art, which is {columns} x {rows} cells"
        hint = f"count cells, not pixels, from [0, 0] to [{columns - 1}, {rows - 1}]"
        raise report.error("out-of-range", message, tile.path("door"), hint)
    letters[y : y + down, x : x + across] = "D"
