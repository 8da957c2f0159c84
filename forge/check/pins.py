"""The counts in a map's `expect`."""

from collections import Counter
from collections.abc import Iterator

from forge.check.geometry import Geometry, RowEnd, cells_of
from forge.check.rule import Detail, Finding, rule
from forge.check.stacks import shadow_effect
from forge.check.subject import Subject
from forge.diagnostics import counted

_MOST_ROWS_LISTED = 30
_NOUNS = {
    "shadow_cells": "band cell",
    "shadow_pixels": "changed band pixel",
    "buildings": "building",
    "building_rows": "building row",
    "lit_cells": "lit cell",
    "building_lit_cells": "lit building cell",
    "pools": "pool",
    "lamps": "lamp",
    "chimneys": "chimney",
    "doors": "linked door",
}


@rule("pin-mismatch", "error")
def pin_mismatch(subject: Subject) -> Iterator[Finding]:
    """A count, such as of shadow cells, that differs from what the map's `expect` says.

    A pin makes a side effect visible: a barrel moved beside a house takes a band cell away, and
    nothing else would say so. If the change is meant, write the new count in the pin.
    """
    for name, geometry in subject.geometries.items():
        for keys, pinned, found, what in pin_counts(subject, geometry):
            if found != pinned:
                yield Finding(
                    f"map '{name}' has {what}, but `{'.'.join(keys)}` expects {pinned:,}",
                    f"if the change is meant, accept it by writing `{keys[-1]}: {found}` "
                    "in this pin, then run `forge build`",
                    name,
                    where=("maps", name, "expect", *keys),
                    details=_rows_listed(subject, geometry) if keys == ("shadow_cells",) else (),
                    topic=".".join(keys),
                )


def pin_counts(
    subject: Subject, geometry: Geometry
) -> Iterator[tuple[tuple[str, ...], int, int, str]]:
    """Each pin's keys, its value, the true count, and that count in words."""
    expect = geometry.tile_map.expect
    for pin, noun in _NOUNS.items():
        if (pinned := getattr(expect, pin)) is not None:
            found = _count(subject, geometry, pin)
            yield (pin,), pinned, found, counted(found, noun)
    if expect.shadow_cells_on:
        tiles = Counter(map(geometry.tile_at, cells_of(subject.shadows[geometry.name].band)))
        for tile, pinned in expect.shadow_cells_on.items():
            what = f"{counted(tiles[tile], 'band cell')} on '{tile}'"
            yield ("shadow_cells_on", tile), pinned, tiles[tile], what
    if expect.rows_ending_at:
        kinds = Counter(geometry.kind_at(end.cell) for end in _bandless(subject, geometry))
        for kind, pinned in expect.rows_ending_at.items():
            what = f"{counted(kinds[kind], 'row')} with no band ending at {kind}"
            yield ("rows_ending_at", kind), pinned, kinds[kind], what


def _count(subject: Subject, geometry: Geometry, pin: str) -> int:
    tile_map = geometry.tile_map
    match pin:
        case "shadow_cells":
            return int(subject.shadows[geometry.name].band.sum())
        case "shadow_pixels":
            return _band_pixels(subject, geometry)
        case "building_rows":
            return len(geometry.row_ends)
        case "lit_cells":
            return len({lit.at for lit in tile_map.lit})
        case "building_lit_cells":
            return len({lit.at for lit in tile_map.lit if geometry.owner_at(lit.at) is not None})
        case "lamps":
            return sum(pool.source == "lamp" for pool in tile_map.pools)
        case "doors":
            return sum(door.to is not None for door in tile_map.doors)
    return len(getattr(tile_map, pin))


def _band_pixels(subject: Subject, geometry: Geometry) -> int:
    band = subject.shadows[geometry.name].band
    if not band.any():
        return 0
    effect = shadow_effect(subject.bundle, [layer.rows[band] for layer in geometry.tile_map.layers])
    by_stack = effect.changed[:, :, : subject.town.shadows.band].sum(axis=(1, 2))
    return int(by_stack[effect.stack_numbers].sum())


def _bandless(subject: Subject, geometry: Geometry) -> list[RowEnd]:
    band = subject.shadows[geometry.name].band
    return [
        end for end in geometry.row_ends if not (geometry.holds(end.cell) and band[end.cell[::-1]])
    ]


def _rows_listed(subject: Subject, geometry: Geometry) -> tuple[Detail, ...]:
    bandless = _bandless(subject, geometry)
    total = counted(len(geometry.row_ends), "building row")
    details = [Detail(f"no band beside {len(bandless):,} of its {total}")]
    for end in bandless[:_MOST_ROWS_LISTED]:
        (x, y), row = end.cell, f"'{end.building}', row y = {end.cell[1]},"
        if not geometry.holds(end.cell):
            details.append(Detail(f"{row} ends at the map's edge", (x - 1, y)))
        elif geometry.opted_out[y, x]:
            details.append(Detail(f"{row} opts out with `band: false`", (x - 1, y)))
        else:
            details.append(
                Detail(f"{row} ends at {geometry.describe((x, y))} at ({x}, {y})", (x, y))
            )
    if len(bandless) > _MOST_ROWS_LISTED:
        details.append(Detail(f"and {len(bandless) - _MOST_ROWS_LISTED:,} more rows"))
    return tuple(details)
