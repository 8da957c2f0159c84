"""Maps in the subset of Tiled's formats that Tiled, Phaser and pytmx all read.

That means embedded tilesets, uncompressed layers, and no groups, tints or hidden tiles.
"""

from forge.bundle.model import Bundle
from forge.export.names import file_stems
from forge.export.tiled.light_layers import light_layers
from forge.export.tiled.model import (
    light_tile_layers,
    light_tileset,
    page_tileset,
    tile_numbers,
    tiled_map,
)
from forge.export.tiled.tmj import encode_tmj, tileset_json
from forge.export.tiled.tmx import encode_tmx, tileset_xml
from forge.raster.png_write import encode_png


def tiled_files(bundle: Bundle) -> dict[str, bytes]:
    numbers = tile_numbers(bundle)
    pages, files = range(len(bundle.town.atlas.images)), {}
    tilesets = [page_tileset(bundle, page, numbers) for page in pages]
    last_gid = sum(tileset["tilecount"] for tileset in tilesets)
    light = light_layers(bundle)
    for number, sheet in enumerate(light.sheets if light else (), 1):
        first_gid = tilesets[-1]["firstgid"] + tilesets[-1]["tilecount"]
        tilesets.append(light_tileset(f"light-{number}", sheet, bundle.town.tile_size, first_gid))
        files[tilesets[-1]["image"]] = encode_png(sheet)
    tiles_json, tiles_xml = list(map(tileset_json, tilesets)), list(map(tileset_xml, tilesets))
    stems = file_stems(bundle.town.maps)
    for name, tile_map in bundle.town.maps.items():
        lit = light_tile_layers(tile_map, light.by_map[name], last_gid) if light else []
        model = tiled_map(name, tile_map, bundle.town.tile_size, numbers, stems, lit)
        files[f"{stems[name]}.tmj"] = encode_tmj(model, tiles_json)
        files[f"{stems[name]}.tmx"] = encode_tmx(model, tiles_xml)
    return files
