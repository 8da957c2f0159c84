"""Headless Chromium, for the tests that run pages."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import ROOT, require

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # WebGL in software, and no colour management, so that pixels are the same on every machine.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--force-color-profile=srgb",
]
NO_GPU = "--disable-gpu"  # a page without WebGL draws far faster than on an emulated one


@contextmanager
def chromium(*more_flags):
    """A Playwright `Browser`. Only one can be open at a time: use a module-scoped fixture."""
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    program = require(found, "chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=[*FLAGS, *more_flags]) as browser,
    ):
        yield browser


def node_module(path):
    """A file of a package from package.json, such as 'typescript/bin/tsc'."""
    file = ROOT / "node_modules" / path
    require(file.exists(), f"node_modules/{path} (npm ci)")
    return file
