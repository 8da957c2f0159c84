"""Builds several projects with this Python, and writes the hash of every file that they give.

    python -m tools.portability.fingerprint HASHES_FILE

It prints facts about the environment as JSON, so that a caller can see that it got what it meant.
"""

import json
import locale
import platform
import shutil
import sys
import time
from contextlib import redirect_stdout
from hashlib import sha256
from importlib.metadata import distributions
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from PIL import features

from forge import cli

ROOT = Path(cli.__file__).parents[2]
_EXPORTS = "export: [tiled, godot, atlas, phases, premultiplied]\n"
# The sample is all text, so a sprite brings in the PNG reader.
_MORE_RECIPES = _EXPORTS + "sprites: {affiche-é町: {image: ../poster.png}}\n"


def build_everything(work: Path) -> None:
    """Leaves what is to be compared in `work / "out"`."""
    out = work / "out"
    shutil.copytree(ROOT / "out", out / "committed")
    _build(ROOT, out / "sample")
    _forge("render", ROOT, "--plain", "--time", "22:00", "-o", out / "plain.png")

    _forge("init", work / "exports")
    (work / "exports" / "recipes" / "more.yaml").write_bytes(_MORE_RECIPES.encode())
    shutil.copy(out / "sample" / "cloud.png", work / "exports" / "poster.png")
    _build(work / "exports", out / "exports")

    _forge("init", work / "generated", "--generate", "96x72", "--seed", "1")
    shutil.copytree(work / "generated" / "town", out / "generated-recipes")
    _build(work / "generated", out / "generated")

    # These bring in Tiled and LDtk maps, turned tiles, atlas pages and map files.
    for name in ("format-1-light-and-seasons", "format-2"):
        shutil.copytree(ROOT / "tests" / "compatibility" / name, work / name)
        (work / name / "recipes" / "more.yaml").write_bytes(_EXPORTS.encode())
        # Map names become file names, which forge rightly refuses where those must be ASCII.
        for recipe in (work / name / "town").glob("*.yaml"):
            recipe.write_bytes(recipe.read_bytes().replace("Зал".encode(), b"Hall"))
        _build(work / name, out / name)


def run_other_commands(work: Path) -> None:
    """They promise no bytes, but a dependency that is too old or too new can break them."""
    sample = work / "out" / "sample"
    _forge("check", "--bundle", sample)
    _forge("diff", sample, sample)
    _forge("schema", "town")
    _forge("palette", sample / "cloud.png")
    _forge("init", work / "small", "--minimal")
    _forge("forecast", work / "small", "--zone", "Asia/Tokyo", "--days", "1")
    _forge("serve", work / "small", "--static", work / "page")
    for name in ("rain.gif", "rain.apng"):
        timing = ("--seconds", "1", "--fps", "2")
        _forge("render", work / "small", "--weather", "rain", *timing, "-o", work / name)


def hash_lines(folder: Path) -> str:
    files = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    return "".join(f"{sha256(files[n].read_bytes()).hexdigest()}  {n}\n" for n in sorted(files))


def facts() -> dict[str, Any]:
    has_zlib_ng = "zlib_ng" in features.features and features.check("zlib_ng")
    return {
        "python": platform.python_version(),
        "machine": platform.machine(),
        "packages": {found.name.lower(): found.version for found in distributions()},
        "zlib_ng": bool(has_zlib_ng),
        "vector_instructions": np.show_config("dicts")["SIMD Extensions"].get("found", []),
        "hash": hash("forge"),
        "encoding": locale.getpreferredencoding(),
        "utc_offset": time.strftime("%z"),
        "crlf": all(b"\r\n" in path.read_bytes() for path in ROOT.glob("town/**/*.yaml")),
    }


def _build(project: Path, out: Path) -> None:
    _forge("build", project, "--out", out)
    _forge("check", project, "--out", out)


def _forge(*arguments: object) -> None:
    """In this process, because starting one under emulation is slow."""
    sys.argv = ["forge", *map(str, arguments)]
    try:
        with redirect_stdout(StringIO()):
            cli.main()
    except SystemExit as stop:
        if stop.code:
            sys.exit(f"`{' '.join(sys.argv)}` exited with {stop.code}")


if __name__ == "__main__":
    hashes_file = Path(sys.argv[1])
    with TemporaryDirectory() as folder:
        build_everything(Path(folder))
        run_other_commands(Path(folder))
        hashes_file.write_bytes(hash_lines(Path(folder, "out")).encode())
    print(json.dumps(facts()))
