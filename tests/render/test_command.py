import io
import json
import sys
import threading

import numpy as np
import pytest
from PIL import Image, ImageSequence

from forge.cli import progress
from forge.preview.animation import encode_apng
from forge.preview.plain import draw_plain
from tests.sky.yard import write_yard, yard
from tests.support import SHARED, forge, needs_shared, read_picture, write_project

SMALL = ("--view", "16,40,96,80")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_yard(tmp_path_factory.mktemp("yard"))


@pytest.fixture
def picture(project, tmp_path):
    def render(*words):
        result = forge("render", project, *words, "-o", tmp_path / "picture.png")
        assert (result.exit_code, result.stderr) == (0, "")
        return read_picture(tmp_path / "picture.png")

    return render


@needs_shared
@pytest.mark.parametrize("name", ["town", "inn-parlour"])
@pytest.mark.parametrize(
    ("clock", "variant"), [("12:00", "day"), ("18:00", "dusk"), ("22:00", "night")]
)
def test_the_hamlet_is_drawn_as_expected(tmp_path, name, clock, variant):
    words = ["--plain", "--map", name, "--time", clock, "-o", tmp_path / "a.png"]
    assert forge("render", SHARED / "hamlet", *words).exit_code == 0
    expected = read_picture(SHARED / "hamlet" / "expected" / f"{name}-{variant}.png")
    assert np.array_equal(read_picture(tmp_path / "a.png"), expected)


@pytest.mark.parametrize(
    ("clock", "variant"),
    [("6:00", "day"), ("16:59:59.5", "day"), ("17:00", "dusk"), ("00:00", "night")],
)
def test_plain_shows_the_phases_variant(picture, clock, variant):
    expected = draw_plain(yard(), "room", variant).repeat(3, 0).repeat(3, 1)
    assert np.array_equal(
        picture("--plain", "--map", "room", "--time", clock, "--scale", 3), expected
    )


def test_plain_keeps_more_than_256_colours(tmp_path):
    art = np.random.default_rng(1).integers(0, 256, (16, 32, 3), np.uint8)
    Image.fromarray(art).save(tmp_path / "noise.png")
    recipe = """
        sheets: {noise: {image: ../noise.png}}
        tiles: {a: {kind: ground, art: noise/0}, b: {kind: ground, art: noise/1}}
        maps:
          only:
            legend: {a: a, b: b, _: empty}
            grid: |
              ab_
    """
    write_project(tmp_path, {"town/all.yaml": recipe})
    for words in (["--plain"], []):
        assert forge("render", tmp_path, *words, "-o", tmp_path / "a.png").exit_code == 0
        drawn = read_picture(tmp_path / "a.png")
        assert not drawn[:, 32:].any()
        assert np.array_equal(drawn[:, :32, :3], art) or not words


def test_the_default_is_a_clear_summer_day_in_any_zone(picture):
    assert np.array_equal(picture(), picture("--date", "2027-07-15", "--weather", "clear"))
    at_night = ("--time", "22:00")
    assert np.array_equal(picture(*at_night), picture(*at_night, "--zone", "Asia/Tokyo"))


def test_a_date_brings_its_weather_and_a_weather_its_season(project, picture):
    day = ("--zone", "America/Los_Angeles", "--date")
    forecast = forge("forecast", project, *day[:2], "--from", "2027-03-01", "--format", "json")
    wet = next(one["date"] for one in json.loads(forecast.stdout) if one["state"] == "rain")
    assert np.array_equal(picture(*day, wet), picture(*day, wet, "--weather", "rain"))
    assert not np.array_equal(picture(*day, wet), picture(*day, wet, "--weather", "clear"))
    assert np.array_equal(
        picture("--weather", "snow"), picture("--weather", "snow", "--date", "2027-01-15")
    )


def test_a_table_with_no_clear_state_still_draws_a_clear_day(tmp_path):
    write_yard(tmp_path, "weather: {states: [{name: gloom, weights: 100, factor: 0.5}]}")
    assert forge("render", tmp_path, "-o", tmp_path / "a.png").exit_code == 0
    assert np.array_equal(
        read_picture(tmp_path / "a.png")[100:300], draw_plain(yard(), "town", "day")[100:300]
    )


