"""Kinds, lit art and buildings, from Tiled and from the recipes."""

import numpy as np
import pytest

from forge.project import build_project
from tests.support import forge
from tests.tiled_import.street import (
    DARK_GREEN,
    GLOW,
    GREEN,
    KINDS,
    PALE_GREEN,
    build_street,
    spelled,
    street,
    write_street,
)
from tests.tiled_import.support import (
    SIDE,
    as_xml,
    group,
    layer,
    noise,
    objects,
    picture,
    png,
    properties,
    tiled_map,
    tileset,
    write,
)

HOUSE = "     | RRR | WWW | WWW |     ", "     |     |  N  | D   |     "


@pytest.fixture
def bake(tmp_path):
    """Builds a street, holds it to `forge check`, and gives the build and its map."""

    def baked(*arguments, **options):
        build = build_street(tmp_path, *arguments, **options)
        assert forge("build", tmp_path).exit_code == 0
        checked = forge("check", tmp_path)
        assert checked.exit_code == 0, checked.output
        return build, build.bundle.town.maps["village"]

    return baked


def bands(place):
    return [band.at for band in place.shadows]


def plans(place):
    return {name: (one.at, "|".join(one.plan)) for name, one in place.buildings.items()}


def names_at(build, x, y):
    town = build.bundle.town
    ids = [layer.rows[y, x] for layer in town.maps["village"].layers]
    return [town.tiles[n].name for n in ids if n]


def blocked(place):
    return "|".join("".join(".#"[int(cell)] for cell in row) for row in place.blocked)


def box(kind, x, y, width=1, height=1, name="", **values):
    sizes = zip(("x", "y", "width", "height"), (x, y, width, height), strict=True)
    fields = {"name": name, "type": kind, "properties": properties(**values)}
    return {key: cells * SIDE for key, cells in sizes} | fields


def test_with_nothing_said_the_bottom_layer_is_ground_and_the_rest_decor(bake):
    build, place = bake(street("W_"), sections="")
    assert names_at(build, 0, 0) == ["kit#0/as-ground", "kit#1/as-decor"]
    assert names_at(build, 1, 0) == ["kit#0/as-ground", "kit#11/as-overhang"]
    assert [(one.name, one.role) for one in place.layers] == [
        ("lawn", "ground"),
        ("layer 1", "object"),
    ]
    assert blocked(place) == ".."


def test_joined_cells_under_a_roof_are_a_building(bake):
    build, place = bake(street(*HOUSE))
    assert plans(place) == {"building-1-1": ((1, 1), "RRR|WNW|DWW")}
    assert bands(place) == [(4, 1), (4, 2), (4, 3)]
    assert names_at(build, 2, 2) == ["kit#0/as-ground", "kit#1+eave", "kit#3+eave"]
    assert [(pool.at, pool.source) for pool in place.pools] == [((2, 2), "window")]
    glass = np.s_[2 * SIDE + 1 : 2 * SIDE + 4, 2 * SIDE + 1 : 2 * SIDE + 3]
    day, night = picture(build), picture(build, "night")
    assert (night[glass] == (*GLOW, 255)).all()
    night[glass] = day[glass]
    assert np.array_equal(day, night)


def test_classes_and_properties_in_tiled_say_the_same_as_the_recipe(bake):
    tiles = [
        {"id": 1, "type": "Wall"},
        {"id": 2, "class": "roof"},
        {"id": 3, "properties": properties(kind="window", lit=9)},
        {"id": 4, "type": "something of the game's", "properties": properties(kind="door")},
    ]
    from_tiled, _ = bake(street(*HOUSE, tiles=tiles), sections="")
    assert from_tiled.files == bake(street(*HOUSE))[0].files


def test_a_property_holds_art_and_anchors_as_a_recipe_spells_them(bake):
    said = properties(
        lit="{swap: {206020: ffe080}}", anchors="lamp: [1, 6]", price=2.5e-7, kind="oak"
    )
    build, place = bake(street("Tt", tiles=[{"id": 8, "properties": said}]))
    assert [pool.centre_px for pool in place.pools] == [(1, 6), (SIDE + 6, 1)]
    assert tuple(picture(build, "night")[4, 4, :3]) == GLOW
    tree = next(tile for tile in build.bundle.town.tiles if tile.name == "kit#8")
    assert tree.properties == {"kind": "oak", "price": 2.5e-7}


