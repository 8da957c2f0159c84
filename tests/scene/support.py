"""A project's scenes, as layout leaves them."""

from forge.compiler.art.artist import Artist
from forge.compiler.art.files import read_art_files
from forge.compiler.kit.assemble import build_kit
from forge.compiler.kit.pieces import tabulate
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.kit_recipe import kit_sections
from forge.compiler.recipe.load import load_recipes
from forge.compiler.recipe.parse import parse_documents
from forge.compiler.recipe.report import Report
from forge.compiler.scene.instances import SORTS
from forge.compiler.scene.pictures import place_pictures
from forge.compiler.sources.maps import lay_out_maps, open_map_sources, with_tile_size


def lay_out(folder):
    """The first scene, and where its pictures stand."""
    recipe, source = load_recipes(folder, set(), parse_documents)
    report = Report(source)
    files = ProjectFiles(report, set())
    recipe, sources = open_map_sources(recipe, files, report)
    recipe = with_tile_size(recipe, sources, report)
    kit_recipe, kit_source = kit_sections(recipe, source)
    art_files = read_art_files(kit_recipe, files)
    kit = build_kit(kit_recipe, kit_source, art_files)
    laid_out = lay_out_maps(sources, recipe, kit, Artist(kit_recipe, art_files, report), report)
    report.stop_on_errors()
    scene = laid_out.scenes[0]
    return scene, place_pictures(scene.instances, tabulate(laid_out.pieces))


def wholes(scene):
    """Each instance's sort, and the x, y, width and height of its cells."""
    members, found = scene.instances.members, []
    for number, sort in enumerate(scene.instances.sort):
        x, y = (axis[members.instance == number].tolist() for axis in (members.x, members.y))
        found.append((SORTS[sort], min(x), min(y), max(x) - min(x) + 1, max(y) - min(y) + 1))
    return sorted(found)
