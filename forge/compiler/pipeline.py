"""The order of a build. A phase reports all its faults, and the next starts only if it had none."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.checks import RecipeFacts
from forge.bundle.heights import HeightSource
from forge.bundle.model import Bundle, Town, format_for
from forge.compiler.art.artist import Artist
from forge.compiler.art.credits import credits_files
from forge.compiler.art.files import read_art_files
from forge.compiler.bake.darken import Darkener
from forge.compiler.bake.doors import find_passages
from forge.compiler.bake.lights import find_features
from forge.compiler.bake.shadows import bake_shadows, shadow_widths
from forge.compiler.bodies.heights import height_field
from forge.compiler.bodies.standing import Bodies
from forge.compiler.kit.assemble import build_kit
from forge.compiler.kit.pieces import tabulate
from forge.compiler.light.stage import bake_light
from forge.compiler.light.twin import paint_twins
from forge.compiler.memo import Memo
from forge.compiler.pack.atlas import pack_atlas
from forge.compiler.pack.check_settings import read_check_settings
from forge.compiler.pack.feet import feet_records
from forge.compiler.pack.lock import hold_sheet_columns, lock_text, read_lock
from forge.compiler.pack.numbering import number_tiles
from forge.compiler.pack.records import map_records, tile_records
from forge.compiler.pack.repaints import pack_repaints
from forge.compiler.pack.source_map import RecipeSourceMap, unused_entries
from forge.compiler.pack.workings import Workings
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.kit_recipe import kit_sections
from forge.compiler.recipe.load import load_recipes
from forge.compiler.recipe.parse import parse_documents
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.seasons import year_spec
from forge.compiler.seasons.indoors import with_copies_for_rooms
from forge.compiler.seasons.sheets import season_sheets
from forge.compiler.seasons.year import (
    paint_seasons,
    reshaped_tables,
    shade_season,
    with_snow_ramps,
)
from forge.compiler.sky_tables import build_sky, sprites_for_weather
from forge.compiler.sky_tables.baked_light import (
    build_lamplight,
    build_sun,
    lamplight_spec,
    map_lights,
)
from forge.compiler.sky_tables.wet import build_wet, wet_spec
from forge.compiler.sources.maps import (
    inspect_scene,
    lay_out_maps,
    open_map_sources,
    with_tile_size,
)
from forge.compiler.sprites import paint_sprites
from forge.compiler.wet.ground import bake_wet
from forge.diagnostics import Diagnostic
from forge.raster.arrays import Pixels
from forge.steps import begin


class Compiled(Struct, frozen=True):
    bundle: Bundle
    text_files: dict[str, bytes]
    exports: list[str]
    lock_text: str | None
    warnings: list[Diagnostic]
    source_map: RecipeSourceMap
    facts: RecipeFacts
    heights: HeightSource
    workings: Workings
    season_sheets: dict[str, Pixels]  # by file name, if they were asked for


def compile_project(
    project: Path,
    inputs: set[Path],
    start_lock: bool,
    memo: Memo | None = None,
    drafts: Mapping[Path, bytes] = {},
    writes_sheets: bool = False,
) -> Compiled:
    memo = memo or Memo()

    # Read: the recipes, and the files that they name.
    recipe, source = load_recipes(
        project,
        inputs,
        lambda file, data: memo.call(parse_documents, file, drafts.get(file, data), about=file),
    )
    report = Report(source)
    files = ProjectFiles(report, inputs)
    recipe, map_sources = open_map_sources(recipe, files, report, memo)
    recipe = with_tile_size(recipe, map_sources, report)
    year = year_spec(recipe.seasons)
    recipe = with_snow_ramps(recipe) if year else recipe
    kit_recipe, kit_source = kit_sections(recipe, source)
    art_files = read_art_files(kit_recipe, files, writes_sheets)
    lock = read_lock(project, inputs, report)

    # Draw and lay out: art is cut into pieces, and each map becomes a scene of them.
    begin("Drawing tiles")
    artist = Artist(kit_recipe, art_files, report)
    kit = memo.call(build_kit, kit_recipe, kit_source, art_files)
    report.include(kit.diagnostics)
    laid_out = lay_out_maps(map_sources, recipe, kit, artist, report)
    scenes, pieces = laid_out.scenes, laid_out.pieces
    scenes, pieces = with_copies_for_rooms(scenes, pieces) if year else (scenes, pieces)
    table = tabulate(pieces)
    surveys = [inspect_scene(scene, table, report) for scene in scenes]
    sprites = paint_sprites(sprites_for_weather(recipe), artist, files, report)
    light, weather, air = build_sky(recipe, artist, report)
    sun, lamplight = build_sun(recipe, light, weather, report), build_lamplight(recipe, report)
    wet = build_wet(recipe, weather)
    own_lights = map_lights(recipe, light, artist, report)
    widths = shadow_widths(recipe, report)
    report.stop_on_errors()

    # Bake: each step reads the scenes, changes none, and returns what it found in each.
    begin("Baking shadows and seasons")
    darkener = Darkener(artist.ramps, report)
    shadows = bake_shadows(scenes, surveys, table, widths, darkener)
    features = [find_features(scene, table, light, recipe.tile_size) for scene in scenes]
    recent = memo.start_recent()
    seasons = paint_seasons(year, scenes, table, artist, recent) if year else {}
    bodies = Bodies(scenes, table, reshaped_tables(seasons, table), recent, report)
    lit = bake_light(scenes, features, bodies, sun, lamplight_spec(recipe), report)
    shaded = [one.shaded for one in lit.maps]
    twins = paint_twins(shadows.pieces, scenes, shaded, darkener) if sun or wet else []
    season_tiles = {
        season: shade_season(art, shadows.pieces, widths, darkener)
        for season, art in seasons.items()
    }
    darkener.warn_of_colours_on_no_ramp()
    passages = find_passages(scenes, surveys, table, report)
    feet = feet_records(recipe, scenes, passages, bodies)
    wet_ground = bake_wet(scenes, passages, table, wet_spec(recipe), report)
    unused = unused_entries(recipe, scenes, table.pieces, kit.art_used | artist.used)
    checks, facts = read_check_settings(recipe, files, unused, report)
    report.stop_on_errors()

    # Pack: pieces get their tile ids, and all is written down as images and records.
    begin("Packing the atlas")
    numbering = number_tiles(shadows.pieces, lock, len(kit.pieces) if recipe.map_files else None)
    sheet_columns = hold_sheet_columns(kit.sheet_columns | artist.sheet_columns, lock, report)
    packed = pack_atlas(numbering, sprites, recipe.atlas.max_side, lock, report)
    repaints = pack_repaints(packed, numbering, twins, season_tiles)
    images = packed.images | lit.images | wet_ground.images | repaints.images
    maps = map_records(
        scenes, shadows, lit.maps, own_lights, passages, feet, wet_ground.grids, numbering
    )
    tiles = tile_records(numbering, packed.places)
    premultiplied = "premultiplied" if "premultiplied" in recipe.export else None
    town = Town(
        format=format_for(tiles),
        tile_size=recipe.tile_size,
        atlas=replace(packed.record, premultiplied=premultiplied),
        files=[],
        tiles=tiles,
        maps=maps,
        sprites=packed.sprites,
        ramps=artist.ramps.as_hex(),
        shadows=widths,
        light=light,
        weather=weather,
        air=air,
        checks=checks,
        sun=sun and replace(sun, shaded=repaints.twins),
        lamplight=lamplight,
        seasons={name: own | lit.seasons.get(name, {}) for name, own in repaints.seasons.items()},
        wet=wet and replace(wet, shaded={} if sun else repaints.twins),
        properties=recipe.properties,
    )
    return Compiled(
        Bundle(town, images),
        credits_files(recipe.sheets),
        sorted(set(recipe.export)),
        lock_text(numbering.ids_by_name, packed.record.columns, sheet_columns)
        if lock or start_lock
        else None,
        checks.reported(report.diagnostics, report.warned_maps),
        RecipeSourceMap(scenes, town.tiles, numbering.pieces, report),
        facts,
        lambda name, view: height_field(bodies.on(name), view),
        Workings(recipe, source, kit, table.pieces, {scene.name: scene for scene in scenes}),
        season_sheets(seasons, table.pieces, artist.traced_sheets()) if writes_sheets else {},
    )
