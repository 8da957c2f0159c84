"""A small project in flat colours, so that a test can say what each pixel must be."""

import tempfile
import textwrap
from datetime import date
from functools import cache
from pathlib import Path

from forge import sky
from forge.project import build_project
from tests.support import write_project

LAWN, ROOF, GLASS_LIT, CROWN = (100, 160, 80), (180, 70, 60), (255, 230, 150), (30, 90, 60)
SUMMER = date(2027, 7, 15)
PHONE = (0, 0, 165, 358)


def _flat(colour, rows=16):
    drawing = "".join(f"\n        {'a' * 16}" for _ in range(rows))
    return f"\n      key: {{a: '{colour}'}}\n      pixels: |{drawing}"


_KIT = f"""
ramps:
  all: ["101018", "1e5a3c", "64a050"]
  clay: ["502828", "b4463c"]
  plaster: ["807060", "c8b496"]
sheets:
  lawn:{_flat("64a050")}
  roof:{_flat("b4463c")}
  wall:{_flat("c8b496")}
  crown:{_flat("1e5a3c", 32)}
  deep:{_flat("2050a0")}
  shallow:{_flat("4080d0")}
tiles:
  lawn: {{kind: ground, art: lawn/0}}
  pond: {{kind: water, art: {{frames: [deep/0, shallow/0, deep/0]}}}}
  oak: {{kind: prop, art: {{sheet: crown}}}}
  lamp: {{kind: prop, art: roof/0, lit: {{swap: {{b4463c: ffe696}}}}, anchors: {{lamp: [8, 8]}}}}
  roof: {{kind: roof, art: roof/0}}
  chimney: {{like: roof, anchors: {{chimney: [8, 0]}}}}
  wall: {{kind: wall, art: wall/0}}
  window: {{kind: window, art: wall/0, lit: {{swap: {{c8b496: ffe696}}}}}}
  pane:
    kind: window
    art: wall/0
    panes:
      day: {{swap: {{c8b496: a0d0ff}}}}
      dusk: {{swap: {{c8b496: ff9050}}}}
      night: {{swap: {{c8b496: "202850"}}}}
styles:
  cottage: {{legend: {{R: roof, C: chimney, W: wall, N: window}}}}
"""

_ROWS = ["." * 24] * 24
_ROWS[9], _ROWS[12], _ROWS[16] = (
    ".......L".ljust(24, "."),
    "..~~".ljust(24, "."),
    "T".rjust(24, "."),
)
_MAPS = f"""
maps:
  town:
    ground: lawn
    arrival: [5, 20]
    legend: {{".": lawn, "~": pond, L: lamp, T: oak}}
    grid: |
{textwrap.indent(chr(10).join(_ROWS), "      ")}
    fog: [[4, 13]]
    fireflies: [[1, 14, 4, 3]]
    buildings:
      house:
        style: cottage
        at: [2, 3]
        plan: |
          RCRR
          RRRR
          WNWW
  room:
    outdoors: false
    ground: lawn
    legend: {{".": lawn, N: pane}}
    grid: |
      .N..
      ....
      ....
"""


# One more map, to add to `settings`: a lawn, a wide clay lane and a pond.
LANE = """
tiles:
  clay: {kind: ground, art: roof/0}
maps:
  lane:
    ground: lawn
    legend: {".": lawn, ":": clay, "~": pond, L: [clay, lamp]}
    grid: |
      ............
      ::::::::::::
      ::::::::::::
      :::::L::::::
      ::::::::::::
      ::::::::::::
      ~~~~~~~~~~~~
"""


def write_yard(folder, settings=""):
    files = {"recipes/kit.yaml": _KIT, "town/maps.yaml": _MAPS}
    return write_project(folder, files | ({"recipes/sky.yaml": settings} if settings else {}))


@cache
def yard(settings=""):
    """The bundle, with `settings` as one more recipe file."""
    with tempfile.TemporaryDirectory() as folder:
        return build_project(write_yard(Path(folder), settings)).bundle


def sky_of(town, clock="12:00", state="clear", day=SUMMER, later=0.0):
    hours, minutes = map(int, clock.split(":"))
    return sky.sky_at(town, "UTC", sky.instant_of("UTC", day, hours * 60 + minutes) + later, state)
