"""Finds the text that a recipe value was read from."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from forge.compiler.recipe import pitfalls
from forge.compiler.recipe.nodes import Mapping, Node, Scalar, Sequence, indent_of
from forge.diagnostics import Diagnostic, Position, RecipePath


class Source:
    def __init__(self, root: Mapping) -> None:
        self._root = root

    def __eq__(self, other: object) -> bool:
        """Whether both hold the very same nodes, as they do if no file was parsed again."""
        return isinstance(other, Source) and self._entries() == other._entries()

    def locate(self, path: RecipePath) -> Position | None:
        """The value at `path`, or the nearest thing round it that the recipes spell out."""
        key, node = self._walk(path)
        if node is self._root:
            return None
        # A value that begins on a later line is best shown by its name.
        return (key if key and key.line != node.line else node).position

    def locate_key(self, path: RecipePath) -> Position | None:
        key, node = self._walk(path)
        return (key or node).position

    def locate_in_block(self, path: RecipePath, column: int, line: int) -> Position | None:
        """A character of a block's text, by its column and line there."""
        _, node = self._walk(path)
        if not isinstance(node, Scalar) or node.style != "|":
            return self.locate(path)
        first = node.text.lstrip("\n").partition("\n")[0]
        blank_lines = len(node.text) - len(node.text.lstrip("\n"))
        indent = len(node.file.lines[node.line + 1 + blank_lines]) - len(first)
        return node.file.position(node.line + 1 + line, indent + column)

    def text_at(self, path: RecipePath) -> tuple[Path, str]:
        """The file that holds a piece of text, and that text."""
        _, node = self._walk(path)
        assert isinstance(node, Scalar), path
        return node.file.path, node.text

    def node_at(self, path: RecipePath) -> Node:
        return self._walk(path)[1]

    def with_section(self, name: str, section: Mapping) -> "Source":
        return Source(replace(self._root, values=self._root.values | {name: section}))

    def only(self, sections: Iterable[str]) -> "Source":
        """The same text without the other sections, and without those that hold a single value."""
        root = self._root
        kept = [name for name in sections if isinstance(root.values.get(name), Mapping)]
        values, keys = {n: root.values[n] for n in kept}, {n: root.keys[n] for n in kept}
        return Source(Mapping(root.file, root.line, root.column, values, keys, root.in_brackets))

    def entry_taken_for_comment(self, path: RecipePath) -> Diagnostic | None:
        """A line such as `#: wall` in the mapping at `path`."""
        key, _ = self._walk(path)
        if key is None:
            return None
        lines = key.file.lines
        end = key.line + 1
        while end < len(lines) and (
            lines[end].lstrip()[:1] in ("", "#") or indent_of(lines[end]) > key.column
        ):
            end += 1
        return pitfalls.taken_for_comment(key.file, range(key.line, end))

    def _entries(self) -> list[tuple[Scalar, object]]:
        # A section is merged anew from its files in every build, so its entries stand for it.
        return [
            (self._root.keys[name], node.values if isinstance(node, Mapping) else node)
            for name, node in self._root.values.items()
        ]

    def _walk(self, path: RecipePath) -> tuple[Scalar | None, Node]:
        key: Scalar | None = None
        node: Node = self._root
        for step in path:
            if isinstance(node, Mapping):
                name = str(step)
                if name not in node.values:  # fixed words may be written in either case
                    name = next((other for other in node.values if other.lower() == name), "")
                if name not in node.values:
                    break
                key, node = node.keys[name], node.values[name]
            elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
                key, node = None, node.items[step]
            else:
                break
        return key, node
