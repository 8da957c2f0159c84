"""Which shadows a map really carries, read from the pixels of its tiles and their bases."""

from operator import contains
from typing import Literal

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle, Cell, Shade, ShadowWidths, Tile
from forge.check.geometry import BAND, EAVE, FOOT, Bits, Geometry
from forge.check.ramps import RampSteps
from forge.raster.arrays import Mask, Rows

SHADE_BITS: dict[Shade, int] = {"foot": FOOT, "eave": EAVE, "band": BAND}
_COMBINATIONS = 8

Flaw = Literal["width", "ramp", "label"]


class Verdict(Struct, frozen=True):
    """A tile, held against the shadows that its cell calls for."""

    missing: int = 0
    stray: int = 0
    flaw: Flaw | None = None
    evidence: str = ""


_RIGHT = Verdict()


class Fault(Struct, frozen=True):
    cell: Cell  # the first of the cells where this tile stands wrongly
    tile: Tile
    verdict: Verdict


class ShadowAudit(Struct, frozen=True):
    missing: Bits
    stray: Bits
    flaws: list[Fault]
    band: Mask  # the cells that carry a band, rightly or not


class _Comparison(Struct, frozen=True):
    """A tile's pixels against its base's."""

    changed: Mask
    shaded: Mask  # holds what shading the base gives, which may be the same colour


def shadow_area(widths: ShadowWidths, side: int, shades: int) -> Mask:
    area = np.zeros((side, side), np.bool_)
    area[: widths.wall_foot if shades & FOOT else 0] = True
    area[: widths.eave if shades & EAVE else 0] = True
    area[:, : widths.band if shades & BAND else 0] = True
    return area


