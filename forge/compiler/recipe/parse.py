"""One YAML file to a tree of nodes.

The tree is built from the parser's events, because PyYAML's own composer turns 001122 into a
number, keeps the last of two equal keys, and crashes on deep nesting.
"""

import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from forge.compiler.recipe import pitfalls
from forge.compiler.recipe.files import decode_text
from forge.compiler.recipe.nodes import Mapping, Node, Scalar, Sequence, SourceFile
from forge.diagnostics import Diagnostic, Failure, Note, Position, did_you_mean

MAX_NESTING = 32
MAX_ALIASED_NODES = 1_000_000

_OTHER_LINE_BREAKS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class _Anchored(Struct):
    node: Node
    size: int
    height: int


class _Open(Struct):
    """A collection whose end has not come yet."""

    node: Mapping | Sequence
    anchor: str | None
    nodes_before: int
    height: int = 1
    key: Scalar | None = None
    merged: list[Mapping] = []


class ParsedLines(Struct, frozen=True):
    documents: list[Node]
    faults: list[Diagnostic]
    has_links: bool = False  # anchors, merges, directives or `...`, which bear on other entries


def parse_documents(path: Path, data: bytes) -> tuple[list[Node], list[Diagnostic]]:
    try:
        file = source_file(path, data)
    except Failure as failure:
        return [], list(failure.diagnostics)
    parsed = parse_lines(file, range(len(file.lines)))
    return parsed.documents, parsed.faults


def parse_lines(file: SourceFile, lines: range, depth: int = 0) -> ParsedLines:
    """As if the file had no others. `depth` is how many collections they stand in."""
    text = "\n" * lines.start + "\n".join(file.lines[lines.start : lines.stop])
    builder = _TreeBuilder(file, MAX_NESTING - depth)
    try:
        builder.read(yaml.CBaseLoader(text + "\n" * (lines.stop < len(file.lines))))
    except Failure as failure:
        return ParsedLines([], [*builder.faults, *failure.diagnostics])
    except yaml.MarkedYAMLError as error:
        return ParsedLines([], [*builder.faults, builder.explain(error)])
    return ParsedLines(builder.documents, builder.faults, builder.has_links)


def source_file(path: Path, data: bytes) -> SourceFile:
    try:
        text = decode_text(data)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        position = Position(str(path), len(before), len(before[-1]) + 1)
        message = "this file is not UTF-8 text"
        raise Failure(
            Diagnostic("error", "encoding", message, position, "save it as UTF-8")
        ) from None
    # Neither spaces at a line's end nor the way é is composed can be seen, so neither counts.
    text = unicodedata.normalize("NFC", text)
    file = SourceFile(path, [line.rstrip(" \t") for line in _lines(text)])
    for number, line in enumerate(file.lines):
        if not line.isprintable() and (control := _CONTROL.search(line)):
            message = f"the control character U+{ord(control[0]):04X} cannot stand in a recipe"
            position = file.position(number, control.start())
            raise Failure(Diagnostic("error", "encoding", message, position, "delete it"))
    return file


def _lines(text: str) -> list[str]:
    """As YAML counts them. `splitlines` would also break at a form feed."""
    for line_break in _OTHER_LINE_BREAKS:
        text = text.replace(line_break, "\n")
    return text.split("\n")


