"""What differs between two bundles, judged by looks. Tile ids and layers are never compared."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any, get_args

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.baked_light import LampHours
from forge.bundle.model import Bundle, Cell, Map, Variant
from forge.bundle.sky import SEASONS, SeasonName
from forge.bundle.tile_names import recipe_name
from forge.compositor.cells import grids_in, stack_pictures, whole_map
from forge.diagnostics import counted
from forge.preview.diff_light import LightLooks, lamp_differences, sun_differences, table_lines
from forge.raster.arrays import Mask, Rows
from forge.raster.stacks import distinct_stacks

_MOST_NAMED = 6
_ABSENT = -1


class MapDifferences(Struct, frozen=True):
    name: str
    cells: dict[Variant, Mask]  # as large as both maps together
    lights: list[Cell]  # where a pool came, went or changed
    lines: list[str]
    sun: dict[str, Mask] = {}  # by phase
    lamplight: dict[LampHours, Mask] = {}
    season: SeasonName = "summer"  # in another, only what summer does not show already


class Differences(Struct, frozen=True):
    maps: list[MapDifferences]  # only those that look different
    repainted_tiles: list[str]
    repainted_sprites: list[str]
    lines: list[str]  # on the art and the sky
    unseen: list[str]  # on what no picture shows, and so does not count

    @property
    def alike(self) -> bool:
        return not (self.maps or self.lines)


class _Side(Struct, frozen=True):
    bundle: Bundle
    tile_looks: list[int]
    light_looks: LightLooks
    shaded: "_Side | None" = None  # as it looks in the sun's shadow


def compare(old: Bundle, new: Bundle) -> Differences:
    summer = _compare_images(old, new)
    maps, lines = list(summer.maps), list(summer.lines)
    if bool(old.town.seasons) != bool(new.town.seasons):
        lines.append(f"seasons turned {'on' if new.town.seasons else 'off'}")
    for season in (name for name in SEASONS if name in {*old.town.seasons, *new.town.seasons}):
        found = _compare_images(old.in_season(season), new.in_season(season))
        known = {changes.name: changes for changes in summer.maps}
        more = (_beyond(known.get(changes.name), changes, season) for changes in found.maps)
        maps += [changes for changes in more if changes.lines]
        tiles = {*map(recipe_name, found.repainted_tiles)} - {
            *map(recipe_name, summer.repainted_tiles)
        }
        lines += (
            [f"art in {season}: {_listed('tile', 'repainted', sorted(tiles))}"] if tiles else []
        )
    return replace(summer, maps=maps, lines=lines)


def _beyond(
    summer: MapDifferences | None, own: MapDifferences, season: SeasonName
) -> MapDifferences:
    """What a season shows of a map's changes, and summer does not."""
    seen = np.logical_or.reduce([*summer.cells.values()]) if summer else np.zeros((), np.bool_)
    cells = {variant: mask & ~seen for variant, mask in own.cells.items()}
    sun = {} if summer and summer.sun else own.sun
    lamplight = {} if summer and summer.lamplight else own.lamplight
    lines = [*_changed_cells(cells), *_light_lines(sun, lamplight)]
    return MapDifferences(own.name, cells, [], lines, sun, lamplight, season)


def _compare_images(old: Bundle, new: Bundle) -> Differences:
    numbers: dict[Hashable, int] = {}
    old_side, new_side = _side_of(old, numbers), _side_of(new, numbers)
    maps, unseen = [], []
    for name in sorted({*old.town.maps, *new.town.maps}):
        if (changes := _compare_map(old_side, new_side, name)).lines:
            maps.append(changes)
        if name in old.town.maps and name in new.town.maps:
            fields = _unseen_fields(old.town.maps[name], new.town.maps[name], bool(changes.lines))
            unseen += [f"map '{name}': {', '.join(fields)}"] if fields else []
    old_art, new_art = _tile_art(old_side), _tile_art(new_side)
    tiles = _changed(old_art, new_art, in_both=True)
    sprites = _changed(_sprite_art(old), _sprite_art(new))
    lines = []
    if old.town.tile_size != new.town.tile_size:
        lines.append(f"tile size: {old.town.tile_size} to {new.town.tile_size} pixels")
    if tiles:
        repainted = sorted({recipe_name(name) for name in tiles})
        lines.append(f"art: {_listed('tile', 'repainted', repainted)}")
    if sprites:
        lines.append(f"art: {_listed('sprite', 'changed', sprites)}")
    lines += _sky_lines(old, new)
    lines += table_lines(old.town, new.town)
    before, after = ({tile.recipe_name for tile in side.town.tiles} for side in (old, new))
    for verb, names in (("added", after - before), ("removed", before - after)):
        unseen += [_listed("tile", verb, sorted(names))] if names else []
    return Differences(maps, tiles, sprites, lines, unseen)


