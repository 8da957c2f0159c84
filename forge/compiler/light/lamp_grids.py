"""A map's grids of lamplight tiles. After an edit, only the lamps that it reaches shine again."""

import numpy as np
from msgspec import Struct

from forge.bundle.baked_light import LampHours
from forge.compiler.bodies.standing import Standing
from forge.compiler.light.lamplight import LampLighter
from forge.compiler.light.lamps import Lamp, lit_boxes
from forge.compiler.light.tiles import LightGrid
from forge.compiler.memo import Earlier, Memo
from forge.compiler.scene.model import Scene
from forge.raster.areas import Marks, marks_of_looks
from forge.raster.arrays import Mask
from forge.raster.hashing import wide_hash

_DARK: dict[LampHours, tuple[str, ...]] = {"evening": ("always",), "night": ("always", "bedtime")}


class LampGrids(Struct, frozen=True, eq=False):
    steady: dict[LampHours, LightGrid]
    low: list[LightGrid]  # the same while the fires burn low, if there are any
    near_fires: Mask  # `low` has tiles here alone, since no other can differ


def shine_lamps(scene: Scene, year: list[Standing], lamps: list[Lamp], memo: Memo) -> LampGrids:
    """`year` has the bodies for each look that a tile is to have."""
    size, outdoors, side = scene.size, scene.spec.outdoors, year[0].side
    boxes = lit_boxes(lamps, side)
    has_bedtime = any(lamp.pool.goes_out == "bedtime" for lamp in lamps)
    hours: list[LampHours] = ["evening", "night"] if has_bedtime else ["evening"]
    fires = np.array([lamp.flickers for lamp in lamps], np.bool_)

    def revise(earlier: Earlier[LampGrids] | None) -> LampGrids:
        area = earlier.stale if earlier else np.ones(size[::-1], np.bool_)
        shining = np.flatnonzero(boxes.touch(area))
        some, lit = [lamps[number] for number in shining.tolist()], boxes.chosen(shining).area(size)
        near_fires = boxes.chosen(fires).area(size)
        lighters = {
            one: LampLighter(some, one.within(lit), outdoors, memo.recent)
            for one in dict.fromkeys(year)
        }

        def grid(when: LampHours, fires_low: Mask | None, old: LightGrid | None) -> LightGrid:
            chosen = [n for n, lamp in enumerate(some) if lamp.pool.goes_out not in _DARK[when]]
            looks = {one: lighter.light(chosen, fires_low) for one, lighter in lighters.items()}
            new = LightGrid.of([looks[one] for one in year], size)
            return new.over(old, area) if old else new

        old = earlier.result if earlier else None
        steady = {one: grid(one, None, old.steady[one] if old else None) for one in hours}
        low = [
            grid(one, near_fires, old.low[number] if old else None)
            for number, one in enumerate(hours if fires.any() else ())
        ]
        return LampGrids(steady, low, near_fires)

    def marks() -> Marks:
        own = np.array([lamp.digest for lamp in lamps], np.int64)
        round_each = boxes.sums(marks_of_looks([one.marks for one in year]))
        return boxes.spread(wide_hash(own, round_each), size)

    settings = outdoors, side, len(year), hours, bool(fires.any())
    return memo.revise((shine_lamps, scene.name), revise, settings, marks)
