"""The order of a build. It stops twice, to report together all the faults found so far."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import Struct

from forge.bundle.checks import RecipeFacts
from forge.bundle.heights import HeightSource
from forge.bundle.model import Bundle, Town
from forge.compiler.art.credits import credits_files
from forge.compiler.bake.darken import Darkener, StepsDown
from forge.compiler.bake.doors import find_passages
from forge.compiler.bake.lights import find_features
from forge.compiler.bake.shadows import bake_shadows, shadow_widths
from forge.compiler.bodies.heights import height_field
from forge.compiler.bodies.standing import Bodies
from forge.compiler.kit.assemble import build_kit
from forge.compiler.light.model import BakedLight, BakedMap
from forge.compiler.light.twin import paint_twins, report_doubts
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
from forge.compiler.stages.atlases import draw_atlas, repaint_atlas
from forge.compiler.stages.layout import lay_out
from forge.compiler.stages.packing import Baked, record_town
from forge.compiler.stages.reading import read_project
from forge.compiler.wet.ground import bake_wet
from forge.diagnostics import Diagnostic
from forge.raster.arrays import Pixels
from forge.raster.paletted import Image, pixels_by_name
from forge.steps import begin


class Compiled(Struct, frozen=True):
    town: Town
    images: dict[str, Image]
    text_files: dict[str, bytes]
    exports: list[str]
    lock_text: str | None
    warnings: list[Diagnostic]
    source_map: RecipeSourceMap
    facts: RecipeFacts
    heights: HeightSource
    workings: Workings
    season_sheets: dict[str, Pixels]  # by file name, if they were asked for

    @property
    def bundle(self) -> Bundle:
        return Bundle(self.town, pixels_by_name(self.images))


def _unheeded(images: Mapping[str, Image]) -> None:
    pass


def compile_project(
    folder: Path,
    inputs: set[Path],
    start_lock: bool,
    memo: Memo | None = None,
    drafts: Mapping[Path, bytes] = {},
    writes_sheets: bool = False,
    ready: Callable[[Mapping[str, Image]], None] = _unheeded,
) -> Compiled:
    """`ready` is given each image file's picture once it is final, to compress it meanwhile."""
    memo = memo or Memo(lasts=False)
    memo.recent.age()
    project = read_project(folder, inputs, memo, drafts, writes_sheets)
    recipe, report, year = project.recipe, project.report, project.year

    begin("Drawing tiles")
    kit = memo.call(build_kit, *project.kit_inputs)
    layout = lay_out(project, kit, memo)
    scenes, surveys, table, artist = layout.scenes, layout.surveys, layout.table, layout.artist
    sprites = paint_sprites(sprites_for_weather(recipe), artist, project.files, memo, report)
    sky, lamplight = build_sky(recipe, artist, report), lamplight_spec(recipe)
    widths = shadow_widths(recipe, report)
    report.stop_on_errors()

    # Each step reads the scenes, changes none, and returns what it found in each.
    begin("Baking shadows")
    steps = memo.call(StepsDown, artist.ramps)
    darkener = Darkener(steps, report)
    shadows = bake_shadows(scenes, surveys, table, widths, darkener)
    passages = find_passages(scenes, surveys, table, report)

    begin("Packing the atlas")
    atlas = draw_atlas(project, layout, sprites, shadows, start_lock, memo)
    ready(atlas.packed.images)

    if year:
        begin("Painting seasons")
    seasons = paint_seasons(year, scenes, table, artist, memo) if year else {}
    twins = memo.later(paint_twins, table, steps) if sky.sun or sky.wet else None
    repaints = repaint_atlas(atlas, table, shadows, twins, seasons, steps, memo)
    ready(repaints.images)
    if recipe.map_files:  # which take their own tiles out of the light's images
        ready = _unheeded

    bodies = Bodies(scenes, table, memo.call(reshaped_tables, seasons, table), memo, report)
    if sky.sun or lamplight:
        from forge.compiler.light.stage import bake_light

        light = bake_light(scenes, bodies, sky.light, sky.sun, lamplight, report, ready)
    else:
        light = BakedLight([BakedMap(find_features(one, table, sky.light)) for one in scenes], {})
    wet = bake_wet(scenes, passages, table, wet_spec(recipe), memo, report)
    ready(wet.images)
    feet = feet_records(recipe, scenes, passages, bodies)
    if twins:
        report_doubts(table.pieces, twins(), scenes, [one.shaded for one in light.maps], darkener)
    darkener.warn_of_colours_on_no_ramp()  # nothing is shaded after this
    unused = unused_entries(recipe, scenes, table.pieces, kit.art_used | artist.used)
    checks, facts = read_check_settings(recipe, project.files, unused, report)
    report.stop_on_errors()

    baked = Baked(shadows, light, passages, feet, wet)
    town = record_town(recipe, layout, sky, atlas, repaints, baked, checks, memo)
    return Compiled(
        town,
        {**atlas.packed.images, **repaints.images, **light.images, **wet.images},
        credits_files(recipe.sheets),
        sorted(set(recipe.export)),
        atlas.lock_text,
        checks.reported(report.diagnostics, report.warned_maps),
        RecipeSourceMap(scenes, town.tiles, atlas.numbering.pieces, report),
        facts,
        lambda name, view: height_field(bodies.on(name), view),
        Workings(recipe, report.source, kit, table.pieces, {scene.name: scene for scene in scenes}),
        season_sheets(seasons, table, artist.traced_sheets()) if writes_sheets else {},
    )