def _compare_map(old: _Side, new: _Side, name: str) -> MapDifferences:
    before, after = old.bundle.town.maps.get(name), new.bundle.town.maps.get(name)
    sizes = [tile_map.size for tile_map in (before, after) if tile_map]
    shape = max(size[1] for size in sizes), max(size[0] for size in sizes)
    cells = {one: _differing(old, new, name, one, shape) for one in get_args(Variant)}
    if before is None or after is None:
        line = f"{'removed' if before else 'added'}, {shape[1]} x {shape[0]} cells"
        return MapDifferences(name, cells, [], [line])
    reshaded = _reshaded(old, new, name, shape) & ~cells["day"]
    sun = sun_differences(old.light_looks, new.light_looks, before, after, shape, reshaded)
    lamplight = lamp_differences(old.light_looks, new.light_looks, before, after, shape)
    # Under lamplight a pool shows only through the light that was baked from it.
    pools_show = lamplight or not (old.bundle.town.lamplight and new.bundle.town.lamplight)
    pools = [
        Counter(replace(pool, from_px=None, goes_out=None) for pool in side.pools if pools_show)
        for side in (before, after)
    ]
    lights = [pool.at for pool in (pools[0] - pools[1]) + (pools[1] - pools[0])]
    lines = list(_cell_lines(before, after, cells))
    if lines:  # else the buildings were only renamed, or changed places with their twins
        lines += _building_lines(before, after)
        lines += _gained_and_lost("band", before.shadows, after.shadows)
        lines += _gained_and_lost("lit cell", before.lit, after.lit)
    lines += _gained_and_lost("pool", *pools)
    if altered := {*lights} & {pool.at for pool in pools[0]} & {pool.at for pool in pools[1]}:
        lines.append(_listed("pool", "changed", _in_reading_order(altered)))
    lines += _light_lines(sun, lamplight)
    rain = old.light_looks.of_wet(before, shape) != new.light_looks.of_wet(after, shape)
    if rain.any() and not lines and old.bundle.town.wet and new.bundle.town.wet:
        lines.append(f"wet ground changed in {counted(int(rain.sum()), 'cell')}, {_bounds(rain)}")
    if before.light != after.light:
        change = "gained" if not before.light else "changed" if after.light else "lost"
        lines.append(f"its own light {change}")
    for field in ("chimneys", "fog", "fireflies"):
        if Counter(getattr(before, field)) != Counter(getattr(after, field)):
            lines.append(f"{field} changed")
    if before.outdoors != after.outdoors:
        lines.append("now outdoors" if after.outdoors else "now a room")
    return MapDifferences(name, cells, lights, lines, sun, lamplight)


def _reshaded(old: _Side, new: _Side, name: str, shape: Cell) -> Mask:
    """The cells that would look different in the sun's shadow."""
    if old.shaded and new.shaded and all(s.bundle.town.maps[name].outdoors for s in (old, new)):
        return _differing(old.shaded, new.shaded, name, "day", shape)
    return np.zeros(shape, np.bool_)


