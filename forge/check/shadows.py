"""Rules on the ground band, eaves and wall feet."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from forge.bundle.model import Cell
from forge.check.geometry import BAND, EAVE, FOOT, Geometry, cells_of
from forge.check.rule import REBUILD, Finding, rule
from forge.check.shading import Flaw, due_on_layer, shadow_area
from forge.check.stacks import shadow_effect
from forge.check.subject import Subject

_NAMES = {FOOT: "wall-foot shadow", EAVE: "eave shadow", BAND: "ground band"}


@rule("band-misplaced", "error")
def band_misplaced(subject: Subject) -> Iterator[Finding]:
    """A band of shadow that has no building directly west of it.

    The band is the shadow of the wall beside it. Anywhere else it floats on the ground, with
    nothing to cast it.
    """
    for geometry in subject.geometries.values():
        for (x, y), at_row_end in _undue_bands(subject, geometry):
            if not at_row_end:
                message = (
                    f"the band at {geometry.spot((x, y))} is not beside the last cell of a "
                    f"building's row; to its west is {geometry.describe((x - 1, y))}"
                )
                yield Finding(message, REBUILD, geometry.name, (x, y))


@rule("band-off-ground", "error")
def band_off_ground(subject: Subject) -> Iterator[Finding]:
    """A band of shadow on anything but open ground, such as a bush or water.

    Props, decor, water and other buildings keep their own art. A straight stripe across a bush
    reads as a flaw in the bush.
    """
    for geometry in subject.geometries.values():
        for cell, _ in _undue_bands(subject, geometry):
            if not _is_open_ground(geometry, cell):
                message = f"the band at {geometry.spot(cell)} lies on {geometry.describe(cell)}"
                yield Finding(message, REBUILD, geometry.name, cell)


@rule("band-list", "error")
def band_list(subject: Subject) -> Iterator[Finding]:
    """A map's `shadows` list that disagrees with its buildings.

    Games and tools read the list instead of the pixels, so it must hold each band cell once,
    with the building that casts it.
    """
    for geometry in subject.geometries.values():
        listed = Counter((entry.at, entry.building) for entry in geometry.tile_map.shadows)
        due = Counter(
            (end.cell, end.building)
            for end in geometry.row_ends
            if geometry.holds(end.cell) and geometry.due[end.cell[::-1]] & BAND
        )
        for entries, verb in ((due - listed, "lacks the"), (listed - due, "has an extra")):
            for cell, building in entries:
                message = f"`shadows` {verb} band of '{building}' at {geometry.spot(cell)}"
                yield Finding(message, REBUILD, geometry.name, cell, buildings=(building,))


@rule("band-missing", "error")
def band_missing(subject: Subject) -> Iterator[Finding]:
    """Open ground directly east of a building that lacks its band of shadow.

    A gap breaks the building's shadow into pieces. Every tile in the cell must be shaded, in
    every frame.
    """
    return _missing(subject, BAND)


@rule("eave-missing", "error")
def eave_missing(subject: Subject) -> Iterator[Finding]:
    """A building's cell below its roof that has no eave shadow.

    The shadow is what makes the roof overhang. Without it the roof lies flat on the wall.
    """
    return _missing(subject, EAVE)


@rule("wall-foot-missing", "error")
def wall_foot_missing(subject: Subject) -> Iterator[Finding]:
    """A cell south of a wall of the grid that has no wall-foot shadow.

    The shadow stands the wall on the floor. Without it the wall reads as a pattern on the ground.
    """
    return _missing(subject, FOOT)


@rule("shadow-stray", "error")
def shadow_stray(subject: Subject) -> Iterator[Finding]:
    """A shadow where no wall, roof or building casts one.

    Only the band, the eave and the wall foot are baked into tiles. Any other dark strip is a
    fault, and so is a band beside a row that has `band: false`.
    """
    for name, geometry in subject.geometries.items():
        for bit in (FOOT, EAVE):
            for cell in cells_of((subject.shadows[name].stray & bit) != 0):
                message = f"nothing casts the {_NAMES[bit]} at {geometry.spot(cell)}"
                yield Finding(message, REBUILD, name, cell)
        for cell, at_row_end in _undue_bands(subject, geometry):
            if at_row_end and _is_open_ground(geometry, cell):
                why = (
                    "beside `band: false`"
                    if geometry.opted_out[cell[::-1]]
                    else "on overhanging art"
                )
                yield Finding(f"the band at {geometry.spot(cell)} lies {why}", REBUILD, name, cell)


@rule("shadow-width", "error")
def shadow_width(subject: Subject) -> Iterator[Finding]:
    """A shadow that is wider or narrower than `shadows` states.

    A baked tile must differ from its base in exactly the stated rows and columns, or the
    shadow's edge steps from cell to cell.
    """
    return _flaws(subject, "width")


@rule("shadow-colour", "error")
def shadow_colour(subject: Subject) -> Iterator[Finding]:
    """A shaded pixel that is not the next darker colour of its ramp.

    Shading moves a colour one step down its own ramp, once, and keeps its alpha. Any other
    colour takes the town off its palette.
    """
    return _flaws(subject, "ramp")


@rule("shadow-label", "error")
def shadow_label(subject: Subject) -> Iterator[Finding]:
    """A shaded tile whose name, `shades`, kind or frames do not match the unshaded one.

    Names are the stable handle on tiles, so `lawn+band` must be the lawn with a band.
    """
    return _flaws(subject, "label")


@rule("shadow-invisible", "warning")
def shadow_invisible(subject: Subject) -> Iterator[Finding]:
    """A shadow that changes no pixel, because its colours are already the darkest.

    A ramp's darkest step has nothing below it, so art that is drawn in it shows no shadow, and
    the building beside it seems to float. Add a darker step to the ramp.
    """
    town = subject.town
    hint = "add a darker step at the start of the art's ramp, or draw it a step lighter"
    for name, geometry in subject.geometries.items():
        layers = geometry.tile_map.layers
        dues = [due_on_layer(geometry, layer.rows, layer.parts) for layer in layers]
        for bit, shade in _NAMES.items():
            ys, xs = np.nonzero(geometry.due & ~subject.shadows[name].missing & bit)
            if not len(ys):
                continue
            shaded = [
                np.where(due[ys, xs] & bit, layer.rows[ys, xs], 0)
                for layer, due in zip(layers, dues, strict=True)
            ]
            effect = shadow_effect(subject.bundle, shaded)
            area = shadow_area(town.shadows, town.tile_size, bit)
            idle = effect.drawn[:, area].any(axis=1) & ~effect.changed[:, area].any(axis=1)
            for index in np.flatnonzero(np.take(idle, effect.stack_numbers)):
                cell = int(xs[index]), int(ys[index])
                message = (
                    f"the {shade} at {geometry.spot(cell)} changes no pixel of "
                    f"'{geometry.tile_at(cell)}', whose colours there are already the darkest"
                )
                yield Finding(message, hint, name, cell, topic=geometry.tile_at(cell))


def _undue_bands(subject: Subject, geometry: Geometry) -> list[tuple[Cell, bool]]:
    """Cells with a band in pixels or in the list but none due, and whether a row ends there."""
    cells = set(cells_of((subject.shadows[geometry.name].stray & BAND) != 0))
    cells |= {
        entry.at for entry in geometry.tile_map.shadows if not geometry.due[entry.at[::-1]] & BAND
    }
    ends = {end.cell for end in geometry.row_ends} if cells else set()
    return [(cell, cell in ends) for cell in sorted(cells, key=lambda cell: cell[::-1])]


def _is_open_ground(geometry: Geometry, cell: Cell) -> bool:
    return geometry.kind_at(cell) == "ground" and geometry.owner_at(cell) is None


def _missing(subject: Subject, bit: int) -> Iterator[Finding]:
    for name, geometry in subject.geometries.items():
        for cell in cells_of((subject.shadows[name].missing & bit) != 0):
            message = f"{geometry.describe(cell)} at {geometry.spot(cell)} lacks its {_NAMES[bit]}"
            yield Finding(message, REBUILD, name, cell)


def _flaws(subject: Subject, flaw: Flaw) -> Iterator[Finding]:
    for name, geometry in subject.geometries.items():
        for fault in subject.shadows[name].flaws:
            if fault.verdict.flaw == flaw:
                message = (
                    f"tile '{fault.tile.name}' at {geometry.spot(fault.cell)} "
                    f"{fault.verdict.evidence}"
                )
                yield Finding(message, REBUILD, name, fault.cell)
