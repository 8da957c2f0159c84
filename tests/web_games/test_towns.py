"""The Phaser plugin and the PixiJS adapter, in Chromium."""

import json
import shutil
from datetime import date

import numpy as np
import pytest
from playwright.sync_api import expect

from forge import sky
from tests import rendering
from tests.baking.test_pages import crowded
from tests.baking.towns import SIDE, hut, save, tile, town
from tests.browser import GPU_FOR_WEBGL_ONLY, chromium
from tests.seasons.test_bare_maps import terrace
from tests.support import ROOT, forge
from tests.web_games.games import ENGINES, Game

SIZE = (256, 160)
SQUARE = (200, 112)
SUMMER, WINTER = "2027-07-15", "2027-01-15"
RELEASED = ROOT / "tests" / "compatibility" / "format-1"


def yard(**sections):
    """A post at (2, 2), a door at (6, 1) into a room, and a well."""
    room = {"outdoors": False, "ground": "lawn", "legend": {".": "lawn"}, "grid": "...\n" * 3}
    room["exits"] = [{"at": [1, 2], "to": "town", "arrive": [6, 2]}]
    recipe = town(
        *(".........", ".........", "..p......", ".........", "........."),
        legend={"p": "post"},
        tiles={"post": tile("prop", "00ff00", blocks=True)},
        buildings={"hut": hut([5, 0], "RR", "WD", to="room", arrive=[1, 1])},
        entities={"well": {"class": "Well", "at": [1, 4]}},
        arrival=[4, 3],
        sections={"sun": True, "lamplight": True} | sections,
    )
    recipe["maps"]["room"] = room
    return recipe


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    veils = {"phases": {"night": {"veil": {"colour": "78aaeb", "alpha": 0.3}}}}
    recipes = {
        "yard": yard(),
        "map-files": yard(map_files=True, seasons=True),
        "paged": crowded(600, 160, sun=True, lamplight=True, seasons=True, light=veils),
    }
    found = {name: save(tmp_path_factory.mktemp(name), recipes[name]) for name in recipes}
    found["terrace"] = tmp_path_factory.mktemp("terrace")
    terrace(found["terrace"])
    for folder in found.values():
        built = forge("build", folder)
        assert built.exit_code == 0, built.output
    return found | {"sample": ROOT, "released": RELEASED}


@pytest.fixture(scope="module")
def rendered(projects):
    return lambda project, *words: rendering.rendered(projects[project], *words)


@pytest.fixture(scope="module")
def browser():
    with chromium(GPU_FOR_WEBGL_ONLY) as started:
        yield started


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, browser, projects):
    started = Game(browser, request.param, SIZE, {n: f / "out" for n, f in projects.items()})
    yield started
    started.page.close()


@pytest.fixture
def game(engine):
    """A warning or an error that the test does not take fails it."""
    engine.complaints.clear()
    yield engine
    assert engine.complaints == []


def hold(game, time, day=SUMMER, weather="clear"):
    instant = sky.instant_of("UTC", date.fromisoformat(day), int(time[:2]) * 60 + int(time[3:]))
    game.run("given => hold(...given)", [instant, weather])
    return "--time", time, "--date", day, "--weather", weather


def assert_alike(seen, wanted):
    height, width = np.minimum(seen.shape[:2], wanted.shape[:2])
    seen, wanted = seen[:height, :width].astype(int), wanted[:height, :width]
    levels = np.abs(seen - wanted).max(axis=2)[wanted[..., 3] == 255]
    assert (levels <= 2).mean() >= 0.99


def view_from(x, y):
    return "--view", f"{x},{y},{SIZE[0]},{SIZE[1]}"


def test_ground_on_a_layer_of_objects_is_wet(game, rendered):
    game.open("terrace")
    game.run("lookAt(0, 0)")
    words = hold(game, "12:00", SUMMER, "damp")
    assert_alike(game.picture(), rendered("terrace", *words, "--walker", "none"))