def test_a_property_that_means_something_else_is_kept_with_a_warning(bake):
    said = properties(lit=True, pool="deep")
    build, place = bake(street("T", tiles=[{"id": 8, "properties": said}]))
    assert [warning.rule for warning in build.warnings] == ["tiled-not-understood"] * 2
    assert not place.lit
    assert {"lit": True, "pool": "deep"} in [tile.properties for tile in build.bundle.town.tiles]


def test_a_tile_outranks_its_layer_the_recipe_tiled_and_few_ids_many(bake):
    tiles = [{"id": 1, "type": "water"}, {"id": 4, "type": "water"}]
    said = group(spelled("WRDT,", "inner"), name="outer", properties=properties(kind="decor"))
    document = street("     ", said, tiles=tiles)
    sections = "tilesets: {kit: {block 2-7: roof, '1, 7': decor, 2: {kind: wall}}}"
    build, place = bake(document, sections, "layers: {outer/inner: prop}")
    top = place.layers[-1].rows[0]
    kinds = [build.bundle.town.tiles[n].kind for n in top]
    assert kinds == ["decor", "wall", "water", "prop", "decor"]
    build, place = bake(document, "")
    assert names_at(build, 3, 0)[-1] == "kit#8/as-decor"


def test_the_band_stays_on_the_west_edge_of_a_flipped_tile(bake):
    document = tiled_map(spelled("..|.:", "lawn"), spelled("R |W ", "house"))
    day = picture(bake(document)[0])[..., :3]
    plain, flipped = (list(map(tuple, day[y, SIDE:].tolist())) for y in (0, SIDE))
    assert plain == [GREEN, DARK_GREEN, *[GREEN] * 6]
    assert flipped == [DARK_GREEN, DARK_GREEN, *[GREEN] * 5, PALE_GREEN]


def test_lit_art_is_flipped_with_its_tile(bake):
    night = picture(bake(street("RR|WW", "  |Nn"))[0], "night")
    glowing = (night[SIDE + 3, :, :3] == GLOW).all(axis=1)
    assert np.flatnonzero(glowing).tolist() == [1, 2, 13, 14]


def test_a_roof_that_slopes_away_casts_no_band_unless_it_is_flipped_or_says_so(bake):
    document = street("<> >< |WW WW ")
    assert bands(bake(document)[1]) == [(5, 0), (2, 1), (5, 1)]
    assert (2, 0) in bands(bake(document, KINDS + "    5: {band: true}")[1])


def test_a_gable_over_a_wall_leaves_the_eave_under_the_roof(bake):
    build, place = bake(street("R|W|W", " |v| "))
    assert plans(place) == {"building-0-0": ((0, 0), "R|W|W")}
    assert [names_at(build, 0, y)[1] for y in (1, 2)] == ["kit#1+eave", "kit#1"]


@pytest.mark.parametrize(
    ("join", "found"),
    [("roofed", ["building-0-0"]), ("all", ["building-0-0", "building-2-1"]), ("none", [])],
)
def test_walls_without_a_roof_stay_walls_of_the_grid(bake, join, found):
    build, place = bake(street("R   |W W |    "), tiled=f"join: {join}")
    assert sorted(place.buildings) == found
    assert names_at(build, 2, 2)[0].endswith("+foot") == (join != "all")


def test_rectangles_part_buildings_that_touch(bake):
    marks = objects(box("building", 0.1, -0.2, 1.8, 2.3, "bakery", band=False, owner="Ada"))
    _, place = bake(
        street("RRRRR |WWWWW ", marks),
        tiled="buildings: {inn: {area: [2, 0, 2, 2]}, shed: {area: [4, 1]}}",
    )
    assert plans(place) == {
        "bakery": ((0, 0), "RR|WW"),
        "inn": ((2, 0), "RR|WW"),
        "shed": ((4, 0), "R|W"),
    }
    assert (place.buildings["bakery"].band, place.buildings["bakery"].properties) == (
        False,
        {"owner": "Ada"},
    )


