"""Runs the Phaser plugin and the PixiJS adapter on a built folder, with no server."""

import base64
import io
import json
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.browser import node_module
from tests.support import ROOT, read_picture

RUNTIME = ROOT / "forge" / "runtime" / "web"
ENGINES = {
    "phaser3": "phaser3/dist/phaser.esm.min.js",
    "phaser4": "phaser/dist/phaser.esm.min.js",
    "pixi": "pixi.js/dist/pixi.min.mjs",
}

_IMPORTS = json.dumps({"imports": {"phaser": "/engine.js", "pixi.js": "/engine.js"}})
_PAGE = f"""<!doctype html><script type="importmap">{_IMPORTS}</script>
<script src="/probe.js"></script><body>"""


class Game:
    """A page whose bundles are `folders`, each at /NAME/."""

    def __init__(self, browser, engine, size, folders):
        self.engine, self.folders, self.complaints = engine, folders, []
        self.page = browser.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(error.message))
        self.page.on("console", self._hear)
        self.page.route("**/*", self._answer)
        self.run = self.page.evaluate
        self.page.goto("http://localhost/")
        self.run("given => start(...given)", [engine, size])

    def open(self, bundle, watch=False, **options):
        """A new town in place of the last."""
        self.run("given => openTown(...given)", [f"{bundle}/town.json", options, watch])

    def picture(self):
        return read_picture(io.BytesIO(base64.b64decode(self.run("picture()").partition(",")[2])))

    def _hear(self, said):
        if said.type in ("warning", "error") and "GPU stall" not in said.text:
            self.complaints.append(said.text)

    def _answer(self, route):
        first, _, rest = unquote(urlsplit(route.request.url).path)[1:].partition("/")
        if not first:
            return route.fulfill(body=_PAGE, content_type="text/html")
        scripts = {
            "engine.js": node_module(ENGINES[self.engine]),
            "probe.js": Path(__file__).with_name("probe.js"),
        }
        file = (scripts | {"forge": RUNTIME} | self.folders).get(first, RUNTIME / first) / rest
        if not file.is_file():
            return route.fulfill(status=404)
        kind = "text/javascript" if file.suffix in (".js", ".mjs") else "application/octet-stream"
        return route.fulfill(body=file.read_bytes(), content_type=kind)
