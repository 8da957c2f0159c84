"""Headless Chromium and Firefox, for the tests that run pages."""

import shutil
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import ROOT, require

FEATURES_OFF = [
    # The address bar's menus are web pages, which each new window would take a second to load.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # This list replaces Playwright's. From that, what would upset a test or call the network:
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "ThirdPartyStoragePartitioning"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "TcpPortRandomizationWin"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch"),
]
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF)}",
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
# The emulated GPU then does WebGL alone, and not the far larger window round it.
GPU_FOR_WEBGL_ONLY = "--disable-gpu-compositing"

FIREFOX_SETTINGS = """
user_pref("marionette.port", 0);
user_pref("gfx.color_management.mode", 0);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
"""
FIREFOX_PATIENCE_SECONDS = 120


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


@contextmanager
def firefox(profile):
    """A `Marionette` session. It drives the system's own Firefox, which Playwright cannot."""
    from marionette_driver.marionette import Marionette

    found = next(filter(None, map(shutil.which, ["firefox", "firefox-esr"])), None)
    command = [require(found, "firefox"), "--headless", "--marionette", "--no-remote"]
    (profile / "user.js").write_text(FIREFOX_SETTINGS, "utf-8")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--profile", profile], **quiet) as process:
        try:
            deadline, port = (
                time.monotonic() + FIREFOX_PATIENCE_SECONDS,
                profile / "MarionetteActivePort",
            )
            while not (port.exists() and port.read_bytes()):
                assert process.poll() is None and time.monotonic() < deadline, (
                    "Firefox did not start"
                )
                time.sleep(0.1)
            session = Marionette(port=int(port.read_bytes()))
            session.start_session()
            yield session
            session.delete_session()
        finally:
            process.terminate()


def node_module(path):
    """A file of a package from package.json, such as 'typescript/bin/tsc'."""
    file = ROOT / "node_modules" / path
    require(file.exists(), f"node_modules/{path} (npm ci)")
    return file
