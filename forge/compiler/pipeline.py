"""The order of a build. A phase reports all its faults, and the next starts only if it had none."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from forge.bundle.checks import RecipeFacts
from forge.bundle.model import ATLAS_FILE, FORMAT, Atlas, Bundle, Town
from forge.compiler.art.artist import Artist
from forge.compiler.art.credits import credits_files
from forge.compiler.bake.darken import Darkener
from forge.compiler.bake.shadows import shadow_widths
from forge.compiler.bake.stages import bake
from forge.compiler.kit.pieces import tabulate
from forge.compiler.memo import Memo
from forge.compiler.pack.atlas import MARGIN, SPACING, pack_atlas
from forge.compiler.pack.check_settings import read_check_settings
from forge.compiler.pack.lock import Lock, lock_text, read_lock
from forge.compiler.pack.records import tile_record
from forge.compiler.pack.source_map import RecipeSourceMap, unused_entries
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.load import load_recipes
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.sky_tables import build_sky, sprites_for_weather
from forge.compiler.sources.maps import inspect_scene, lay_out_maps, open_tiled_maps
from forge.compiler.sprites import paint_sprites
from forge.diagnostics import Diagnostic, Failure, Refusal, SourceMap


class Compiled(Struct, frozen=True):
    bundle: Bundle
    text_files: dict[str, bytes]
    exports: list[str]
    lock_text: str | None
    warnings: list[Diagnostic]
    source_map: SourceMap
    facts: RecipeFacts


def compile_project(
    project: Path, inputs: set[Path], start_lock: bool, memo: Memo | None = None
) -> Compiled:
    memo = memo or Memo()
    recipe, source = load_recipes(project, inputs, memo.parse)
    report = Report(source)
    files = ProjectFiles(report, inputs)

    recipe, tiled = open_tiled_maps(recipe, files, report)
    artist = Artist(recipe, files, report)
    kit = memo.kit(recipe, artist, files, report)
    scenes = lay_out_maps(recipe, kit, artist, tiled, report)
    table = tabulate(kit.pieces)
    surveys = [inspect_scene(scene, table, report) for scene in scenes]
    sprites = paint_sprites(sprites_for_weather(recipe), artist, report)
    light, weather, air = build_sky(recipe, artist, report)
    widths = shadow_widths(recipe, report)
    lock = None
    with suppress(AlreadyReported):
        lock = read_lock(project, inputs, report)
    report.stop_on_errors()

    unused = artist.unused() + unused_entries(recipe, scenes, kit.pieces)
    checks, facts = read_check_settings(recipe, files, unused, report)
    darkener = Darkener(artist.ramps, report)
    baked = bake(scenes, surveys, table, widths, light, darkener, lock or Lock(), report)
    report.stop_on_errors()

    try:
        paints = [piece.paint for piece in baked.pieces]
        packed = pack_atlas(paints, sprites, recipe.atlas.max_side, lock.columns if lock else None)
    except Refusal as refusal:
        where = source.locate(("atlas", "max_side")) or source.locate(("tiles",))
        raise Failure(*report.diagnostics, refusal.at(where)) from None
    premultiplied = "premultiplied" if "premultiplied" in recipe.export else None
    town = Town(
        format=FORMAT,
        tile_size=recipe.tile_size,
        atlas=Atlas(ATLAS_FILE, packed.columns, MARGIN, SPACING, premultiplied),
        files=[],
        tiles=[
            tile_record(piece, at, baked.tile_ids)
            for piece, at in zip(baked.pieces, packed.corners, strict=True)
        ],
        maps=baked.maps,
        sprites=packed.sprites,
        ramps=artist.ramps.as_hex(),
        shadows=widths,
        light=light,
        weather=weather,
        air=air,
        checks=checks,
        properties=recipe.properties,
    )
    return Compiled(
        Bundle(town, packed.images),
        credits_files(recipe.sheets),
        sorted(set(recipe.export)),
        lock_text(baked.ids_by_name, packed.columns) if lock or start_lock else None,
        checks.reported(report.diagnostics, report.warned_maps),
        RecipeSourceMap(scenes, kit.pieces, report),
        facts,
    )
