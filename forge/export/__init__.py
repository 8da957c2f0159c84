"""A bundle in other tools' formats. Each format's folder is complete by itself."""

from forge.bundle.map_lights import stored_images
from forge.bundle.model import Bundle
from forge.bundle.pages import cut_pages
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
    atlases = _atlases(bundle) if wanted - {"premultiplied"} else {}
    phases = _pages(bundle, {n: atlases[n] for n in atlases if n not in bundle.images})
    phase_files = _encoded(phases)

    folders = {}
    if wanted & {"tiled", "atlas"}:
        whole = with_whole_animations(bundle)
        if whole is bundle:
            pages = _encoded(_pages(bundle, _year(bundle))) | phase_files
        else:
            year = {
                file: with_whole_animations(one).atlas for file, one in _seasons(bundle).items()
            }
            pages = _encoded(_pages(whole, year | phase_atlases(whole)))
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


def _atlases(bundle: Bundle) -> dict[str, Pixels]:
    """The atlas, its seasons and its phases, by the file of their first page."""
    return _year(bundle) | phase_atlases(bundle)


def _year(bundle: Bundle) -> dict[str, Pixels]:
    return {file: seasonal.atlas for file, seasonal in _seasons(bundle).items()}


def _seasons(bundle: Bundle) -> dict[str, Bundle]:
    """By the file of the atlas's first page, with summer first."""
    first, seasons = bundle.town.atlas.image, bundle.town.seasons
    return {first: bundle} | {own[first]: bundle.in_season(name) for name, own in seasons.items()}


def _pages(bundle: Bundle, atlases: dict[str, Pixels]) -> dict[str, Pixels]:
    cut = (cut_pages(atlas, bundle.town.page_height, file) for file, atlas in atlases.items())
    return {file: page for pages in cut for file, page in pages.items()}
