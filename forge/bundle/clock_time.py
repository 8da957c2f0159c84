"""Times of day, as recipes and the command line spell them."""

import re

from forge.diagnostics import Refusal


def parse_minute(text: str) -> int:
    """Minutes after 00:00."""
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text.strip())
    if not found:
        hint = "write HH:MM on a 24-hour clock, from 00:00 to 23:59"
        raise Refusal("bad-time", f"'{text}' is not a time of day", hint)
    return int(found[1]) * 60 + int(found[2])


def format_minute(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
