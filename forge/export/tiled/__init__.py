"""Maps in the subset of Tiled's formats that Tiled, Phaser and pytmx all read.

That means embedded tilesets, uncompressed layers, and no groups, tints or hidden tiles.
"""

from forge.bundle.map_files import map_image
from forge.bundle.model import Bundle, Town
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
    atlas_json, atlas_xml = list(map(tileset_json, tilesets)), list(map(tileset_xml, tilesets))
    town, stems = bundle.town, file_stems(bundle.town.maps)
    for stem, names in _sharing_light(town).items():
        light, lights, first_gid = light_layers(bundle, names), [], last_gid + 1
        for number, sheet in enumerate(light.sheets if light else (), 1):
            file = f"{stem}-{number}.png"
            lights.append(light_tileset(f"light-{number}", file, sheet, town.tile_size, first_gid))
            files[file] = encode_png(sheet)
            first_gid += lights[-1]["tilecount"]
        tiles_json = [*atlas_json, *map(tileset_json, lights)]
        tiles_xml = [*atlas_xml, *map(tileset_xml, lights)]
        for name in names:
            tile_map = town.maps[name]
            lit = light_tile_layers(tile_map, light.by_map[name], last_gid) if light else []
            model = tiled_map(name, tile_map, town.tile_size, numbers, stems, lit)
            files[f"{stems[name]}.tmj"] = encode_tmj(model, tiles_json)
            files[f"{stems[name]}.tmx"] = encode_tmx(model, tiles_xml)
    return files


def _sharing_light(town: Town) -> dict[str, list[str]]:
    """The maps that share sheets of light tiles, by what those sheets' files begin with."""
    own = {map_image(file, "light"): [name] for name, file in town.map_files.items()}
    return own or {"light": list(town.maps)}
