"""Runs the Godot export in Godot 4, and compares what Godot shows with the bundle.

    python -m tools.godot_proof [PROJECT...]

Godot is $GODOT, or `godot` on the PATH.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from forge.export.names import file_stems
from forge.preview.plain import draw_plain
from tests.export.support import (
    HARBOUR,
    assert_same,
    blending_slack,
    by_day,
    code_of,
    export_all,
    in_phase,
)
from tests.support import ROOT, SHARED, read_picture, write_project

LATER_TICK = 53
SETTINGS = """
    config_version=5
    [rendering]
    renderer/rendering_method="gl_compatibility"
"""


def main(projects):
    godot = shutil.which(os.environ.get("GODOT", "godot"))
    if not godot:
        sys.exit("Godot 4 was not found: set GODOT, or see docs/engines/exports.md")
    godot = Path(godot).absolute()  # it is run from another folder
    for project in projects:
        with TemporaryDirectory() as scratch:
            exported = export_all(project, Path(scratch, "out"))
            game = Path(scratch, "game")
            exported.alone("godot", game)
            found = run_probe(godot, game, exported.bundle.town)
            exact, pictures = compare_pictures(game / "shots", exported.bundle)
            compare_facts(found, exported.bundle.town)
        rest = "" if exact == pictures else ", the rest within rounding at see-through pixels"
        print(f"{project}, Godot {found['version']}: {exact} of {pictures} pictures equal{rest}")


def run_probe(godot, game, town):
    maps = [
        {"stem": stem, "width": town.maps[name].size[0], "height": town.maps[name].size[1]}
        for name, stem in file_stems(town.maps).items()
    ]
    phases = list(file_stems(phase.name for phase in town.light.phases).values())
    job = {"side": town.tile_size, "maps": maps, "phases": phases, "later_tick": LATER_TICK}
    files = {
        "project.godot": SETTINGS,
        "job.json": json.dumps(job),
        "game.gd": code_of("godot-export.md", "gdscript"),
        "probe.gd": Path(__file__).with_name("godot_probe.gd").read_bytes(),
        "shots/.gdignore": b"",
    }
    write_project(game, files)
    run([godot, "--headless", "--import"], game)
    screen = ["xvfb-run", "-a"] if sys.platform == "linux" and "DISPLAY" not in os.environ else []
    options = ["--audio-driver", "Dummy", "--fixed-fps", "60", "--quit-after", "20000"]
    run([*screen, godot, *options, "--script", "probe.gd"], game)
    return json.loads((game / "found.json").read_bytes(), strict=False)


def run(command, game):
    """Godot reports most faults and carries on, so any complaint fails the proof."""
    home = {f"XDG_{kind}_HOME": str(game.parent / kind) for kind in ("CONFIG", "DATA", "CACHE")}
    done = subprocess.run(
        command, cwd=game, env=os.environ | home, capture_output=True, timeout=300, check=False
    )
    said = (done.stdout + done.stderr).decode(errors="replace")
    complaints = [line for line in said.splitlines() if "ERROR" in line or "WARNING" in line]
    if done.returncode or any("V-Sync" not in line for line in complaints):
        sys.exit(f"Godot exited with {done.returncode} and said:\n{said}")


def compare_pictures(shots, bundle):
    """By day every pixel must be equal. In other light a see-through one may be a level off."""
    town = bundle.town
    expected = {"later": (by_day(bundle, next(iter(town.maps)), LATER_TICK), 0)}
    for name, stem in file_stems(town.maps).items():
        expected[f"{stem} as loaded"] = expected[f"{stem} day"] = by_day(bundle, name), 0
        for variant in ("dusk", "night"):
            slack = blending_slack(bundle, name, variant)
            expected[f"{stem} {variant}"] = draw_plain(bundle, name, variant), slack
        files = file_stems(phase.name for phase in town.light.phases)
        for phase in town.light.phases:
            picture = in_phase(bundle, name, phase.name)
            slack = blending_slack(bundle, name, phase.variant)
            expected[f"{stem} phase {files[phase.name]}"] = picture, slack
    exact = 0
    for shot, (picture, slack) in expected.items():
        shown = read_picture(shots / f"{shot}.png")
        try:
            assert_same(shown, picture, slack)
        except AssertionError as difference:
            sys.exit(f"{shot}: {difference}")
        exact += (shown == picture).all()
    return exact, len(expected)


def compare_facts(found, town):
    assert found["tiles"] == [[tile.name, tile.kind or "", tile.properties] for tile in town.tiles]
    stems, side = file_stems(town.maps), town.tile_size
    for name, place in town.maps.items():
        seen = found["maps"][stems[name]]
        assert (seen["name"], seen["properties"]) == (name, place.properties)
        assert seen["blocked"] == place.blocked.tolist()
        doors = [[*door.at, door.to, stems[door.to]] for door in place.doors if door.to]
        assert sorted(seen["doors"]) == sorted(doors)
        markers = seen["markers"]
        assert markers["places"] == [
            [title, (x + width / 2) * side, (y + height / 2) * side]
            for title, (x, y, width, height) in sorted(place.places.items())
        ]
        assert [marker[0] for marker in markers["footprints"]] == sorted(place.buildings)
        assert [(int(x), int(y)) for _, x, y in markers["pools"]] == [
            pool.centre_px for pool in place.pools
        ]
        assert [(x, y) for _, x, y in markers["chimneys"]] == [c.at_px for c in place.chimneys]
        overhead = any(layer.role == "overhead" for layer in place.layers)
        assert set(seen["overhead_z"]) == ({1} if overhead else set())


if __name__ == "__main__":
    usual = [project for project in (HARBOUR, ROOT, SHARED / "hamlet") if project.is_dir()]
    main([Path(word) for word in sys.argv[1:]] or usual)
