"""Two versions of a small project, between which a build adds, changes and removes files."""

import subprocess
import sys

from forge.disk.swap import STAGING_FOLDER
from tests.support import ROOT, write_project

KIT = """
    tile_size: 4
    export: [{exports}]
    ramps:
      grass: ["#204020", "{colour}"]
    sheets:
      art:
        key: {{g: grass/1}}
        pixels: |
          gggg
          gggg
          gggg
          gggg
    tiles:
      lawn: {{kind: ground, art: art/0}}
"""
MAP = """
    maps:
      {name}:
        ground: lawn
        arrival: [0, 0]
        legend: {{".": lawn}}
        grid: |
          ..
          ..
"""


def write_old(folder):
    kit = KIT.format(exports="tiled", colour="#408040")
    return write_project(folder, {"recipes/kit.yaml": kit, "town/a.yaml": MAP.format(name="town")})


def write_new(folder):
    kit = KIT.format(exports="premultiplied", colour="#50a050")
    return write_project(folder, {"recipes/kit.yaml": kit, "town/a.yaml": MAP.format(name="town")})


def contents(folder):
    """Every file's bytes, and None for every folder."""
    return {
        path.relative_to(folder).as_posix(): None if path.is_dir() else path.read_bytes()
        for path in folder.rglob("*")
    }


def output_files(folder):
    return {
        name: data
        for name, data in contents(folder).items()
        if data is not None and not name.startswith(STAGING_FOLDER)
    }


def start(module, *arguments, **options):
    return subprocess.Popen([sys.executable, "-m", module, *arguments], cwd=ROOT, **options)
