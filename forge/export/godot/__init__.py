"""A TileSet and a scene for each map, for Godot 4.3 and later."""

from forge.bundle.model import Bundle
from forge.bundle.pages import cut_pages
from forge.export.godot.layout import lay_out, with_strips
from forge.export.godot.scene import encode_scene
from forge.export.godot.tile_set import TILE_SET_FILE, encode_tile_set
from forge.export.names import file_stems
from forge.raster.arrays import Pixels
from forge.raster.png_write import encode_png

# By default Godot gives pixels of alpha below 20 a neighbour's colour, and compresses a texture
# with loss once a 3D scene uses it. It fills in all that is left out here.
_IMPORT_SETTINGS = b"""\
[remap]

importer="texture"
type="CompressedTexture2D"

[params]

compress/mode=0
mipmaps/generate=false
process/fix_alpha_border=false
process/premult_alpha=false
detect_3d/compress_to=0
"""


def godot_files(bundle: Bundle, atlases: dict[str, Pixels]) -> dict[str, bytes]:
    """`atlases` holds the atlas, its seasons and its phases, by the file of their first page."""
    town = bundle.town
    layout = lay_out(bundle)
    files = {
        name: encode_png(page)
        for first, atlas in atlases.items()
        for name, page in cut_pages(
            with_strips(atlas, bundle, layout), town.page_height, first
        ).items()
    }
    files |= {f"{name}.import": _IMPORT_SETTINGS for name in files}
    files[TILE_SET_FILE] = encode_tile_set(town, layout)
    stems = file_stems(town.maps)
    for name, stem in stems.items():
        files[f"{stem}.tscn"] = encode_scene(town, name, layout.sources, stems)
    return files
