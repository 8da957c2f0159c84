"""The web module, as a game uses it."""

import base64
import hashlib
import json
import re
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from forge import sky
from forge.bundle.encode import encode_town
from forge.compositor import full
from forge.compositor.figures import Figure
from forge.compositor.full import Shot, draw_full
from forge.raster.png_write import encode_png
from tests.browser import node_module
from tests.rendering import compiled, rendered
from tests.seasons.test_bare_maps import terrace
from tests.serve.running import eventually, hosted
from tests.sky.lit_yard import LAMP_CELL, NOON_CELL, ROOM_CELL, VEILED, lit_yard
from tests.sky.yard import SUMMER
from tests.support import ROOT, forge, require

PAGE = (ROOT / "docs/web-module.md").read_text("utf-8")
VECTORS = json.loads((ROOT / "docs/sky-vectors.json").read_bytes())
PROBE = Path(__file__).with_name("vector_probe.js").read_text("utf-8")
# What each section gives the module. It must work out all the rest, but for the internal `roll`.
GIVEN = {
    "hash": {"words"},
    "instants": {"zone", "date", "minute"},
    "days": {"town", "zone", "date"},
    "calendar": {"town", "zone", "date"},
    "skies": {"town", "zone", "instant"},
    "air": {"town", "zone", "instant", "state", "map", "view", "reduce_motion"},
    "lights": {"town", "zone", "instant", "state", "map", "reduce_motion"},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The sample and the docs' game, with the module alone: nothing else of the page."""
    folder = tmp_path_factory.mktemp("site")
    assert forge("serve", ROOT, "--static", folder).exit_code == 0
    shutil.rmtree(folder / "forge/ui")
    (folder / "game.html").write_text(re.search(r"```html\n(.*?)```", PAGE, re.DOTALL)[1], "utf-8")
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    (folder / "lit").mkdir()
    (folder / "lit/town.json").write_bytes(encode_town(lit_yard(VEILED).town))
    for name, pixels in lit_yard(VEILED).images.items():
        (folder / "lit" / name).parent.mkdir(exist_ok=True)
        (folder / "lit" / name).write_bytes(encode_png(pixels))
    terrace(project := tmp_path_factory.mktemp("terrace"))
    assert forge("build", project, "--out", folder / "terrace").exit_code == 0
    with hosted(folder) as address:
        yield address


@pytest.fixture
def run(onlooker, site):
    """Runs a function's body, in which `forge` is the module and `town` the sample."""
    onlooker.page.goto(site)
    return lambda body: onlooker.page.evaluate(
        f"""async () => {{
          const forge = await import("./forge/web/forge.js");
          const bundle = await forge.loadBundle("town.json"), {{ town }} = bundle;
          {body}
        }}"""
    )


def nearly(value):
    if isinstance(value, dict):
        return {key: nearly(item) for key, item in value.items()}
    if isinstance(value, list):
        return [nearly(item) for item in value]
    return pytest.approx(value, rel=0, abs=1e-6) if isinstance(value, float) else value


@pytest.mark.parametrize("section", [name for name in VECTORS if name != "towns"])
def test_the_sky_vectors(onlooker, site, section):
    given = [{key: case[key] for key in GIVEN[section]} for case in VECTORS[section]]
    wanted = [
        {key: nearly(case[key]) for key in case.keys() - GIVEN[section] - {"roll"}}
        for case in VECTORS[section]
    ]
    onlooker.page.goto(site)
    assert onlooker.page.evaluate(PROBE, [section, given, VECTORS["towns"]]) == wanted


def test_the_hash_at_every_length_of_padding(run):
    texts = ["é" * (length % 2) + "a" * length for length in range(140)]
    words = run(f"""
        const {{ sha256 }} = await import("./forge/web/sky/sha256.js");
        return {json.dumps(texts)}.map((text) => [...sha256(text)]);""")
    digests = [hashlib.sha256(text.encode()).digest() for text in texts]
    assert words == [np.frombuffer(digest, ">u4").tolist() for digest in digests]


def test_the_game_in_the_docs(viewer, site):
    viewer.page.clock.set_fixed_time(datetime(2027, 1, 9, 21, 30, tzinfo=UTC))
    viewer.page.goto(f"{site}game.html")
    eventually(lambda: viewer.picture("canvas").any())
    drawn = viewer.picture("canvas")

    town = viewer.page.evaluate("fetch('town.json').then((answer) => answer.json())")
    x, y = town["maps"]["town"]["arrival"]
    view = f"{x * 16 + 8 - 160},{y * 16 + 14 - 96},320,192"
    moment = ["--zone", "Europe/London", "--date", "2027-01-09", "--time", "21:30"]
    assert np.abs(drawn.astype(int) - rendered(ROOT, "--view", view, *moment)).max() <= 2

    viewer.page.keyboard.down("ArrowDown")
    eventually(lambda: (viewer.picture("canvas") != drawn).any(2).mean() > 0.5)


def test_a_crowd_is_sorted_among_the_tiles_as_render_sorts_it(run, monkeypatch):
    bundle, view = compiled(ROOT).bundle, (99, 21, 400, 300)
    feet = np.random.default_rng(1).integers((100, 30), (500, 330), (80, 2)).tolist()
    instant = sky.instant_of("UTC", SUMMER, 22 * 60)
    painted = run(f"""
        const picture = new ImageData(new Uint8ClampedArray(20 * 40 * 4).fill(255), 20, 40);
        const walkers = {feet}.map(([x, y]) => ({{ x, y, picture }}));
        const sky = forge.skyAt(town, "UTC", {instant}, "clear");
        const shot = {{ map: "town", sky, view: {list(view)}, walkers }};
        const {{ data }} = new forge.Painter(bundle).paint(shot);
        return btoa(Array.from(data, (level) => String.fromCharCode(level)).join(""));""")
    body, shadow = np.full((40, 20, 4), 255, np.uint8), bundle.sprite_frames("walker-shadow")[0]
    crowd = [Figure(shadow, x - 6, y - 2, x, y, lies_flat=True) for x, y in feet]
    crowd += [Figure(body, x - 10, y - 40, x, y) for x, y in feet]
    monkeypatch.setattr(full, "walker_figures", lambda *_: crowd)
    now = sky.sky_at(bundle.town, "UTC", instant, "clear")
    wanted = draw_full(bundle, Shot("town", view, (0, 0)), now)
    found = np.frombuffer(base64.b64decode(painted), np.uint8).reshape(wanted.shape)
    assert bundle.town.maps["town"].feet
    assert np.abs(found.astype(int) - wanted).max() <= 1


def test_baked_light_is_painted_as_render_draws_it(run):
    bundle = lit_yard(VEILED)
    views = {"town": (40, 70, 180, 150), "room": (0, 0, 64, 48), "cave": (0, 0, 64, 48)}
    cases = [
        ("town", minute, state, NOON_CELL if minute < 1100 else LAMP_CELL)
        for minute in (60, 370, 387, 550, 720, 1035, 1110, 1210, 1320, 1320.005, 1320.01)
        for state in ("clear", "overcast", "snow")
    ]
    cases += [(name, m, "clear", ROOM_CELL) for name in ("room", "cave") for m in (60, 720, 1035)]
    midnight = sky.instant_of("UTC", SUMMER)
    given = [
        [name, midnight + minute * 60, state, views[name], x * 16 + 8, y * 16 + 14]
        for name, minute, state, (x, y) in cases
    ]
    answers = run(f"""
        const lit = await forge.loadBundle("lit/town.json"), painter = new forge.Painter(lit);
        return {json.dumps(given)}.map(([map, instant, state, view, x, y]) => {{
          const sky = forge.skyAt(lit.town, "UTC", instant, state);
          const {{ data }} = painter.paint({{ map, sky, view, walkers: [{{ x, y }}] }});
          const bytes = Array.from(data, (level) => String.fromCharCode(level)).join("");
          return [btoa(bytes), forge.lightAtPoint(lit, map, sky, x, y)];
        }});""")
    for case, (name, instant, state, view, x, y), (painted, point) in zip(
        cases, given, answers, strict=True
    ):
        now = sky.sky_at(bundle.town, "UTC", instant, state)
        wanted = draw_full(bundle, Shot(name, view, case[3]), now)
        found = np.frombuffer(base64.b64decode(painted), np.uint8).reshape(wanted.shape)
        assert np.abs(found.astype(int) - wanted).max() <= 1, case
        light = sky.light_at_point(bundle, name, now, x, y)
        assert point == nearly({"walker": list(light.walker), "sun": light.sun, "lamp": light.lamp})


def test_seasons_and_wet_ground_are_painted_as_render_draws_them(run):
    bundle, view = compiled(ROOT).bundle, (160, 200, 260, 160)
    cases = [
        (sky.instant_of("UTC", sky.season_date(bundle.town.light, season), minute), state, wetness)
        for season, minute, state, wetness in [
            ("spring", 720, "rain", 0.7),
            ("summer", 1080, "clear", 0.4),
            ("autumn", 1320, "heavy_rain", 1.0),
            ("winter", 720, "clear", 1.0),
            ("winter", 1320, "snow", 0.0),
        ]
    ]
    answers = run(f"""
        const painter = new forge.Painter(bundle);
        return {json.dumps(cases)}.map(([instant, state, wetness]) => {{
          const sky = {{ ...forge.skyAt(town, "UTC", instant, state), wetness }};
          const {{ data }} = painter.paint({{ map: "town", sky, view: {list(view)} }});
          return btoa(Array.from(data, (level) => String.fromCharCode(level)).join(""));
        }});""")
    for (instant, state, wetness), painted in zip(cases, answers, strict=True):
        now = replace(sky.sky_at(bundle.town, "UTC", instant, state), wetness=wetness)
        wanted = draw_full(bundle, Shot("town", view), now)
        found = np.frombuffer(base64.b64decode(painted), np.uint8).reshape(wanted.shape)
        assert np.abs(found.astype(int) - wanted).max() <= 1, (now.date, state)


def test_ground_on_a_layer_of_objects_is_painted_wet(run, tmp_path):
    bundle, instant = terrace(tmp_path), sky.instant_of("UTC", SUMMER, 720)
    painted = run(f"""
        const terrace = await forge.loadBundle("terrace/town.json");
        const sky = forge.skyAt(terrace.town, "UTC", {instant}, "damp");
        const shot = {{ map: "town", sky, view: [0, 0, 80, 96] }};
        return [...new forge.Painter(terrace).paint(shot).data];""")
    now = sky.sky_at(bundle.town, "UTC", instant, "damp")
    wanted = draw_full(bundle, Shot("town", (0, 0, 80, 96)), now)
    assert np.abs(np.reshape(painted, wanted.shape) - wanted).max() <= 1


def test_a_picture_of_the_games_own_stands_in_for_the_walker(run):
    assert run("""
        const picture = new ImageData(new Uint8ClampedArray([255, 0, 255, 255]), 1, 1);
        const { x, y } = new forge.Walker(town, "hall-room");
        const sky = forge.skyAt(town, "UTC", forge.instantOf("UTC", "2027-07-15", 720));
        const walkers = [{ x, y, picture }];
        const shot = { map: "hall-room", sky, view: [x, y - 1, 1, 1], walkers };
        return [...new forge.Painter(bundle).paint(shot).data];""") == [255, 0, 255, 255]


def test_a_door_whose_map_is_gone_leads_nowhere(run):
    before, inside, after = run("""
        const { at: [x, y] } = town.maps.town.doors.find(({ to }) => to === "hall-room");
        const maps = { town: town.maps.town };
        const walker = new forge.Walker({ ...town, maps }, "town", [x, y + 1]);
        const step = (way) => {
          walker.advance(0.001, way);
          walker.advance(5);
          return [walker.map, ...walker.cell];
        };
        return [step(), step("north"), step("south")];""")
    assert inside == ["town", before[1], before[2] - 1]
    assert after == before


def test_a_frame_reads_only_the_rows_in_view(run):
    assert run("""
        const read = new Set();
        for (const layer of town.maps.town.layers) {
          layer.rows = new Proxy(layer.rows, { get: (rows, y) => (read.add(y), rows[y]) });
        }
        const sky = forge.skyAt(town, "UTC", 0, "rain");
        new forge.Painter(bundle).paint({ map: "town", sky, view: [40, 40, 32, 32] });
        return [...read];""") == ["2", "3", "4"]


def test_a_frame_reads_only_the_light_in_view(run):
    assert run("""
        const lit = await forge.loadBundle("lit/town.json"), read = new Set();
        for (const grids of [lit.town.maps.town.sun, lit.town.maps.town.lamplight]) {
          for (const [name, grid] of Object.entries(grids)) {
            grids[name] = new Proxy(grid, { get: (all, y) => (read.add(`${name} ${y}`), all[y]) });
          }
        }
        const sky = forge.skyAt(lit.town, "UTC", 18 * 3600, "clear");
        new forge.Painter(lit).paint({ map: "town", sky, view: [40, 48, 32, 16] });
        return [...read];""") == ["dusk 3", "evening 3"]


def test_the_server_clock_counts_on_from_the_servers_time(run):
    assert run('return new forge.ServerClock("UTC", 5000, 20).now(23.5)') == 5003.5


def test_unknown_names_are_range_errors(run):
    assert (
        run("""
        const sky = forge.skyAt(town, "UTC", 0), view = [0, 0, 8, 8];
        return [
          () => new forge.Walker(town, "toString"),
          () => new forge.Painter(bundle).paint({ map: "moor", sky, view }),
          () => forge.airAt(town, "moor", sky, view),
          () => forge.skyAt(town, "UTC", 0, "hail"),
          () => forge.skyAt(town, "Nowhere/Else", 0),
        ].map((call) => { try { call(); } catch (error) { return error.name; } });
    """)
        == ["RangeError"] * 5
    )


def test_the_docs_name_the_whole_public_surface(run):
    documented = set(re.findall(r"^\| `(?:new )?(\w+)\(", PAGE, re.MULTILINE))
    assert set(run("return Object.keys(forge)")) == documented


def test_the_types_hold():
    command = [require(shutil.which("node"), "node"), node_module("typescript/bin/tsc")]
    checked = subprocess.run([*command, "--listFiles"], cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
    scripts = [file.relative_to(ROOT).as_posix() for file in ROOT.glob("forge/serve/**/*.js")]
    assert [script for script in scripts if script not in checked.stdout] == []
