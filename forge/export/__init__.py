"""A bundle in other tools' formats. Each format's folder is complete by itself."""

from forge.bundle.map_lights import stored_images
from forge.bundle.model import Bundle
from forge.bundle.pages import cut_pages
from forge.bundle.sky import SeasonName
from forge.export.godot import godot_files
from forge.export.phases import phase_atlases
from forge.export.premultiplied import premultiply
from forge.export.texture_atlas import texture_atlases
from forge.export.tiled import tiled_files
from forge.export.whole_animations import with_whole_animations
from forge.raster.arrays import Pixels
from forge.raster.png_write import encode_png


def export_files(bundle: Bundle, names: list[str]) -> dict[str, bytes]:
    """The files of the named exports, by their path in the output folder."""
    wanted, images = set(names), stored_images(bundle)
    year = _year(bundle)
    atlases = _atlases(year) | phase_atlases(year) if wanted - {"premultiplied"} else {}
    phases = _pages(bundle, {n: atlases[n] for n in atlases if n not in bundle.images})
    phase_files = _encoded(phases)

    folders = {}
    if wanted & {"tiled", "atlas"}:
        whole = with_whole_animations(bundle)
        if whole is bundle:
            pages = _encoded(_pages(bundle, _atlases(year))) | phase_files
        else:
            moved = {season: with_whole_animations(one) for season, one in year.items()}
            pages = _encoded(_pages(whole, _atlases(moved) | phase_atlases(moved)))
        if "tiled" in wanted:
            folders["tiled"] = tiled_files(whole) | pages
        if "atlas" in wanted:
            textures = {name: pixels for name, pixels in images.items() if name not in pages}
            folders["atlas"] = texture_atlases(whole) | pages | _encoded(textures)
    if "godot" in wanted:
        folders["godot"] = godot_files(bundle, atlases)
    if "premultiplied" in wanted:
        straight = images | phases
        folders["premultiplied"] = _encoded(
            {name: premultiply(straight[name]) for name in straight}
        )
    return phase_files | {
        f"{folder}/{name}": data
        for folder, files in folders.items()
        for name, data in files.items()
    }


def _encoded(images: dict[str, Pixels]) -> dict[str, bytes]:
    return {name: encode_png(pixels) for name, pixels in images.items()}


def _year(bundle: Bundle) -> dict[SeasonName, Bundle]:
    """Summer, and then each season that has art of its own."""
    seasons: list[SeasonName] = ["summer", *bundle.town.seasons]
    return {season: bundle.in_season(season) for season in seasons}


def _atlases(year: dict[SeasonName, Bundle]) -> dict[str, Pixels]:
    """By the file of their first page."""
    town = year["summer"].town
    first = town.atlas.image
    files = {"summer": first} | {season: own[first] for season, own in town.seasons.items()}
    return {files[season]: one.atlas for season, one in year.items()}


def _pages(bundle: Bundle, atlases: dict[str, Pixels]) -> dict[str, Pixels]:
    cut = (cut_pages(atlas, bundle.town.page_height, file) for file, atlas in atlases.items())
    return {file: page for pages in cut for file, page in pages.items()}
