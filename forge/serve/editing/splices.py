"""The least change of characters that adds, replaces or removes a value, in either YAML style."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from forge.serve.editing.outline import LINE_BREAK, Span
from forge.serve.editing.spelling import Value, as_read, entry_lines, inline

_COMMENT = r"\#[^\r\n\x85\u2028\u2029]*+"
_COMMA = re.compile(rf"(?:\s|{_COMMENT})*,")
_COLON = re.compile(r"\s*:")
_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*\s+)*")


class Splice(Struct, frozen=True, order=True):
    start: int
    end: int
    text: str = ""


class Splicer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._line_break = found[0] if (found := re.search("\r\n|[\r\n]", text)) else "\n"

    def applied(self, splices: list[Splice]) -> str:
        kept, parts = 0, []
        for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
            parts += [self._text[kept : splice.start], splice.text]
            kept = splice.end
        return "".join([*parts, self._text[kept:]])

    def replace(self, holder: Span, index: int, value: Value) -> Iterator[Splice]:
        old = holder.values[index]
        if old.data() == as_read(value):
            return
        is_list = isinstance(value, list | tuple) and old.form == "sequence"
        if isinstance(value, Sequence) and is_list and len(value) == len(old.values):
            for number, item in enumerate(value):
                yield from self.replace(old, number, item)
        else:
            yield self._respell(holder, index, inline(value, holder.in_brackets))

    def widen(self, holder: Span, index: int, key: str) -> Iterator[Splice]:
        """`value` becomes `{key: value}`."""
        old = holder.values[index]
        spelled = self._text[self._after_anchor(old) : old.end]
        if not old.in_brackets and not holder.in_brackets and old.style not in ("'", '"'):
            spelled = inline(old.data(), in_brackets=True)
        yield self._respell(holder, index, f"{{{inline(key, True)}: {spelled}}}")

    def rename(self, holder: Span, index: int, name: str) -> Iterator[Splice]:
        key = holder.keys[index]
        yield Splice(key.start, key.end, inline(name, holder.in_brackets))

    def fill(self, holder: Span, index: int, value: Value, levels_open: int) -> Iterator[Splice]:
        """Gives a collection to a key that has nothing after it."""
        old = holder.values[index]
        if holder.in_brackets or not holder.keys or not old.is_blank:
            yield from self.replace(holder, index, value)
            return
        _, *lines = entry_lines("key", value, levels_open)
        yield self._lines_after(old.end, lines, self._column(holder.keys[index].start))

    def add(self, holder: Span, key: str | int, value: Value, levels_open: int) -> Iterator[Splice]:
        """After the last entry."""
        if holder.in_brackets:
            lead = f"{inline(key, True)}: " if isinstance(key, str) else ""
            yield from self._add_in_brackets(holder, lead + inline(value, True))
        elif not holder.values:  # a document that holds nothing yet
            yield self._lines_after(
                len(self._text), [*entry_lines(str(key), value, levels_open)], 0
            )
        else:
            lines = (
                [*entry_lines(key, value, levels_open)]
                if isinstance(key, str)
                else [f"- {inline(value)}"]
            )
            column = self._column(self._entry_start(holder, len(holder.values) - 1))
            yield self._lines_after(holder.end, lines, column)

    def remove(self, holder: Span, index: int) -> Iterator[Splice]:
        """An entry on lines of its own goes with them. The holder must have another."""
        start, end = self._entry_start(holder, index), holder.values[index].end
        if holder.in_brackets:
            if comma := _COMMA.match(self._text, end):
                if "#" in comma[0]:
                    yield Splice(comma.end() - 1, comma.end())
                else:
                    end = comma.end()
            elif before := _COMMA.match(self._text, holder.values[index - 1].end):
                if self._text[before.end() : start].strip(" "):
                    yield Splice(before.end() - 1, before.end())
                else:
                    start = before.end() - 1
        line_start, line_end = start - self._column(start), self._line_end(end)
        rest = self._text[end:line_end]
        if self._text[line_start:start].strip() or rest.strip()[:1] not in ("", "#"):
            if not holder.in_brackets:  # the first key after a list's dash
                end = self._entry_start(holder, index + 1)
            elif self._text[start] != "," and not rest.strip().startswith("#"):
                end += len(rest) - len(rest.lstrip(" "))
            yield Splice(start, end)
        elif found := LINE_BREAK.match(self._text, line_end):
            yield Splice(line_start, found.end())
        else:
            yield Splice(len(self._text[:line_start].removesuffix(self._line_break)), line_end)

    def redraw(
        self, block: Span, rows: Mapping[int, tuple[Sequence[str], Sequence[str]]]
    ) -> Iterator[Splice]:
        """Of a block after `|`. `rows` has, by line, each cell's symbol before and after."""
        breaks = [found.end() for found in LINE_BREAK.finditer(self._text, block.start, block.end)]
        number, first = next((n, row) for n, row in enumerate(block.text.split("\n")) if row)
        line = self._text[breaks[number] : self._line_end(breaks[number])]
        indent = len(line) - len(line.lstrip(" ")) - (len(first) - len(first.lstrip(" ")))
        for number, (before, after) in rows.items():
            start, end = breaks[number], self._line_end(breaks[number])
            line, at = self._text[start:end].ljust(indent), indent
            cells = []
            for old, new in zip(before, after, strict=True):
                stop = _symbol_end(line, at, old)
                cells.append((line[at:stop] or old) if old == new else new)
                at = stop
            row = line[:indent] + "".join(cells) + line[at:]
            yield Splice(
                start, end, row if line.strip() and line.endswith(" ") else row.rstrip(" ")
            )

    def _respell(self, holder: Span, index: int, spelled: str) -> Splice:
        old = holder.values[index]
        colon = _COLON.match(self._text, holder.keys[index].end) if holder.keys else None
        if colon and (old.is_blank or (old.values and not old.in_brackets)):
            return Splice(colon.end(), max(old.end, colon.end()), f" {spelled}")
        return Splice(self._after_anchor(old), old.end, spelled)

    def _add_in_brackets(self, holder: Span, entry: str) -> Iterator[Splice]:
        if not holder.values:
            yield Splice(holder.end - 1, holder.end - 1, entry)
            return
        start, end = self._entry_start(holder, len(holder.values) - 1), holder.values[-1].end
        column, comma = self._column(start), _COMMA.match(self._text, end)
        last = comma.end() if comma else end
        if self._text[start - column : start].strip() or self._line_end(last) >= holder.end:
            yield Splice(end, end, f", {entry}")
            return
        if not comma:
            yield Splice(end, end, ",")
        yield self._lines_after(last, [entry + "," * bool(comma)], column)

    def _lines_after(self, offset: int, lines: list[str], column: int) -> Splice:
        at = self._line_end(offset)
        text = "".join(self._line_break + " " * column + line for line in lines)
        if self._column(at) == 0:
            text = text.removeprefix(self._line_break) + self._line_break
        return Splice(at, at, text)

    def _entry_start(self, holder: Span, index: int) -> int:
        if holder.keys:
            return holder.keys[index].start
        if holder.in_brackets:
            return holder.values[index].start
        after = holder.values[index - 1].end if index else self._after_anchor(holder)
        dash = re.compile(rf"(?:\s|{_COMMENT})*-").match(self._text, after)
        return dash.end() - 1 if dash else after

    def _after_anchor(self, span: Span) -> int:
        found = _ANCHOR_OR_TAG.match(self._text, span.start, span.end)
        return found.end() if found else span.start

    def _column(self, offset: int) -> int:
        return offset - 1 - max(self._text.rfind(end, 0, offset) for end in "\r\n\x85\u2028\u2029")

    def _line_end(self, offset: int) -> int:
        found = LINE_BREAK.search(self._text, offset)
        return found.start() if found else len(self._text)


def _symbol_end(line: str, start: int, symbol: str) -> int:
    """A file may spell an accented letter with more code points than the compiler does."""
    longest = len(unicodedata.normalize("NFD", symbol))
    ends = range(start + 1, start + longest + 1)
    fits = (end for end in ends if unicodedata.normalize("NFC", line[start:end]) == symbol)
    return next(fits, start)
