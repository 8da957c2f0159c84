"""Properties that an editor holds for the game."""

from typing import Any


def in_order(value: Any) -> Any:
    """Free-form data with sorted keys and no `.0`, so that all formats give the same bytes."""
    if isinstance(value, dict):
        return {key: in_order(value[key]) for key in sorted(value)}
    if isinstance(value, list):
        return [in_order(item) for item in value]
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    return int(value) if is_whole else value
