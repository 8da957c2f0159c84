"""Where each value of a YAML text begins and ends, counted in the text as it was saved."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, Literal

import yaml
from msgspec import Struct

LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class Span(Struct, eq=False):
    form: Literal["scalar", "alias", "mapping", "sequence"]
    start: int
    end: int  # after its last character that is neither blank nor a comment
    text: str = ""  # a scalar's value, or the anchor that an alias names
    style: str = ""  # a scalar's quote or block mark, or a collection's opening bracket
    keys: list["Span"] = []
    values: list["Span"] = []
    anchor: str | None = None  # only if an alias names it
    target: "Span | None" = None  # of an alias

    @property
    def is_blank(self) -> bool:
        return self.form == "scalar" and not self.style and not self.text

    @property
    def is_null(self) -> bool:
        return self.form == "scalar" and not self.style and self.text.lower() in ("", "~", "null")

    @property
    def in_brackets(self) -> bool:
        return self.style in ("{", "[")

    def index_of(self, step: str | int) -> int | None:
        if isinstance(step, int):
            return step if self.form == "sequence" and step < len(self.values) else None
        names = [key.text for key in self.keys]
        return names.index(step) if step in names else None

    def descendants(self) -> Iterator["Span"]:
        yield self
        for inner in (*self.keys, *self.values):
            yield from inner.descendants()

    def data(self) -> Any:
        """Its value, in which every scalar is text, and an alias is its own name."""
        if self.form == "mapping":
            return {k.text: v.data() for k, v in zip(self.keys, self.values, strict=True)}
        if self.form == "sequence":
            return [value.data() for value in self.values]
        return f"*{self.text}" if self.form == "alias" else self.text.rstrip("\n")


def outline(text: str) -> list[Span]:
    """A span for each document. Raises `yaml.YAMLError`."""
    lines = LINE_BREAK.split(text)
    ends = [len(found) for found in LINE_BREAK.findall(text)]
    starts = [0, *accumulate(len(line) + end for line, end in zip(lines, ends, strict=False))]

    def offset(mark: Any) -> int:
        return int(starts[mark.line] + mark.column) if mark.line < len(lines) else len(text)

    documents = Span("sequence", 0, 0)
    holders, anchors = [documents], dict[str, Span]()
    # As the compiler reads it: without the spaces at a line's end.
    events: Iterator[Any] = yaml.parse("\n".join(x.rstrip(" \t") for x in lines), yaml.CBaseLoader)
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            done = holders.pop()
            done.end = offset(event.end_mark) if done.in_brackets else done.values[-1].end
        elif isinstance(event, yaml.NodeEvent):
            span = _span(event, offset(event.start_mark), offset(event.end_mark), text)
            if span.form == "alias":
                span.target = anchors[span.text]
                span.target.anchor = span.text
            elif event.anchor:
                anchors[event.anchor] = span
            holder = holders[-1]
            is_key = holder.form == "mapping" and len(holder.keys) == len(holder.values)
            (holder.keys if is_key else holder.values).append(span)
            if isinstance(event, yaml.CollectionStartEvent):
                holders.append(span)
    return documents.values


def _span(event: Any, start: int, end: int, text: str) -> Span:
    if isinstance(event, yaml.AliasEvent):
        return Span("alias", start, end, event.anchor or "")
    if isinstance(event, yaml.ScalarEvent):
        value, style = unicodedata.normalize("NFC", event.value), event.style or ""
        if style in ("|", ">"):
            end = start + len(text[start:end].rstrip(" \t\r\n\x85\u2028\u2029"))
        return Span("scalar", start, end, value, style)
    if isinstance(event, yaml.MappingStartEvent):
        return Span("mapping", start, end, style="{" if event.flow_style else "")
    return Span("sequence", start, end, style="[" if event.flow_style else "")
