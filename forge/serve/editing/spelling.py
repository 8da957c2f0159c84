"""Values as a person would type them into a recipe."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

Value = str | int | float | bool | Sequence["Value"] | Mapping[str, "Value"]

INDENT = "  "
_LONGEST_LINE = 88
_WORDS = re.compile(r"(?:\.*/|\w)[\w./-]*(?: [\w./-]+)*")
_WORDS_AND_COMMAS = re.compile(r"\w[\w./-]*(?:,? [\w./-]+)*")


def inline(value: Value, in_brackets: bool = False) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if not isinstance(value, str) and isinstance(value, Sequence):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    text = as_text(value)
    is_plain = (_WORDS if in_brackets else _WORDS_AND_COMMAS).fullmatch(text)
    if not isinstance(value, str) or (is_plain and text.lower() != "null"):
        return text
    return json.dumps(text, ensure_ascii=False)  # YAML's double quotes take JSON's escapes


def entry_lines(key: str, value: Value, levels_open: int = 0) -> Iterator[str]:
    """A mapping takes a line for each key for `levels_open` levels, and wherever one is long."""
    lead = f"{inline(key)}:"
    if isinstance(value, str) and "\n" in value and not value.lstrip("\n").startswith(" "):
        yield f"{lead} |"
        yield from (INDENT + row for row in value.rstrip("\n").split("\n"))
        return
    line = f"{lead} {inline(value)}"
    if isinstance(value, Mapping) and value and (levels_open > 0 or _is_unwieldy(line)):
        yield lead
        for name, item in value.items():
            yield from (INDENT + row for row in entry_lines(name, item, levels_open - 1))
    elif isinstance(value, list) and value and levels_open > 0:
        yield lead
        yield from (f"{INDENT}- {inline(item)}" for item in value)
    else:
        yield line


def as_read(value: Value) -> Value:
    """What reading its spelling gives: every scalar as text."""
    if isinstance(value, Mapping):
        return {key: as_read(item) for key, item in value.items()}
    if not isinstance(value, str) and isinstance(value, Sequence):
        return [as_read(item) for item in value]
    return as_text(value).rstrip("\n")


def as_text(value: str | float) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)


def _is_unwieldy(line: str) -> bool:
    return len(line) > _LONGEST_LINE or "\\n" in line
