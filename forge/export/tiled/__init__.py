"""Maps in the subset of Tiled's formats that Tiled, Phaser and pytmx all read.

That means an embedded tileset, uncompressed layers, and no groups, tints or hidden tiles.
"""

from forge.bundle.model import Bundle
from forge.export.names import file_stems
from forge.export.tiled.model import tile_numbers, tiled_map, tileset
from forge.export.tiled.tmj import encode_tmj, tileset_json
from forge.export.tiled.tmx import encode_tmx, tileset_xml


def tiled_files(bundle: Bundle) -> dict[str, bytes]:
    numbers = tile_numbers(bundle)
    tiles = tileset(bundle, numbers)
    tiles_json, tiles_xml = tileset_json(tiles), tileset_xml(tiles)
    stems = file_stems(bundle.town.maps)
    files = {}
    for name, tile_map in bundle.town.maps.items():
        model = tiled_map(name, tile_map, bundle.town.tile_size, numbers, stems)
        files[f"{stems[name]}.tmj"] = encode_tmj(model, tiles_json)
        files[f"{stems[name]}.tmx"] = encode_tmx(model, tiles_xml)
    return files
