import re

import numpy as np
import pytest

from forge.compiler.decode.aseprite import read_aseprite
from forge.diagnostics import Refusal
from tests.decode import aseprite_writer as ase
from tests.support import SHARED, needs_shared, read_picture

R, G, B, CLEAR = [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 0]
BACKGROUND, REFERENCE = 8, 64


def opened(size, *frames, **options):
    return read_aseprite(ase.sprite(size, *frames, **options))


def drawn(size, chunks, **options):
    return opened(size, chunks, **options).flatten().tolist()


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return f"{caught.value.message} | {caught.value.hint}"


@needs_shared
def test_every_reference_picture_is_matched_exactly_or_its_blend_mode_refused():
    matched = 0
    for path in sorted((SHARED / "samples" / "aseprite-asefile").glob("*.png")):
        name, number = re.fullmatch(r"(.*?)(?:_0(\d))?", path.stem).groups()
        document = read_aseprite(path.with_name(f"{name}.aseprite").read_bytes())
        if name == "blend_saturation_bug":
            assert "layer 'Layer 2' has the blend mode Saturation" in refusal(document.flatten)
            continue
        expected = read_picture(path)
        expected[expected[..., 3] == 0] = 0
        assert np.array_equal(document.flatten(int(number or 1) - 1), expected), path.name
        matched += 1
    assert matched == 14


@needs_shared
def test_aseprites_own_samples():
    folder = SHARED / "samples" / "aseprite-official"
    files = {path.stem: read_aseprite(path.read_bytes()) for path in folder.glob("*.aseprite")}
    assert all(document.flatten().any() for document in files.values())
    assert files["tags3"].tags == {
        "forward": [0, 1, 2, 3],
        "reverse": [7, 6, 5, 4],
        "pingpong": [8, 9, 10, 11, 10, 9],
    }
    groups = files["groups3abc"]
    assert np.array_equal(groups.flatten(), groups.flatten(0, ["a", "b/a", "b/c"]))
    assert np.array_equal(groups.flatten(0, ["c"]), groups.flatten(0, ["c/c"]))
    assert files["slices"].slice_rect("square") == (0, 0, 2, 2)
    assert files["bg-index-3"].flatten()[0, :, 3].tolist() == [0, 255, 255, 0]


@pytest.mark.parametrize("raw", [False, True])
def test_cels_are_placed_and_cut_at_the_canvas(raw):
    block = [[R, G], [B, R]]
    places = [(-1, -1), (2, 1), (3, 0), (0, -2), (-9, 9)]
    chunks = [ase.layer(str(at)) for at in places]
    chunks += [ase.cel(index, block, at=at, raw=raw) for index, at in enumerate(places)]
    assert drawn((3, 2), chunks) == [[R, CLEAR, CLEAR], [CLEAR, CLEAR, R]]


def test_grey_has_its_own_alpha():
    chunks = [ase.layer("a"), ase.cel(0, [[(90, 255), (40, 7), (9, 0)]])]
    assert drawn((3, 1), chunks, depth=16) == [[[90, 90, 90, 255], [40, 40, 40, 7], CLEAR]]


@pytest.mark.parametrize(("flags", "second"), [(0, CLEAR), (BACKGROUND, G)])
def test_the_transparent_index_shows_only_on_a_background(flags, second):
    chunks = [ase.palette([R, G]), ase.layer("a", flags=flags), ase.cel(0, [[0, 1]])]
    assert drawn((2, 1), chunks, depth=8, transparent=1) == [[R, second]]


def test_palettes_old_new_and_changing():
    picture = [ase.layer("a"), ase.cel(0, [[1]])]
    old = ase.old_palette([B[:3], R[:3]])
    assert drawn((1, 1), [old, *picture], depth=8) == [[R]]
    six_bits = ase.old_palette([(0, 0, 0), (63, 0, 0)], kind=0x0011)
    assert drawn((1, 1), [six_bits, *picture], depth=8) == [[R]]
    first = [ase.palette([B, G]), old, *picture]
    document = opened((1, 1), first, [ase.palette([B], first=1), ase.linked_cel(0, 0)], depth=8)
    assert [document.flatten(frame).tolist() for frame in (0, 1)] == [[[G]], [[B]]]


def test_layer_and_cel_opacity_multiply_unless_the_file_predates_layer_opacity():
    chunks = [ase.layer("a", opacity=128), ase.cel(0, [[R]], opacity=128)]
    assert drawn((1, 1), chunks) == [[[255, 0, 0, 64]]]
    assert drawn((1, 1), chunks, flags=0) == [[[255, 0, 0, 128]]]


