"""Rules on how the town looks with its lights on."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from math import isqrt

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.model import Cell, Pool, Town
from forge.check.geometry import Geometry, cells_of
from forge.check.rule import Finding, rule
from forge.check.subject import Subject
from forge.compositor.lighting import Lighting
from forge.compositor.sampling import Sampler
from forge.diagnostics import counted
from forge.raster.arrays import Mask, Pixels
from forge.sky import Sky, light_between, luma, weather_between
from forge.sky.map_light import map_light_at, unbaked_light

_BLOCK_PX = 64
_NEAR_WHITE = 250
_PROBES_A_SIDE = 3  # any block holds at least this many probes each way
_PROBE_STEP_PX = _BLOCK_PX // _PROBES_A_SIDE
_MOST_BLOCKS = 20
_SAMPLES_OF_A_MAP = 2048
_LUMA = np.array((0.299, 0.587, 0.114)) / 255


@rule("night-whiteout", "error")
def night_whiteout(subject: Subject) -> Iterator[Finding]:
    """A block of 64x64 pixels that the lights turn nearly white at night.

    Pools add up, and lit art is drawn untinted. Where every channel reaches 250 over so large a
    block, the player sees a white square instead of the town.
    """
    side = subject.town.tile_size
    hint = "dim or shrink the pools there, move the lamps apart, or darken the lit art"
    for name, geometry in subject.geometries.items():
        if geometry.tile_map.pools or geometry.tile_map.lit:
            sampler = Sampler(subject.bundle, name)
            for phase, x, y in _white_blocks(sampler, _lightings(subject.town, name)):
                cell = (x + _BLOCK_PX // 2) // side, (y + _BLOCK_PX // 2) // side
                message = (
                    f"in the phase '{phase}' the lights burn a block of "
                    f"{_BLOCK_PX}x{_BLOCK_PX} pixels to white round {geometry.spot(cell)}"
                )
                yield Finding(message, hint, name, cell)


@rule("lights-crowded", "warning")
def lights_crowded(subject: Subject) -> Iterator[Finding]:
    """A cell that more lights reach than `checks.max_lights_per_cell` allows.

    Engines light each cell with a fixed number of lights and drop the rest, so pools flicker as
    the camera moves. A pool reaches every cell that its ellipse overlaps. Baked `lamplight` has no
    such limit, so the rule leaves it alone.
    """
    if subject.town.lamplight:
        return
    limit = subject.town.checks.max_lights_per_cell
    hint = "move or shrink a light, or raise `checks.max_lights_per_cell` if your engine allows"
    for name, geometry in subject.geometries.items():
        pools = geometry.tile_map.pools
        if len(pools) <= limit:
            continue
        numbers, cells = _cells_reached(geometry)
        counts = np.bincount(cells)
        crowded: dict[int, list[Pool]] = {}
        over = counts[cells] > limit
        for cell_number, number in zip(cells[over].tolist(), numbers[over].tolist(), strict=True):
            crowded.setdefault(cell_number, []).append(pools[number])
        for cell_number in sorted(crowded, key=lambda n: (-len(crowded[n]), n)):
            y, x = divmod(cell_number, geometry.tile_map.size[0])
            sources = sorted(pool.at for pool in crowded[cell_number])
            listed = ", ".join(map(str, sources[:8])) + (" and more" if sources[8:] else "")
            yield Finding(
                f"{geometry.spot((x, y))} lies in {counted(len(sources), 'pool')}, "
                f"and the limit is {limit}; the light comes from {listed}",
                hint,
                name,
                (x, y),
                buildings=tuple(filter(None, map(geometry.owner_at, sources))),
            )


@rule("glass-dim", "warning")
def glass_dim(subject: Subject) -> Iterator[Finding]:
    """Lit glass that is no brighter than the tinted town.

    It looks like a stain, not a light. In each phase that shows it, the brightest pixel of a
    tile's lit art must be brighter than the average of its outdoor map.
    """
    bundle, tiles = subject.bundle, subject.town.tiles

    @cache
    def brightest(tile_id: int) -> float:
        pixels = bundle.tile_pixels(tile_id)
        return float((pixels[pixels[..., 3] != 0][:, :3] @ _LUMA).max(initial=-1))

    for name, geometry in subject.geometries.items():
        if not (geometry.tile_map.outdoors and geometry.tile_map.lit):
            continue
        sampler = Sampler(bundle, name)
        view = sampler.whole_map
        # An odd step meets every column of a tile, not the same one in each.
        step = isqrt(view[2] * view[3] // _SAMPLES_OF_A_MAP) | 1
        for phase, lighting in _lightings(subject.town, name).items():
            if not (variant := next(iter(lighting.light.lit), None)):
                continue
            picture = sampler.picture(view, step, lighting, lights_on=False)
            town_luma = float((picture[..., :3] @ _LUMA * picture[..., 3] / 255).mean())
            glass: dict[str, float] = {}  # by recipe name, so a large lamp counts as a whole
            for tile_id in {getattr(lit, variant) for lit in geometry.tile_map.lit}:
                tile = tiles[tile_id].recipe_name
                glass[tile] = max(glass.get(tile, -1), brightest(tile_id))
            dim = {tile for tile, level in glass.items() if 0 <= level <= town_luma}
            for lit in geometry.tile_map.lit if dim else ():
                if (tile := tiles[getattr(lit, variant)].recipe_name) in dim:
                    yield Finding(
                        f"in the phase '{phase}' the glass of '{tile}' at "
                        f"{geometry.spot(lit.at)} has luma {glass[tile]:.2f}, "
                        f"and the town has {town_luma:.2f}",
                        "brighten its `lit` art: glass reads well from about 0.8",
                        name,
                        lit.at,
                        ("tiles", tile, "lit", variant),
                        topic=f"{tile}/{phase}",
                    )


def _lightings(town: Town, map_name: str) -> dict[str, Lighting]:
    """By each phase in which the map has lights on, in the brightest season and clear weather."""
    light, own = town.light, town.maps[map_name].light
    season = max(light.seasons, key=lambda season: luma(season.cast))
    state = max(town.weather.states, key=lambda state: state.factor)
    weather, lightings = weather_between(state, state, 1.0), {}
    for phase in [own] if own else light.phases:
        if phase.lamps or phase.variant != "day":
            daylight = light_between(light, phase, phase, 1.0, season)
            lit = map_light_at(town, map_name, Sky(date.min, 0, daylight, weather, 0), True)
            clear = replace(unbaked_light(daylight), pools=lit.pools, lamps=lit.lamps)
            lightings[phase.name] = Lighting(clear)
    return lightings


def _white(picture: Pixels) -> Mask:
    return np.asarray(np.all([picture[..., n] >= _NEAR_WHITE for n in range(4)], axis=0))


def _blocks_of(mask: Mask, side: int) -> Mask:
    """The top left corners of the squares that lie wholly in a mask."""
    sums = np.pad(mask, ((1, 0), (1, 0))).cumsum(axis=0, dtype=np.int32).cumsum(axis=1)
    inside = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
    return np.asarray(inside == side * side)


def _white_blocks(sampler: Sampler, lightings: dict[str, Lighting]) -> list[tuple[str, int, int]]:
    """Probes the map sparsely, and draws it in full only where a square of probes is white."""
    found: list[tuple[str, int, int]] = []
    for phase, lighting in reversed(lightings.items()):
        near = sampler.near_lights(sampler.whole_map, _PROBE_STEP_PX, lighting)
        probes = sampler.picture(sampler.whole_map, _PROBE_STEP_PX, lighting, True, only=near)
        for column, row in cells_of(_blocks_of(_white(probes), _PROBES_A_SIDE)):
            x, y = column * _PROBE_STEP_PX, row * _PROBE_STEP_PX
            if any(max(abs(x - at[1]), abs(y - at[2])) < 2 * _BLOCK_PX for at in found):
                continue
            if corner := _white_block_at(sampler, lighting, x, y):
                found.append((phase, *corner))
            if len(found) == _MOST_BLOCKS:
                return found
    return found


def _white_block_at(sampler: Sampler, lighting: Lighting, x: int, y: int) -> Cell | None:
    """The corner of a block whose first probe is at (x, y), if the lights turn one white."""
    left, top = max(x - _PROBE_STEP_PX, 0), max(y - _PROBE_STEP_PX, 0)
    _, _, width, height = sampler.whole_map
    window = left, top, min(x + _BLOCK_PX, width) - left, min(y + _BLOCK_PX, height) - top
    blocks = _blocks_of(_white(sampler.picture(window, 1, lighting, lights_on=True)), _BLOCK_PX)
    if blocks.any():
        unlit = sampler.picture(window, 1, lighting, lights_on=False)
        blocks &= ~_blocks_of(_white(unlit), _BLOCK_PX)
    return next(((left + across, top + down) for across, down in cells_of(blocks)), None)


def _cells_reached(geometry: Geometry) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Pairs of a pool's place in the list and a cell that it reaches, as y * width + x."""
    side, (width, height) = geometry.town.tile_size, geometry.tile_map.size
    alike: dict[tuple[int, int, int, int], list[tuple[int, int, int]]] = {}
    for number, pool in enumerate(geometry.tile_map.pools):
        x, y = pool.centre_px
        shape = (x % side, y % side, *pool.size_px)
        alike.setdefault(shape, []).append((number, x // side, y // side))
    numbers, cells = [], []
    for (x, y, pool_width, pool_height), pools in alike.items():
        across, far_x = _gaps(x, pool_width, side)
        down, far_y = _gaps(y, pool_height, side)
        rows, columns = np.nonzero(far_y[:, None] ** 2 + far_x**2 < 1)
        number, home_x, home_y = np.array(pools).T[..., None]
        xs, ys = home_x + across[columns], home_y + down[rows]
        on_map = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        numbers.append(np.broadcast_to(number, xs.shape)[on_map])
        cells.append((ys * width + xs)[on_map])
    return np.concatenate(numbers), np.concatenate(cells)


def _gaps(centre: int, size: int, side: int) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Cells along one axis from the centre's own, and each one's gap from the centre, in radii."""
    reach = size // (2 * side) + 1
    cells = np.arange(-reach, reach + 1)
    return cells, np.abs(np.clip(centre, cells * side, (cells + 1) * side) - centre) / (size / 2)
