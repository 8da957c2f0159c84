"""The colours of GIMP (.gpl), JASC (.pal) and .hex palette files, in their order."""

import re
from collections.abc import Callable

from forge.compiler.recipe.files import decode_text
from forge.diagnostics import Refusal, counted

Rgb = tuple[int, int, int]
_Line = tuple[int, str]  # its number, from 1, and its text

_DECIMAL_COLOUR = re.compile(r"([0-9]{1,3})\s+([0-9]{1,3})\s+([0-9]{1,3})(?:\s.*)?")
_HEX_COLOUR = re.compile(r"#?([0-9a-fA-F]{6})")
_GPL_REMARKS = ("#", "Name:", "Columns:", "Channels:")
_CONVERT = "save it from your editor as a .gpl, JASC .pal or .hex file"
_MOST_QUOTED = 40


def read_palette(data: bytes, suffix: str) -> list[Rgb]:
    """`suffix` is the file name's, such as ".gpl". Names and alpha columns are ignored."""
    read = _READERS.get(suffix.lower())
    if read is None:
        kind = f"{suffix} files" if suffix else "files with no suffix"
        raise Refusal("palette-format", f"forge does not read palettes from {kind}", _CONVERT)
    if data.startswith(b"RIFF"):
        raise Refusal("palette-format", "this is a Microsoft RIFF palette", _CONVERT)
    try:
        lines = enumerate(re.split(r"\r\n?|\n", decode_text(data)), 1)
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        message = f"line {number} of the palette is not UTF-8 text"
        raise Refusal("palette-line", message, f"save it as UTF-8, or {_CONVERT}") from None
    colours = read([(number, text.strip()) for number, text in lines if text.strip()])
    if not colours:
        raise Refusal("palette-format", "the palette has no colours", _CONVERT)
    return colours


def _read_gpl(lines: list[_Line]) -> list[Rgb]:
    _check_first_line(lines, "GIMP Palette")
    return [_decimal_colour(line) for line in lines[1:] if not line[1].startswith(_GPL_REMARKS)]


def _read_jasc(lines: list[_Line]) -> list[Rgb]:
    _check_first_line(lines, "JASC-PAL")
    for line, meaning in zip(lines[1:3], ("the version, 0100", "a count of colours"), strict=False):
        if not re.fullmatch("[0-9]{1,9}", line[1]):
            raise _bad_line(line, meaning)
    colours = [_decimal_colour(line) for line in lines[3:]]
    if colours and len(colours) < int(lines[2][1]):
        number, promised = lines[2]
        raise Refusal(
            "palette-line",
            f"line {number} of the palette promises {promised}, "
            f"but it has {counted(len(colours), 'colour')}",
            "the file may be truncated: save it again, or mend the count",
        )
    return colours


def _read_hex(lines: list[_Line]) -> list[Rgb]:
    colours = []
    for line in lines:
        if not (match := _HEX_COLOUR.fullmatch(line[1])):
            raise _bad_line(line, "a colour such as 4a8250")
        red, green, blue = bytes.fromhex(match[1])
        colours.append((red, green, blue))
    return colours


def _check_first_line(lines: list[_Line], title: str) -> None:
    if lines and lines[0][1].casefold() != title.casefold():
        raise _bad_line(lines[0], f"'{title}'")


def _decimal_colour(line: _Line) -> Rgb:
    match = _DECIMAL_COLOUR.fullmatch(line[1])
    if not match or max(map(int, match.groups())) > 255:
        raise _bad_line(line, "red, green and blue, each from 0 to 255")
    return int(match[1]), int(match[2]), int(match[3])


def _bad_line(line: _Line, expected: str) -> Refusal:
    number, text = line
    quoted = text[:_MOST_QUOTED] + ("…" if len(text) > _MOST_QUOTED else "")
    message = f"line {number} of the palette is '{quoted}', but should be {expected}"
    return Refusal("palette-line", message, f"mend that line, or {_CONVERT}")


_READERS: dict[str, Callable[[list[_Line]], list[Rgb]]] = {
    ".gpl": _read_gpl,
    ".pal": _read_jasc,
    ".hex": _read_hex,
}
