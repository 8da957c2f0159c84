"""Runs Godot 4, which is $GODOT, the one that `make godot` unpacks, or `godot` on the PATH."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT, require

HERE = Path(__file__).parent
SECONDS = 120


def find_godot():
    names = (os.environ.get("GODOT"), ROOT / ".godot-bin" / "godot", "godot")
    found = next((path for name in names if name and (path := shutil.which(name))), None)
    return Path(require(found, "Godot 4 (set GODOT, or run `make godot`)")).absolute()


def run_godot(folder, *arguments, screen=False, seconds=SECONDS):
    """Gives its complaints, since Godot reports most faults and carries on."""
    command = [find_godot(), "--audio-driver", "Dummy", *arguments]
    if not screen:
        command.append("--headless")
    elif sys.platform == "linux" and "DISPLAY" not in os.environ:
        command = [require(shutil.which("xvfb-run"), "xvfb-run"), "-a", *command]
    if timeout := shutil.which("timeout"):  # it ends the X server too
        command = [timeout, "--kill-after=5", str(seconds), *command]
    home = {
        f"XDG_{kind}_HOME": str(folder / ".home" / kind) for kind in ("CONFIG", "DATA", "CACHE")
    }
    variables = os.environ | home | {"PROBE_FOLDER": str(folder)}
    done = subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, timeout=seconds + 10
    )
    said = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == 0, f"Godot exited with {done.returncode} and said:\n{said}"
    complaints = [line for line in said.splitlines() if "ERROR" in line or "WARNING" in line]
    print(said, file=sys.stderr)
    return [line for line in complaints if "V-Sync" not in line]


def probe(folder, script, job, *arguments, **options):
    """Runs a script of this folder in the game, and gives what it found and Godot's complaints."""
    files = {name: folder / f"{name}.json" for name in ("job", "found")}
    files["job"].write_text(json.dumps(job, default=str), encoding="utf-8")
    arguments = arguments or ("--path", "game")
    files["found"].unlink(missing_ok=True)
    complaints = run_godot(folder, *arguments, "--script", HERE / script, **options)
    return json.loads(files["found"].read_bytes()), complaints
