import pytest

from forge.compiler.decode.palette_files import read_palette
from forge.diagnostics import Refusal
from tests.support import SHARED, needs_shared

COLOURS = [(0, 17, 34), (255, 171, 5)]
FILES = {
    ".gpl": "GIMP Palette\nName: Été\nColumns: 8\n# note\n  0  17  34\tDeep 2\n\n255 171 5\n",
    ".GPL": "GIMP Palette\nChannels: RGBA\n#\n0 17 34 255 Deep\n255 171 5 255 Amber",
    ".pal": "JASC-PAL\n0100\n2\n0 17 34\n255 171 5\n",
    ".hex": "001122\n#FFab05\n\n",
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("suffix", FILES)
def test_palettes_as_they_are_saved(suffix, encoding, line_end):
    assert read_palette(FILES[suffix].replace("\n", line_end).encode(encoding), suffix) == COLOURS


@pytest.mark.parametrize(
    ("suffix", "data", "message"),
    [
        (".gpl", b"GIMP Palette\n\n1 2 256\n", "line 3 of the palette is '1 2 256', but should be"),
        (".gpl", b"GIMP Palette\r\n1 2\r\n", "line 2 of the palette is '1 2'"),
        (".gpl", b"1 2 3\n", "line 1 of the palette is '1 2 3', but should be 'GIMP Palette'"),
        (".gpl", b"GIMP Palette\n", "the palette has no colours"),
        (".pal", b"JASC-PAL\n0100\n1 2 3\n", "but should be a count of colours"),
        (".pal", b"JASC-PAL\n0100\n3\n1 2 3\n", "promises 3, but it has 1 colour"),
        (".pal", b"RIFF\x10\x04\0\0PAL data\xff", "this is a Microsoft RIFF palette"),
        (".pal", b"", "the palette has no colours"),
        (".hex", b"aabbcc\naabbc\n", "line 2 of the palette is 'aabbc'"),
        (".gpl", b"GIMP Palette\nName: \xe9t\xe9\n", "line 2 of the palette is not UTF-8 text"),
        (".act", b"abc", "forge does not read palettes from .act files"),
    ],
)
def test_faults_name_their_line(suffix, data, message):
    with pytest.raises(Refusal) as caught:
        read_palette(data, suffix)
    assert message in caught.value.message


@needs_shared
def test_real_palettes_agree_across_formats():
    paths = (SHARED / "samples" / "palettes").glob("*/*.[ghp][pea][lx]")
    read = {path.name: read_palette(path.read_bytes(), path.suffix) for path in paths}
    assert read["db16.gpl"][0] == (20, 12, 28)
    assert read["db16.gpl"] == read["db16-comments.gpl"] == read["db16.pal"][:16]
    assert read["db32.gpl"] == read["db32.pal"][:32]
    assert len(read["desolate-guest.hex"]) == 128
    assert read["invaders-birthright.hex"][0] == (0xFF, 0xF2, 0xB9)
