"""Every key of town.json is damaged once. A new key fails here until the check covers it."""

import shutil
from functools import reduce

import pytest
from msgspec import inspect

from forge.bundle.model import Town
from tests.check.village import Damage, Project, findings, rules

GONE = object()
MALFORMED = "bundle-malformed"

# A row is a key, the way to one such value, what it becomes, and the rule that must notice.
# In the way, `town` is that map, and @name a tile's id.
DAMAGE = [
    ("Town.format", "format", 0, MALFORMED),
    ("Town.tile_size", "tile_size", 7, "atlas-layout"),
    ("Town.files", "files 0", GONE, "file-list"),
    ("Town.tiles", "tiles -1", GONE, MALFORMED),
    ("Town.maps", "maps", {}, MALFORMED),
    ("Town.map_files", "map_files", {"town": "maps/town.json"}, MALFORMED),
    ("Town.sprites", "sprites glow", GONE, MALFORMED),
    ("Town.seasons", "seasons", {"winter": {"town.png": "glow.png"}}, MALFORMED),
    ("Town.ramps", "ramps grass 1", "000000", "shadow-colour"),
    ("Town.checksums", "checksums tiled/town.tmx", "00000000", "file-changed"),
    ("Town.checksums", "checksums", GONE, "file-list"),
    ("Atlas.image", "atlas image", "glow.png", MALFORMED),
    ("Atlas.columns", "atlas columns", 17, "atlas-layout"),
    ("Atlas.pages", "atlas pages", ["town.png", "glow.png"], MALFORMED),
    ("Atlas.rows", "atlas rows", 3, MALFORMED),
    ("Atlas.margin", "atlas margin", 0, "atlas-layout"),
    ("Atlas.spacing", "atlas spacing", 1, "atlas-layout"),
    ("Atlas.premultiplied", "atlas premultiplied", "phases", "file-list"),
    ("Tile.name", "tiles @lamp name", "torch", "tile-links"),
    ("Tile.kind", "tiles @bush kind", "decor", "blocked-mask"),
    ("Tile.kind", "tiles @lamp+dusk kind", "prop", "tile-links"),
    ("Tile.page", "tiles @bush page", 1, MALFORMED),
    ("Tile.at", "tiles @bush at", [1, 1], "atlas-layout"),
    ("Tile.base", "tiles @lawn+band base", "@path", "shadow-colour"),
    ("Tile.shades", "tiles @lawn+band shades", ["foot"], "shadow-stray"),
    ("Tile.shades", "tiles @spare shades", ["foot"], "tile-links"),
    ("Tile.ramps", "tiles @lawn+band ramps", {"326137": ["sand"]}, "tile-links"),
    ("Tile.band", "tiles @slope band", True, "band-missing"),
    ("Tile.blocks", "tiles @bush blocks", False, "blocked-mask"),
    ("Tile.animation", "tiles @pond animation", GONE, "tile-frames"),
    ("Tile.lit", "tiles @lamp lit", GONE, "lit-orphan"),
    ("Tile.panes", "tiles @room-window panes", GONE, "panes-missing"),
    ("Animation.frames", "tiles @pond animation frames 0", "@lawn", "tile-frames"),
    ("Animation.frames", "tiles @pond animation frames 1", "@lawn", "tile-frames"),
    ("Animation.ticks", "tiles @pond animation ticks 0", 99, "tile-frames"),
    ("LitIds.dusk", "tiles @lamp lit dusk", "@lawn", "tile-links"),
    ("LitIds.night", "tiles @lamp lit night", "@lawn", "tile-links"),
    ("PaneIds.day", "tiles @room-window panes day", "@lawn", "tile-links"),
    ("PaneIds.dusk", "tiles @room-window panes dusk", "@lawn", "tile-links"),
    ("PaneIds.night", "tiles @room-window panes night", "@lawn", "tile-links"),
    ("Map.size", "town size 0", 13, MALFORMED),
    ("Map.outdoors", "town outdoors", False, "splash-mask"),
    ("Map.arrival", "town arrival", [2, 8], "arrival-blocked"),
    ("Map.layers", "town layers -1", GONE, MALFORMED),
    ("Map.buildings", "town buildings", {}, MALFORMED),
    ("Map.shadows", "town shadows 0", GONE, "band-list"),
    ("Map.lit", "town lit 0", GONE, "lit-missing"),
    ("Map.panes", "maps parlour panes 0", GONE, "panes-missing"),
    ("Map.pools", "town pools 0", GONE, "anchor-adrift"),
    ("Map.chimneys", "town chimneys 0", GONE, "pin-mismatch"),
    ("Map.anchors", "town anchors 0", GONE, "anchor-adrift"),
    ("Map.doors", "town doors -1", GONE, "door-list"),
    ("Map.places", "town places", {"spawn": [2, 8, 1, 1]}, "place-blocked"),
    ("Map.fog", "town fog", [[14, 0]], MALFORMED),
    ("Map.fireflies", "town fireflies", [[12, 0, 3, 1]], MALFORMED),
    ("Map.blocked", "town blocked 0", "1" + "0" * 13, "blocked-mask"),
    ("Map.splash", "town splash 0", "0" + "1" * 13, "splash-mask"),
    ("Map.closed", "town closed", ["1" * 14], MALFORMED),
    ("Map.closed", "town closed 0", "1" * 14, "blocked-mask"),
    ("Map.entities", "town entities 0", GONE, "entity-reference"),
    ("Map.grids", "town grids", {"g": {"cell_px": 8, "rows": [[1], []]}}, MALFORMED),
    ("Entity.id", "town entities 0 id", "sign", "entity-form"),
    ("Entity.shape", "town entities 0 shape", "polygon", "entity-form"),
    ("Entity.at_px", "town entities 0 at_px", [2**40, 0], MALFORMED),
    ("Entity.size_px", "town entities 0 size_px", [4, 4], "entity-form"),
    ("Entity.points_px", "town entities 0 points_px", [[0, 0]], "entity-form"),
    ("Entity.text", "town entities 0 text", {"text": "Hello"}, "entity-form"),
    ("Entity.tile", "town entities 0 tile", {"tileset": "kit", "id": -1}, MALFORMED),
    ("Entity.types", "town entities 0 types", {"speed": "float"}, "entity-form"),
    ("Layer.name", "town layers -1 name", "attic", MALFORMED),
    ("Layer.role", "town layers 0 role", "overhead", "splash-mask"),
    ("Layer.parts", "town layers 0 parts", True, "building-parts"),
    ("Layer.rows", "town layers 0 rows 0 0", "@pond", "blocked-mask"),
    ("Building.at", "town buildings shed at", [8, 1], "building-parts"),
    ("Building.plan", "town buildings shed plan 0", ".RS", "building-parts"),
    ("Building.band", "town buildings inn band", False, "shadow-stray"),
    ("Building.tile", "town buildings inn tile", "roof", "shadow-stray"),
    ("Building.walk_behind", "town buildings inn walk_behind", [[2, 2]], "blocked-mask"),
    ("BandCell.at", "town shadows 0 at", [0, 0], "band-list"),
    ("BandCell.building", "town shadows 0 building", "shed", "band-list"),
    ("LitCell.at", "town lit 0 at", [0, 0], "lit-orphan"),
    ("LitCell.layer", "town lit 0 layer", "ground", "lit-orphan"),
    ("LitCell.dusk", "town lit 0 dusk", "@lawn", "lit-orphan"),
    ("LitCell.night", "town lit 0 night", "@lawn", "lit-orphan"),
    ("PaneCell.at", "maps parlour panes 0 at", [1, 1], "panes-missing"),
    ("PaneCell.layer", "maps parlour panes 0 layer", "ground", "panes-missing"),
    ("PaneCell.day", "maps parlour panes 0 day", "@lawn", "panes-missing"),
    ("PaneCell.dusk", "maps parlour panes 0 dusk", "@lawn", "panes-missing"),
    ("PaneCell.night", "maps parlour panes 0 night", "@lawn", "panes-missing"),
    ("Pool.at", "town pools 0 at", [0, 0], "anchor-adrift"),
    ("Pool.source", "town pools 0 source", "window", "anchor-adrift"),
    ("Pool.centre_px", "town pools 0 centre_px 0", 0, "anchor-adrift"),
    ("Pool.centre_px", "town pools -1 centre_px 1", 0, "anchor-adrift"),
    ("Pool.size_px", "town pools 0 size_px 0", 9, "anchor-adrift"),
    ("Pool.colour", "town pools 0 colour 0", 0, "anchor-adrift"),
    ("Chimney.at", "town chimneys 0 at", [0, 0], "anchor-adrift"),
    ("Chimney.at_px", "town chimneys 0 at_px 0", 0, "anchor-adrift"),
    ("Anchor.name", "town anchors 0 name", "tail", "anchor-adrift"),
    ("Anchor.at", "town anchors 0 at", [0, 0], "anchor-adrift"),
    ("Anchor.at_px", "town anchors 0 at_px 0", 0, "anchor-adrift"),
    ("Door.at", "town doors -1 at", [0, 0], "door-list"),
    ("Door.building", "town doors 0 building", "shed", "door-list"),
    ("Door.to", "town doors 0 to", "attic", "door-target"),
    ("Door.arrive", "town doors 0 arrive", [0, 0], "door-target"),
    ("Expect.shadow_cells_on", "town expect shadow_cells_on lawn", 99, "pin-mismatch"),
    ("Expect.rows_ending_at", "town expect rows_ending_at prop", 99, "pin-mismatch"),
    *(
        (f"Expect.{pin}", f"town expect {pin}", 99, "pin-mismatch")
        for pin in (
            *("shadow_cells", "shadow_pixels", "buildings", "building_rows", "lit_cells"),
            *("building_lit_cells", "pools", "lamps", "chimneys", "doors"),
        )
    ),
    ("Sprite.image", "sprites glow image", "gone.png", MALFORMED),
    ("Sprite.frames", "sprites rain frames 0", [1, 1, 4, 4], "atlas-layout"),
    ("Sprite.animations", "sprites walker animations walk-south", [999], MALFORMED),
    ("Sprite.ticks", "sprites walker ticks", [1], MALFORMED),
    ("ShadowWidths.band", "shadows band", 2, "shadow-width"),
    ("ShadowWidths.wall_foot", "shadows wall_foot", 2, "shadow-width"),
    ("ShadowWidths.eave", "shadows eave", 2, "shadow-width"),
    ("Light.phases", "light phases 0", GONE, "sky-tables"),
    ("Light.seasons", "light seasons 0", GONE, MALFORMED),
    ("Light.fade_minutes", "light fade_minutes", 1, "fade-abrupt"),
    ("Phase.name", "light phases 1 name", "dusk", "sky-tables"),
    ("Phase.from_minute", "light phases 1 from_minute", 0, MALFORMED),
    ("Season.name", "light seasons 0 name", "winter", MALFORMED),
    ("Season.months", "light seasons 0 months 0", 12, MALFORMED),
    ("Weather.states", "weather states 0", GONE, MALFORMED),
    ("State.name", "weather states 1 name", "clear", "sky-tables"),
    ("State.hours", "weather states 0 hours", [1, 2], "sky-tables"),
    ("State.particles", "weather states 0 particles hail", {"density": 1, "speed": 1}, MALFORMED),
    ("Air.particles", "air particles rain", GONE, MALFORMED),
    ("Particles.sprite", "air particles rain sprite", "hail", MALFORMED),
    ("Particles.phases", "air particles rain phases", ["teatime"], "sky-tables"),
    ("Particles.speed_px", "air particles rain speed_px", [2, 1], "sky-tables"),
    ("Particles.degrees", "air particles rain degrees", [2, 1], "sky-tables"),
    ("Particles.alpha", "air particles rain alpha", [1, 0], "sky-tables"),
    ("Clouds.phases", "air clouds phases", ["teatime"], "sky-tables"),
    ("Fog.phases", "air fog phases", ["teatime"], "sky-tables"),
    ("Checks.severity", "checks severity", {"lone-bath": "off"}, "check-settings"),
    ("Checks.silence", "checks silence", [{"rule": MALFORMED}], "check-settings"),
    ("Silence.rule", "checks silence 0 rule", "lone-bath", "check-settings"),
    ("Silence.map", "checks silence 0 map", "attic", "check-settings"),
    ("Silence.building", "checks silence 0 building", "mill", "check-settings"),
]

