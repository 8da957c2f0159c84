"""Someone who works in the page with a mouse, in either browser."""

import base64
import io

from tests.serve.running import eventually
from tests.support import read_picture

BUTTON = """[...document.querySelectorAll("button")].find((one) =>
  [one.textContent.trim(), one.ariaLabel].some((text) => text?.startsWith(argument)))"""


class Designer:
    """A subclass gives `go`, `ask`, `stroke` and `press`."""

    def open(self, address, settings=""):
        self.go("about:blank")
        self.go(f"{address}#animation=off&{settings}")
        self.sees("#inspector h2")

    def sees(self, selector, text=""):
        look = "[...document.querySelectorAll(argument)].filter((e) => e.offsetParent)"
        texts = f"{look}.map((e) => e.textContent)"
        eventually(lambda: any(text in found for found in self.ask(texts, selector)))

    def settle(self):
        """Until the page shows all that was done."""
        frames = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 40)))"
        self.ask(frames)
        eventually(lambda: self.ask("document.getElementById('bench').ariaBusy") != "true")
        self.ask(frames)

    def click(self, label):
        self.settle()
        eventually(lambda: self.ask(f"Boolean({BUTTON})", label))
        self.ask(f"{BUTTON}.scrollIntoView({{block: 'nearest'}})", label)
        found = self.ask(f"{BUTTON}.getBoundingClientRect().toJSON()", label)
        self.stroke([(found["x"] + found["width"] / 2, found["y"] + found["height"] / 2)])
        self.settle()

    def drag(self, *pixels):
        """Through pixels of the map, all of which must be in sight."""
        canvas = "document.getElementById('town')"
        box = self.ask(f"{{...{canvas}.getBoundingClientRect().toJSON(), art: {canvas}.width}}")
        scale = box["width"] / box["art"]
        self.stroke(
            [(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale) for x, y in pixels]
        )
        self.settle()

    def picture(self):
        self.settle()
        address = self.ask("document.getElementById('town').toDataURL()")
        return read_picture(io.BytesIO(base64.b64decode(address.partition(",")[2])))


class ChromiumDesigner(Designer):
    def __init__(self, page):
        self.page, self.go, self.press = page, page.goto, page.keyboard.press

    def ask(self, expression, argument=None):
        return self.page.evaluate(f"(argument) => ({expression})", argument)

    def stroke(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()


class FirefoxDesigner(Designer):
    def __init__(self, session):
        self._session, self.go = session, session.navigate
        session.set_window_rect(width=1300, height=800)

    def ask(self, expression, argument=None):
        script = f"const [argument] = arguments; return ({expression});"
        return self._session.execute_script(script, [argument], sandbox=None)

    def stroke(self, points):
        mouse = self._session.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*map(round, points[0])).pointer_down()
        for point in points[1:]:
            mouse.pointer_move(*map(round, point))
        mouse.pointer_up().perform()

    def press(self, key):
        from marionette_driver.keys import Keys

        self._session.actions.sequence("key", "keys").send_keys(
            getattr(Keys, key.upper(), key)
        ).perform()
