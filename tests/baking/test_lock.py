import json

import pytest

from tests.baking.towns import hut, save, tile, town
from tests.support import forge


def ids_and_corners(folder):
    tiles = json.loads((folder / "out/town.json").read_bytes())["tiles"]
    return {record["name"]: (n, record["at"]) for n, record in enumerate(tiles)}


def rebuild(folder, tiles, *flags, **fields):
    save(folder, town("..", tiles={name: tile("prop") for name in tiles}, **fields))
    assert forge("build", folder, *flags).exit_code == 0
    return ids_and_corners(folder)


def test_ids_and_places_outlast_any_edit(tmp_path):
    first = rebuild(tmp_path, ["m", 'say "\n"'], "--lock", buildings={"a": hut([0, 0], "W")})
    many = [f"a{n}" for n in range(600)]
    later = rebuild(tmp_path, [*many, "m", 'say "\n"'], buildings={"a": hut([0, 0], "W")})

    assert first.items() <= later.items()
    assert forge("check", tmp_path).exit_code == 0


def test_a_freed_id_is_kept_for_its_tile_alone(tmp_path):
    first = rebuild(tmp_path, ["zz"], "--lock")
    without = rebuild(tmp_path, ["new"])
    assert without["new"][0] == first["zz"][0] + 1
    assert without[f"+freed/{first['zz'][0]}"] == first["zz"]
    assert forge("check", tmp_path).exit_code == 0

    assert rebuild(tmp_path, ["new", "zz"])["zz"] == first["zz"]


def test_starting_a_lock_changes_no_byte_and_none_is_made_unasked(tmp_path):
    rebuild(tmp_path, ["m"])
    assert not (tmp_path / "forge.lock").exists()

    assert "up to date" in forge("build", tmp_path, "--lock").output


def test_a_lock_saved_on_windows_reads_the_same(tmp_path):
    first = rebuild(tmp_path, ["m"], "--lock")
    lock = tmp_path / "forge.lock"
    lock.write_bytes(b"\xef\xbb\xbf" + lock.read_bytes().replace(b"\n", b"\r\n"))

    assert first.items() <= rebuild(tmp_path, ["a", "m"]).items()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('2 "other"', "the id 2 is claimed by both 'lawn' and 'other'"),
        ('9 "lawn"', "the tile 'lawn' has both the ids 2 and 9"),
        ("<<<<<<< HEAD", "merge conflict"),
        ("format 2", "upgrade forge"),
        ('999999999 "far"', "cannot be read"),
        ('9 "\\ud800"', "an escape that is no character"),
        ('9 "a\\udc00b"', "an escape that is no character"),
    ],
)
def test_a_damaged_lock_is_refused_at_its_line_and_kept(tmp_path, line, said):
    rebuild(tmp_path, [], "--lock")
    lock = tmp_path / "forge.lock"
    damaged = f"{lock.read_text()}{line}\n"
    lock.write_text(damaged)
    result = forge("build", tmp_path)

    assert result.exit_code == 1
    assert said in result.output
    assert f"forge.lock:{len(damaged.splitlines())}:1: error" in result.output
    assert lock.read_text() == damaged