# The same for the village with sun and lamplight.
LIT_DAMAGE = [
    ("Tile.stands", "tiles @path stands", True, "body-missing"),
    ("Map.light", "maps glade light", GONE, "light-lists"),
    ("Map.bodies", "town bodies 0", GONE, "body-missing"),
    ("Map.feet", "town feet ground", [[]] * 10, MALFORMED),
    ("Map.feet", "town feet buildings 0", GONE, MALFORMED),
    ("Map.feet", "town feet buildings 2", [1], MALFORMED),
    ("Map.feet", "town feet buildings 2", [8, 1, 1, 1], MALFORMED),
    ("Map.feet", "town feet buildings 2", [14, 1], MALFORMED),
    ("Map.feet", "town feet buildings 2", [1, 2**30], MALFORMED),
    ("Map.feet", "town feet buildings 4", [1, 8], "foot-underfoot"),
    ("Map.sun", "town sun day", GONE, "light-lists"),
    ("Map.sun", "town sun day 0", GONE, MALFORMED),
    ("Map.sun", "town sun day 0 0", 9999, MALFORMED),
    ("Map.sun", "town sun day 0 0", 1, "sun-stray"),
    ("Map.lamplight", "town lamplight night", GONE, "light-lists"),
    ("Map.lamplight", "town lamplight evening 0", GONE, MALFORMED),
    ("Map.lamplight", "town lamplight evening 0 0", 9999, MALFORMED),
    ("Map.lamplight", "town lamplight evening 0 0", 1, "lamp-stray"),
    ("Map.flicker", "town flicker", [{"at": [0, 0], "evening": 1, "night": 1}], "lamp-stray"),
    ("Flicker.at", "town flicker 0 at", [14, 0], MALFORMED),
    ("Flicker.at", "town flicker 0 at", [0, 0], "lamp-stray"),
    ("Flicker.evening", "town flicker 0 evening", 9999, MALFORMED),
    ("Flicker.night", "town flicker 0 night", 9999, MALFORMED),
    ("LitCell.goes_out", "town lit 0 goes_out", GONE, "light-lists"),
    ("Pool.goes_out", "town pools 0 goes_out", "always", "light-lists"),
    ("Pool.from_px", "town pools 0 from_px", GONE, MALFORMED),
    ("Pool.from_px", "town pools 0 from_px 0", 0, "light-lists"),
    ("Pool.size_px", "town pools 0 size_px 0", 1025, MALFORMED),
    ("Pool.size_px", "town pools 0 size_px 0", 9, "lamp-stray"),
    ("Pool.centre_px", "town pools -1 centre_px 0", 0, "anchor-adrift"),
    ("Body.sort", "town bodies 0 sort", "other", MALFORMED),
    ("Body.shape", "town bodies 0 shape", "other", MALFORMED),
    ("Body.height_px", "town bodies 0 height_px", 1, MALFORMED),
    ("Body.picture_px", "town bodies 0 picture_px 2", 1, "body-missing"),
    ("Body.picture_px", "town bodies 0 picture_px 2", 2**24, MALFORMED),
    ("Body.ground_px", "town bodies 0 ground_px 2", 1, MALFORMED),
    ("Body.foot_px", "town bodies 0 foot_px 2", -1, MALFORMED),
    ("Body.foot_height_px", "town bodies 0 foot_height_px", 99, MALFORMED),
    ("Body.at", "town bodies 0 at", [], MALFORMED),
    ("Body.at", "town bodies 0 at 0", [4, 6], "sun-missing"),
    ("Body.casts", "town bodies 0 casts", False, "sun-stray"),
    ("Town.sun", "sun", GONE, MALFORMED),
    ("Sun.image", "sun image", "gone.png", MALFORMED),
    ("Sun.shaded", "sun shaded", {}, MALFORMED),
    ("Sun.shaded", "sun shaded town.png", "sun.png", MALFORMED),
    ("Sun.shaded", "sun shaded town.png", "town.png", "sun-colour"),
    ("Sun.phases", "sun phases day", GONE, MALFORMED),
    ("Sun.weather", "sun weather clear", GONE, "light-lists"),
    ("SunPhase.vector", "sun phases day vector 0", -0.4, "sun-missing"),
    ("SunPhase.vector", "sun phases day vector 0", 5, MALFORMED),
    ("SunPhase.shade", "sun phases day shade 0", 2, MALFORMED),
    ("SunPhase.patch", "sun phases day patch 0", 3, MALFORMED),
    ("Town.lamplight", "lamplight", GONE, MALFORMED),
    ("Lamplight.image", "lamplight image", "gone.png", MALFORMED),
    ("Lamplight.brightness", "lamplight brightness", 3, MALFORMED),
    ("Lamplight.bedtime_minute", "lamplight bedtime_minute", GONE, "light-lists"),
]