class TileJudge:
    """Judges each tile once, however many cells hold it."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle, self.town = bundle, bundle.town
        town = bundle.town
        self._areas = [shadow_area(town.shadows, town.tile_size, n) for n in range(_COMBINATIONS)]
        self._verdicts: dict[tuple[int, int], Verdict] = {}
        self._ramps = RampSteps(town)

    def verdict(self, tile_id: int, due: int) -> Verdict:
        if (tile_id, due) not in self._verdicts:
            animation = self.town.tiles[tile_id].animation
            frames = [tile_id, *(animation.frames if animation else [])]
            verdicts = (self._judge(frame, due) for frame in frames)
            self._verdicts[tile_id, due] = next((v for v in verdicts if v != _RIGHT), _RIGHT)
        return self._verdicts[tile_id, due]

    def _judge(self, tile_id: int, due: int) -> Verdict:
        tile = self.town.tiles[tile_id]
        stated = sum({SHADE_BITS[shade] for shade in tile.shades}) if tile.shades else 0
        if tile.base is None and not due:
            return self._label_verdict(tile, stated, due)
        seen = self._compare(tile_id)
        if self._carries(seen, due):
            return self._label_verdict(tile, stated, due)
        if self._carries(seen, stated):
            return Verdict(due & ~stated, stated & ~due)
        for other in sorted(range(_COMBINATIONS), key=lambda n: (n ^ due).bit_count()):
            if not other & ~(due | stated) and self._carries(seen, other):
                return Verdict(due & ~other, other & ~due)
        return Verdict(0, stated & ~due, *self._describe_flaw(tile_id, seen, due | stated))

    def _carries(self, seen: _Comparison, shades: int) -> bool:
        return bool(np.where(self._areas[shades], seen.shaded, ~seen.changed).all())

    def _label_verdict(self, tile: Tile, stated: int, due: int) -> Verdict:
        if stated & ~due:  # a shadow that is hidden or changes nothing is still misplaced
            return Verdict(stray=stated & ~due)
        if tile.base is None:
            return (
                Verdict(flaw="label", evidence="has `shades` but no `base`") if stated else _RIGHT
            )
        base = self.town.tiles[tile.base]
        name = base.name + "".join(f"+{shade}" for shade, bit in SHADE_BITS.items() if stated & bit)
        if tile.name != name:
            return Verdict(flaw="label", evidence=f"should be '{name}', by its `base` and `shades`")
        if tile.kind != base.kind or (tile.animation is None) != (base.animation is None):
            return Verdict(flaw="label", evidence=f"differs from '{base.name}' in kind or frames")
        return _RIGHT

    def _compare(self, tile_id: int) -> _Comparison:
        tile = self.town.tiles[tile_id]
        after = _packed(self.bundle, tile_id)
        before = after if tile.base is None else _packed(self.bundle, tile.base)
        old_pixels = before.ravel().tolist()
        right = {old: self._ramps.shades_of(old, tile) for old in set(old_pixels)}
        shaded = map(contains, [right[old] for old in old_pixels], after.ravel().tolist())
        return _Comparison(before != after, np.fromiter(shaded, np.bool_).reshape(after.shape))

    def _describe_flaw(self, tile_id: int, seen: _Comparison, shades: int) -> tuple[Flaw, str]:
        tile, area = self.town.tiles[tile_id], self._areas[shades]
        off_ramp = area & seen.changed & ~seen.shaded
        wrong = off_ramp if off_ramp.any() else np.where(area, ~seen.shaded, seen.changed)
        y, x = np.argwhere(wrong if wrong.any() else seen.changed)[0].tolist()
        pixel = f"pixel ({x}, {y}), which is ({tile.at[0] + x}, {tile.at[1] + y}) in the atlas"
        if off_ramp.any():
            base_id = tile_id if tile.base is None else tile.base
            old, new = (int(_packed(self.bundle, n)[y, x]) for n in (base_id, tile_id))
            right = " or ".join(map(_hex, self._ramps.shades_of(old, tile)))
            return "ramp", f"has {_hex(new)} at {pixel}; {_hex(old)} shades to {right}"
        widths = self.town.shadows
        limits = {
            FOOT: f"{widths.wall_foot} rows for the wall foot",
            EAVE: f"{widths.eave} rows for the eave",
            BAND: f"{widths.band} columns for the band",
        }
        stated = " and ".join(text for bit, text in limits.items() if shades & bit) or "no shadow"
        how = "narrower" if area[y, x] else "wider"
        verb = "leaves out" if area[y, x] else "changes"
        return "width", f"has a shadow {how} than the stated {stated}: it {verb} {pixel}"


def due_on_layer(geometry: Geometry, rows: Rows, parts: bool) -> Bits:
    takes = FOOT | BAND | (EAVE if parts else 0)
    by_tile = np.where(geometry.tile_kinds != 0, takes, 0).astype(np.uint8)
    return geometry.due & by_tile.take(rows)


def audit_shadows(geometry: Geometry, judge: TileJudge) -> ShadowAudit:
    missing, stray = np.zeros_like(geometry.due), np.zeros_like(geometry.due)
    flaws = []
    for layer in geometry.tile_map.layers:
        cases = layer.rows * _COMBINATIONS + due_on_layer(geometry, layer.rows, layer.parts)
        present = np.zeros(len(geometry.town.tiles) * _COMBINATIONS, np.bool_)
        present[cases] = True
        missing_by_case, stray_by_case = np.zeros((2, len(present)), np.uint8)
        for case in np.flatnonzero(present).tolist():
            tile_id, due = divmod(case, _COMBINATIONS)
            verdict = judge.verdict(tile_id, due)
            missing_by_case[case], stray_by_case[case] = verdict.missing, verdict.stray
            if verdict.flaw:
                y, x = divmod(int((cases == case).argmax()), geometry.tile_map.size[0])
                flaws.append(Fault((x, y), geometry.town.tiles[tile_id], verdict))
        if missing_by_case.any() or stray_by_case.any():
            missing |= missing_by_case[cases]
            stray |= stray_by_case[cases]
    return ShadowAudit(missing, stray, flaws, ((geometry.due & ~missing | stray) & BAND) != 0)


def _packed(bundle: Bundle, tile_id: int) -> Rows:
    return np.ascontiguousarray(bundle.tile_pixels(tile_id)).view(">u4")[..., 0]


def _hex(pixel: int) -> str:
    return f"{pixel:08x}".removesuffix("ff")