def test_the_walker_and_reduce_motion_options(picture):
    nobody = picture("--walker", "none")
    for words, cell in [((), (5, 20)), (("--walker", "12,2"), (12, 2))]:
        ys, xs = (picture(*words) != nobody).any(axis=2).nonzero()
        assert (xs.min() // 16, ys.max() // 16) == cell
    assert not np.array_equal(
        picture("--weather", "rain"), picture("--weather", "rain", "--reduce-motion")
    )


def test_the_sheet_of_phases_holds_each_phase(picture):
    view = ("--map", "room", "--view", "0,0,40,48")
    sheet = picture("--phases", *view)
    columns = []
    for clock in ("06:30", "09:30", "17:30", "20:30"):
        panel = picture(*view, "--time", clock)
        windows = np.lib.stride_tricks.sliding_window_view(sheet, panel.shape)
        (found,) = np.argwhere((windows == panel).all(axis=(3, 4, 5)))
        columns.append(found[1])
    assert columns == sorted(columns)


def test_the_sheet_of_phases_has_the_clouds_of_one_moment(picture):
    view = ("--view", "100,0,2,256")
    sheet, noon = picture("--phases", *view), picture(*view)
    assert not np.array_equal(noon, picture(*view, "--time", "09:30"))
    windows = np.lib.stride_tricks.sliding_window_view(sheet, noon.shape)
    assert (windows == noon).all(axis=(3, 4, 5)).sum() == 1


def test_the_grid_and_the_tile_sheet(picture):
    bare, marked = picture(*SMALL, "--scale", 2), picture(*SMALL, "--scale", 2, "--grid")
    assert bare.shape == marked.shape and (bare != marked).any()
    assert picture("--sheet", "--scale", 2).shape[1] == 2 * picture("--sheet").shape[1]


def frames_of(path):
    with Image.open(path) as image:
        assert image.info["loop"] == 0
        frames = [
            (np.array(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(image)
        ]
    return np.array([pixels for pixels, _ in frames]).astype(int), sum(ms for _, ms in frames)


def test_a_gif_and_an_apng_show_the_same_loop(project, tmp_path):
    options = ["--scale", 2, "--weather", "rain", "--seconds", 1, "--fps", 15]
    words = ["render", project, *SMALL, *options]
    assert forge(*words, "-o", tmp_path / "a.gif").exit_code == 0
    assert forge(*words, "--animate", "weather", "-o", tmp_path / "a.png").exit_code == 0
    (gif, gif_ms), (apng, apng_ms) = frames_of(tmp_path / "a.gif"), frames_of(tmp_path / "a.png")
    assert gif.shape == apng.shape == (15, 160, 192, 3)
    assert (gif_ms, round(apng_ms)) == (1000, 1000)
    assert np.abs(gif - apng).mean() < 0.5


@pytest.mark.parametrize("holes", [False, True])
def test_an_apng_keeps_every_pixel(holes):
    random = np.random.default_rng(2)
    frames = np.full((6, 8, 8, 4), 255, np.uint8)
    for number in range(1, 6):
        frames[number:, *random.integers(0, 8, 2), :3] = random.integers(0, 255, 3)
    if holes:
        frames[3, 0, 0] = 0
    with Image.open(io.BytesIO(encode_apng(frames.copy(), 1, 6, 1))) as image:
        assert np.array_equal([np.array(f) for f in ImageSequence.Iterator(image)], frames)


def test_a_whole_day_passes_through_night(project, tmp_path):
    words = [*SMALL, "--animate", "day", "--seconds", 1, "-o", tmp_path / "day.GIF"]
    assert forge("render", project, *words).exit_code == 0
    frames, _ = frames_of(tmp_path / "day.GIF")  # two hours each, from noon
    roof_red = frames[:, 30, 70, 0]
    assert (roof_red[5:9] == 90).all() and (roof_red[[0, 1, 2, 3, 10, 11]] > 90).all()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--map", "twon"], "did you mean 'town'?"),
        (["--map", "\x1b[31m"], "room, town"),
        (["--weather", "rian"], "did you mean 'rain'?"),
        (["--plain", "--weather", "hail"], "clear, overcast, rain"),
        (["--zone", "Mars/Olympus"], "no time zone"),
        (["--time", "24:00"], "00:00 to 23:59"),
        (["--date", "15/07/2027"], "YYYY-MM-DD"),
        (["--view", "0,0,10"], "X,Y,W,H"),
        (["--view", "0,0,0,10"], "empty"),
        (["--view", "300,0,100,10"], "384x384"),
        (["--walker", "24,0"], "24x24 cells"),
        (["--scale", "100"], "crop it with --view"),
        (["--plain", "--scale", "100000000000"], "crop it with --view"),
        (["--animate", "day", "--seconds", "600", "--scale", "4"], "--seconds"),
        (["--animate", "day", "--plain"], "still picture"),
        (["--fps", "10"], "add --animate"),
        (["--sheet", "--phases"], "--phases"),
        (["--sheet", "--view", "0,0,8,8"], "cannot have --view"),
        (["--sheet", "--scale", "1000"], "hint: lower --scale"),
        (["--zone", "PST"], "give an IANA name"),
    ],
)
def test_a_wrong_call_is_explained_and_keeps_the_old_file(project, tmp_path, words, said):
    (tmp_path / "a.png").write_bytes(b"old")
    result = forge("render", project, *words, "-o", tmp_path / "a.png")
    assert result.exit_code == 2 and said in result.stderr and "\x1b" not in result.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("name", ["folder.png", "file/a.png", "a.jpg", "x" * 300 + ".png"])
def test_an_output_that_cannot_be_written(project, tmp_path, name):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "file").touch()
    result = forge("render", project, *SMALL, "-o", tmp_path / name)
    assert result.exit_code == 2 and "hint" in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "folder.png"]