YEAR_DAMAGE = [
    ("Town.seasons", "seasons winter town.png", GONE, MALFORMED),
    ("Season.from_minutes", "light seasons 3 from_minutes dusk", 60, MALFORMED),
    ("Season.from_minutes", "light seasons 3 from_minutes", {"noon": 720}, MALFORMED),
    ("Calendar.day_seconds", "light calendar day_seconds", 0, MALFORMED),
    ("Calendar.season_days", "light calendar season_days 0", GONE, MALFORMED),
    ("Calendar.season_days", "light calendar season_days", [0, 0, 0, 0], MALFORMED),
    ("Smoke.seasons", "air smoke seasons 0", "other", MALFORMED),
    ("Town.wet", "wet", GONE, MALFORMED),
    ("Map.wet", "town wet 0", GONE, MALFORMED),
    ("Map.wet", "town wet 0 0", 9999, MALFORMED),
    ("Wet.image", "wet image", "gone.png", MALFORMED),
    ("Wet.weather", "wet weather rain", GONE, "wet-stray"),
    ("Wet.seasons", "wet seasons 0", "other", MALFORMED),
    ("Wet.soak_minutes", "wet soak_minutes", 0, MALFORMED),
    ("Wet.dry_minutes", "wet dry_minutes", 721, MALFORMED),
    ("Wet.sky", "wet sky 0", 2, MALFORMED),
    ("Wet.shaded", "wet shaded", {"town.png": "town.png"}, MALFORMED),
]

