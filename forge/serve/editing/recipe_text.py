"""A recipe file, changed value by value. All other characters stay, and so does its encoding."""

import codecs
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from forge.diagnostics import Diagnostic, Failure, Position, RecipePath
from forge.serve.editing.outline import LINE_BREAK, Span, outline
from forge.serve.editing.spelling import Value, as_read
from forge.serve.editing.splices import Splice, Splicer

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# These hold names that a user chose, where letter case counts. Fixed words may be in either case.
_NAMED = {"maps", "tiles", "tilesets", "legend", "buildings", "entities", "places", "layers"}
_NAMED |= {"sun", "anchors", "swap", "shadow_cells_on"}


class _Trail(Struct, frozen=True):
    """The way down a path, as far as a document spells it."""

    document: int
    spans: list[Span]  # the document, then the value at each step
    indices: list[int]
    rest: RecipePath


class RecipeText:
    """Each change raises `Failure`, and changes nothing, if it cannot be made safely."""

    def __init__(self, file: Path, data: bytes) -> None:
        self._file = file
        self._mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        self._encoding = _MARKS.get(self._mark) or json.detect_encoding(data)
        self._text = data.removeprefix(self._mark).decode(self._encoding)
        self._documents = outline(self._text)

    @property
    def data(self) -> bytes:
        return self._mark + self._text.encode(self._encoding)

    def get(self, path: RecipePath) -> Any:
        """The value as text, lists and mappings, or None if it is not spelled here."""
        trail = self._follow(path)
        return None if trail.rest or trail.spans[-1].is_null else trail.spans[-1].data()

    def put(self, path: RecipePath, value: Value) -> None:
        """Also makes what leads to it. One past a list's end adds an item."""
        trail, splicer = self._reach(path), Splicer(self._text)
        for step in reversed(trail.rest[1:]):
            value = {step: value} if isinstance(step, str) else [value]
        last, levels = trail.spans[-1], len(trail.rest) - 1
        if trail.rest and (last.form != "scalar" or not trail.indices):
            step = trail.rest[0]

            def add(data: Any) -> Any:
                new = as_read(value)
                return (data or {}) | {step: new} if isinstance(step, str) else [*data, new]

            self._change(trail, splicer.add(last, step, value, levels), add)
            return
        place = trail.spans[-2], trail.indices[-1]
        if trail.rest:
            value = {trail.rest[0]: value} if isinstance(trail.rest[0], str) else [value]
            splices = splicer.fill(*place, value, levels + 1)
        else:
            self._refuse_shared(last.descendants())
            splices = splicer.replace(*place, value)
        self._change(trail, splices, lambda _: as_read(value))

    def widen(self, path: RecipePath, key: str) -> None:
        """Spells out a short form: `tiled: town.tmx` becomes `tiled: {map: town.tmx}`."""
        trail = self._reach(path)
        if not (trail.rest or trail.spans[-1].is_null or trail.spans[-1].form == "mapping"):
            splices = Splicer(self._text).widen(trail.spans[-2], trail.indices[-1], key)
            self._change(trail, splices, lambda data: {key: data})

    def rename(self, path: RecipePath, name: str) -> None:
        trail, index = self._holder_of(path)
        old = trail.spans[-1].keys[index].text
        splices = Splicer(self._text).rename(trail.spans[-1], index, name)
        self._change(trail, splices, lambda data: {name if k == old else k: data[k] for k in data})

    def remove(self, path: RecipePath) -> None:
        trail, index = self._holder_of(path)
        holder = trail.spans[-1]
        self._refuse_shared(span for span in holder.values[index].descendants() if span.anchor)
        if len(holder.values) == 1 and trail.indices:
            self.put(path[:-1], {} if holder.keys else [])
            return

        def drop(data: Any) -> Any:
            del data[holder.keys[index].text if holder.keys else index]
            return data

        self._change(trail, Splicer(self._text).remove(holder, index), drop)

    def redraw(
        self, path: RecipePath, rows: Mapping[int, tuple[Sequence[str], Sequence[str]]]
    ) -> None:
        """Changes a block of characters. `rows` has, by line, its symbols before and after."""
        trail = self._reach(path)
        lines = trail.spans[-1].text.split("\n")
        for number, (_, after) in rows.items():
            lines[number] = "".join(after).rstrip(" ")
        text = "\n".join(lines)
        if trail.spans[-1].style != "|":
            self.put(path, text)
        else:
            splices = Splicer(self._text).redraw(trail.spans[-1], rows)
            self._change(trail, splices, lambda _: text.rstrip("\n"))

    def _follow(self, path: RecipePath) -> _Trail:
        """In the document that spells most of it."""
        trails = []
        for number, document in enumerate(self._documents or [Span("mapping", 0, 0)]):
            spans, indices = [document], list[int]()
            while (index := _index(spans[-1], path, len(indices))) is not None:
                spans.append(spans[-1].values[index])
                indices.append(index)
            trails.append(_Trail(number, spans, indices, path[len(indices) :]))
        return min(reversed(trails), key=lambda trail: (len(trail.rest), trail.spans[0].is_null))

    def _reach(self, path: RecipePath) -> _Trail:
        trail = self._follow(path)
        self._refuse_shared(trail.spans)
        if trail.rest and (lender := _lender(trail.spans[-1], path, len(trail.indices))):
            self._refuse_shared([lender])
            message = f"`{trail.rest[0]}` comes from a mapping that `<<` merges in"
            raise self._failure("shared-value", message, lender, "write it out beside the `<<`")
        return trail

    def _holder_of(self, path: RecipePath) -> tuple[_Trail, int]:
        trail = self._follow(path)
        if trail.rest:
            self._reach(path)
            message = f"the recipes do not spell out `{path[-1]}`"
            raise self._failure("not-editable", message, trail.spans[-1], None)
        self._refuse_shared(trail.spans[:-1])
        return _Trail(trail.document, trail.spans[:-1], trail.indices[:-1], ()), trail.indices[-1]

    def _refuse_shared(self, spans: Iterable[Span]) -> None:
        for span in spans:
            if span.form == "alias":
                message = f"this value comes from the alias *{span.text}, which others may share"
            elif span.anchor:
                message = (
                    f"this value has the anchor &{span.anchor}, so its aliases would change too"
                )
            else:
                continue
            hint = "write the value out in place of the alias, or change it in a text editor"
            raise self._failure("shared-value", message, span, hint)

    def _change(
        self, trail: _Trail, splices: Iterable[Splice], meaning: Callable[[Any], Any]
    ) -> None:
        """Keeps the new text only if it means just what it should: YAML has too many forms."""
        expected = holder = [document.data() for document in self._documents] or [""]
        step: Any = trail.document
        for span, index in zip(trail.spans, trail.indices, strict=False):
            holder, step = holder[step], span.keys[index].text if span.keys else index
        holder[step] = meaning(holder[step])
        text = Splicer(self._text).applied(list(splices))
        try:
            documents = outline(text)
        except yaml.YAMLError:
            documents = []
        if [document.data() for document in documents] != expected:
            message = "this is written in a form that the page cannot change without harm"
            hint = "make the change in a text editor"
            raise self._failure("not-editable", message, trail.spans[-1], hint)
        self._text, self._documents = text, documents

    def _failure(self, rule: str, message: str, span: Span, hint: str | None) -> Failure:
        before = LINE_BREAK.split(self._text[: span.start])
        line = LINE_BREAK.split(self._text)[len(before) - 1]
        position = Position(str(self._file), len(before), len(before[-1]) + 1, line)
        return Failure(Diagnostic("error", rule, message, position, hint))


def _index(holder: Span, path: RecipePath, depth: int) -> int | None:
    if depth == len(path):
        return None
    index = holder.index_of(path[depth])
    if index is None and not (depth and path[depth - 1] in _NAMED):
        return next(
            (n for n, key in enumerate(holder.keys) if key.text.lower() == path[depth]), None
        )
    return index


def _lender(holder: Span, path: RecipePath, depth: int) -> Span | None:
    """What `<<` merges into a mapping, if the path's next key comes from there."""
    if (index := holder.index_of("<<")) is None:
        return None
    merged = holder.values[index]
    for lender in merged.values if merged.form == "sequence" else [merged]:
        source = lender.target or lender
        if _index(source, path, depth) is not None or _lender(source, path, depth):
            return lender
    return None
