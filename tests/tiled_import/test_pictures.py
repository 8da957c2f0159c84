"""With nothing more said, forge's plain picture is Tiled's own."""

import json

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from forge.project import build_project
from tests.support import SHARED, forge, needs_shared, read_picture, write_project
from tests.tiled_import.support import (
    PLAIN,
    SIDE,
    as_xml,
    group,
    layer,
    noise,
    packed,
    picture,
    png,
    rasterize,
    tiled_map,
    tileset,
    without_points,
    write,
)

SAMPLES = [
    "kenney-roguelike/Map/sample_map.tmx",
    *(
        f"tiled-excalibur-city/example-city{ending}"
        for ending in (
            *("-zlib.tmx", "-gzip.tmx", "-zstd.tmx", "-external-tsx.tmx", ".json"),
            "-infinite-base64-compressed.tmx",
        )
    ),
]


def scatter(count=12, seed=0, share=0.7, shape=(6, 7), first=1):
    """Random tiles, in all eight flips."""
    random = np.random.default_rng(seed)
    gids = random.integers(first, first + count, shape) | random.integers(0, 8, shape) << 29
    return gids * (random.random(shape) < share)


def both_pictures(folder, document, files=None):
    """forge's, once it has given the same bytes for both formats, and Tiled's."""
    from_json = build_project(write(folder, document, PLAIN.replace("tmx", "tmj"), files))
    from_xml = build_project(write(folder, document, PLAIN, files))
    assert from_xml.files == from_json.files
    assert picture(from_xml).any()
    return picture(from_xml), rasterize(folder / "town/village.tmx", folder)


@needs_shared
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_passes_through_unchanged(tmp_path, sample):
    file = SHARED / "samples" / sample
    recipe = json.dumps({"maps": {"village": {"tiled": str(file)}}})
    write_project(tmp_path, {"town/village.yaml": recipe})
    assert forge("render", tmp_path, "--plain", "-o", tmp_path / "forge.png").exit_code == 0
    if "city" in sample:  # Tiled would draw a pin on each point
        file = without_points(file, tmp_path)
    expected = rasterize(file, tmp_path)
    assert np.array_equal(read_picture(tmp_path / "forge.png"), expected)
    assert forge("build", tmp_path).exit_code == forge("check", tmp_path).exit_code == 0


@pytest.mark.parametrize("compression", [None, "", "zlib", "gzip", "zstd"])
def test_every_encoding_and_flip(tmp_path, compression):
    layers = [layer(scatter(seed=n), f"layer {n}") for n in range(2)]
    if compression is not None:
        layers = [packed(one, compression) for one in layers]
    assert_array_equal(*both_pictures(tmp_path, tiled_map(*layers)))


def test_several_tilesets_inside_and_beside_the_map(tmp_path):
    spaced = tileset("spaced.png", name="spaced", margin=3, spacing=2)
    in_json = tileset("../tiles.png", name="kit", type="tileset")
    files = {
        "sets/spaced.png": png(noise(3 + 3 * 10 + 4, 3 + 2 * 10 - 2, seed=1)),
        "sets/with space.tsx": as_xml(spaced, "tileset"),
        "sets/kit.tsj": json.dumps(in_json),
    }
    tilesets = [
        tileset(),
        {"firstgid": 13, "source": "sets/with space.tsx"},
        {"firstgid": 19, "source": "sets/kit.tsj"},
    ]
    document = tiled_map(layer(scatter(30, share=1)), tilesets=tilesets)
    assert_array_equal(*both_pictures(tmp_path, document, files))


def test_groups_and_hidden_layers(tmp_path):
    layers = [layer(scatter(seed=n), "same name") for n in range(5)]
    document = tiled_map(
        layers[0],
        group(layers[1] | {"visible": False}, group(layers[2])),
        group(layers[3], visible=False),
        layers[4],
    )
    assert_array_equal(*both_pictures(tmp_path, document))


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
@pytest.mark.parametrize(
    ("size", "offset"), [((16, 24), (0, 0)), ((12, 10), (-3, 5)), ((4, 6), (9, -11))]
)
def test_tiles_of_other_sizes_overlap_in_the_render_order(tmp_path, order, size, offset):
    shifted = tileset(size=size, tileoffset=dict(zip("xy", offset, strict=True)))
    document = tiled_map(layer(scatter(4)), tilesets=[shifted], renderorder=order)
    files = {"tiles.png": png(noise(2 * size[0], 2 * size[1]))}
    assert_array_equal(*both_pictures(tmp_path, document, files))


def test_a_collection_of_images(tmp_path):
    sizes = {0: (8, 8), 3: (20, 14), 4: (6, 18)}
    files = {f"{n}.png": png(noise(*size, seed=n)) for n, size in sizes.items()}
    collection = tileset(size=(20, 18), tiles=[{"id": n, "image": f"{n}.png"} for n in sizes])
    del collection["image"]
    gids = scatter(5)
    gids[np.isin(gids & 7, (2, 3))] = 0
    document = tiled_map(layer(gids), tilesets=[collection])
    assert_array_equal(*both_pictures(tmp_path, document, files))


