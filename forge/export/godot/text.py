"""The text form that Godot's scenes and resources share."""

import re
from typing import Any

from msgspec.json import encode

_NOT_IN_NODE_NAMES = re.compile(r'[\x00-\x1f.:@/"%\\]')


def literal(value: Any) -> str:
    """Godot reads JSON's values as they are, but its strings cannot hold a NUL."""
    escaped = encode(value).decode()
    if "\\u0000" not in escaped:
        return escaped
    return re.sub(r"\\u0000|(\\.)", lambda found: found[1] or "\ufffd", escaped)


def section(header: str, fields: dict[str, Any] | None = None) -> str:
    """`fields` holds values that are already spelled in Godot's way."""
    lines = (f"{key} = {value}\n" for key, value in (fields or {}).items())
    return f"[{header}]\n{''.join(lines)}"


def resource_file(sections: list[str]) -> bytes:
    return "\n".join(sections).encode()


class NodeNames:
    """Hands out valid names, each once, for the children of one node."""

    def __init__(self) -> None:
        self._last_number: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = plain = _NOT_IN_NODE_NAMES.sub("_", wanted) or "_"
        while name in self._last_number:
            self._last_number[plain] += 1
            name = f"{plain}{self._last_number[plain]}"
        self._last_number[name] = 1
        return name
