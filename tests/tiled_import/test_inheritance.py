"""What tiles and objects take from classes, tiles and templates, in both of Tiled's formats."""

import json

import numpy as np
import pytest

from forge.project import build_project
from tests.tiled_import.street import RAMPS, ROOF, WALL, sheet, spelled, street
from tests.tiled_import.support import (
    PLAIN,
    SIDE,
    as_xml,
    faults,
    layer,
    objects,
    png,
    properties,
    rasterize,
    tiled_map,
    tileset,
    write,
)

LAWN = "|".join([" " * 6] * 6)
ALIGNMENTS = {
    "unspecified": (3, 1),
    "topleft": (3, 3),
    "top": (2, 3),
    "topright": (1, 3),
    "left": (3, 2),
    "center": (2, 2),
    "right": (1, 2),
    "bottomleft": (3, 1),
    "bottom": (2, 1),
    "bottomright": (1, 1),
}


@pytest.fixture(params=["tmx", "tmj"])
def build(request, tmp_path):
    """Gives the map and its build. `types` go into a project beside the map's folder."""

    def built(document, files=None, types=None, recipe=PLAIN):
        files = {"tiles.png": png(sheet())} | (files or {})
        if types:
            files["../game.tiled-project"] = project(*types)
        write(tmp_path, document, recipe.replace("tmx", request.param) + RAMPS, files)
        result = build_project(tmp_path)
        return result.bundle.town.maps["village"], result

    return built


def project(*types):
    return json.dumps({"folders": ["."], "propertyTypes": types}).encode()


def custom_class(name, uses, *members, **defaults):
    members = [*members, *properties(**defaults)]
    return {"type": "class", "name": name, "useAs": uses.split(), "members": members}


def typed(name, custom, value, key="propertytype"):
    kind = "class" if isinstance(value, dict) else "int"
    return {"name": name, "type": kind, key: custom, "value": value}


def at(x, y, **fields):
    return {"x": x * SIDE, "y": y * SIDE} | fields


def lawn(*things, **fields):
    return street(LAWN, objects(*things, visible=False), **fields)


def template(thing, **tileset_entry):
    document = {"type": "template", "object": thing, "tileset": tileset_entry or None}
    in_xml = {"tilesets": [tileset_entry] if tileset_entry else [], "objects": [thing]}
    return {"t.tj": json.dumps(document).encode(), "t.tx": as_xml(in_xml, "template")}


def exits(village):
    return [(door.at, door.to, door.arrive) for door in village.doors]


def test_a_tile_object_has_its_tiles_class_and_properties_unless_it_overrides_them(build):
    way = properties(to="village", arrive_x=4, arrive_y=4)
    tiles = [{"id": 1, "type": "exit", "properties": way}, {"id": 2, "class": "Arrival"}]
    things = (
        at(0, 1, gid=2),
        at(1, 1, gid=2 | 1 << 31, properties=properties(arrive_x=5)),
        at(2, 1, gid=2, type="place", name="gate"),
        at(3, 3, gid=3),
    )
    village, _ = build(lawn(*things, tiles=tiles))
    assert exits(village) == [((0, 0), "village", (4, 4)), ((1, 0), "village", (5, 4))]
    assert (village.places, village.arrival) == ({"gate": (2, 0, 1, 1)}, (3, 2))


def aligned(alignment, **fields):
    thing = at(3, 3, gid=WALL + 1, width=2 * SIDE, height=2 * SIDE, type="place", name="well")
    kit = tileset(objectalignment=alignment, **fields)
    return tiled_map(layer(np.zeros((6, 6), int)), objects(thing), tilesets=[kit])


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_tile_object_lies_as_its_tileset_aligns_it(build, alignment):
    assert build(aligned(alignment))[0].places == {"well": (*ALIGNMENTS[alignment], 2, 2)}


