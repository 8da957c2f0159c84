import json

import pytest
from PIL import Image

from tests.check.village import Damage, drawing, findings, only, rules
from tests.support import ROOT, SHARED, forge, needs_shared, read_picture


def test_the_sample_passes_strictly(tmp_path):
    assert forge("build", ROOT, "--out", tmp_path).exit_code == 0
    assert findings(ROOT, "--out", tmp_path, "--strict") == []
    assert findings("--bundle", tmp_path, "--strict") == []


@needs_shared
def test_the_hamlet_has_no_errors(tmp_path):
    assert forge("build", SHARED / "hamlet", "--out", tmp_path).exit_code == 0
    for arguments in ((SHARED / "hamlet", "--out", tmp_path), ("--bundle", tmp_path)):
        assert {entry["severity"] for entry in findings(*arguments)} <= {"warning"}


def test_a_missing_output_folder_is_not_made(project):
    (entry,) = findings(project.folder)
    assert (entry["rule"], entry["count"]) == ("out-missing", 1)
    assert "town.json is missing, and so is all the rest" in entry["message"]
    assert not project.out.exists()


def test_one_missing_file(project):
    (project.build().out / "town.png").unlink()
    (entry,) = findings(project.folder)
    assert (entry["rule"], entry["count"]) == ("out-missing", 1)


def stale_message(project):
    (entry,) = findings(project.folder)
    assert entry["rule"] == "out-stale"
    return entry["message"]


def test_stale_pixels(project):
    damage = Damage(project.build().out)
    damage.image()[5, 14] = (1, 2, 3, 255)
    Image.fromarray(damage.image()).save(project.out / "town.png")
    assert "pixels differ (1 pixel, the first at (14, 5))" in stale_message(project)


def test_stale_data(project):
    project.build().edit("arrival: [6, 6]", "arrival: [7, 6]")
    assert "data differ, first at $.maps.town.arrival[0]" in stale_message(project)


def test_stale_compression(project):
    atlas = project.build().out / "town.png"
    Image.fromarray(read_picture(atlas)).save(atlas)
    assert "only compression differs" in stale_message(project)


@pytest.mark.parametrize(
    ("respell", "said"),
    [
        (lambda data: data.replace(b"\n", b"\r\n"), "only line ends differ"),
        (lambda data: json.dumps(json.loads(data)).encode(), "only the spelling"),
        (lambda data: b"<<<<<<< HEAD\n" + data, "data differ, first on line 1"),
    ],
)
def test_stale_text(project, respell, said):
    file = project.build().out / "town.json"
    file.write_bytes(respell(file.read_bytes()))
    assert said in stale_message(project)


def test_a_stale_lock_file(project):
    assert forge("build", project.folder, "--lock").exit_code == 0
    lock = project.folder / "forge.lock"
    text = lock.read_bytes()
    lock.write_bytes(text.replace(b"\n", b"\r\n"))
    assert findings(project.folder) == []
    lock.write_bytes(b"".join(text.splitlines(keepends=True)[:-1]))
    assert "lock-stale" in rules(findings(project.folder))


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        ("tiles: {well: {like: bush}}", "tile 'well'"),
        ("styles: {barn: {like: cottage}}", "style 'barn'"),
        (f"sheets: {{spare: {drawing('grass/1', 'grass/2')}}}", "sheet 'spare'"),
    ],
)
def test_something_unused(project, recipe, said):
    (entry,) = project.add(recipe).check()
    assert (entry["rule"], entry["message"]) == ("unused", f"nothing uses the {said}")
    assert entry["file"].endswith("more.yaml")


def with_names(project, names, text):
    recipe = f"{{checks: {{protected_names: names.txt}}, properties: {{sign: {json.dumps(text)}}}}}"
    return project.write("recipes/names.txt", names.encode()).add(recipe).check()


@pytest.mark.parametrize(
    ("names", "text", "matches"),
    [
        ("quill", "The QUILL, at last", True),
        ("quill", "tranquillity and quills", False),
        ("quill*", "Quillford", True),
        ("quill*", "tranquill", False),
        ("Quill Ford", "old_quill-ford", True),
        ("quill ford", "quill by the ford", False),
        ("quill f*", "quill\nfarm", True),
        ("# quill\n\n*\n", "quill", False),
        ("\ufeffquill  # a rival's town\r\n", "quill", True),
        ("straße", "STRASSE 5", True),
        ("café", "cafe\u0301", True),
        ("caf", "café", False),
        ("羽根村", "ようこそ羽根村へ", True),
        ("band\nground\nformat\nempty", "the format's own words", True),
        ("band\nwindow pane\nprop\nempty\nfoot", "none of them", False),
    ],
)
def test_protected_names_in_text(project, names, text, matches):
    assert rules(with_names(project, names, text)) == ({"protected-name"} if matches else set())