def test_a_linked_cel_shares_pixels_and_has_its_own_place():
    frames = [ase.layer("a"), ase.cel(0, [[R]])], [], [ase.linked_cel(0, 0, at=(1, 0))]
    document = opened((2, 1), *frames, durations=[40, 0, 250])
    assert document.flatten(1).tolist() == [[CLEAR, CLEAR]]
    assert document.flatten(2).tolist() == [[CLEAR, R]]
    assert (document.frame_count, document.durations_ms) == (3, [40, 100, 250])
    assert refusal(document.flatten, 3) == (
        "there is no frame 3: the file has 3 frames | frames count from 0 here, so the last is 2"
    )


@pytest.mark.parametrize(
    ("low_z", "high_z", "top"), [(0, 0, G), (1, 0, G), (2, 0, R), (0, -2, R), (1, -1, R)]
)
def test_z_index_counts_groups_as_layers_and_wins_ties(low_z, high_z, top):
    layers = [ase.layer("low"), ase.group("g"), ase.layer("high", 1)]
    cels = [ase.cel(0, [[R]], z=low_z), ase.cel(2, [[G]], z=high_z)]
    assert drawn((1, 1), layers + cels) == [[top]]


@pytest.mark.parametrize("depth", [0, 1])
@pytest.mark.parametrize(("low_z", "high_z", "top"), [(2, 0, G), (3, 0, R), (0, -2, G), (0, -3, R)])
def test_z_index_counts_only_siblings_where_groups_are_composed(depth, low_z, high_z, top):
    layers = [ase.group("all")] * depth + [
        ase.layer("low", depth),
        ase.group("between", depth),
        ase.layer("a", depth + 1),
        ase.layer("b", depth + 1),
        ase.layer("hidden", depth, visible=False),
        ase.layer("high", depth),
    ]
    cels = [ase.cel(depth, [[R]], z=low_z), ase.cel(depth + 5, [[G]], z=high_z)]
    assert drawn((1, 1), layers + cels, flags=3) == [[top]]
    assert drawn((1, 1), layers + cels) == [[G]]


def test_nothing_goes_behind_the_background():
    layers = [ase.layer("paper", flags=BACKGROUND), ase.layer("ink")]
    assert drawn((1, 1), [*layers, ase.cel(0, [[R]]), ase.cel(1, [[G]], z=-5)]) == [[G]]


def test_a_groups_opacity_counts_only_where_the_file_says_so():
    layers = [ase.group("g", opacity=128), ase.layer("a", 1), ase.layer("b", 1)]
    chunks = [*layers, ase.cel(1, [[R, R]]), ase.cel(2, [[G]])]
    assert drawn((2, 1), chunks) == [[G, R]]
    assert drawn((2, 1), chunks, flags=3) == [[[0, 255, 0, 128], [255, 0, 0, 128]]]


def house():
    layers = [
        ase.layer("sketch", flags=REFERENCE),
        ase.group("day"),
        ase.layer("walls", 1),
        ase.layer("glass", 1, visible=False),
        ase.group("night", visible=False),
        ase.layer("glass", 1),
        ase.layer("лампа", 1, visible=False),
        ase.layer("Layer 1"),
        ase.layer("Layer 1"),
    ]
    return opened((7, 1), layers + [ase.cel(i, [[R]], at=(i, 0)) for i in (0, 2, 3, 5, 6)])


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (None, [2]),
        ([], []),
        (["night"], [5]),
        (["лампа"], [6]),
        (["day/glass", "walls"], [2, 3]),
        (["night", "night/лампа"], [5, 6]),
    ],
)
def test_choice_of_layers(names, shown):
    assert np.flatnonzero(house().flatten(0, names)[0, :, 3]).tolist() == shown


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Nigth", "the file has no layer 'Nigth' | did you mean 'night'?"),
        ("glass", "2 layers are called 'glass' | write 'day/glass' or 'night/glass'"),
        ("Layer 1", "2 layers are called 'Layer 1' | rename one in Aseprite"),
        ("sketch", "'sketch' is a reference layer"),
        ("zzz", "the file has no layer 'zzz' | it has 'sketch', 'day', 'day/walls'"),
    ],
)
def test_a_wrong_layer_name_is_explained(name, text):
    assert refusal(house().flatten, 0, [name]).startswith(text)


def test_tags_are_unrolled_and_a_doubled_name_is_refused_only_when_used():
    entries = [(f"way {way}", 1, 3, way) for way in range(4)]
    entries += [("still", 2, 2, 2), ("long", 2, 9, 0), ("Tag", 0, 0, 0), ("Tag", 1, 1, 0)]
    tags = opened((1, 1), [ase.tags(*entries)], [], [], []).tags
    ways = [[1, 2, 3], [3, 2, 1], [1, 2, 3, 2], [3, 2, 1, 2]]
    assert [tags[f"way {way}"] for way in range(4)] == ways
    assert (tags["still"], tags["long"], tags.get("other")) == ([2], [2, 3], None)
    assert "Tag" in tags
    assert refusal(tags.get, "Tag") == "2 tags are called 'Tag' | rename one in Aseprite"


