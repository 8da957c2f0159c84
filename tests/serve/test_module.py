"""The web module, as a game uses it."""

import hashlib
import json
import re
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest

from tests.browser import node_module
from tests.serve.running import eventually, hosted
from tests.support import ROOT, forge, read_picture, require

PAGE = (ROOT / "docs/web-module.md").read_text("utf-8")
VECTORS = json.loads((ROOT / "docs/sky-vectors.json").read_bytes())
PROBE = Path(__file__).with_name("vector_probe.js").read_text("utf-8")
# What each section gives the module. It must work out all the rest, but for the internal `roll`.
GIVEN = {
    "hash": {"words"},
    "instants": {"zone", "date", "minute"},
    "days": {"town", "zone", "date"},
    "skies": {"town", "zone", "instant"},
    "air": {"town", "zone", "instant", "state", "map", "view", "reduce_motion"},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The sample and the docs' game, with the module alone: nothing else of the page."""
    folder = tmp_path_factory.mktemp("site")
    assert forge("serve", ROOT, "--static", folder).exit_code == 0
    shutil.rmtree(folder / "forge/ui")
    (folder / "game.html").write_text(re.search(r"```html\n(.*?)```", PAGE, re.DOTALL)[1], "utf-8")
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    with hosted(folder) as address:
        yield address


@pytest.fixture
def run(viewer, site):
    """Runs a function's body, in which `forge` is the module and `town` the sample."""
    viewer.page.goto(site)
    return lambda body: viewer.page.evaluate(
        f"""async () => {{
          const forge = await import("./forge/web/forge.js");
          const bundle = await forge.loadBundle("town.json"), {{ town }} = bundle;
          {body}
        }}"""
    )


def nearly(value):
    if isinstance(value, list):
        return [nearly(item) for item in value]
    return pytest.approx(value, rel=0, abs=1e-6) if isinstance(value, float) else value


@pytest.mark.parametrize("section", [name for name in VECTORS if name != "towns"])
def test_the_sky_vectors(viewer, site, section):
    given = [{key: case[key] for key in GIVEN[section]} for case in VECTORS[section]]
    wanted = [
        {key: nearly(case[key]) for key in case.keys() - GIVEN[section] - {"roll"}}
        for case in VECTORS[section]
    ]
    viewer.page.goto(site)
    assert viewer.page.evaluate(PROBE, [section, given, VECTORS["towns"]]) == wanted


def test_the_hash_at_every_length_of_padding(run):
    texts = ["é" * (length % 2) + "a" * length for length in range(140)]
    words = run(f"""
        const {{ sha256 }} = await import("./forge/web/sky/sha256.js");
        return {json.dumps(texts)}.map((text) => [...sha256(text)]);""")
    digests = [hashlib.sha256(text.encode()).digest() for text in texts]
    assert words == [np.frombuffer(digest, ">u4").tolist() for digest in digests]


def test_the_game_in_the_docs(viewer, site, tmp_path):
    viewer.page.clock.set_fixed_time(datetime(2027, 1, 9, 21, 30, tzinfo=UTC))
    viewer.page.goto(f"{site}game.html")
    eventually(lambda: viewer.picture("canvas").any())
    drawn = viewer.picture("canvas")

    town = viewer.page.evaluate("fetch('town.json').then((answer) => answer.json())")
    x, y = town["maps"]["town"]["arrival"]
    view = f"{x * 16 + 8 - 160},{y * 16 + 14 - 96},320,192"
    moment = ["--zone", "Europe/London", "--date", "2027-01-09", "--time", "21:30"]
    assert forge("render", ROOT, "--view", view, *moment, "-o", tmp_path / "a.png").exit_code == 0
    assert np.abs(drawn.astype(int) - read_picture(tmp_path / "a.png")).max() <= 2

    viewer.page.keyboard.down("ArrowDown")
    eventually(lambda: (viewer.picture("canvas") != drawn).any(2).mean() > 0.5)


def test_a_picture_of_the_games_own_stands_in_for_the_walker(run):
    assert run("""
        const picture = new ImageData(new Uint8ClampedArray([255, 0, 255, 255]), 1, 1);
        const { x, y } = new forge.Walker(town, "hall-room");
        const sky = forge.skyAt(town, "UTC", forge.instantOf("UTC", "2027-07-15", 720));
        const walkers = [{ x, y, picture }];
        const shot = { map: "hall-room", sky, view: [x, y - 1, 1, 1], walkers };
        return [...new forge.Painter(bundle).paint(shot).data];""") == [255, 0, 255, 255]


def test_a_frame_reads_only_the_rows_in_view(run):
    assert run("""
        const read = new Set();
        for (const layer of town.maps.town.layers) {
          layer.rows = new Proxy(layer.rows, { get: (rows, y) => (read.add(y), rows[y]) });
        }
        const sky = forge.skyAt(town, "UTC", 0, "rain");
        new forge.Painter(bundle).paint({ map: "town", sky, view: [40, 40, 32, 32] });
        return [...read];""") == ["2", "3", "4"]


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