def _differing(old: _Side, new: _Side, name: str, variant: Variant, shape: Cell) -> Mask:
    """Only the cells whose tiles differ are drawn, to see whether that shows."""
    grids = [_grids(side.bundle, name, variant) for side in (old, new)]
    doubtful = np.ones(shape, np.bool_)
    if [grid.shape for grid in grids[0]] == [grid.shape for grid in grids[1]] != []:
        before, after = (np.array(side.tile_looks, np.int32) for side in (old, new))
        before[0] = after[0] = _ABSENT  # it is never drawn
        doubtful[:] = False
        for was, now in zip(*grids, strict=True):
            doubtful |= before.take(was) != after.take(now)
    numbers: dict[Hashable, int] = {}
    return np.not_equal(
        _looks(old, grids[0], doubtful, numbers), _looks(new, grids[1], doubtful, numbers)
    )


def _grids(bundle: Bundle, name: str, variant: Variant) -> list[Rows]:
    if not (tile_map := bundle.town.maps.get(name)):
        return []
    view, side = whole_map(bundle.town, name), bundle.town.tile_size
    return [grid.ids for grid in grids_in(tile_map, variant, view, side)]


def _looks(side: _Side, grids: list[Rows], wanted: Mask, numbers: dict[Hashable, int]) -> Rows:
    """A number for each cell's look. Cells that look alike in either bundle get the same."""
    bundle, looks = side.bundle, np.full(wanted.shape, _ABSENT, np.int32)
    if grids and wanted.any():
        on_map = np.s_[: grids[0].shape[0], : grids[0].shape[1]]
        cells, stacks = distinct_stacks([grid[wanted[on_map]] for grid in grids])
        used = np.unique(stacks).tolist()
        moving = {n: side.tile_looks[n] for n in used if bundle.town.tiles[n].animation}
        by_stack = []
        for picture, stack in zip(stack_pictures(bundle, stacks), stacks.tolist(), strict=True):
            motion = tuple(moving[n] for n in stack if n in moving)
            by_stack.append(_numbered((picture.tobytes(), motion), numbers))
        looks[on_map][wanted[on_map]] = np.array(by_stack, np.int32)[cells]
    return looks


def _side_of(bundle: Bundle, numbers: dict[Hashable, int]) -> _Side:
    town, images = bundle.town, bundle.images
    side = _Side(bundle, _tile_looks(bundle, numbers), LightLooks.of(bundle, numbers))
    if not town.sun:
        return side
    twin = Bundle(town, images | {image: images[town.twins[image]] for image in town.atlas.images})
    return replace(side, shaded=replace(side, bundle=twin, tile_looks=_tile_looks(twin, numbers)))


def _tile_looks(bundle: Bundle, numbers: dict[Hashable, int]) -> list[int]:
    """A number for each tile's frames and times. Tiles alike in either bundle get the same."""
    tiles = bundle.town.tiles
    stills = [_numbered(bundle.tile_pixels(n).tobytes(), numbers) for n in range(len(tiles))]
    looks = list(stills)
    for tile_id, tile in enumerate(tiles):
        if moving := tile.animation:
            timeline = np.array([[stills[frame] for frame in moving.frames], moving.ticks])
            looks[tile_id] = _numbered(("frames", sha256(timeline.tobytes()).digest()), numbers)
    return looks


def _numbered(look: Hashable, numbers: dict[Hashable, int]) -> int:
    return numbers.setdefault(look, len(numbers))


def _tile_art(side: _Side) -> dict[str, int]:
    """Baked tiles only follow from these."""
    pairs = zip(side.bundle.town.tiles, side.tile_looks, strict=True)
    return {tile.name: look for tile, look in pairs if tile.base is None}


def _sprite_art(bundle: Bundle) -> dict[str, object]:
    return {
        name: (
            [(frame.shape, frame.tobytes()) for frame in bundle.sprite_frames(name)],
            sprite.animations,
            sprite.ticks,
        )
        for name, sprite in bundle.town.sprites.items()
    }


def _changed(
    old: Mapping[str, object], new: Mapping[str, object], in_both: bool = False
) -> list[str]:
    names = old.keys() & new.keys() if in_both else old.keys() | new.keys()
    return sorted(name for name in names if old.get(name) != new.get(name))