class _TreeBuilder:
    def __init__(self, file: SourceFile, max_nesting: int) -> None:
        self.has_links = False
        self.documents: list[Node] = []
        self.faults: list[Diagnostic] = []
        self._file, self._max_nesting = file, max_nesting
        self._open: list[_Open] = []
        self._anchors: dict[str, _Anchored] = {}
        self._nodes = 0
        self._aliased_nodes = 0

    def read(self, parser: Any) -> None:
        while (event := parser.get_event()) is not None:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._begin(event)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._end(event)
            elif kind is yaml.AliasEvent:
                self._alias(event)
            elif kind is yaml.DocumentStartEvent:
                self.has_links |= bool(event.tags or event.version)
            elif kind is yaml.DocumentEndEvent:
                self.has_links |= bool(self._anchors or event.explicit)

    def explain(self, error: yaml.MarkedYAMLError) -> Diagnostic:
        mark: Any = error.problem_mark
        context: Any = error.context_mark or mark
        problem = error.problem or ""
        if "nesting depth" in problem:  # the scanner reads ahead, and meets its own limit first
            return _too_deep(self._file.position(mark.line, mark.column))
        # A comment that swallowed a closing bracket shows only lines later.
        unclosed = [holder.node.line for holder in self._open if holder.node.in_brackets]
        since = min([context.line, *unclosed])
        return pitfalls.syntax_error(self._file, problem, mark.line, mark.column, since)

    def _scalar(self, event: Any) -> None:
        mark = event.start_mark
        style = event.style or ""
        node = Scalar(self._file, mark.line, mark.column, event.value, style, event.end_mark.line)
        if event.tag:
            self._refuse_custom_tag(event)
        if style == "|" and self._open:
            parent = self._open[-1]
            if fault := pitfalls.row_fell_out(node, (parent.key or parent.node).column):
                raise Failure(fault)
        self._nodes += 1
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, 1, 0)
        self._add(node)

    def _begin(self, event: Any) -> None:
        if event.tag:
            self._refuse_custom_tag(event)
        self._limit_nesting(1, event)
        mark, flow = event.start_mark, bool(event.flow_style)
        node = (
            Mapping(self._file, mark.line, mark.column, {}, {}, flow)
            if type(event) is yaml.MappingStartEvent
            else Sequence(self._file, mark.line, mark.column, [], flow)
        )
        self._open.append(_Open(node, event.anchor, self._nodes))
        self._nodes += 1

    def _end(self, event: Any) -> None:
        done = self._open.pop()
        node = done.node
        if node.in_brackets and event.end_mark.line > node.line:
            hidden = pitfalls.taken_for_comment(self._file, range(node.line, event.end_mark.line))
            if hidden and hidden not in self.faults:
                self.faults.append(hidden)
        if isinstance(node, Mapping):
            for other in done.merged:
                node.values = other.values | node.values
                node.keys = other.keys | node.keys
        if done.anchor:
            size = self._nodes - done.nodes_before
            self._anchors[done.anchor] = _Anchored(node, size, done.height)
        self._add_tall(node, done.height)

    def _alias(self, event: Any) -> None:
        name = event.anchor
        if any(holder.anchor == name for holder in self._open):
            message = f"the alias *{name} stands inside the value that it names"
            raise self._failure("cycle", message, event, "a value cannot hold itself")
        if name not in self._anchors:
            hint = did_you_mean(name, self._anchors) or "an anchor comes first, in the same file"
            raise self._failure("unknown-alias", f"there is no anchor &{name}", event, hint)
        anchored = self._anchors[name]
        self._nodes += anchored.size
        self._aliased_nodes += anchored.size
        if self._aliased_nodes > MAX_ALIASED_NODES:
            message = f"aliases expand to more than {MAX_ALIASED_NODES:,} values"
            hint = "use fewer aliases inside aliases"
            raise self._failure("too-many-aliases", message, event, hint)
        self._limit_nesting(anchored.height, event)
        self._add_tall(anchored.node, anchored.height)

    def _add_tall(self, node: Node, height: int) -> None:
        if self._open and height >= self._open[-1].height:
            self._open[-1].height = height + 1
        self._add(node)

    def _add(self, node: Node) -> None:
        if not self._open:
            self.documents.append(node)
            return
        parent = self._open[-1]
        holder, key = parent.node, parent.key
        if isinstance(holder, Sequence):
            holder.items.append(node)
        elif key is None:
            if not isinstance(node, Scalar):
                message, hint = "a key must be plain text", "quote it if it has brackets"
                raise Failure(Diagnostic("error", "yaml-syntax", message, node.position, hint))
            parent.key = node
        else:
            parent.key = None
            if key.text == "<<" and not key.style:
                self._merge(parent, node)
            elif key.text in holder.values:
                self.faults.append(given_twice(key, holder.keys[key.text]))
            else:
                holder.values[key.text], holder.keys[key.text] = node, key

    def _merge(self, parent: _Open, node: Node) -> None:
        self.has_links = True
        for other in node.items if isinstance(node, Sequence) else [node]:
            if isinstance(other, Mapping):
                parent.merged.append(other)
            else:
                message, hint = "<< merges mappings only", "write it as <<: *anchor"
                self.faults.append(Diagnostic("error", "wrong-type", message, other.position, hint))

    def _limit_nesting(self, height: int, event: Any) -> None:
        if len(self._open) + height > self._max_nesting:
            mark = event.start_mark
            raise Failure(_too_deep(self._file.position(mark.line, mark.column)))

    def _refuse_custom_tag(self, event: Any) -> None:
        if not event.tag.startswith("tag:yaml.org,2002:"):
            message = f"YAML takes {event.tag} for a tag, and recipes have none"
            raise self._failure("yaml-syntax", message, event, "quote text that begins with !")

    def _failure(self, rule: str, message: str, event: Any, hint: str) -> Failure:
        position = self._file.position(event.start_mark.line, event.start_mark.column)
        return Failure(Diagnostic("error", rule, message, position, hint))


def _too_deep(position: Position) -> Diagnostic:
    message = f"values are nested more than {MAX_NESTING} deep"
    return Diagnostic("error", "too-deep", message, position, "look for an unclosed bracket")


def given_twice(again: Scalar, first: Scalar) -> Diagnostic:
    return Diagnostic(
        "error",
        "duplicate",
        f"'{again.text}' is given twice",
        again.position,
        "remove or rename one of the two",
        (Note("it is also given here", first.position),),
    )