def test_the_sample_looks_as_forge_renders_it(game, rendered):
    game.open("sample")
    game.run("corner => { town.addWalker(); lookAt(...corner) }", SQUARE)
    for moment in [
        ("12:00",),
        ("18:30",),
        ("17:01",),  # in a fade
        ("22:00", SUMMER, "heavy_rain"),
        ("12:00", WINTER, "snow"),
    ]:
        words = hold(game, *moment)
        assert_alike(game.picture(), rendered("sample", *words, *view_from(*SQUARE)))

    words = hold(game, "22:00", SUMMER, "heavy_rain")
    lively = game.picture()
    game.page.emulate_media(reduced_motion="reduce")
    calm = game.picture()
    game.page.emulate_media(reduced_motion="no-preference")
    assert_alike(calm, rendered("sample", *words, *view_from(*SQUARE), "--reduce-motion"))
    assert (calm != lively).any()

    words = hold(game, "18:30")
    game.run("corner => lookAt(...corner, 2)", SQUARE)
    near = rendered("sample", *words, *view_from(*SQUARE))
    assert_alike(game.picture(), near.repeat(2, axis=0).repeat(2, axis=1))

    game.run("lookAt(0, 0); town.enter('inn-room')")
    assert_alike(game.picture(), rendered("sample", *words, *view_from(0, 0), "--map", "inn-room"))


@pytest.mark.parametrize("project", ["paged", "map-files", "released"])
def test_other_bundles_look_as_forge_renders_them(game, rendered, project):
    game.open(project)
    name = game.run("town.addWalker(); town.map")
    columns, rows, side = game.run("[...town.place.size, town.bundle.town.tile_size]")
    assert columns * side <= SIZE[0] and rows * side <= SIZE[1]
    for moment in [("08:00", WINTER, "overcast"), ("22:00",)]:
        words = hold(game, *moment)
        assert_alike(game.picture(), rendered(project, *words, "--map", name))


def test_a_lost_context_comes_back(game):
    game.open("yard")
    hold(game, "22:00")
    before = game.picture()
    game.run("""async () => {
      const loser = gl.getExtension("WEBGL_lose_context");
      const event = (name) => new Promise((go) => canvas.addEventListener(name, go));
      await (loser.loseContext(), event("webglcontextlost"));
      await pause();
      await (loser.restoreContext(), event("webglcontextrestored"));
    }""")
    assert (game.picture() == before).all()
    game.complaints[:] = [text for text in game.complaints if "context" not in text.lower()]


def test_a_sprite_is_sorted_and_lit_by_its_feet(game):
    def colour_with_feet_at(y, at=(2 * SIDE + 4, 2 * SIDE + 2)):
        game.run("y => { box.x = 20; box.y = y - 8 }", y)
        return game.picture()[at[1], at[0], :3].tolist()

    game.open("yard", reduceMotion=True)
    hold(game, "12:00")
    game.run("void (window.box = town.add(block(8, 16, '#f00')))")
    assert colour_with_feet_at(2 * SIDE + 4)[:2] == [0, pytest.approx(255, abs=90)]
    assert colour_with_feet_at(3 * SIDE + 7)[:2] == [pytest.approx(255, abs=90), 0]

    hold(game, "22:00")
    game.run("box.destroy(); void (box = town.add(block(8, 16, '#646464')))")
    dark = colour_with_feet_at(3 * SIDE + 7)
    assert dark == pytest.approx([100 * v for v in game.run("town.lightAt(20, 31).walker")], abs=1)
    far_before = game.picture()[36, 30, :3].astype(int)

    game.run("void (window.lantern = town.addLight({ follow: box, colour: 0xffffff }))")
    brightness = game.run("town.bundle.town.lamplight.brightness")
    assert brightness > 1
    assert colour_with_feet_at(3 * SIDE + 7) == pytest.approx([100 * brightness] * 3, abs=1)
    assert game.picture()[36, 30, 0] > far_before[0] + 30
    game.run(
        "town.removeLight(lantern); void overAll(Object.assign(block(2, 2, '#f00'), {x: 5, y: 5}))"
    )
    assert colour_with_feet_at(3 * SIDE + 7) == dark
    assert game.picture()[5, 5, :3].tolist() == [255, 0, 0]


def test_the_player_is_stopped_and_goes_through_doors(game):
    game.open("map-files")
    game.run("""window.heard = [];
      for (const name of ["enter", "leave"]) town.on(name, (map) => heard.push(`${name} ${map}`));
      town.on("door", (door) => heard.push(`door to ${door.to}`));
      void (window.player = town.addWalker())""")
    assert game.run("town.entities.map((entity) => entity.class)") == ["Well"]
    assert game.run("town.move(player, 0, -8); town.move(player, -99, 0); player.x") == 3 * SIDE + 2
    assert game.run("[town.blocks(20, 20), town.blocks(28, 20), town.blocks(-1, 0)]") == [1, 0, 1]

    game.run("town.move(player, 23, 0)")  # it brushes the door's side, and is eased in
    game.run("walkOut(player, 0, -1)")
    assert game.run("[town.map, player.x, player.y]") == ["room", 12, 15]
    game.run("walkOut(player, 0, 1)")
    assert game.run("[town.map, player.x, player.y]") == ["town", 52, 23]
    assert game.run("heard") == [
        *("door to room", "leave town", "enter room"),
        *("door to town", "leave room", "enter town"),
    ]


