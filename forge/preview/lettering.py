"""Labels in any script. A character that no font has is spelled as its code point."""

from contextlib import suppress
from functools import cache
from itertools import groupby

from PIL import ImageDraw, ImageFont

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont
Ink = tuple[int, int, int, int]

# Pillow's own font has little beyond ASCII. These come with Linux, macOS or Windows.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "Arial Unicode.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
)
_IN_NO_FONT = "\U0010fffe"


def text_width(text: str, size_px: int) -> int:
    return round(sum(font.getlength(run) for font, run in _runs(text, size_px)))


def write(
    draw: ImageDraw.ImageDraw, at: tuple[int, int], text: str, size_px: int, ink: Ink
) -> None:
    """`at` is the left end of the baseline."""
    x: float = at[0]
    for font, run in _runs(text, size_px):
        draw.text((x, at[1]), run, ink, font, anchor="ls")
        x += font.getlength(run)


def _runs(text: str, size_px: int) -> list[tuple[Font, str]]:
    own = _own_font(size_px)
    if text.isascii() and text.isprintable():
        return [(own, text)]
    runs = []
    for font, characters in groupby(text, lambda character: _font_with(character, size_px)):
        spelled = (each if font else f"<U+{ord(each):04X}>" for each in characters)
        runs.append((font or own, "".join(spelled)))
    return runs


@cache
def _font_with(character: str, size_px: int) -> Font | None:
    if character.isprintable():
        for font in (_own_font(size_px), *_system_fonts(size_px)):
            if list(font.getmask(character)) != list(font.getmask(_IN_NO_FONT)):
                return font
    return None


@cache
def _own_font(size_px: int) -> Font:
    return ImageFont.load_default(size_px)


@cache
def _system_fonts(size_px: int) -> list[Font]:
    fonts: list[Font] = []
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            fonts.append(ImageFont.truetype(name, size_px))
    return fonts