def _cell_lines(before: Map, after: Map, cells: dict[Variant, Mask]) -> Iterator[str]:
    if before.size != after.size:
        yield "resized from {} x {} to {} x {}".format(*before.size, *after.size)
    yield from _changed_cells(cells)


def _changed_cells(cells: dict[Variant, Mask]) -> Iterator[str]:
    if (changed := cells["day"] | cells["dusk"] | cells["night"]).any():
        after_dark = int(changed.sum() - cells["day"].sum())
        only = f" ({after_dark:,} only at dusk or night)" if after_dark else ""
        yield f"{counted(int(changed.sum()), 'cell')} changed, {_bounds(changed)}{only}"


def _light_lines(sun: dict[str, Mask], lamplight: dict[LampHours, Mask]) -> Iterator[str]:
    late = "" if "evening" in lamplight else " (only after bedtime)"
    for name, masks, when in (
        ("sun", [*sun.values()], f" ({_first_few([*sun])})"),
        ("lamplight", [*lamplight.values()], late),
    ):
        if masks:
            changed = np.logical_or.reduce(masks)
            count = counted(int(changed.sum()), "cell")
            yield f"{name} changed in {count}, {_bounds(changed)}{when}"


def _bounds(cells: Mask) -> str:
    ys, xs = np.nonzero(cells)
    first, last = (int(xs.min()), int(ys.min())), (int(xs.max()), int(ys.max()))
    return f"at {first}" if first == last else f"between {first} and {last}"


def _building_lines(before: Map, after: Map) -> Iterator[str]:
    old, new = before.buildings, after.buildings
    both = sorted(old.keys() & new.keys())
    groups = {
        "moved": [f"{n} from {old[n].at} to {new[n].at}" for n in both if old[n].at != new[n].at],
        "rebuilt": [n for n in both if (old[n].plan, old[n].style) != (new[n].plan, new[n].style)],
        "added": [f"{n} at {new[n].at}" for n in sorted(new.keys() - old.keys())],
        "removed": [f"{n} at {old[n].at}" for n in sorted(old.keys() - new.keys())],
    }
    return (_listed("building", verb, names) for verb, names in groups.items() if names)


def _gained_and_lost(noun: str, before: Iterable[Any], after: Iterable[Any]) -> Iterator[str]:
    old, new = {entry.at for entry in before}, {entry.at for entry in after}
    for verb, cells in (("gained", new - old), ("lost", old - new)):
        if cells:
            yield _listed(noun, verb, _in_reading_order(cells))


def _sky_lines(old: Bundle, new: Bundle) -> Iterator[str]:
    for section in ("light", "weather", "air"):
        before, after = (_named_parts(getattr(side.town, section)) for side in (old, new))
        if parts := _changed(before, after):
            yield f"{section} changed: {_first_few(parts)}"


def _named_parts(table: Struct) -> dict[str, object]:
    parts: dict[str, object] = {}
    for field in table.__struct_fields__:
        value = getattr(table, field)
        if field in ("phases", "seasons", "states"):
            parts |= {entry.name: entry for entry in value}
            parts[f"the list of {field}"] = [entry.name for entry in value]
        elif field != "preset":
            parts |= value if isinstance(value, dict) else {field: value}
    return parts


def _unseen_fields(before: Map, after: Map, looks_different: bool) -> list[str]:
    fields = ["arrival", "doors", "places", "expect", "properties"]
    fields += ["entities", "grids", "layer_properties", "world"]
    fields += [] if looks_different else ["buildings", "anchors"]
    changed = [field for field in fields if getattr(before, field) != getattr(after, field)]
    if not looks_different and not np.array_equal(before.blocked, after.blocked):
        changed.append("blocked")
    return changed


def _in_reading_order(cells: set[Cell]) -> list[str]:
    return [str(cell) for cell in sorted(cells, key=lambda cell: cell[::-1])]


def _listed(noun: str, verb: str, names: list[str]) -> str:
    return f"{counted(len(names), noun)} {verb}: {_first_few(names)}"


def _first_few(names: list[str]) -> str:
    rest = f" and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + rest
