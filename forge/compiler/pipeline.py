"""The order of a build. It stops twice, to report together all the faults found so far."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from forge.bundle.checks import RecipeFacts
from forge.bundle.heights import HeightSource
from forge.bundle.model import Bundle
from forge.compiler.art.credits import credits_files
from forge.compiler.bake.darken import Darkener
from forge.compiler.bake.doors import find_passages
from forge.compiler.bake.lights import find_features
from forge.compiler.bake.shadows import bake_shadows, shadow_widths
from forge.compiler.bodies.heights import height_field
from forge.compiler.bodies.standing import Bodies
from forge.compiler.kit.assemble import build_kit
from forge.compiler.light.model import BakedLight, BakedMap
from forge.compiler.memo import Memo
from forge.compiler.pack.check_settings import read_check_settings
from forge.compiler.pack.feet import feet_records
from forge.compiler.pack.source_map import RecipeSourceMap, unused_entries
from forge.compiler.pack.workings import Workings
from forge.compiler.seasons.sheets import season_sheets
from forge.compiler.seasons.year import paint_seasons, reshaped_tables
from forge.compiler.sky_tables import build_sky, sprites_for_weather
from forge.compiler.sky_tables.baked_light import lamplight_spec
from forge.compiler.sky_tables.wet import wet_spec
from forge.compiler.sprites import paint_sprites
from forge.compiler.stages.layout import lay_out
from forge.compiler.stages.packing import Baked, pack_bundle
from forge.compiler.stages.reading import read_project
from forge.compiler.stages.twins import shade_twins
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
    folder: Path,
    inputs: set[Path],
    start_lock: bool,
    memo: Memo | None = None,
    drafts: Mapping[Path, bytes] = {},
    writes_sheets: bool = False,
) -> Compiled:
    memo = memo or Memo()
    project = read_project(folder, inputs, memo, drafts, writes_sheets)
    recipe, report, year = project.recipe, project.report, project.year

    begin("Drawing tiles")
    kit = memo.call(build_kit, *project.kit_inputs)
    layout = lay_out(project, kit)
    scenes, surveys, table, artist = layout.scenes, layout.surveys, layout.table, layout.artist
    sprites = paint_sprites(sprites_for_weather(recipe), artist, project.files, report)
    sky = build_sky(recipe, artist, report)
    widths = shadow_widths(recipe, report)
    report.stop_on_errors()

    # Each step reads the scenes, changes none, and returns what it found in each.
    begin("Baking shadows and seasons")
    darkener, recent = Darkener(artist.ramps, report), memo.start_recent()
    shadows = bake_shadows(scenes, surveys, table, widths, darkener)
    features = [find_features(scene, table, sky.light, recipe.tile_size) for scene in scenes]
    seasons = paint_seasons(year, scenes, table, artist, recent) if year else {}
    bodies = Bodies(scenes, table, reshaped_tables(seasons, table), recent, report)
    light = BakedLight([BakedMap(found) for found in features], {})
    if sky.sun or lamplight_spec(recipe):
        from forge.compiler.light.stage import bake_light

        light = bake_light(scenes, features, bodies, sky.sun, lamplight_spec(recipe), report)
    twins = shade_twins(layout, sky, shadows, light, seasons, darkener)
    passages = find_passages(scenes, surveys, table, report)
    feet = feet_records(recipe, scenes, passages, bodies)
    wet = bake_wet(scenes, passages, table, wet_spec(recipe), report)
    unused = unused_entries(recipe, scenes, table.pieces, kit.art_used | artist.used)
    checks, facts = read_check_settings(recipe, project.files, unused, report)
    report.stop_on_errors()

    begin("Packing the atlas")
    baked = Baked(shadows, light, twins, passages, feet, wet)
    packed = pack_bundle(project, layout, sky, sprites, baked, checks, start_lock)
    return Compiled(
        packed.bundle,
        credits_files(recipe.sheets),
        sorted(set(recipe.export)),
        packed.lock_text,
        checks.reported(report.diagnostics, report.warned_maps),
        packed.source_map,
        facts,
        lambda name, view: height_field(bodies.on(name), view),
        Workings(recipe, report.source, kit, table.pieces, {scene.name: scene for scene in scenes}),
        season_sheets(seasons, table.pieces, artist.traced_sheets()) if writes_sheets else {},
    )
