"""The recipe files as an edit would leave them. It knows which file each value belongs in."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from forge.compiler.recipe.files import read_file
from forge.compiler.recipe.nodes import Mapping as MappingNode
from forge.compiler.recipe.source import Source
from forge.diagnostics import RecipePath, Refusal
from forge.serve.editing.recipe_text import RecipeText
from forge.serve.editing.spelling import Value


class Drafts:
    def __init__(self, source: Source, project: Path, map_name: str) -> None:
        """A section that no file has yet goes beside the map that is being edited."""
        self._source, self._project, self._map_name = source, project, map_name
        self._texts: dict[Path, RecipeText] = {}
        self.before: dict[Path, bytes] = {}

    @property
    def changed(self) -> dict[Path, bytes]:
        drafts = {file: text.data for file, text in self._texts.items()}
        return {file: data for file, data in drafts.items() if data != self.before[file]}

    def get(self, path: RecipePath) -> Any:
        return self._text(path).get(path)

    def put(self, path: RecipePath, value: Value) -> None:
        self._text(path).put(path, value)

    def widen(self, path: RecipePath, key: str) -> None:
        self._text(path).widen(path, key)

    def rename(self, path: RecipePath, name: str) -> None:
        self._text(path).rename(path, name)

    def redraw(
        self, path: RecipePath, rows: Mapping[int, tuple[Sequence[str], Sequence[str]]]
    ) -> None:
        self._text(path).redraw(path, rows)

    def remove(self, path: RecipePath, keep: int = 2) -> None:
        """Also removes what it leaves empty, but none of the path's first `keep` steps."""
        while len(path) > keep + 1 and len(self.get(path[:-1]) or ()) == 1:
            path = path[:-1]
        self._text(path).remove(path)

    def settle(self, path: RecipePath, value: Value | None) -> None:
        """None leaves it to its default. A mapping is changed key by key, so its comments stay."""
        before = self.get(path)
        if isinstance(value, dict) and isinstance(before, dict):
            for key in value | before:
                self.settle((*path, key), value.get(key))
        elif value is not None:
            self.put(path, value)
        elif before is not None:
            self.remove(path, keep=len(path) - 1)

    def _text(self, path: RecipePath) -> RecipeText:
        file = self._file_of(path) or self._file_of(("maps", self._map_name))
        assert file is not None
        if file not in self._texts:
            if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self._project)):
                message = f"'{file.name}' is a link to a file outside the project"
                raise Refusal("not-editable", message, "change it in a text editor")
            self.before[file] = read_file(file)
            self._texts[file] = RecipeText(file, self.before[file])
        return self._texts[file]

    def _file_of(self, path: RecipePath) -> Path | None:
        """Files share a section, but each of its entries is in one."""
        node, file = self._source.node_at(()), None
        for step in path[:2]:
            if not isinstance(node, MappingNode) or step not in node.keys:
                break
            file, node = node.keys[str(step)].file.path, node.values[str(step)]
        return file
