"""A bundle in other tools' formats. Each format's folder is complete by itself."""

from forge.bundle.model import Bundle
from forge.export.godot import godot_files
from forge.export.phases import phase_atlases
from forge.export.premultiplied import premultiply
from forge.export.texture_atlas import ATLAS_JSON, encode_texture_atlas
from forge.export.tiled import tiled_files
from forge.raster.arrays import Pixels
from forge.raster.png_write import encode_png


def export_files(bundle: Bundle, names: list[str]) -> dict[str, bytes]:
    """The files of the named exports, by their path in the output folder."""
    wanted = set(names)
    phases = phase_atlases(bundle) if wanted - {"premultiplied"} else {}
    phase_files = _encoded(phases)
    atlas = {bundle.town.atlas.image: bundle.atlas}
    atlas_file = _encoded(atlas) if wanted & {"tiled", "atlas"} else {}

    folders = {}
    if "tiled" in wanted:
        folders["tiled"] = tiled_files(bundle) | atlas_file | phase_files
    if "godot" in wanted:
        folders["godot"] = godot_files(bundle, atlas | phases)
    if "atlas" in wanted:
        textures = {name: pixels for name, pixels in bundle.images.items() if name not in atlas}
        images = atlas_file | phase_files | _encoded(textures)
        folders["atlas"] = {ATLAS_JSON: encode_texture_atlas(bundle)} | images
    if "premultiplied" in wanted:
        straight = bundle.images | phases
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