@pytest.mark.parametrize("offset", [(3, -2), (-5, 13), (16, -8), (-12, 4)])
def test_offsets_add_up_and_are_cut_at_the_edge(tmp_path, offset):
    x, y = offset
    inner = layer(scatter(seed=1), "moved", offsetx=x - 1, offsety=y + 2)
    document = tiled_map(layer(scatter()), group(inner, offsetx=1, offsety=-2))
    ours, tileds = both_pictures(tmp_path, document)
    # Tiled widens its picture to hold the moved layer.
    assert_array_equal(ours, tileds[max(-y, 0) :, max(-x, 0) :][: 6 * SIDE, : 7 * SIDE])


def test_a_transparent_colour(tmp_path):
    pixels = noise(32, 24)
    pixels[pixels[..., 3] == 0] = (255, 0, 255, 255)
    keyed = tileset(transparentcolor="ff00ff")
    document = tiled_map(layer(scatter()), layer(scatter(seed=1)), tilesets=[keyed])
    assert_array_equal(*both_pictures(tmp_path, document, {"tiles.png": png(pixels[..., :3])}))


def test_a_tint(tmp_path):
    document = tiled_map(layer(scatter()), layer(scatter(seed=1), tintcolor="#e07f30"))
    assert_array_equal(*both_pictures(tmp_path, document))


@pytest.mark.parametrize(
    ("outer", "inner"),
    [
        ({}, {"opacity": 0.5}),
        ({"opacity": 0.8}, {"opacity": 0.37}),
        ({}, {"tintcolor": "#80ffc040"}),
        ({"tintcolor": "#c0d0ff"}, {"tintcolor": "#ffc040"}),
    ],
)
def test_opacity_and_inherited_tints_differ_only_by_rounding(tmp_path, outer, inner):
    opaque = noise(32, 24)
    opaque[:SIDE, :, 3] = 255
    # Tiled 1.8 darkens a wholly opaque tile under a see-through tint, so the veil has none.
    veil = layer(scatter(8, seed=1, first=5), "veil", **inner)
    document = tiled_map(layer(scatter(4, share=1)), group(veil, **outer))
    ours, tileds = both_pictures(tmp_path, document, {"tiles.png": png(opaque)})
    assert np.abs(ours.astype(int) - tileds).max() <= 2


def test_see_through_pixels_differ_only_by_rounding(tmp_path):
    pixels = noise(32, 24)
    pixels[..., 3] = pixels[::-1, :, 0]
    pixels[:SIDE, :, 3] = 255
    document = tiled_map(layer(scatter(4, share=1)), layer(scatter(8, seed=1, first=5)))
    ours, tileds = both_pictures(tmp_path, document, {"tiles.png": png(pixels)})
    assert np.abs(ours.astype(int) - tileds).max() <= 2


def test_an_animation_starts_on_its_first_frame_and_keeps_its_times(tmp_path):
    frames = [{"tileid": 5, "duration": 100}, {"tileid": 2, "duration": 250}]
    moving = tileset(tiles=[{"id": 0, "animation": frames}])
    document = tiled_map(layer(scatter(2)), tilesets=[moving])
    assert_array_equal(*both_pictures(tmp_path, document))
    bundle = build_project(write(tmp_path, tiled_map(layer([[1]]), tilesets=[moving]))).bundle
    animation = bundle.town.tiles[bundle.town.maps["village"].layers[0].rows[0, 0]].animation
    assert animation.ticks == [6, 15]
    second = noise(32, 24)[:SIDE, 2 * SIDE : 3 * SIDE]
    assert_array_equal(bundle.tile_pixels(animation.frames[1]), second * (second[..., 3:] > 0))


@pytest.mark.parametrize("chunk_side", [16, 4, 32])
def test_an_infinite_map_reaches_as_far_as_in_tiled(tmp_path, chunk_side):
    def chunk(x, y, gids):
        box = {"x": x * chunk_side, "y": y * chunk_side, "width": chunk_side, "height": chunk_side}
        return box | {"data": gids.ravel().tolist()}

    def chunked(name, *chunks, **fields):
        return {k: v for k, v in layer([[0]], name, chunks=chunks, **fields).items() if k != "data"}

    shape = chunk_side, chunk_side
    corner = np.zeros(shape, int)
    corner[0, 0] = 3
    document = tiled_map(
        chunked("a", chunk(-1, -1, scatter(shape=shape)), chunk(1, 0, corner)),
        chunked("empty chunk", chunk(5, 5, 0 * corner)),
        chunked("no chunks"),
        chunked("hidden", chunk(0, 2, corner), visible=False),
        infinite=True,
    )
    assert_array_equal(*both_pictures(tmp_path, document))


def test_an_old_file_with_a_doctype_and_a_tag_a_cell(tmp_path):
    old = """\
        <?xml version="1.0"?>
        <!DOCTYPE map SYSTEM "map.dtd">
        <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
         <tileset firstgid="1" name="kit" tilewidth="8" tileheight="8">
          <image source="tiles.png"/>
         </tileset>
         <layer name="floor" width="3" height="1">
          <data><tile gid="7"/><tile/><tile gid="2147483660"/></data>
         </layer>
        </map>
    """
    write(tmp_path, tiled_map(layer([[1]])), files={"village.tmx": old})
    expected = rasterize(tmp_path / "town/village.tmx", tmp_path)
    assert expected.any()
    assert_array_equal(picture(build_project(tmp_path)), expected)
