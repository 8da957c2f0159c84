"""`forge diff` on baked light."""

import io

import numpy as np
import pytest
from msgspec.structs import replace

from forge.preview.diff import compare
from forge.preview.diff_picture import diff_png
from tests.sky import lit_yard as lit
from tests.sky.lit_yard import lit_yard
from tests.sky.yard import yard
from tests.support import read_picture


def with_town(bundle, **changes):
    return replace(bundle, town=replace(bundle.town, **changes))


def with_map(bundle, name="town", **changes):
    maps = bundle.town.maps
    return with_town(bundle, maps=maps | {name: replace(maps[name], **changes)})


def with_tile(bundle, field, grid, tile):
    grids = getattr(bundle.town.maps["town"], field)
    rows = grids[grid].copy()
    rows[20, 19] = tile
    return with_map(bundle, **{field: grids | {grid: rows}})


def with_darker_twin(bundle):
    twin = bundle.images["shaded.png"] // np.array([2, 2, 2, 1], np.uint8)
    return replace(bundle, images=bundle.images | {"shaded.png": twin})


def with_lantern_out(bundle):
    cells = bundle.town.maps["town"].lit
    dark = [replace(c, goes_out="always") if c.at == lit.LANTERN_CELL else c for c in cells]
    return with_map(bundle, lit=dark)


def with_redder_shade(bundle):
    sun = bundle.town.sun
    phases = sun.phases | {"dusk": replace(sun.phases["dusk"], shade=(0.9, 0.6, 0.8))}
    return with_town(bundle, sun=replace(sun, phases=phases))


def said(old, new):
    changes = compare(old, new)
    return [line for changed in changes.maps for line in changed.lines] + changes.lines


def test_light_tiles_in_another_order_look_alike():
    bundle = lit_yard()
    order, images = np.array([0, 2, 1], np.int32), dict(bundle.images)
    for name in ("sun.png", "lamplight.png"):
        images[name] = images[name].copy()
        images[name][:16, 16:] = bundle.images[name][16:, :16]
        images[name][16:, :16] = bundle.images[name][:16, 16:]
    maps = {
        name: replace(
            place,
            sun={phase: order[rows] for phase, rows in place.sun.items()},
            lamplight={hours: order[rows] for hours, rows in place.lamplight.items()},
            flicker=[replace(fire, evening=lit.FLAME, night=lit.FLAME) for fire in place.flicker],
        )
        for name, place in bundle.town.maps.items()
    }
    assert said(bundle, replace(with_town(bundle, maps=maps), images=bundle.images)) != []
    assert compare(bundle, replace(with_town(bundle, maps=maps), images=images)).alike


@pytest.mark.parametrize(
    ("change", "line"),
    [
        (
            lambda b: with_tile(b, "sun", "morning", 1),
            "sun changed in 1 cell, at (19, 20) (morning)",
        ),
        (
            lambda b: with_tile(b, "lamplight", "evening", 1),
            "lamplight changed in 1 cell, at (19, 20)",
        ),
        (
            lambda b: with_tile(b, "lamplight", "night", 1),
            "lamplight changed in 1 cell, at (19, 20) (only after bedtime)",
        ),
        (
            with_darker_twin,
            "sun changed in 5 cells, between (3, 5) and (12, 12) (morning, day, dusk)",
        ),
        (with_lantern_out, "lamplight changed in 1 cell, at (7, 9)"),
        (with_redder_shade, "sun changed: dusk"),
        (
            lambda b: with_town(b, lamplight=replace(b.town.lamplight, brightness=1.0)),
            "lamplight changed: brightness",
        ),
        (
            lambda b: with_map(b, "cave", light=replace(b.town.maps["cave"].light, tint=(1, 0, 0))),
            "its own light changed",
        ),
    ],
)
def test_changed_light_is_named_and_shown(change, line):
    old, new = lit_yard(), change(lit_yard())
    assert said(old, new) == [line]
    picture = read_picture(io.BytesIO(diff_png(old, new, compare(old, new))))
    red, green, blue, _ = picture[:, picture.shape[1] * 2 // 3 :].astype(int).transpose(2, 0, 1)
    assert ((red > green + 90) & (blue > green + 50)).sum() >= 16 * 16


def test_a_lost_flicker_is_a_change():
    lines = said(lit_yard(), with_map(lit_yard(), flicker=[]))
    assert lines == ["lamplight changed in 1 cell, at (12, 12)"]


def test_turning_the_light_on():
    assert said(yard(), lit_yard())[-2:] == ["sun turned on", "lamplight turned on"]