@pytest.mark.parametrize("engine", ["phaser3", "phaser4"], indirect=True)
def test_arcade_physics_meets_the_walls_of_each_map(game):
    game.open("yard", map="room")
    game.run("""window.box = scene.physics.add.existing(block(4, 4, "#f00"));
      town.add(box, { player: true });
      scene.physics.add.collider(box, town.walls);
      town.enter("town", [4, 2])""")
    game.run("play(8, () => box.body.setVelocityX(-40))")
    assert game.run("box.body.left") == 3 * SIDE


def test_a_following_camera_stays_within_the_map(game, rendered):
    game.open("sample")
    words = hold(game, "12:00")
    game.run("town.addWalker(); town.follow({ x: 5, y: 200 })")
    assert_alike(game.picture(), rendered("sample", *words, *view_from(0, 120)))

    game.open("yard")
    game.run("town.follow(town.addWalker())")
    columns = np.flatnonzero(game.picture()[SIZE[1] // 2, :, :3].any(axis=1))
    assert (columns[0], SIZE[0] - 1 - columns[-1]) == ((SIZE[0] - 9 * SIDE) / 2,) * 2


def test_the_clocks(game):
    game.open("paged")
    read = "step(0); [town.sky.minute, town.sky.light.season.name]"
    game.run("town.clock = new forge.ServerClock('Asia/Tokyo', 1800000000); 0")
    assert game.run(f"step(); {read}") == [17 * 60, "winter"]
    assert game.run(f"town.setTime('21:30', 'autumn'); step(); {read}") == [1290, "autumn"]

    seconds = game.run("town.clock.speed = 600; town.sky.seconds")
    game.run("play(10, () => {})")
    assert game.run(read) == [1300, "autumn"]
    assert game.run("town.sky.seconds") - seconds == pytest.approx(1, abs=0.01)  # rain is no faster


def test_a_fault_is_shown_and_the_game_goes_on(game, projects, tmp_path):
    def says(words):
        game.run("step()")
        expect(game.page.get_by_role("alert")).to_contain_text(words)
        assert any(words in text for text in game.complaints)
        game.complaints.clear()

    game.folders["bad"] = out = tmp_path / "out"
    game.open("bad")
    says("cannot load bad/town.json: status 404")
    game.run("window.player = town.addWalker(); town.walk(player, 1, 0, 0.1); step()")

    shutil.copytree(projects["yard"] / "out", out)
    whole = (out / "town.json").read_text("utf-8")
    for text, words in [
        ("<!doctype html>", "bad/town.json is not a town.json"),
        (json.dumps(json.loads(whole) | {"format": 99}), "has format 99: upgrade"),
        (whole.replace('"glow.png"', '"gone.png"'), "gone.png: status 404"),
    ]:
        (out / "town.json").write_text(text, "utf-8")
        game.open("bad")
        says(words)

    game.open("yard", map="cellar")
    says("there is no map called 'cellar'")
    assert game.run("town.enter('town')") is True
    assert game.run("town.enter('attic')") is False
    says("there is no map called 'attic'")
    game.run("town.setTime('25:00')")
    says("'25:00' is not a time")
    game.run("town.weather = 'frogs'")
    says("there is no weather called 'frogs'")
    hold(game, "12:00")
    assert game.picture()[20, 20, 1] > 150  # the post
    expect(game.page.get_by_role("alert")).to_have_count(0)


def test_a_watched_town_follows_each_build(game, projects, tmp_path):
    game.folders["watched"] = out = tmp_path / "out"
    game.open("watched", watch=True)
    game.run("void town.on('error', () => {})")  # it may look while the folder is half copied
    shutil.copytree(projects["map-files"] / "out", out)
    game.page.wait_for_function("town.map === 'town'", polling=50)
    game.run("window.player = town.addWalker(); town.move(player, 5, 0)")
    hold(game, "12:00")

    recipe = yard(map_files=True, seasons=True)
    recipe["maps"]["town"]["grid"] = recipe["maps"]["town"]["grid"].replace("..p.", "...p")
    assert forge("build", save(tmp_path, recipe)).exit_code == 0
    game.page.wait_for_function("town.blocks(28, 20)", polling=50)
    assert game.picture()[20, 28, 0] == 0  # the post, where there was grey lawn
    assert game.run("player.x") == 4 * SIDE + 4 + 5
    game.open("yard")
    game.complaints[:] = [text for text in game.complaints if "404" not in text]
