"""What the keys of the sun and the lamplight must satisfy before any code indexes by them."""

from collections.abc import Iterator

from forge.bundle.baked_light import MAX_REACH_PX, Body
from forge.bundle.model import Bundle, Map, Rect, Town
from forge.raster.arrays import Rows

_FARTHEST_PX = 2**13  # from a body's cell: more than the largest picture and height together


def light_faults(town: Town) -> Iterator[str]:
    for page in town.atlas.images:
        if (town.sun or town.wet) and page not in town.twins:
            yield f"`shaded` has no twin of {page}"
    if town.sun and town.wet and town.wet.shaded:
        yield "both `sun` and `wet` list twins in `shaded`"
    for name, tile_map in town.maps.items():
        yield from (f"map '{name}' {fault}" for fault in _map_faults(town, tile_map))


def light_image_faults(bundle: Bundle) -> Iterator[str]:
    town, images, maps = bundle.town, bundle.images, bundle.town.maps.values()
    for name, twin in town.twins.items():
        if name not in images or images[name].shape != images[twin].shape:
            yield f"{twin} is not the twin of an atlas image of its size"
    if town.wet:
        grids = [tile_map.wet for tile_map in maps if tile_map.wet is not None]
        yield from _tile_faults(bundle, town.wet.image, grids, [])
    if town.sun:
        grids = [grid for tile_map in maps for grid in tile_map.sun.values()]
        yield from _tile_faults(bundle, town.sun.image, grids, [])
    if town.lamplight:
        grids = [grid for tile_map in maps for grid in tile_map.lamplight.values()]
        low = [max(cell.evening, cell.night) for tile_map in maps for cell in tile_map.flicker]
        yield from _tile_faults(bundle, town.lamplight.image, grids, low)


def _tile_faults(bundle: Bundle, name: str, grids: list[Rows], more: list[int]) -> Iterator[str]:
    image, side = bundle.images[name], bundle.town.tile_size
    height, width = image.shape[:2]
    highest = max([0, *more, *(int(grid.max(initial=0)) for grid in grids)])
    if height % side or width % side:
        yield f"{name} is not a whole number of light tiles"
    elif highest >= (count := height * width // side**2):
        yield f"a map names light tile {highest} of {name}, and the last is {count - 1}"
    elif image[:side, :side].any():
        yield f"light tile 0 of {name} is not transparent"
    for other in (own[name] for own in bundle.town.seasons.values() if name in own):
        if bundle.images[other][:side, :side].any():
            yield f"light tile 0 of {other} is not transparent"


def _map_faults(town: Town, tile_map: Map) -> Iterator[str]:
    width, height = tile_map.size
    for phase in sorted({*tile_map.sun} - {*(town.sun.phases if town.sun else ())}):
        yield f"has a grid for the sun of '{phase}', which `sun` does not describe"
    if not town.lamplight and (tile_map.lamplight or tile_map.flicker):
        yield "has lamplight, but the town has no `lamplight`"
    if tile_map.wet is not None and not (town.wet and tile_map.wet.shape == (height, width)):
        yield "has a `wet` grid of another size, or the town has no `wet`"
    for key, grids in (("sun", tile_map.sun.items()), ("lamplight", tile_map.lamplight.items())):
        for name, grid in grids:
            if grid.shape != (height, width):
                found = f"`{key}.{name}` is {grid.shape[1]} x {grid.shape[0]}"
                yield f"is {width} x {height} cells, but its {found}"
    for x, y in (cell.at for cell in tile_map.flicker):
        if not (0 <= x < width and 0 <= y < height):
            yield f"has an entry of `flicker` at ({x}, {y}), outside its {width} x {height} cells"
    for number, body in enumerate(tile_map.bodies):
        if fault := _body_fault(body):
            yield f"has a body, number {number}, {fault}"
    for pool in tile_map.pools if town.lamplight else ():
        if pool.from_px is None or not 0 <= pool.from_px[2] <= _FARTHEST_PX:
            yield f"has a pool at {pool.at} whose `from_px` is missing or out of range"
        if max(pool.size_px) > MAX_REACH_PX:
            yield f"has a pool at {pool.at} that is more than {MAX_REACH_PX:,} pixels a side"


def _body_fault(body: Body) -> str | None:
    areas = body.picture_px, body.ground_px, body.foot_px
    if any(min(area[2:]) < 0 or max(map(abs, area)) > _FARTHEST_PX for area in areas):
        return "with a rectangle that is out of range"
    if body.foot_height_px > body.height_px or not _holds(body.ground_px, body.foot_px):
        return "whose foot is higher or wider than itself"
    return None if body.at else "that stands nowhere"


def _holds(outer: Rect, inner: Rect) -> bool:
    return 0 in inner[2:] or all(
        outer[n] <= inner[n] and inner[n] + inner[n + 2] <= outer[n] + outer[n + 2] for n in (0, 1)
    )