@pytest.mark.parametrize("name", ["bush", "inn", "parlour", "brick", "cottage", "downpour"])
def test_protected_names_everywhere_in_the_bundle(project, name):
    assert rules(with_names(project, name, "")) == {"protected-name"}


def test_protected_names_do_not_ship(project):
    assert with_names(project, "quillford", "") == []
    assert b"quillford" not in (project.out / "town.json").read_bytes()


def test_a_protected_name_in_the_credits(project):
    sheet = drawing("grass/1", "grass/2")[:-1] + ", author: Quill Studios}"
    project.edit("tiles:\n", f"sheets: {{credited: {sheet}}}\ntiles:\n")
    entry = only(with_names(project, "quill", ""), "protected-name")
    assert entry["file"].endswith("CREDITS.txt")


@pytest.mark.parametrize(
    ("colour", "said"),
    [
        ("4a8240", "step 3 of ramp 'grass'"),
        ("ffe090", "tile 'window+"),
        ("8094e6", "the tint of 'night'"),
        ("b3853d", "the lamps' pool"),
    ],
)
def test_a_forbidden_colour(project, colour, said):
    project.add("checks: {forbidden_palettes: [theirs.hex]}")
    assert project.write("recipes/theirs.hex", "ffffff\n123457\n").check() == []
    (entry,) = project.write("recipes/theirs.hex", f"ffffff\n{colour}\n").check()
    assert entry["rule"] == "forbidden-colour"
    assert said in entry["message"]
    assert entry["file"]


@pytest.mark.parametrize("setting", ["protected_names: gone.txt", "forbidden_palettes: [gone.hex]"])
def test_a_missing_list_is_an_error(project, setting):
    (entry,) = findings(project.add(f"checks: {{{setting}}}").folder)
    assert project.text_at(entry).startswith("gone")


def test_severity(project):
    project.draw(":", (6, 0))
    assert project.check()[0]["severity"] == "warning"
    assert project.check("--strict")[0]["severity"] == "error"
    assert project.add("checks: {severity: {lone-path: error}}").check()[0]["severity"] == "error"
    assert project.add("checks: {severity: {lone-path: off}}").check("--strict") == []
    assert findings("--bundle", project.out) == []


def test_severity_of_a_warning_of_the_build(project):
    project.edit("a: sand/2", "a: 998877")
    assert rules(project.check()) == {"off-ramp"}
    assert project.add("checks: {severity: {off-ramp: off}}").check() == []
    assert "off-ramp" not in forge("build", project.folder).output


@pytest.mark.parametrize(("silenced", "left"), [("moor", set()), ("town", {"no-ground"})])
def test_a_warning_of_the_build_is_silenced_for_its_map(project, silenced, left):
    moor = "maps: {moor: {legend: {a: lawn, b: bush}, grid: ab}}\n"
    project.add(moor + f"checks: {{silence: [{{rule: no-ground, map: {silenced}}}]}}")
    assert rules(project.check()) == left


@pytest.mark.parametrize(
    ("scope", "silent"),
    [
        ("map: town", True),
        ("map: parlour", False),
        ("building: inn", True),
        ("map: town, building: inn", True),
        ("map: town, building: shed", False),
    ],
)
def test_silence(project, scope, silent):
    project.draw("B", (1, 5), (2, 6), (3, 5))
    project.add(f"checks: {{silence: [{{rule: door-unreachable, {scope}}}]}}")
    assert rules(project.check()) == (set() if silent else {"door-unreachable"})


def test_a_building_s_silence_covers_its_band(damage):
    damage.map["expect"] = {}
    damage.swap((4, 2), "lawn+band", "lawn")
    damage.swap((11, 3), "lawn+band", "lawn")
    damage.town["checks"]["silence"] = [{"rule": "band-missing", "building": "inn"}]
    (entry,) = damage.check()
    assert (entry["cell"], entry["count"]) == ([11, 3], 1)


@pytest.mark.parametrize(
    ("setting", "hint"),
    [
        ("severity: {lone-paht: off}", "lone-path"),
        ("silence: [{rule: unused, map: twon}]", "town"),
        ("silence: [{rule: unused, map: town, building: sheds}]", "shed"),
        ("severity: {check-settings: off}", "remove"),
    ],
)
def test_a_setting_that_names_nothing(project, setting, hint):
    (entry,) = project.add(f"checks: {{{setting}}}").check()
    assert entry["rule"] == "check-settings"
    assert hint in entry["hint"]


def test_repeats_fold_into_one_entry(project):
    cells = [(x, y) for x in range(0, 14, 2) for y in (0, 9)]
    (entry,) = project.draw(":", *cells).check()
    assert entry["count"] == 14
    assert entry["message"].endswith("(1 of 14)")
    assert entry["notes"][-1]["message"] == "and 3 more"
