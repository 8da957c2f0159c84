"""Moves light tiles between the images that all maps share and each map's own."""

from collections.abc import Iterator, Mapping

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.baked_light import light_image_size
from forge.bundle.map_files import MapHeader, map_image
from forge.bundle.model import Bundle, Map, Town
from forge.bundle.seasons import PAINTED_SEASONS, PaintedSeason, season_file
from forge.raster.arrays import Pixels, Rows
from forge.raster.tiling import cut_cells, join_cells

TileRows = NDArray[np.uint32]  # a row of pixels for each tile
Looks = dict[PaintedSeason | None, TileRows]  # None is summer


def light_images(town: Town) -> dict[str, str]:
    """By the key that a map has its grids under."""
    records = {"sun": town.sun, "lamplight": town.lamplight, "wet": town.wet}
    return {key: record.image for key, record in records.items() if record}


def joined_images(town: Town) -> set[str]:
    """Those that are no files, because each map has its own."""
    lights = {*light_images(town).values()} if town.map_files else set()
    return lights | {own[name] for own in town.seasons.values() for name in lights & own.keys()}


def stored_images(bundle: Bundle) -> dict[str, Pixels]:
    joined = joined_images(bundle.town)
    return {name: pixels for name, pixels in bundle.images.items() if name not in joined}


def split_lights(bundle: Bundle) -> tuple[Town, dict[str, MapHeader], dict[str, Pixels]]:
    """The town with each map's light tiles numbered by that map alone, and their images."""
    town, side = bundle.town, bundle.town.tile_size
    maps, images = dict(town.maps), {}
    headers = {name: MapHeader(town.format, name, [], {}, {}, {}) for name in maps}
    for key, image in light_images(town).items():
        looks = _looks(image, image, town.seasons, bundle.images, side)
        for name, header in headers.items():
            shown = _tiles_shown(maps[name], key)
            ids = np.zeros(len(looks[None]), np.int32)
            ids[shown] = np.arange(len(shown))
            maps[name] = _renumbered(maps[name], key, ids)
            header.images[image] = file = map_image(town.map_files[name], image)
            images[file] = _picture(looks[None][shown], side)
            for season, tiles in looks.items():
                if season and not np.array_equal(tiles[shown], looks[None][shown]):
                    header.seasons.setdefault(season, {})[image] = season_file(file, season)
                    images[season_file(file, season)] = _picture(tiles[shown], side)
    lights = light_images(town).values()
    seasons = {
        season: {name: other for name, other in own.items() if name not in lights}
        for season, own in town.seasons.items()
    }
    return replace(town, maps=maps, seasons=seasons), headers, images


def join_lights(town: Town, headers: list[MapHeader], images: dict[str, Pixels]) -> Bundle:
    """The reverse, for maps in which `own_light_faults` finds nothing."""
    maps, side, joined = dict(town.maps), town.tile_size, {}
    seasons = {season: dict(own) for season, own in town.seasons.items()}
    for key, image in light_images(town).items():
        others = [s for s in PAINTED_SEASONS if any(image in h.seasons.get(s, ()) for h in headers)]
        numbers: dict[bytes, int] = {}  # by a tile's pixels in every season
        for header in headers:
            looks = _looks(image, header.images[image], header.seasons, images, side)
            tiles = np.hstack([looks.get(season, looks[None]) for season in (None, *others)])
            ids = [numbers.setdefault(tile.tobytes(), len(numbers)) for tile in tiles]
            maps[header.name] = _renumbered(maps[header.name], key, np.array(ids, np.int32))
        tiles = np.frombuffer(b"".join(numbers), np.uint32).reshape(len(numbers), -1, side**2)
        joined[image] = _picture(tiles[:, 0], side)
        for look, season in enumerate(others, 1):
            seasons.setdefault(season, {})[image] = season_file(image, season)
            joined[season_file(image, season)] = _picture(tiles[:, look], side)
    return Bundle(replace(town, maps=maps, seasons=seasons), images | joined)


def own_light_faults(town: Town, header: MapHeader, images: dict[str, Pixels]) -> Iterator[str]:
    side = town.tile_size
    for key, image in light_images(town).items():
        if (file := header.images.get(image)) is None:
            yield f"its `images` has no {image}"
            continue
        height, width = images[file].shape[:2]
        highest = int(_tiles_shown(town.maps[header.name], key).max())
        if height % side or width % side:
            yield f"{file} is not a whole number of light tiles"
        elif highest >= (count := height * width // side**2):
            yield f"it names light tile {highest} of {file}, and the last is {count - 1}"
        for look in (file, *(own[image] for own in header.seasons.values() if image in own)):
            if images[look].shape != images[file].shape:
                yield f"{look} is not of the size of {file}, whose place it takes"
            elif images[look][:side, :side].any():
                yield f"light tile 0 of {look} is not transparent"


def _looks(
    image: str,
    summer_file: str,
    seasons: Mapping[PaintedSeason, dict[str, str]],
    images: dict[str, Pixels],
    side: int,
) -> Looks:
    files: dict[PaintedSeason | None, str] = {None: summer_file}
    files |= {s: seasons[s][image] for s in PAINTED_SEASONS if image in seasons.get(s, ())}
    return {
        season: cut_cells(np.ascontiguousarray(images[file]).view(np.uint32)[..., 0], side)
        for season, file in files.items()
    }


def _picture(tiles: TileRows, side: int) -> Pixels:
    rows, columns = light_image_size(len(tiles), side)
    columns = min(columns, len(tiles))
    padded = np.pad(tiles, ((0, rows * columns - len(tiles)), (0, 0)))
    picture = np.ascontiguousarray(join_cells(padded, columns, side))
    return picture.view(np.uint8).reshape(*picture.shape, 4)


def _tiles_shown(tile_map: Map, key: str) -> Rows:
    """Tile 0, then the others in the order in which the map first shows them."""
    if key == "wet":
        grids = [] if tile_map.wet is None else [tile_map.wet]
    elif key == "sun":
        grids = list(tile_map.sun.values())
    else:
        low = np.array([(cell.evening, cell.night) for cell in tile_map.flicker], np.int32)
        grids = [*tile_map.lamplight.values(), low]
    ids, first = np.unique(np.concatenate([[0], *(grid[grid != 0] for grid in grids)]), True)
    return ids[np.argsort(first)]


def _renumbered(tile_map: Map, key: str, ids: Rows) -> Map:
    if key == "wet":
        return tile_map if tile_map.wet is None else replace(tile_map, wet=ids[tile_map.wet])
    if key == "sun":
        return replace(tile_map, sun={phase: ids[grid] for phase, grid in tile_map.sun.items()})
    flicker = [
        replace(cell, evening=int(ids[cell.evening]), night=int(ids[cell.night]))
        for cell in tile_map.flicker
    ]
    grids = {hours: ids[grid] for hours, grid in tile_map.lamplight.items()}
    return replace(tile_map, lamplight=grids, flicker=flicker)