# The author's own words and switches: nothing else in a bundle says what they must be.
FREE = {
    *("Town.properties", "Tile.properties", "Map.properties", "Building.properties"),
    *("Map.class_name", "Map.layer_properties", "Map.world", "WorldPlace.name", "WorldPlace.at_px"),
    *(f"Entity.{key}" for key in ("name", "class_name", "layer", "visible", "properties")),
    *("Entity.pivot_px", "Entity.rotation", "EntityText.text", "EntityText.style"),
    *(f"EntityTile.{key}" for key in ("tileset", "id", "flip_x", "flip_y")),
    *(f"DataGrid.{key}" for key in ("cell_px", "rows", "names", "offset_px")),
    *("Building.style", "State.tags", "State.forecast"),
    *("Phase.lamps", "State.flash", "Flash.enabled", "Particles.added", "Particles.splashes"),
}

# These hold the author's settings, so a number, colour or choice in them need only be in range.
SETTINGS = ("light", "weather", "air", "checks", "shadows")


def bare(kind):
    """Without its description, and without the choice of null."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    if isinstance(kind, inspect.UnionType):
        return bare(kind.types[0])
    return kind


def keys(kind, way=()):
    """Each key's name, type and way from the top, with None for any entry of a list or dict."""
    match kind := bare(kind):
        case inspect.StructType():
            for field in kind.fields:
                here = (*way, field.name)
                yield f"{kind.cls.__name__}.{field.name}", bare(field.type), here
                yield from keys(field.type, here)
        case inspect.ListType():
            yield from keys(kind.item_type, (*way, None))
        case inspect.DictType():
            yield from keys(kind.value_type, (*way, None))