def test_a_marked_building_may_let_walkers_behind_it(bake):
    rows = "RRRRRR|RRRRRR|WWWWWW"
    marks = objects(box("building", 0, 0, 2, 3, "bakery", walk_behind=True))
    closed, _ = bake(street(rows))
    build, place = bake(
        street(rows, marks), tiled="buildings: {inn: {area: [2, 0, 2, 3], walk_behind: 2}}"
    )
    assert place.blocked.sum(axis=0).tolist() == [2, 2, 1, 1, 3, 3]
    assert (picture(build) == picture(closed)).all()


def test_a_prop_of_the_recipes_stands_among_a_maps_own(bake):
    crate = "tiles: {crate: {kind: prop, art: own/2}}\nsheets: {own: {image: tiles.png}}\n"
    props = "props: [{tile: crate, at_px: [2, 3]}, {tile: crate, at_px: [10, 13]}]"
    sections = f"{KINDS}{crate}tile_size: {SIDE}\n"
    build, place = bake(street("   | T |   "), sections, more=props)
    shown = picture(build)[..., :3]
    assert tuple(shown[10, 9]) == DARK_GREEN  # the tree, before the first crate
    assert tuple(shown[14, 12]) == tuple(shown[4, 4]) == (160, 64, 32)
    assert place.blocked.tolist() == [[1, 0, 0], [0, 1, 0], [0, 1, 0]]


def test_a_rectangle_alone_makes_a_building_of_what_stands_in_it(bake):
    _, place = bake(street("R> , |WWWW ", objects(box("building", 0, 0, 4, 2, "inn"))), "")
    assert plans(place) == {"inn": ((0, 0), "WW..|WWWW")}
    assert bands(place) == [(4, 1)]
    assert blocked(place) == "##...|####."


def test_a_rectangle_on_a_map_of_one_layer(bake):
    document = tiled_map(spelled("R.|W.", "all"), objects(box("building", 0, 0, 1, 2)))
    assert bands(bake(document, "")[1]) == [(1, 0), (1, 1)]


def test_objects_give_doors_exits_places_and_the_arrival(bake):
    marks = objects(
        box("Building", 0, 0, 3, 3, "inn", to="village", arrive_x=4, arrive_y=0),
        box("arrival", 2.5, 4.5, 0, 0),
        box("exit", -1, 4, 1, 0.5, to="village"),
        box("place", -1, -1, 2, 1, "green"),
        box("fog", 3, 0, 1, 2),
        box("fireflies", 0, 3, 2, 1),
        box("spawn point", 99, 99),
        offsetx=SIDE,
        offsety=SIDE,
    )
    document = street(*(rows + "|     " for rows in HOUSE), marks, properties=properties(music="a"))
    build, place = bake(document, more="places: {well: [1, 4]}, properties: {mood: calm}")
    assert [(door.at, door.building, door.arrive) for door in place.doors] == [
        ((1, 3), "inn", (4, 0)),
        ((0, 5), None, (1, 4)),
    ]
    assert place.arrival == (3, 5)
    assert place.places == {"green": (0, 0, 2, 1), "well": (1, 4, 1, 1)}
    assert (place.fog, place.fireflies) == ([(4, 1), (4, 2)], [(1, 4, 2, 1)])
    assert place.properties == {"mood": "calm", "music": "a"}
    assert not build.warnings


