"""The editor without a server or a page."""

import json
from contextlib import closing

import pytest

from forge.serve.editing.editor import Editor
from forge.serve.editing.requests import reply
from forge.serve.live import Live
from forge.serve.watch import Watch


class Bench:
    """Nothing watches the disk, so the editor sees a save only by looking."""

    def __init__(self, folder, map_name="town"):
        self.folder, self.map_name = folder, map_name
        self.live, watch = Live(folder), Watch(folder)
        self._editor = Editor(folder, watch, self.live)
        with closing(watch.rebuilds()) as rebuilds:
            self.live.publish(next(rebuilds))
        assert not self.live.status.errors

    def send(self, name, build=None, **fields):
        named = {} if name in ("Undo", "Redo") else {"map": self.map_name}
        letter = {"build": build or self.live.status.build, "request": named | fields}
        letter["request"]["type"] = name
        status, text = reply(self._editor, self.live, json.dumps(letter).encode())
        assert status == 200, text
        return json.loads(text)

    def do(self, name, **fields):
        outcome = self.send(name, **fields)
        if "refusal" in outcome:
            pytest.fail(str(outcome["refusal"]))
        return outcome["answer"]

    def refused(self, name, **fields):
        """The diagnostic. No file may have changed."""
        before = self.files()
        refusal = self.send(name, **fields)["refusal"]
        assert self.files() == before
        return refusal

    def changes(self, name, **fields):
        """The lines that an edit takes away, and those that it adds, without indentation."""
        before = self._lines()
        self.do(name, **fields)
        after = self._lines()
        for line in list(before):
            if line in after:
                before.remove(line)
                after.remove(line)
        return [line.strip() for line in before], [line.strip() for line in after]

    def files(self):
        paths = (path for path in sorted(self.folder.rglob("*")) if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    @property
    def build(self):
        return self.live.build_named(self.live.status.build)

    @property
    def map(self):
        return self.build.bundle.town.maps[self.map_name]

    def _lines(self):
        texts = (data.decode() for name, data in self.files().items() if name.endswith(".yaml"))
        return [line for text in texts for line in text.splitlines()]