def test_the_projects_own_art_is_never_overwritten(tmp_path):
    Image.new("RGB", (16, 16), "green").save(tmp_path / "art.png")
    before = (tmp_path / "art.png").read_bytes()
    write_yard(
        tmp_path, "sheets: {art: {image: ../art.png}}\ntiles: {moss: {kind: ground, art: art/0}}"
    )
    result = forge("render", tmp_path, "-o", tmp_path / "art.png")
    assert result.exit_code == 2 and (tmp_path / "art.png").read_bytes() == before


def test_the_atlas_is_never_overwritten(tmp_path):
    assert forge("build", write_yard(tmp_path)).exit_code == 0
    assert forge("render", tmp_path, "-o", tmp_path / "out/town.png").exit_code == 2
    assert "out-stale" not in forge("check", tmp_path).output


def test_it_says_which_weather_the_date_brought(project, tmp_path):
    words = ["--zone", "America/Los_Angeles", "--date", "2027-03-02", "--time", "7:05", *SMALL]
    result = forge("render", project, *words, "-o", tmp_path / "a.png")
    assert result.stdout.endswith("a.png: town, 2027-03-02 07:05, spring, rain\n")


def test_a_broken_project_exits_1(tmp_path):
    result = forge("render", write_yard(tmp_path, "weather: weekly"), "-o", tmp_path / "a.png")
    assert result.exit_code == 1 and not (tmp_path / "a.png").exists()


class Stream(io.StringIO):
    def __init__(self, terminal):
        super().__init__()
        self.isatty, self.showed = lambda: terminal, threading.Event()

    def write(self, text):
        if "[slow]" in text:
            self.showed.set()
        return super().write(text)


@pytest.mark.parametrize(
    ("terminal", "quiet", "shown"), [(True, 0, True), (False, 0, False), (True, 60, False)]
)
def test_progress_shows_on_a_terminal_once_work_is_slow(monkeypatch, terminal, quiet, shown):
    stream = Stream(terminal)
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet)
    monkeypatch.setenv("TERM", "xterm")
    with progress.progress("[slow]", 3) as advance:
        advance()
        stream.showed.wait(30 if shown else 0.2)
    assert ("/3" in stream.getvalue()) if shown else not stream.getvalue()