def test_a_scaled_tile_object_with_a_drawing_offset_lies_where_tiled_draws_it(build, tmp_path):
    village, _ = build(aligned("top", tileoffset={"x": SIDE // 2, "y": -SIDE}))
    assert village.places == {"well": (3, 1, 2, 2)}
    drawn = rasterize(tmp_path / "town/village.tmx", tmp_path)[..., 3]
    assert np.argwhere(drawn)[[0, -1]].tolist() == [[8, 24], [23, 39]]


@pytest.mark.parametrize("file", ["t.tx", "t.tj"])
def test_an_instance_outranks_its_template(build, file):
    yard = {"name": "yard", "type": "place", "width": 16, "height": 8, "rotation": 90}
    things = (
        at(0, 0, template=file, rotation=0),
        at(0, 2, template=file, rotation=0, name="shed", width=8, height=16),
        at(4, 4, template=file, name="post", point=True),
        at(3, 3, template=file),
    )
    village, result = build(lawn(*things), template(yard))
    assert village.places == {"yard": (0, 0, 2, 1), "shed": (0, 2, 1, 2), "post": (4, 4, 1, 1)}
    assert ["turned by 90 degrees" in warning.message for warning in result.warnings] == [True]


@pytest.mark.parametrize("file", ["t.tx", "t.tj"])
def test_a_templates_tile_is_of_its_own_tileset(build, file):
    way = properties(to="nowhere", arrive_x=4, arrive_y=4)
    signs = tileset(objectalignment="topleft", tiles=[{"id": 0, "type": "exit", "properties": way}])
    sign = {"gid": 1, "visible": False, "properties": properties(to="village")}
    files = template(sign, firstgid=1, source="signs.tsx") | {"signs.tsx": as_xml(signs, "tileset")}
    village, result = build(street(LAWN, objects(at(1, 1, template=file))), files)
    assert exits(village) == [((1, 1), "village", (4, 4))]
    assert not result.warnings  # the template hides it, so nothing is left undrawn


def test_a_capsule_is_no_rectangle(build):
    village, result = build(lawn(at(0, 0, type="place", width=24, height=8, capsule=True)))
    assert not village.places
    assert ["is a capsule" in warning.message for warning in result.warnings] == [True]


def test_lists_are_plain_lists_at_any_depth(build):
    def items(*values):
        return [
            {"type": one["type"], "value": one["value"]} for v in values for one in properties(_=v)
        ]

    tags = items("inn", 3, True, items(0.5), {"beds": items(2), "type": "a", "value": "b"})
    tiles = [{"id": 0, "properties": properties(ramps=items("grass"))}]
    village, result = build(lawn(tiles=tiles, properties=properties(tags=tags, none=[])))
    expected = ["inn", 3, True, [0.5], {"beds": [2], "type": "a", "value": "b"}]
    assert village.properties == {"none": [], "tags": expected}
    assert not result.warnings


@pytest.mark.parametrize(("flags", "number"), [(False, 2), (True, 4)])
def test_class_defaults_and_numbered_enums_make_a_building(build, flags, number):
    kinds = {"name": "Kind", "values": ["ground", "metal", "Wall"], "valuesAsFlags": flags}
    thatch = custom_class("Thatch", "tile", kind="roof", lit="", burns=True)
    own = [typed("kind", "Kind", number), typed("sound", "Kind", number)]
    tiles = [{"id": ROOF, "type": "Thatch"}, {"id": WALL, "properties": own}]
    village, result = build(street("RR |WW ", tiles=tiles), types=[kinds, thatch])
    assert [one.plan for one in village.buildings.values()] == [["RR", "WW"]]
    data = {tile.name: tile.properties for tile in result.bundle.town.tiles}
    assert (data["kit#2"], data["kit#1"]) == ({"burns": True}, {"sound": number})
    assert not result.warnings


def test_layers_objects_and_the_map_have_the_defaults_of_classes_that_are_meant_for_them(build):
    types = [
        custom_class("Fence", "layer", kind="prop"),
        custom_class("Pond", "tile", kind="water"),
        custom_class("exit", "object", to="village", arrive_x=2, arrive_y=0),
        custom_class("Music", "property", typed("again", "Music", {}, "propertyType"), a=1, b=2),
        custom_class("Town", "map", typed("music", "Music", {"a": 3}, "propertyType"), safe=True),
    ]
    document = street(
        spelled("T  |   ", "fence", **{"class": "Fence"}),
        spelled(" , |   ", "tufts", **{"class": "Pond"}),
        objects(at(1, 1, type="exit", properties=properties(arrive_y=1))),
        properties=[typed("music", "Music", {"b": 4})],
        **{"class": "Town"},
    )
    village, _ = build(document, types=types)
    assert np.argwhere(village.blocked).tolist() == [[0, 0]]
    assert exits(village) == [((1, 1), "village", (2, 1))]
    assert village.properties == {"music": {"a": 3, "b": 4}, "safe": True}


TOWN = lawn(**{"class": "Town"})
SAFE = project(custom_class("Town", "map", safe=True))


@pytest.mark.parametrize(
    ("other", "cause"), [("b.tiled-project", "lies beside"), ("a.tiled-project", "not JSON")]
)
def test_a_doubtful_project_is_left_out_with_a_warning(build, other, cause):
    village, result = build(TOWN, {"a.tiled-project": SAFE} | {other: b"<<<<<<< HEAD"})
    assert not village.properties
    assert [cause in warning.message for warning in result.warnings] == [True]


def test_the_recipe_can_name_the_project_which_is_then_watched(build, tmp_path):
    recipe = "maps: {village: {tiled: {map: village.tmx, project: ../tools/b.tiled-project}}}"
    files = {"a.tiled-project": b"{}", "../tools/b.tiled-project": SAFE}
    village, result = build(TOWN, files, recipe=recipe)
    assert village.properties == {"safe": True}
    assert tmp_path / "tools/b.tiled-project" in {file.resolve() for file in result.inputs}


def test_a_project_outside_the_repository_is_not_the_maps(build):
    files = {"../game.tiled-project": SAFE}
    assert build(TOWN, files)[0].properties == {"safe": True}
    assert not build(TOWN, files | {".git": b"gitdir: elsewhere"})[0].properties


def test_classes_that_multiply_without_end_are_refused(tmp_path):
    def members(level):
        return (typed(f"m{n}", f"C{level + 1}", {}, "propertyType") for n in range(10))

    types = [custom_class(f"C{level}", "map", *members(level)) for level in range(12)]
    write(tmp_path, lawn(**{"class": "C0"}), files={"a.tiled-project": project(*types)})
    assert [fault.rule for fault in faults(tmp_path)] == ["too-large"]
