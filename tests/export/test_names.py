import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from forge.export import export_files
from forge.export.godot.text import NodeNames, literal
from forge.export.names import file_stems

ORDINARY = ["town", "inn-parlour", "Old Town", "v1.2", "町", "Зал", "king's_hall", "console"]
AWKWARD = [
    *(
        "..",
        ".",
        ".git",
        "..\\up",
        "C:evil",
        "a:b",
        "a?b",
        "a*b",
        "a.",
        "a ",
        " a",
        'say "a"',
        "<a>",
    ),
    *("con", "NUL", "aux.hall", "com1", "LPT¹", "con .a", "a#b", "50%", "a\nb", "a\u200db", "a~1"),
    *("cafe\u0301", "町" * 100, "町" * 100 + "2"),
]


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_name_is_its_file_name(name):
    assert file_stems(ORDINARY + AWKWARD)[name] == name


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_is_made_safe(name):
    stem = file_stems([name])[name]
    assert re.fullmatch(r"\w[\w ]*~[0-9a-f]{8}", stem)
    assert len(stem.encode()) < 120


def test_of_names_that_differ_only_in_case_the_lower_case_one_stays():
    stems = file_stems(["Town", "town", "TOWN"])
    assert stems["town"] == "town"
    assert len({stem.lower() for stem in stems.values()}) == 3


@given(st.lists(st.text("aAiIıİsSßſeé\u0301_:. ~", min_size=1, max_size=3), unique=True))
def test_no_file_system_takes_two_names_for_one(names):
    stems = file_stems(names)
    assert stems == file_stems(names[::-1])
    for fold in (str.upper, str.casefold):
        seen = {unicodedata.normalize("NFD", fold(stem)) for stem in stems.values()}
        assert len(seen) == len(names)


def test_maps_and_phases_of_any_name_stay_in_their_folder(harbour):
    town = harbour.bundle.town
    names = [*AWKWARD, "town", "Town", "phases"]
    maps = dict.fromkeys(names, replace(town.maps["town"], doors=[]))
    light = replace(town.light, phases=[replace(town.light.phases[0], name=n) for n in names[-5:]])
    bundle = replace(harbour.bundle, town=replace(town, maps=maps, light=light))
    paths = list(export_files(bundle, ["tiled", "godot"]))
    safe = r"((tiled|godot)/)?(phases/)?\w[\w ~]*\.\w+(\.import)?"
    assert all(re.fullmatch(safe, path) for path in paths)
    assert len({path.lower() for path in paths}) == len(paths)
    for ending in (".tmx", ".tmj", ".tscn"):
        assert sum(path.endswith(ending) for path in paths) == len(names)


def test_godot_nodes_get_valid_and_distinct_names():
    names = NodeNames()
    claimed = [names.claim(wanted) for wanted in ["a.b", "a:b", "a_b2", "a_b", "町"]]
    assert claimed == ["a_b", "a_b2", "a_b22", "a_b3", "町"]


def test_godot_strings_hold_no_nul():
    assert literal("\0 \\u0000") == '"\ufffd \\\\u0000"'
