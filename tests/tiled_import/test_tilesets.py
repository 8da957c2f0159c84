"""Tilesets that are missing or resized, and animations that stop."""

import json

import pytest

from forge.bundle.model import HELD_TICKS
from forge.project import build_project
from forge.sky.beat import Beat
from tests.tiled_import.support import (
    PLAIN,
    SIDE,
    faults,
    layer,
    picture,
    tiled_map,
    tileset,
    write,
)

UNREADABLE = {"gone.tsx": "missing-file", "Torn.tsx": "path-case", "torn.tsx": "tiled-damaged"}


@pytest.fixture(params=["tmx", "tmj"])
def recipe(request):
    return PLAIN.replace("tmx", request.param)


def with_unreadable(folder, recipe, source, *layers):
    tilesets = [tileset(), {"firstgid": 13, "source": source}, tileset(firstgid=20, name="last")]
    return write(folder, tiled_map(*layers, tilesets=tilesets), recipe, {"torn.tsx": b"<tile"})


@pytest.mark.parametrize("source", UNREADABLE)
def test_a_tileset_that_nothing_draws_from_may_be_unreadable(tmp_path, recipe, source):
    hidden, walls = (
        layer([[13, 0]], "old", visible=False),
        layer([[0, 14]], **{"class": "collision"}),
    )
    build = build_project(
        with_unreadable(tmp_path, recipe, source, layer([[1, 21]]), hidden, walls)
    )
    [warning] = [found for found in build.warnings if found.severity == "warning"]
    assert warning.rule == "tiled-not-understood"
    assert source.lower() in warning.message + warning.position.file
    assert {"kit#0/as-ground", "last#1/as-ground"} < {tile.name for tile in build.bundle.town.tiles}
    assert build.bundle.town.maps["village"].blocked.tolist() == [[False, True]]


@pytest.mark.parametrize("source", UNREADABLE)
def test_one_that_is_drawn_from_may_not(tmp_path, recipe, source):
    [fault] = faults(with_unreadable(tmp_path, recipe, source, layer([[1, 19 | 1 << 31]])))
    assert fault.rule == UNREADABLE[source]


@pytest.mark.parametrize(
    ("saved", "warned"),
    [
        ({"imagewidth": 3 * SIDE, "imageheight": 3 * SIDE}, "with 3 columns"),
        ({"imagewidth": 5 * SIDE, "imageheight": 3 * SIDE}, "with 5 columns"),
        ({"columns": 2, "tilecount": 6}, "with 2 columns"),
        ({"imagewidth": 4 * SIDE, "imageheight": SIDE}, None),  # it has only grown downwards
        ({"imagewidth": 4 * SIDE + 3, "imageheight": 3 * SIDE}, None),
        ({"imagewidth": 2 * SIDE, "imageheight": SIDE}, None),  # in one row no id moves
    ],
)
def test_an_image_with_other_columns_than_its_tileset_is_told(tmp_path, recipe, saved, warned):
    document = tiled_map(layer([[1, 2]]), tilesets=[tileset(**saved)])
    warnings = build_project(write(tmp_path, document, recipe)).warnings
    assert [warning.rule for warning in warnings] == ["sheet-columns"] * bool(warned)
    assert all(warned in one.message and "now has 4" in one.message for one in warnings)


def animated(folder, *durations, recipe=PLAIN):
    frames = [{"tileid": n + 4, "duration": ms} for n, ms in enumerate(durations)]
    document = tiled_map(layer([[1]]), tilesets=[tileset(tiles=[{"id": 0, "animation": frames}])])
    build = build_project(write(folder, document, recipe))
    return build, next(tile for tile in build.bundle.town.tiles if tile.name == "kit#0/as-ground")


def test_an_animation_that_stops_at_once_is_its_first_frame(tmp_path):
    build, tile = animated(tmp_path / "stopped", 0, 100, 0)
    still = build_project(write(tmp_path / "still", tiled_map(layer([[5]]))))
    assert tile.animation is None
    assert (picture(build) == picture(still)).all()


@pytest.mark.parametrize("after", [(), (100, 0, 50)])
def test_an_animation_stops_on_its_frame_of_no_time(tmp_path, after):
    build, tile = animated(tmp_path, 200, 200, 0, *after)
    frames = [build.bundle.tile_pixels(frame).tobytes() for frame in tile.animation.frames]

    def shown(seconds, loop_seconds=None):
        return frames.index(frames[Beat(seconds, loop_seconds).tile_frame(tile.animation.ticks)])

    assert [shown(seconds) for seconds in (0, 0.19, 0.2, 0.39)] == [0, 0, 1, 1]
    later = [*(0.4 + n / 60 for n in range(60)), 13 * 3600, -13 * 3600, -0.01]
    assert {shown(seconds) for seconds in later} == {2}
    assert {shown(n / 10, loop_seconds=4) for n in range(40)} == {2}


def test_the_exports_hold_that_frame_too(tmp_path):
    recipe = PLAIN + "\nexport: [tiled, godot, atlas]"
    build, tile = animated(tmp_path / "first", 200, 0, recipe=recipe)
    assert tile.animation.ticks == [12, HELD_TICKS]
    assert b"animation_frame_1/duration = 5184000.0" in build.files["godot/town.tres"]
    atlas = json.loads(build.files["atlas/atlas.json"])
    assert atlas["frames"]["kit#0/as-ground/frame-1"]["duration"] == 86_400_000
    exported = {name: data for name, data in build.files.items() if name.startswith("tiled/")}
    again = "maps: {village: {tiled: tiled/village.tmj}}"
    town = build_project(
        write(tmp_path / "again", tiled_map(layer([[1]])), again, exported)
    ).bundle.town
    assert [12, HELD_TICKS] in [one.animation.ticks for one in town.tiles if one.animation]
