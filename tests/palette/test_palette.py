from itertools import pairwise

import numpy as np
import pytest
import yaml

from forge.raster.png_write import encode_png
from tests.decode import aseprite_writer as ase
from tests.palette.shade_measure import DARK_LUMA, SHEETS, is_good_shade, luma, share_well_shaded
from tests.support import SHARED, forge, needs_shared, read_picture, write_project


def rgb(text):
    return tuple(bytes.fromhex(text.removeprefix("#")))


def shades_in(text):
    shades = {}
    for ramp in yaml.safe_load(text)["ramps"].values():
        for below, above in pairwise(map(rgb, ramp)):
            assert shades.setdefault(above, below) == below, "two ramps disagree"
            assert luma(below) < luma(above)
    return shades


def image_of(folder, colours, name="art.png"):
    """One pixel of each colour, given as hex or as numbers."""
    row = [(*(rgb(colour) if isinstance(colour, str) else colour), 255)[:4] for colour in colours]
    return write_project(folder, {name: encode_png(np.array([row], np.uint8))}) / name


def printed(*arguments):
    result = forge("palette", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


@needs_shared
@pytest.mark.parametrize("name", SHEETS)
def test_real_sheets_get_shades_of_their_own_hue(name):
    path = SHARED / "samples" / SHEETS[name]
    pixels, shades = read_picture(path), shades_in(printed(path))
    assert share_well_shaded(pixels, shades) >= 0.95
    by_luma = sorted(shades, key=luma)
    assert share_well_shaded(pixels, {hi: lo for lo, hi in pairwise(by_luma)}) < 0.5  # a control


@pytest.mark.parametrize("count", [4, 32, 300])
def test_any_colours_get_shades_of_their_own_hue(tmp_path, count):
    path = image_of(tmp_path, np.random.default_rng(count).integers(256, size=(count, 3)))
    assert share_well_shaded(read_picture(path), shades_in(printed(path))) >= 0.95


def test_the_arts_own_steps_are_used_and_only_added_ones_are_marked(tmp_path):
    colours = ["6aa35a", "4a8250", "a0a0a0", "c8c8c8", "000000"]
    green, grey, black = printed(image_of(tmp_path, colours)).splitlines()[1:]
    added = green.split('"')[1]
    assert green == f'  green: ["{added}", "#4a8250", "#6aa35a"]  # {added[1:]} is added'
    assert '"#a0a0a0", "#c8c8c8"]' in grey
    assert black == '  grey-2: ["#000000"]'


@pytest.mark.parametrize("colour", ["c83c32", "e0a060", "f0e080", "60a850", "4080d0", "b0b0b0"])
def test_an_added_step_is_darker_and_cooler(tmp_path, colour):
    [(colour, shade)] = shades_in(printed(image_of(tmp_path, [colour]))).items()
    assert is_good_shade(colour, shade)
    assert shade[2] / sum(shade) > colour[2] / sum(colour)


def test_near_duplicates_share_a_shade(tmp_path):
    text = printed(image_of(tmp_path, ["d0a070", "d0a070", "d1a170", "a87c54", "a97b54"]))
    shades = shades_in(text)
    assert shades[rgb("d0a070")] == shades[rgb("d1a170")] == rgb("a87c54")
    assert shades[rgb("a87c54")] == shades[rgb("a97b54")]
    assert "# near-duplicate of d0a070" in text


def test_a_faint_texture_keeps_its_contrast_in_shadow(tmp_path):
    specks = ["70a030", "78a836", "80b03c"]
    shades = shades_in(printed(image_of(tmp_path, [*specks, specks[1], "507828"])))
    dim, middle, bright = (luma(shades[rgb(colour)]) for colour in specks)
    assert dim + 0.01 < middle < bright - 0.01


def test_a_gradient_stays_a_gradient_and_nothing_is_lightened(tmp_path):
    shades = shades_in(printed(image_of(tmp_path, [(level,) * 3 for level in range(256)])))
    assert all(is_good_shade(*pair) for pair in shades.items() if luma(pair[0]) >= DARK_LUMA)
    assert len(set(shades.values())) > 30


def test_images_are_pooled_in_any_order_and_only_unseen_pixels_are_left_out(tmp_path):
    one = image_of(tmp_path, ["6aa35a", "ff00ff00"], "one.png")
    two = image_of(tmp_path, ["4a825080", "c83c32"], "two.png")
    assert printed(one, two) == printed(two, one)
    assert set(shades_in(printed(one, two))) == {rgb("6aa35a"), rgb("4a8250"), rgb("c83c32")}


def test_aseprite_frames_and_hidden_layers_count(tmp_path):
    red, green, blue = (200, 60, 50), (96, 168, 80), (64, 128, 208)
    first = [ase.layer("summer"), ase.layer("winter", visible=False)]
    first += [ase.cel(0, [[(*red, 255)]]), ase.cel(1, [[(*blue, 255)]])]
    data = ase.sprite((1, 1), first, [ase.cel(0, [[(*green, 255)]])])
    write_project(tmp_path, {"art.aseprite": data})
    assert set(shades_in(printed(tmp_path / "art.aseprite"))) == {red, green, blue}


def test_an_aseprite_file_with_too_much_to_draw_is_refused(tmp_path):
    write_project(tmp_path, {"long.aseprite": ase.sprite((1024, 1024), *[[]] * 1025)})
    result = forge("palette", tmp_path / "long.aseprite")
    assert result.exit_code == 1
    assert "make 1,025 pictures" in result.stderr


def test_a_photograph_gets_ramps_for_its_commonest_colours_and_a_warning(tmp_path):
    rare = [(level, step * 32, 7) for level in range(256) for step in range(8)]
    result = forge("palette", image_of(tmp_path, rare + [(250, 250, 250)] * 2048))
    assert result.exit_code == 0
    assert (250, 250, 250) in shades_in(result.stdout)
    assert "only the 1,024 commonest colours have ramps, which covers 74%" in result.stderr


def test_the_swatch_shows_every_step(tmp_path):
    art, swatch = image_of(tmp_path, ["6aa35a", "4a8250", "c83c32"]), tmp_path / "new" / "s.png"
    shades = shades_in(printed(art, "--swatch", swatch))
    shown = set(map(tuple, read_picture(swatch)[..., :3].reshape(-1, 3).tolist()))
    assert shown >= {*shades, *shades.values()}


@pytest.mark.parametrize("name", ["art.png", "ramps.yaml", "art.png/below.png"])
def test_a_swatch_that_would_spoil_a_file_is_a_wrong_call(tmp_path, name):
    art = image_of(tmp_path, ["6aa35a"])
    before = art.read_bytes()
    assert forge("palette", art, "--swatch", tmp_path / name).exit_code == 2
    assert (list(tmp_path.iterdir()), art.read_bytes()) == ([art], before)


def test_bad_images_print_no_ramps(tmp_path):
    clear = image_of(tmp_path, ["11223300"])
    write_project(tmp_path, {"cut.png": clear.read_bytes()[:40]})
    for name, text in (("art.png", "no-colours"), ("cut.png", "cut.png:1:1: error[image-trunc")):
        result = forge("palette", tmp_path / name)
        assert (result.exit_code, result.stdout) == (1, "")
        assert text in result.stderr
    assert forge("palette", tmp_path / "absent.png").exit_code == 2


@needs_shared
@pytest.mark.parametrize("name", SHEETS)
def test_the_build_shades_a_whole_sheet_along_the_printed_ramps(tmp_path, name):
    path = SHARED / "samples" / SHEETS[name]
    pixels, text = read_picture(path), printed(path)
    colours = np.unique(pixels[pixels[..., 3] > 0], axis=0)
    cell = np.resize(colours, (16, 16, 4))
    kit = """
        shadows: {wall_foot: 16}
        sheets: {all: {image: ../all.png}}
        tiles: {floor: {kind: ground, art: all/0}, wall: {kind: wall, art: all/0}}
        maps:
          town:
            ground: floor
            legend: {f: floor, w: wall}
            grid: |
              w
              f
    """
    files = {"recipes/ramps.yaml": text, "town/town.yaml": kit, "all.png": encode_png(cell)}
    result = forge("render", write_project(tmp_path, files), "--plain", "-o", tmp_path / "s.png")
    assert (result.exit_code, result.stderr) == (0, "")
    shades = shades_in(text)
    expected = [[list(shades[tuple(pixel[:3])]) for pixel in row] for row in cell.tolist()]
    assert read_picture(tmp_path / "s.png")[16:, :, :3].tolist() == expected
