"""Parses a saved file again. If the save changed one entry, only that entry's lines are read."""

from pathlib import Path

from msgspec.structs import replace

from forge.compiler.recipe.nodes import Mapping, SourceFile, indent_of
from forge.compiler.recipe.parse import ParsedLines, parse_lines, source_file
from forge.diagnostics import Failure


class SavedFiles:
    def __init__(self) -> None:
        self._last: dict[Path, tuple[bytes, SourceFile, ParsedLines]] = {}

    def parse(self, path: Path, data: bytes) -> ParsedLines:
        last = self._last.get(path)
        if last and last[0] == data:
            return last[2]
        try:
            file = source_file(path, data)
        except Failure as failure:
            return ParsedLines([], list(failure.diagnostics))
        parsed = _with_entry_parsed(*last[1:], file) if last else None
        parsed = parsed or parse_lines(file, range(len(file.lines)))
        self._last[path] = data, file, parsed
        return parsed


def _with_entry_parsed(old: SourceFile, parsed: ParsedLines, new: SourceFile) -> ParsedLines | None:
    """The other entries keep their nodes, so no line may have moved."""
    if len(old.lines) != len(new.lines) or (root := _lone_mapping(parsed)) is None:
        return None
    changed = [n for n, line in enumerate(new.lines) if line != old.lines[n]]
    if not changed:
        return parsed
    mended = _mended(root, range(changed[0], changed[-1] + 1), len(new.lines), new, 0)
    return ParsedLines([mended], []) if mended else None


def _mended(
    node: Mapping, changed: range, end: int, file: SourceFile, depth: int
) -> Mapping | None:
    """With the innermost entry round the changed lines read anew. `end` is the line after it."""
    before = [key for key in node.keys.values() if key.line <= changed.start]
    end = next((key.line for key in node.keys.values() if key.line > changed.start), end)
    if not before or end < changed.stop:
        return None
    key, value = before[-1], node.values[before[-1].text]
    if indent_of(key.file.lines[key.line]) != key.column:  # as after a `?`
        return None
    inner = None
    if isinstance(value, Mapping) and not value.in_brackets and key.line < changed.start:
        inner = _mended(value, changed, end, file, depth + 1)
    if inner is None:
        entry = _lone_mapping(parse_lines(file, range(key.line, end), depth))
        places = [(one.text, one.line, one.column) for one in entry.keys.values()] if entry else []
        if entry is None or places != [(key.text, key.line, key.column)]:
            return None
        keys, values = entry.keys, entry.values
    else:
        keys, values = {key.text: replace(key, file=file)}, {key.text: inner}
    return Mapping(file, node.line, node.column, node.values | values, node.keys | keys, False)


def _lone_mapping(parsed: ParsedLines) -> Mapping | None:
    """If that is all, and each of its entries stands for itself."""
    if parsed.faults or parsed.has_links or len(parsed.documents) != 1:
        return None
    (root,) = parsed.documents
    return root if isinstance(root, Mapping) and not root.in_brackets else None
