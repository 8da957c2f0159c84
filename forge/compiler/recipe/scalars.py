"""How numbers, truths, names and colours are spelled in recipes."""

import math
import re
import unicodedata
from itertools import pairwise
from typing import Any

from forge.compiler.recipe.shapes import Shape
from forge.diagnostics import Refusal

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_WHOLE = re.compile(r"[+-]?\d{1,18}")
_NUMBER = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)(?:\s*/\s*([1-9]\d{0,17}))?")
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")
_COLOUR = re.compile(r"#?[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?|[^/]+/\d{1,9}")
_JOINER = "\N{ZERO WIDTH JOINER}"


def parse_scalar(text: str, shape: Shape) -> Any:
    """The value that `text` spells, or None."""
    if shape.sort == "whole":
        return int(text) if _WHOLE.fullmatch(text) else None
    if shape.sort == "number":
        number = _NUMBER.fullmatch(text)
        value = float(number[1]) / int(number[2] or 1) if number else math.inf
        return value if math.isfinite(value) else None
    if shape.sort == "truth":
        return TRUTHS.get(text.lower())
    if shape.sort == "word":
        return next((word for word in shape.words if str(word).lower() == text.lower()), None)
    return None


def parse_free_form(text: str) -> Any:
    if number := _JSON_NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def bound_fault(value: float, text: str, shape: Shape) -> Refusal | None:
    if shape.ge is not None and value < shape.ge:
        bound = f"at least {shape.ge:,}"
    elif shape.gt is not None and value <= shape.gt:
        bound = f"more than {shape.gt:,}"
    elif shape.le is not None and value > shape.le:
        bound = f"at most {shape.le:,}"
    elif shape.lt is not None and value >= shape.lt:
        bound = f"less than {shape.lt:,}"
    else:
        return None
    return Refusal("out-of-range", f"{text} is out of range", f"it must be {bound}")


def text_fault(text: str, shape: Shape) -> Refusal | None:
    if shape.form == "name" and (text in ("", "empty") or "+" in text or "/" in text):
        hint = "'+', '/' and the name 'empty' are reserved; choose another name"
        return Refusal("reserved-name", f"'{text}' cannot be a name", hint)
    if shape.form == "character" and len(text) != 1 and not _is_one_symbol(text):
        hint = "a key here stands for one cell or pixel"
        return Refusal("not-a-character", f"'{text}' is not a single character", hint)
    if shape.form == "colour" and not _COLOUR.fullmatch(text):
        return Refusal(
            "bad-colour", f"'{text}' is not a colour", "write rrggbb, rrggbbaa or ramp/step"
        )
    if shape.pattern and not re.search(shape.pattern, text):
        return Refusal(
            "bad-value", f"'{text}' is not allowed here", f"it must match {shape.pattern}"
        )
    return None


def _is_one_symbol(text: str) -> bool:
    """One letter with its marks, or one emoji with its modifiers."""
    return bool(text) and all(
        _JOINER in (before, letter)
        or (not letter.isascii() and unicodedata.category(letter) in ("Mn", "Mc", "Me", "Sk"))
        for before, letter in pairwise(text)
    )
