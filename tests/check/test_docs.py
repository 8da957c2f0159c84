"""The commands and settings of docs/checking.md, run on the sample."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.check.village import findings
from tests.support import ROOT, forge, require, write_project

PAGE = (ROOT / "docs/checking.md").read_text("utf-8")


def block(language, holding):
    blocks = re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
    return next(text for text in blocks if holding in text)


@pytest.fixture
def sample(tmp_path, monkeypatch):
    for folder in ("recipes", "town"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    assert forge("build").exit_code == 0
    return tmp_path


def put_a_barrel_by_the_bakery():
    file = Path("town/town.yaml")
    lines = file.read_text("utf-8").split("\n")
    row = lines.index("    grid: |") + 1 + 10
    lines[row] = lines[row][: 6 + 13] + "a" + lines[row][6 + 14 :]
    file.write_text("\n".join(lines), "utf-8", newline="\n")


def test_the_commands_pass(sample):
    gitlab = yaml.safe_load(block("yaml", "script:"))["forge"]["script"][-1]
    hook = yaml.safe_load(block("yaml", "repos:"))["repos"][0]["hooks"][0]["entry"]
    lines = (block("sh", "--explain") + block("sh", "sarif")).splitlines()
    for line in {*lines, gitlab, hook}:
        program, *words = line.split()
        assert (program, forge(*words).exit_code) == ("forge", 0), line


def test_the_finding_is_the_real_one(sample):
    put_a_barrel_by_the_bakery()
    said = re.sub(r"yaml:[0-9]+| *[0-9]+ \|", "", forge("check").stderr)
    for line in re.sub(r"yaml:[0-9]+| *[0-9]+ \|", "", block("text", "pin-mismatch")).splitlines():
        assert line == "..." or line in said


def test_the_settings_and_the_protected_names_work(sample):
    signs = ["old-quillford", "Quillfords", "tin_heron", "Marrowgate"]
    files = {
        "recipes/checks.yaml": block("yaml", "checks:") + f"properties: {{signs: {signs}}}",
        "recipes/protected.txt": block("text", "marrow*"),
        "recipes/theirs.hex": "123457\n",
    }
    assert forge("build", write_project(sample, files)).exit_code == 0
    found = [entry["message"].split("'")[1] for entry in findings()]
    assert found == ["old-quillford", "tin_heron", "Marrowgate"]


def test_a_diff_against_a_git_revision(sample):
    require(shutil.which("git") and shutil.which("sh"), "git with sh")
    commit = "git init -q && git add out && git -c user.name=a -c user.email=a@b commit -qm Start"
    subprocess.run(["sh", "-c", commit], check=True)
    put_a_barrel_by_the_bakery()
    script = 'forge() { "$PYTHON" -m forge "$@"; }\n' + block("sh", "git archive")
    environment = os.environ | {"PYTHON": sys.executable, "TMPDIR": str(sample)}
    done = subprocess.run(
        ["sh", "-c", script], env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1 and done.stdout.endswith(block("text", "band lost")), done.stderr
