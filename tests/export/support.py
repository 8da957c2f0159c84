"""Exported projects, the pictures that engines must show, and the code in the docs."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from forge.bundle.model import Bundle
from forge.compositor.cells import grids_in, whole_map
from forge.export import export_files
from forge.preview.plain import draw_plain
from forge.project import build_project
from tests.support import ROOT, SHARED, needs_shared, write_project

HARBOUR = Path(__file__).parent / "harbour"
ROOM = 'Зал "1" <a&b>: c.d\\e'
FLAG = '旗 "<&\'>" a.b\\c:d'
INN = 'Inn "<&>" Ω'
QUAY = 'Kai "<東>" 🐟'
PROJECTS = [
    pytest.param(HARBOUR, id="harbour"),
    pytest.param(ROOT, id="sample"),
    pytest.param(SHARED / "hamlet", id="hamlet", marks=needs_shared),
]


class Exported(Struct):
    bundle: Bundle
    out: Path

    def alone(self, name, parent):
        """A copy of one format's folder, with nothing else beside it."""
        return shutil.copytree(self.out / name, parent / name)


def export_all(project, out):
    build = build_project(project)
    exports = export_files(build.bundle, ["tiled", "godot", "atlas", "premultiplied"])
    return Exported(build.bundle, write_project(out, build.files | exports))


def code_of(page, language):
    text = (ROOT / "docs" / "engines" / page).read_text(encoding="utf-8")
    blocks = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert blocks
    return "\n".join(blocks)


def python_of(page):
    names = {}
    exec(code_of(page, "python"), names)
    return names


def at_tick(bundle, tick):
    """The bundle with each animated tile showing its frame of that tick."""
    tiles = list(bundle.town.tiles)
    for tile_id, tile in enumerate(tiles):
        if tile.animation:
            timeline = np.repeat(tile.animation.frames, tile.animation.ticks)
            frame = bundle.town.tiles[timeline[tick % len(timeline)]]
            tiles[tile_id] = replace(tile, at=frame.at, page=frame.page)
    return replace(bundle, town=replace(bundle.town, tiles=tiles))


def spread_out(bundle, rows):
    return np.vstack([np.hstack([bundle.tile_pixels(tile_id) for tile_id in row]) for row in rows])


def in_phase(bundle, map_name, phase_name):
    """The map with tinted layers and untinted overlays, worked out without a phase atlas."""
    phase = next(phase for phase in bundle.town.light.phases if phase.name == phase_name)
    place, side = bundle.town.maps[map_name], bundle.town.tile_size
    picture = Image.new("RGBA", (place.size[0] * side, place.size[1] * side))
    for layer in place.layers:
        tinted = (spread_out(bundle, layer.rows) * (*phase.tint, 1) + 0.5).astype(np.uint8)
        picture.alpha_composite(Image.fromarray(tinted))
        for cell in [*place.lit, *place.panes]:
            if cell.layer == layer.name:
                overlay = Image.fromarray(bundle.tile_pixels(getattr(cell, phase.variant, 0)))
                picture.alpha_composite(overlay, (cell.at[0] * side, cell.at[1] * side))
    return np.array(picture)


def by_day(bundle, map_name, tick=0):
    return draw_plain(at_tick(bundle, tick), map_name, "day")


def blending_slack(bundle, map_name, variant="day"):
    """For each pixel, the levels by which engines' rounding may differ: 1 a see-through tile."""
    sheets = grids_in(
        bundle.town.maps[map_name], variant, whole_map(bundle.town, map_name), bundle.town.tile_size
    )
    alphas = [spread_out(bundle, sheet.ids)[..., 3:] for sheet in sheets]
    return sum((alpha > 0) & (alpha < 255) for alpha in alphas)


def assert_same(found, expected, slack=0):
    assert found.shape == expected.shape
    wrong = np.abs(found.astype(int) - expected) > slack
    if wrong.any():
        y, x, _ = np.argwhere(wrong)[0]
        first = f"{x},{y} is {found[y, x]}, not {expected[y, x]}"
        raise AssertionError(f"{wrong.any(axis=2).sum()} pixels differ; {first}")


def assert_phase(found, bundle, map_name, phase_name):
    expected = in_phase(bundle, map_name, phase_name)
    variant = next(phase.variant for phase in bundle.town.light.phases if phase.name == phase_name)
    assert_same(found, expected, blending_slack(bundle, map_name, variant))
