import numpy as np
import pytest

from forge.compiler.sprites.built_in import BUILT_IN
from forge.diagnostics import Failure
from forge.raster.png_write import encode_png

DOT = '{key: {a: red/1}, pixels: "a.\\n.a\\n"}'


def picture(width, height):
    pixels = np.random.default_rng(1).integers(1, 256, (height, width, 4), np.uint8)
    return pixels, encode_png(pixels)


@pytest.mark.parametrize("name", [*BUILT_IN, "walker", "hen", "鶏"])
def test_an_image_replaces_or_adds_any_sprite(build, name):
    pixels, png = picture(11, 7)
    bundle = build(f"sprites: {{{name}: {{image: mine.png}}}}", mine=png)
    assert np.array_equal(bundle.sprite_frames(name), [pixels])
    is_texture = name in ("glow", "cloud", "fog")
    assert bundle.town.sprites[name].image == (f"{name}.png" if is_texture else "town.png")


def test_frames_are_cut_along_the_rows(build):
    pixels, png = picture(6, 4)
    recipe = "sprites: {hen: {image: a.png, frame_size: [3, 2], ticks: 5, animations: {b: [3, 0]}}}"
    bundle = build(recipe, a=png)
    quarters = [pixels[:2, :3], pixels[:2, 3:], pixels[2:, :3], pixels[2:, 3:]]
    assert np.array_equal(bundle.sprite_frames("hen"), quarters)
    assert bundle.town.sprites["hen"].ticks == [5] * 4
    assert bundle.town.sprites["hen"].animations == {"b": [3, 0]}


def test_a_strip_of_the_usual_frames_is_cut(build):
    pixels, png = picture(24, 8)
    bundle = build("sprites: {splash: {image: a.png}}", a=png)
    assert np.array_equal(bundle.sprite_frames("splash"), np.split(pixels, 3, axis=1))


def test_a_sheets_cell_is_a_sprite(build):
    pixels, png = picture(8, 4)
    bundle = build("sheets: {fx: {image: a.png}}\nsprites: {smoke: fx/1}", a=png)
    assert np.array_equal(bundle.sprite_frames("smoke"), [pixels[:, 4:]])


@pytest.mark.parametrize(
    ("columns", "rows", "walk_east", "idle_east"),
    [(6, 4, [12, 13, 14, 15], [16, 17]), (3, 4, [6, 7, 8], [6]), (2, 1, [0, 1], [0])],
)
def test_a_walkers_rows_are_its_facings(build, columns, rows, walk_east, idle_east):
    _, png = picture(columns * 2, rows * 3)
    bundle = build("sprites: {walker: {image: a.png, frame_size: [2, 3]}}", a=png)
    runs = bundle.town.sprites["walker"].animations
    assert (len(runs), runs["walk-east"], runs["idle-east"]) == (8, walk_east, idle_east)


def test_a_walker_made_of_art_for_each_walk(build):
    bundle = build(f"""
        sprites:
          walker:
            animations:
              walk-south: {{frames: [{DOT}, {DOT}]}}
              walk-north: {DOT}
              walk-west: {DOT}
              walk-east: {{from: {DOT}, flip: x}}
    """)
    frames, runs = bundle.sprite_frames("walker"), bundle.town.sprites["walker"].animations
    assert (len(frames), len(runs["walk-south"])) == (5, 2)
    assert runs["idle-south"] == runs["walk-south"][:1]
    assert np.array_equal(frames[runs["walk-east"][0]], frames[runs["walk-west"][0]][:, ::-1])


@pytest.mark.parametrize(
    ("entry", "rule", "words"),
    [
        ("clouds: {cover: 0.2}", "sprite-field", "did you mean 'cloud'"),
        ("rain: {cover: 0.2}", "sprite-field", "`slant`"),
        ("rain: {image: a.png, alpha: 9}", "sprite-field", "used as it is"),
        (f"rain: {{image: a.png, art: {DOT}}}", "sprite-field", "both"),
        ("rain: {frame_size: [2, 2]}", "sprite-field", "`size`"),
        ("rain: {colours: []}", "sprite-field", "no colours"),
        ("walker: {size: [8, 8]}", "sprite-field", "`parts`"),
        ("walker: {parts: {cot: [red/1]}}", "sprite-field", "did you mean 'coat'"),
        ("hen: {image: a.png, frame_size: [7, 7]}", "sprite-frames", "80x80"),
        ("hen: {image: a.png, frame_size: [1, 1]}", "sprite-frames", "6,400"),
        ("hen: {image: a.png, animations: {peck: [1]}}", "sprite-frames", "no frame 1"),
        ("hen: {image: a.png, animations: {peck: []}}", "sprite-frames", "no frames"),
        ("splash: {ticks: [1, 2]}", "sprite-frames", "2 times for 3 frames"),
        ("glow: {image: a.png, frame_size: [40, 80]}", "sprite-frames", "one texture"),
        ("walker: {image: a.png, animations: {walk-south: [0]}}", "sprite-frames", "walk-west"),
    ],
)
def test_a_fault_is_named_at_its_line(build, entry, rule, words):
    with pytest.raises(Failure) as failure:
        build(f"sprites:\n  {entry}\n", a=picture(80, 80)[1])
    (found,) = failure.value.diagnostics
    assert (found.rule, found.position.line) == (rule, 2)
    assert words in f"{found.message} {found.hint}"


def test_faults_of_several_sprites_are_reported_together(build):
    with pytest.raises(Failure) as failure:
        build("sprites:\n  rain: {colours: [blue/1]}\n  fog: {image: gone.png}\n  hen: {}\n")
    assert [found.position.line for found in failure.value.diagnostics] == [2, 3, 4]
