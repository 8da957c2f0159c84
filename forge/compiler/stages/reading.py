"""Reads the recipes, and the files that they name."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from forge.compiler.art.files import ArtFiles, read_art_files
from forge.compiler.memo import Memo
from forge.compiler.pack.lock import Lock, read_lock
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.kit_recipe import KitRecipe, kit_sections
from forge.compiler.recipe.load import load_recipes
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.reparse import SavedFiles
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.seasons import YearSpec, year_spec
from forge.compiler.recipe.source import Source
from forge.compiler.seasons.year import with_snow_ramps
from forge.compiler.sources.maps import open_map_sources, with_tile_size
from forge.compiler.sources.source import MapSource


class ReadProject(Struct, frozen=True, eq=False):
    recipe: Recipe
    report: Report
    files: ProjectFiles
    map_sources: list[MapSource]
    kit_inputs: tuple[KitRecipe, Source, ArtFiles]  # all that the kit is made from
    year: YearSpec | None
    lock: Lock | None


def read_project(
    folder: Path, inputs: set[Path], memo: Memo, drafts: Mapping[Path, bytes], traces_sheets: bool
) -> ReadProject:
    saved: SavedFiles = memo.kept.setdefault(SavedFiles, SavedFiles())
    recipe, source = load_recipes(
        folder, inputs, lambda file, data: saved.parse(file, drafts.get(file, data))
    )
    report = Report(source)
    files = ProjectFiles(report, inputs)
    recipe, map_sources = open_map_sources(recipe, files, report, memo)
    recipe = with_tile_size(recipe, map_sources, report)
    year = year_spec(recipe.seasons)
    recipe = with_snow_ramps(recipe) if year else recipe
    kit_recipe, kit_source = kit_sections(recipe, source)
    kit_inputs = kit_recipe, kit_source, read_art_files(kit_recipe, files, traces_sheets)
    lock = read_lock(folder, inputs, report)
    return ReadProject(recipe, report, files, map_sources, kit_inputs, year, lock)
