"""The page, as a test sees it."""

import base64
import io
from contextlib import contextmanager
from urllib.parse import parse_qsl

import numpy as np
from playwright.sync_api import expect

from tests.serve.running import PATIENCE_SECONDS, eventually, served
from tests.support import read_picture

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Viewer:
    def __init__(self, page):
        self.page = page
        self.complaints = []
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: self.complaints.append(error.message))
        page.on("console", self._hear)

    def _hear(self, said):
        if said.type in ("warning", "error") and "willReadFrequently" not in said.text:
            self.complaints.append(said.text)  # that advice is about `picture`, not the page

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @contextmanager
    def serving(self, folder, port=0):
        """A server that the page leaves before it stops, so that the console has no complaint."""
        with served(folder, port) as server:
            yield server
            self.page.goto("about:blank")

    def open(self, address, settings=""):
        if self.page.url != "about:blank":  # or only the part after the # might change
            self.page.goto("about:blank")
        self.page.goto(f"{address}#{settings}")
        is_shown = "document.querySelector('#inspector h2')?.checkVisibility()"
        eventually(lambda: self.page.evaluate(is_shown))  # `expect` looks only twice a second
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def settings(self):
        """What the address holds."""
        return dict(parse_qsl(self.page.evaluate("location.hash.slice(1)")))

    def await_settings(self, **wanted):
        """None stands for a key that is left out."""
        eventually(lambda: {key: self.settings().get(key) for key in wanted} == wanted)
        return self.settings()

    def picture(self, canvas="#town"):
        """The canvas, once all that has happened so far is drawn."""
        address = self.page.evaluate(
            """async (canvas) => {
              for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
              return document.querySelector(canvas).toDataURL();
            }""",
            canvas,
        )
        return read_picture(io.BytesIO(base64.b64decode(address.partition(",")[2])))

    def spot(self, x, y, columns=14):
        """Where a cell's middle is. All of the map's width must be in sight."""
        box = self["#town"].bounding_box()
        side = box["width"] / columns
        return box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side

    def text_of(self, term, project):
        """The recipe's text from the place that a fact names to the end of that line."""
        file, line, column = self.fact(term).inner_text().split(":")
        return project.text_at({"file": file, "line": int(line), "column": int(column)})

    def hover(self, x, y):
        self.page.mouse.move(*self.spot(x, y))
        expect(self["#inspector .title b"]).to_have_text(f"{x}, {y}")

    def fact(self, term):
        return self[f"#inspector dt:text-is('{term}') + dd"]

    def marked_cells(self):
        """The village's cells that have a mark along the middle of their west edge."""
        marks, box, stage = self.picture("#marks"), *map(self._box, ("#town", "#stage"))
        side = round(box["width"] / 14)
        left, top = round(box["x"] - stage["x"]), round(box["y"] - stage["y"])
        alphas = marks[top + side // 2 :: side, left + 2 :: side, 3][:10, :14]
        return {(int(x), int(y)) for y, x in np.argwhere(alphas > 40)}

    def _box(self, selector):
        return self[selector].bounding_box()


def cell_of(picture, x, y, side=8):
    return picture[y * side : (y + 1) * side, x * side : (x + 1) * side]