def test_a_slice_holds_from_each_key_to_the_next():
    door = ase.named_slice("door", {1: (0, 0, 2, 2), 3: (2, 1, 2, 3), 4: (3, 0, 2, 2)})
    document = opened((4, 4), [door], [], [], [], [])
    assert document.slice_names == ["door"]
    assert [document.slice_rect("door", frame) for frame in (2, 3)] == [(0, 0, 2, 2), (2, 1, 2, 3)]
    assert refusal(document.slice_rect, "door", 0).endswith("frame 0 | it is there in frame 1")
    assert "past the edge" in refusal(document.slice_rect, "door", 4)
    assert "did you mean 'door'?" in refusal(document.slice_rect, "dor", 1)


def tilemap(rows, tile=((R, G), (B, CLEAR)), flags=6):
    tiles = ase.tileset(3, [np.full_like(tile, 255), tile], flags)
    return [tiles, ase.layer("map", tileset=3), ase.tilemap_cel(0, rows)]


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        (0, [[R, G], [B, CLEAR]]),
        (ase.FLIP_X, [[G, R], [CLEAR, B]]),
        (ase.FLIP_Y, [[B, CLEAR], [R, G]]),
        (ase.FLIP_DIAGONAL, [[R, B], [G, CLEAR]]),
        (ase.FLIP_DIAGONAL | ase.FLIP_X, [[B, R], [CLEAR, G]]),
    ],
)
def test_tiles_are_flipped(flips, expected):
    assert drawn((2, 2), tilemap([[1 | flips]])) == expected


def test_tile_0_and_tiles_past_the_tileset_are_empty():
    assert drawn((3, 1), tilemap([[0, 1, 2]], [[R]])) == [[CLEAR, R, CLEAR]]
    assert drawn((2, 1), tilemap([[0, 0xFFFFFFFF]], [[R]], flags=2)) == [[[255] * 4, CLEAR]]
    indexed = [ase.palette([R, G]), *tilemap([[0, 1]], [[0]])]
    assert drawn((2, 1), indexed, depth=8, transparent=1) == [[CLEAR, R]]


def test_tilemaps_that_cannot_be_drawn_name_their_layer():
    outside, oblong = tilemap([[1]], flags=5), tilemap([[1 | ase.FLIP_DIAGONAL]], [[R, G]])
    assert "layer 'map' takes its tiles from another file" in refusal(drawn, (2, 2), outside)
    assert "layer 'map' turns tiles that are not square" in refusal(drawn, (2, 2), oblong)


def hard_light(back, front):
    return np.where(front <= 0.5, 2 * back * front, 1 - 2 * (1 - back) * (1 - front))


# The textbook formulas on real numbers, by the mode's number in the file.
FORMULAS = {
    0: lambda back, front: front,
    1: lambda back, front: back * front,
    2: lambda back, front: 1 - (1 - back) * (1 - front),
    3: lambda back, front: hard_light(front, back),
    4: np.minimum,
    5: np.maximum,
    6: lambda back, front: back / (1 - front + 1e-9),
    7: lambda back, front: 1 - (1 - back) / (front + 1e-9),
    8: hard_light,
    10: lambda back, front: abs(back - front),
    11: lambda back, front: back + front - 2 * back * front,
    16: lambda back, front: back + front,
    17: lambda back, front: back - front,
    18: lambda back, front: back / (front + 1e-9),
}


@pytest.mark.parametrize("mode", FORMULAS)
def test_blend_modes_follow_their_formulas_for_every_pair_of_levels(mode):
    back, front = np.indices((256, 256))
    below, above = (np.dstack([grey] * 3 + [np.full_like(grey, 255)]) for grey in (back, front))
    chunks = [ase.layer("a"), ase.layer("b", mode=mode), ase.cel(0, below), ase.cel(1, above)]
    document = opened((256, 256), chunks)
    exact = np.clip(FORMULAS[mode](back / 255, front / 255), 0, 1) * 255
    rounding = 1 if mode == 11 else 0.5  # Exclusion doubles a rounded product
    assert np.abs(document.flatten()[..., 0] - exact).max() <= rounding + 1e-3
    assert np.array_equal(document.flatten(0, ["b"]), above)


@pytest.mark.parametrize(
    ("mode", "depth", "name"),
    [(9, 32, "Soft Light"), (12, 32, "Hue"), (16, 16, "Addition"), (99, 32, "number 99")],
)
def test_other_blend_modes_are_refused_only_where_they_show(mode, depth, name):
    pixel = [[[200] * (depth // 8)]]
    layers = [ase.layer("base"), ase.group("fx"), ase.layer("tint", 1, mode=mode)]
    document = opened((1, 1), [*layers, ase.cel(0, pixel), ase.cel(2, pixel)], depth=depth)
    assert f"layer 'fx/tint' has the blend mode {name}," in refusal(document.flatten)
    assert document.flatten(0, ["base"]).tolist() == [[[200] * 4]]
