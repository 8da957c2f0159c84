"""What a well-typed town.json must also satisfy before any code indexes by its numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from forge.bundle.feet import feet_faults
from forge.bundle.model import MAX_MAP_SIDE, Bundle, Cell, Map, Rect, Tile, Town, format_for
from forge.bundle.sky import SEASONS, TOTAL_WEIGHT
from forge.bundle.validate_light import light_faults, light_image_faults
from forge.raster.arrays import Pixels

_MAX_POOL_SIDE_PX = 4096
_SKY_SPRITES = ("cloud", "fog", "glow", "smoke", "splash", "walker", "walker-shadow")
_UNSAFE_PATH = re.compile(r"^/|(^|/)\.\.(/|$)|[\\:\x00]|^$")


def image_names(town: Town) -> list[str]:
    names = {*town.atlas.images, *(sprite.image for sprite in town.sprites.values())}
    names |= {*town.twins.values(), *(record.image for record in (town.sun, town.wet) if record)}
    names |= {name for images in town.seasons.values() for name in images.values()}
    return sorted(names | ({town.lamplight.image} if town.lamplight else set()))


def path_faults(names: Iterable[str]) -> Iterator[str]:
    for name in sorted(filter(_UNSAFE_PATH.search, names)):
        yield f"the file name '{name}' does not lie in the bundle's folder"


def town_faults(town: Town) -> Iterator[str]:
    if town.format != (needed := format_for(town.tiles, bool(town.map_files))):
        cause = "`map_files`" if town.map_files else "tiles"
        yield f"it says format {town.format}, but its {cause} make it format {needed}"
    pages = town.atlas.images
    if pages[0] != town.atlas.image or len(set(pages)) < len(pages):
        yield "the atlas's `pages` must begin with its `image`, and name none twice"
    if bool(town.atlas.rows) != (len(pages) > 1):
        yield "the atlas must have `rows` if it has several `pages`, and only then"
    yield from path_faults({*town.files, *image_names(town)})
    for season, images in town.seasons.items():
        lights = {record.image for record in (town.sun, town.lamplight) if record}
        images = {name: other for name, other in images.items() if name not in lights}
        if sorted(images) != sorted(town.atlas.images):
            yield f"`seasons` does not give {season} one image for each of the atlas's"
        elif (town.sun or town.wet) and not town.twins.keys() >= set(images.values()):
            yield f"`shaded` has no twin of the atlas in {season}"
    if not town.tiles:
        yield "`tiles` is empty"
    if not town.maps:
        yield "`maps` is empty"
    for name in repeated(tile.name for tile in town.tiles):
        yield f"two tiles are named '{name}'"
    for tile in town.tiles:
        yield from (f"tile '{tile.name}' {fault}" for fault in _tile_faults(town, tile))
    widths = town.shadows
    if max(widths.band, widths.wall_foot, widths.eave) > town.tile_size:
        yield f"a width in `shadows` is more than a tile's {town.tile_size} pixels"
    for name, tile_map in town.maps.items():
        yield from (f"map '{name}' {fault}" for fault in _map_faults(town, tile_map))
    for name, sprite in town.sprites.items():
        count = len(sprite.frames)
        if not count:
            yield f"sprite '{name}' has no frames"
        if any(not run or max(run) >= count for run in sprite.animations.values()):
            yield f"sprite '{name}' has an animation that is empty or names a missing frame"
        if sprite.ticks and (len(sprite.ticks) != count or not all(sprite.ticks)):
            yield f"sprite '{name}' needs a time above 0 for each frame"
    yield from _sky_faults(town)
    yield from light_faults(town)


def image_faults(bundle: Bundle) -> Iterator[str]:
    town, side = bundle.town, bundle.town.tile_size
    names = town.atlas.images
    pages = [bundle.images[name] for name in names]
    for name, page in zip(names, pages, strict=True):
        if page.shape[1] != pages[0].shape[1] or (
            name != names[-1] and len(page) != town.page_height
        ):
            yield f"{name} has not the size that `rows` and the first page give the atlas's pages"
            return
    for tile in town.tiles:
        if not _within(pages[tile.page], (*tile.at, side, side)):
            yield f"tile '{tile.name}' at {list(tile.at)} lies outside {names[tile.page]}"
    for images in town.seasons.values():
        for name, other in images.items():
            if bundle.images[other].shape != bundle.images[name].shape:
                yield f"{other} is not of the size of {name}, whose place it takes"
    if bundle.tile_pixels(0).any():
        yield "tile 0 is not transparent"
    for name, sprite in town.sprites.items():
        if not all(_within(bundle.images[sprite.image], frame) for frame in sprite.frames):
            yield f"sprite '{name}' has a frame that is empty or lies outside {sprite.image}"
    yield from light_image_faults(bundle)


def _tile_faults(town: Town, tile: Tile) -> Iterator[str]:
    if tile.page >= len(town.atlas.images):
        yield f"is on page {tile.page}, which the atlas does not have"
    ids = [] if tile.base is None else [tile.base]
    if tile.lit:
        ids += [tile.lit.dusk, tile.lit.night]
    if tile.panes:
        ids += [tile.panes.day, tile.panes.dusk, tile.panes.night]
    if tile.animation:
        frames, ticks = tile.animation.frames, tile.animation.ticks
        ids += frames
        if not frames or len(ticks) != len(frames) or not all(ticks):
            yield "needs frames, and a time above 0 for each"
    if max(ids, default=0) >= len(town.tiles):
        yield f"names tile id {max(ids)}, and the last is {len(town.tiles) - 1}"
    elif tile.base is not None and town.tiles[tile.base].base is not None:
        yield "has a `base` that is a baked tile itself"
    if tile is town.tiles[0] and tile.kind:
        yield "has a kind, but id 0 stands for nothing"
    for name in sorted({name for names in tile.ramps.values() for name in names} - {*town.ramps}):
        yield f"follows the missing ramp '{name}'"


def _map_faults(town: Town, tile_map: Map) -> Iterator[str]:
    width, height = tile_map.size
    if not (0 < width <= MAX_MAP_SIDE and 0 < height <= MAX_MAP_SIDE):
        yield f"has the size {width} x {height}"
        return
    yield from _grid_faults(town, tile_map)
    yield from _overlay_faults(town, tile_map)
    yield from feet_faults(tile_map)
    for what, (x, y) in _cells(tile_map):
        if not (0 <= x < width and 0 <= y < height):
            yield f"has {what} at ({x}, {y}), outside its {width} x {height} cells"
    named = [entry.building for entry in tile_map.shadows]
    named += [door.building for door in tile_map.doors if door.building is not None]
    for name in sorted({*named} - {*tile_map.buildings}):
        yield f"names the missing building '{name}'"
    for pool in tile_map.pools:
        sized = all(0 < side <= _MAX_POOL_SIDE_PX for side in pool.size_px)
        if not sized or not all(0 <= channel <= 1 for channel in pool.colour):
            yield f"has a pool at {pool.at} whose size or colour is out of range"
    if any(min(area[2:]) < 1 for area in (*tile_map.places.values(), *tile_map.fireflies)):
        yield "has an area with no width or height"


def _grid_faults(town: Town, tile_map: Map) -> Iterator[str]:
    width, height = tile_map.size
    if not tile_map.layers:
        yield "has no layers"
    for name in repeated(layer.name for layer in tile_map.layers):
        yield f"has two layers named '{name}'"
    shapes = {f"layer '{layer.name}'": layer.rows.shape for layer in tile_map.layers}
    shapes |= {"`blocked`": tile_map.blocked.shape, "`splash`": tile_map.splash.shape}
    if tile_map.closed:
        shapes["`closed`"] = len(tile_map.closed), len(tile_map.closed[0])
    grids = {f"grid '{name}'": grid.rows for name, grid in tile_map.grids.items()}
    for what, lines in (grids | {"`closed`": tile_map.closed}).items():
        if len(set(map(len, lines))) > 1:
            yield f"has rows of unequal length in its {what}"
    for what, (rows, columns) in shapes.items():
        if (columns, rows) != tile_map.size:
            yield f"is {width} x {height} cells, but its {what} is {columns} x {rows}"
    for layer in tile_map.layers:
        if (highest := layer.rows.max(initial=0)) >= len(town.tiles):
            yield f"has tile id {highest} in '{layer.name}', and the last is {len(town.tiles) - 1}"


def _overlay_faults(town: Town, tile_map: Map) -> Iterator[str]:
    layers = {layer.name for layer in tile_map.layers}
    overlays = [(lit.at, lit.layer, max(lit.dusk, lit.night)) for lit in tile_map.lit]
    overlays += [
        (pane.at, pane.layer, max(pane.day, pane.dusk, pane.night)) for pane in tile_map.panes
    ]
    for cell, layer, highest in overlays:
        if layer not in layers:
            yield f"has an overlay at {cell} on the missing layer '{layer}'"
        if highest >= len(town.tiles):
            yield f"has an overlay at {cell} with the missing tile id {highest}"


def _cells(tile_map: Map) -> Iterator[tuple[str, Cell]]:
    if tile_map.arrival:
        yield "its arrival", tile_map.arrival
    for field in ("shadows", "lit", "panes", "pools", "chimneys", "anchors", "doors"):
        yield from ((f"an entry of `{field}`", entry.at) for entry in getattr(tile_map, field))
    yield from (("fog", cell) for cell in tile_map.fog)
    for x, y, width, height in (*tile_map.places.values(), *tile_map.fireflies):
        yield from (
            ("an area's corner", cell) for cell in ((x, y), (x + width - 1, y + height - 1))
        )
    for name, building in tile_map.buildings.items():
        x, y = building.at
        what = f"part of building '{name}'"
        yield from ((what, cell) for cell in building.walk_behind)
        for down, row in enumerate(building.plan):
            if row.strip("."):
                yield what, (x + len(row) - len(row.lstrip(".")), y + down)
                yield what, (x + len(row.rstrip(".")) - 1, y + down)


def _sky_faults(town: Town) -> Iterator[str]:
    light, states = town.light, town.weather.states
    starts = [phase.from_minute for phase in light.phases]
    if starts != sorted(set(starts)):
        yield "the phases are not in the order of the clock"
    for one in (season for season in light.seasons if season.from_minutes):
        starts = [phase.from_minute for phase in light.phases_in(one)]
        if starts != sorted(set(starts)) or one.from_minutes.keys() - {
            p.name for p in light.phases
        }:
            yield f"the `from_minutes` of {one.name} do not keep the phases and their order"
    lengths = light.calendar.season_days if light.calendar else []
    if lengths and not (len(lengths) == len(SEASONS) and any(lengths)):
        yield "the calendar's `season_days` are not four numbers that make a year"
    months = sorted(month for season in light.seasons for month in season.months)
    if months != list(range(1, 13)) or repeated(season.name for season in light.seasons):
        yield "the four seasons do not share out the twelve months"
    for season in SEASONS:
        if (total := sum(state.weights.of(season) for state in states)) != TOTAL_WEIGHT:
            yield f"the weather's weights add up to {total} in {season}, not {TOTAL_WEIGHT}"
    for state in states:
        if state.hours[0] > state.hours[1]:
            yield f"the weather '{state.name}' has its `hours` backwards"
        for name in sorted({*state.particles} - {*town.air.particles}):
            yield f"the weather '{state.name}' names the missing particles '{name}'"
    drawn = {*_SKY_SPRITES, *(particles.sprite for particles in town.air.particles.values())}
    for name in sorted(drawn - {*town.sprites}):
        yield f"the sprite '{name}' is missing"


def _within(image: Pixels, area: Rect) -> bool:
    x, y, width, height = area
    return bool(0 <= x < x + width <= image.shape[1] and 0 <= y < y + height <= image.shape[0])


def repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
