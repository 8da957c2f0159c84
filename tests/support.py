"""What tests of every topic share."""

import os
import textwrap
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from forge import cli

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the ../shared folder is absent")
needs_links = pytest.mark.skipif(os.name == "nt", reason="links take a privilege on Windows")


def require(found, what):
    """Skips on a machine that lacks an outside program, but fails in CI."""
    if found:
        return found
    if os.environ.get("CI"):
        pytest.fail(f"CI must have {what}")
    pytest.skip(f"{what} is not installed")


def forge(*arguments):
    """Runs a command in this process. A traceback fails the test."""
    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(cli.forge, words, catch_exceptions=False, prog_name="forge")


def write_project(folder, files):
    """Writes {path: text or bytes}; text is dedented."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
    return folder


def read_picture(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))