def out_of_range(kind):
    match kind := bare(kind):
        case inspect.IntType() | inspect.FloatType() if (kind.le or kind.lt) is not None:
            return int(kind.le or kind.lt) + 1
        case inspect.LiteralType():
            return "other"
        case inspect.StrType() if kind.pattern:
            return "other"
        case inspect.TupleType() if out_of_range(kind.item_types[0]):
            return [out_of_range(item) for item in kind.item_types]
        case inspect.ListType() if out_of_range(kind.item_type):
            return [out_of_range(kind.item_type)]
    return None


KEYS = list(keys(inspect.type_info(Town)))
RANGED = {
    key: (way, out_of_range(kind))
    for key, kind, way in reversed(KEYS)  # a record that occurs twice is tried at its first place
    if way[0] in SETTINGS and out_of_range(kind) and key not in {r[0] for r in YEAR_DAMAGE}
}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The village with two of each thing that has an anchor, and with exports."""
    project = Project(tmp_path_factory.mktemp("whole"))
    project.edit("RRS", "RCS").edit("chimneys: 1", "chimneys: 2")
    project.edit("{lamp: [4, 4]}", "{lamp: [4, 4], hook: [1, 1]}").draw("L", (6, 9))
    project.edit(" lit_cells: 2", " lit_cells: 3").edit("pools: 2", "pools: 3")
    project.edit("lamps: 1", "lamps: 2")
    project.edit(
        "    expect:",
        "    collision: Fence\n"
        "    entities:\n"
        "      guard: {at: [5, 5]}\n"
        "      sign: {class: Fence, at: [13, 0], properties: {by: {entity: guard}}}\n"
        "    expect:",
    )
    project.add("""
        export: [tiled, godot]
        tiles: {spare: {like: bush}}
        light: {phases: {dusk: {veil: {colour: ff9646, alpha: 0.1}}}}
        checks: {silence: [{rule: lone-path, map: town, building: inn}]}
    """)
    assert findings("--bundle", project.build().out) == []
    return project


@pytest.fixture
def damage(whole, tmp_path):
    return Damage(shutil.copytree(whole.out, tmp_path / "bundle"))


def test_no_key_is_left_out():
    records = {key for key, kind, _ in KEYS if isinstance(kind, inspect.StructType)}
    covered = (
        {key for key, *_ in DAMAGE + LIT_DAMAGE + YEAR_DAMAGE} | RANGED.keys() | FREE | records
    )
    assert {key for key, *_ in KEYS} == covered


@pytest.mark.parametrize(("key", "way", "value", "rule"), DAMAGE, ids=[row[1] for row in DAMAGE])
def test_a_value_that_contradicts_the_rest(damage, key, way, value, rule):
    assert rule in rules(damaged(damage, key, way, value).check())


@pytest.mark.parametrize(
    ("key", "way", "value", "rule"), LIT_DAMAGE, ids=[r[1] for r in LIT_DAMAGE]
)
def test_a_value_that_contradicts_the_light(lit, key, way, value, rule):
    assert rule in rules(damaged(lit, key, way, value).check())


@pytest.mark.parametrize(
    ("key", "way", "value", "rule"), YEAR_DAMAGE, ids=[r[1] for r in YEAR_DAMAGE]
)
def test_a_value_that_contradicts_the_year(year, key, way, value, rule):
    assert rule in rules(damaged(year, key, way, value).check())


def damaged(damage, key, way, value):
    def meant(word):
        return damage.id(word[1:]) if str(word).startswith("@") else word

    words = way.replace("town ", "maps town ").split()
    *steps, last = (int(word) if word.lstrip("-").isdigit() else meant(word) for word in words)
    assert key.partition(".")[2] in words
    holder = reduce(lambda held, step: held[step], steps, damage.town)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = meant(value)
    return damage


def holders(value, way):
    if not way:
        yield value
    elif way[0] is None:
        for entry in value.values() if isinstance(value, dict) else value:
            yield from holders(entry, way[1:])
    elif value[way[0]] is not None:
        yield from holders(value[way[0]], way[1:])


def test_a_setting_out_of_range(damage):
    for key, (way, value) in RANGED.items():
        holder = next(holders(damage.town, way[:-1]))
        sound, holder[way[-1]] = holder[way[-1]], value
        (found,) = damage.check()
        assert (found["rule"], way[-1] in found["message"]) == (MALFORMED, True), key
        holder[way[-1]] = sound


def test_an_edited_export_is_named(damage):
    export = damage.folder / "tiled/town.tmx"
    export.write_bytes(export.read_bytes().replace(b"\n", b"\r\n"))
    assert damage.check() == []
    export.write_bytes(export.read_bytes().replace(b"1", b"2", 1))
    (found,) = damage.check()
    assert (found["rule"], found["file"].endswith("town.tmx")) == ("file-changed", True)


def test_godot_may_add_to_its_import_settings_but_not_change_them(whole, damage):
    settings = damage.folder / "godot/town.png.import"
    settings.write_bytes(settings.read_bytes() + b"process/size_limit=0\n")
    assert findings("--bundle", damage.folder) == []
    assert rules(findings(whole.folder, "--out", damage.folder)) == {"unused"}
    settings.write_bytes(settings.read_bytes().replace(b"border=false", b"border=true"))
    assert "out-stale" in rules(findings(whole.folder, "--out", damage.folder))
