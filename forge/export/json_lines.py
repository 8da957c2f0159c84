"""JSON with one entry a line, so that a small edit makes a small diff."""

from typing import Any

from msgspec import Raw
from msgspec.json import encode


def spread(entries: dict[str, Any] | list[Any]) -> Raw:
    if not entries:
        return Raw(encode(entries))
    if isinstance(entries, list):
        return Raw(b"[\n%b\n]" % b",\n".join(map(encode, entries)))
    lines = (b"%b: %b" % (encode(key), encode(value)) for key, value in entries.items())
    return Raw(b"{\n%b\n}" % b",\n".join(lines))


def document(entries: dict[str, Any]) -> bytes:
    return bytes(spread(entries)) + b"\n"