def test_an_object_takes_its_class_and_size_from_a_template(tmp_path):
    template = as_xml({"objects": [box("place", 0, 0, 2, 1, "stall")]}, "template")
    things = [{"template": "stall.tx", "x": 0, "y": y * SIDE} for y in (0, 1)]
    write(tmp_path, street("  |  ", objects(*things)), files={"stall.tx": template})
    places = build_project(tmp_path).bundle.town.maps["village"].places
    assert places == {"stall": (0, 0, 2, 1), "stall~2": (0, 1, 2, 1)}


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        (box("building", 0, 0) | {"rotation": 45}, "not an upright rectangle"),
        (box("place", 0, 0) | {"ellipse": True}, "not an upright rectangle"),
        (box("place", 5, 0), "off the map"),
        (box("exit", 0, 0), "leads nowhere"),
        (box("exit", 0, 0, to="village", arrive_x="left"), "arrive_x"),
        ({"template": "gone.tx"}, "no file 'gone.tx'"),
    ],
)
def test_an_object_that_cannot_be_used_is_left_out_with_a_warning(bake, thing, cause):
    build, place = bake(street("T", objects(thing)))
    [warning] = build.warnings
    assert warning.rule == "tiled-not-understood"
    assert cause in warning.message
    assert not (place.buildings or place.places or place.doors)


def test_overhead_art_keeps_tileds_picture(bake):
    document = street("TT", " ,")
    build, place = bake(document, "tilesets: {kit: {8: overhead}}")
    assert [(one.role, one.rows.astype(bool).tolist()) for one in place.layers[1:]] == [
        ("overhead", [[True, True]]),
        ("overhead", [[False, True]]),
    ]
    assert np.array_equal(picture(build), picture(bake(document, "")[0]))
    assert not place.splash.any()


def test_a_tall_prop_blocks_its_foot_and_overhangs_the_rest(tmp_path):
    tall = tileset(
        "tall.png", (16, 16), name="tall", firstgid=13, tiles=[{"id": 0, "type": "prop"}]
    )
    document = tiled_map(
        layer([[1] * 3] * 2), layer([[0, 0, 0], [13, 0, 0]], "trees"), tilesets=[tileset(), tall]
    )
    build = build_project(write(tmp_path, document, files={"tall.png": png(noise(16, 16))}))
    place = build.bundle.town.maps["village"]
    assert blocked(place) == "...|##."
    assert (place.layers[-1].name, place.layers[-1].role) == ("trees+overhead", "overhead")
    assert place.layers[-1].rows.astype(bool).tolist() == [[True, True, False], [False] * 3]


def test_a_collision_layer_blocks_without_being_drawn(bake):
    closing = spelled("TT |T  ", "Solid", visible=False)
    build, place = bake(street("R  |W  ", closing), tiled="layers: {Solid: collision}")
    assert blocked(place) == "##.|#.."
    assert plans(place) == {"building-0-0": ((0, 0), "R|W")}
    assert tuple(picture(build)[4, SIDE + 4, :3]) == GREEN


def test_a_room_in_tiled_shows_the_hour_in_its_panes(bake):
    panes = "panes: {day: 9, dusk: {from: 9, swap: {ffe080: ff8000}}, night: 3}"
    sections = KINDS.replace("lit: 9", panes)
    build, _ = bake(street("W| ", "N| "), sections, more="outdoors: false")
    seen = [tuple(picture(build, variant)[1, 1, :3]) for variant in ("day", "dusk", "night")]
    assert seen == [GLOW, (255, 128, 0), (16, 16, 16)]


def test_shadows_are_baked_into_every_frame(bake):
    frames = [{"tileid": n, "duration": 200} for n in (0, 1)]
    build, place = bake(street("R |W ", tiles=[{"id": 0, "animation": frames}]))
    tiles = build.bundle.town.tiles
    shown = tiles[place.layers[0].rows[0, 1]].animation.frames
    assert [tiles[n].name for n in shown] == [
        "kit#0/as-ground+band",
        "kit#0/as-ground/frame-1+band",
    ]


def test_findings_point_at_the_tilesets_entry_and_the_tiled_file(tmp_path):
    write_street(tmp_path, street(*HOUSE), KINDS.replace("9}", "{swap: {101010: 202020}}}"))
    forge("build", tmp_path)
    assert "3: {kind: window" in forge("check", tmp_path).output.partition("[glass-dim]")[2]
    source = build_project(tmp_path).source_map
    assert source.locate_cell("village", (0, 0)).file == str(tmp_path / "town/village.tmx")
