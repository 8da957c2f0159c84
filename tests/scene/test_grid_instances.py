from forge.project import build_project
from tests.baking.towns import SIDE, block, flat, hut, save, tile, town
from tests.scene.support import lay_out, wholes

TREE = {
    "kind": "prop",
    "art": {"key": {"a": "grey/2"}, "pixels": block(*["a" * 24] * 13, *["." * 24] * 3)},
    "footprint": block("^^^", "_@_"),
}
FENCE = {"kind": "prop", "edges": {"block": flat("grey/1", 3, 3)}}
TILES = {"tree": TREE, "fence": FENCE, "torch": tile("decor"), "flowers": tile("decor")}
LEGEND = {"T": "tree", "+": "fence", "#": "wall", "t": ["wall", "torch"], "*": "flowers"}


def laid_out(folder, *rows, **fields):
    return lay_out(save(folder, town(*rows, legend=LEGEND, tiles=TILES, **fields)))


def test_what_stands_leaves_layout_whole(tmp_path):
    rows = ("..........", ".T.T......", "......*...", "+++.#t#..#", "+.........")
    scene, _ = laid_out(tmp_path, *rows, buildings={"home": hut([7, 0], "RR", "WD")})
    assert wholes(scene) == [
        ("building", 7, 0, 2, 2),
        ("fence", 0, 3, 3, 2),
        ("prop", 0, 0, 3, 2),
        ("prop", 2, 0, 3, 2),
        ("wall", 4, 3, 3, 1),
        ("wall", 9, 3, 1, 1),
    ]


def test_alike_props_share_a_picture_even_where_the_edge_cuts_one_off(tmp_path):
    _, segments = laid_out(tmp_path, "T.....", "......", "...T..")
    (picture,) = segments.pictures
    assert picture.opaque.shape == (2 * SIDE, 3 * SIDE)
    assert picture.foot_px == 13
    assert sorted(zip(segments.x, segments.y, strict=True)) == [(-1, -1), (2, 1)]


def test_a_wall_is_as_high_as_its_face_and_shows_its_top_where_it_runs_south(tmp_path):
    _, segments = laid_out(tmp_path, "#####", "#####", "....#", "....#", "....#")
    found = {
        (x, y): (picture.height_cells, picture.shows_top)
        for x, y, number in zip(segments.x, segments.y, segments.picture, strict=True)
        for picture in [segments.pictures[number]]
    }
    tops = {(4, y): (2, True) for y in range(3)}
    assert found == {(x, 0): (2, False) for x in range(4)} | tops | {(4, 3): (2, False)}


def test_a_thick_mass_of_wall_has_one_height(tmp_path):
    _, segments = laid_out(tmp_path, *["########"] * 4, *["####...."] * 4)
    assert {picture.height_cells for picture in segments.pictures} == {2}


def test_a_row_of_painted_shadow_makes_a_wall_no_higher(tmp_path):
    pixels = block("a" * SIDE, *["s" * SIDE] * (SIDE - 1))
    foot = {"kind": "wall", "art": {"key": {"a": "grey/1", "s": "00000060"}, "pixels": pixels}}
    recipe = town("####", "####", "____", legend={"#": "wall", "_": "foot"}, tiles={"foot": foot})
    _, segments = lay_out(save(tmp_path, recipe))
    assert sorted(picture.foot_px for picture in segments.pictures) == [1, 2 * SIDE]


def test_an_instance_leads_back_to_what_placed_it(tmp_path):
    recipe = town(".....", ".T...", legend=LEGEND, tiles=TILES)
    recipe["maps"]["town"]["buildings"] = {"home": hut([3, 0], ".R", "WD")}
    source = build_project(save(tmp_path, recipe)).source_map
    assert source.locate_instance("town", (0, 0)) == source.locate_cell("town", (1, 1))
    home = source.locate(("maps", "town", "buildings", "home"))
    assert source.locate_instance("town", (4, 1)) == home
    assert source.locate_instance("town", (3, 0)) is None
