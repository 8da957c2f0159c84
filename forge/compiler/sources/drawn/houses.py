"""Parts houses that only touch, which the finding of buildings has taken for one."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Layer
from forge.compiler.art.picture import OPAQUE, to_pixels
from forge.compiler.kit.pieces import KIND_CODES, is_any
from forge.compiler.scene.model import NO_BUILDING, PlacedBuilding
from forge.compiler.sources.drawn.kinds import BUILDING_KINDS
from forge.compiler.sources.drawn.seams import Seam, TileSeams
from forge.raster.arrays import Mask, Rows
from forge.raster.regions import label_linked

_OTHER_ROOF = 70  # how far the mean colours of two roofs differ, red, green and blue together
_LARGEST_SIDE = 256  # cells; anything larger is not a row of houses


def part_houses(
    layers: list[Layer],
    kinds: NDArray[np.uint8],
    buildings: list[PlacedBuilding],
    owner: Rows,
    seams: TileSeams,
) -> Rows:
    """Numbers each cell's house. A building that somebody marked is one house."""
    is_part = is_any(kinds, *BUILDING_KINDS)
    parts = np.zeros_like(owner)
    for layer in layers:
        np.copyto(parts, layer.rows, where=is_part.take(layer.rows))
    houses, count = owner.copy(), len(buildings)
    for building in buildings:
        (left, top), inside = building.record.at, building.plan.mask
        if building.marked_at or max(inside.shape) > _LARGEST_SIDE:
            continue
        area = np.s_[top : top + inside.shape[0], left : left + inside.shape[1]]
        labels = _Terrace(parts[area], kinds, inside, seams).label()
        houses[area][inside] = np.where(labels == 0, owner[area][inside], labels + count - 1)
        count += int(labels.max())
    houses[owner == NO_BUILDING] = NO_BUILDING
    return houses


class _Terrace:
    """One unmarked building, in strips: a column's roof with the wall below it."""

    def __init__(
        self, parts: Rows, kinds: NDArray[np.uint8], inside: Mask, seams: TileSeams
    ) -> None:
        self._parts, self._inside, self._seams = parts, inside, seams
        self._roof = inside & (kinds[parts] == KIND_CODES["roof"])
        self._strips = [list(self._strips_of(x)) for x in range(inside.shape[1])]

    def label(self) -> Rows:
        """For each cell inside, its house, from 0."""
        strips = [(x, rows) for x, some in enumerate(self._strips) for rows in some]
        numbers = {strip: number for number, strip in enumerate(strips)}
        links = [
            (numbers[x, west], numbers[x + 1, east])
            for x, west in strips
            for east in self._strips_at(x + 1)
            if self._are_one(x, west, east)
        ]
        first, second = np.array(links, np.intp).reshape(-1, 2).T
        houses = np.unique(label_linked(len(strips), first, second), return_inverse=True)[1]
        labels = np.zeros_like(self._parts)
        for (x, rows), house in zip(strips, houses.tolist(), strict=True):
            labels[rows.start : rows.stop, x] = house
        return labels[self._inside]

    def _strips_at(self, x: int) -> list[range]:
        return self._strips[x] if 0 <= x < len(self._strips) else []

    def _strips_of(self, x: int) -> Iterator[range]:
        """A roof below a wall begins another house, unless the sheet has it so, as an awning."""
        roof = self._roof[:, x].tolist()
        for is_inside, run in groupby(range(len(roof)), self._inside[:, x].tolist().__getitem__):
            rows = list(run)
            if is_inside:
                start = rows[0]
                for y in rows[1:]:
                    begins = roof[y] and not roof[y - 1] and any(roof[start:y])
                    if begins and self._seam(x, y - 1, downwards=True) != Seam.AS_ON_SHEET:
                        yield range(start, y)
                        start = y
                yield range(start, rows[-1] + 1)

    def _are_one(self, x: int, west: range, east: range) -> bool:
        shared = range(max(west.start, east.start), min(west.stop, east.stop))
        if not shared:
            return False
        if any(self._seam(x, y, downwards=False) == Seam.AS_ON_SHEET for y in shared):
            return True
        # A house is at least two strips wide. Anything less is a step of a gable, or a porch.
        if west not in self._strips_at(x - 1) or east not in self._strips_at(x + 2):
            return len(shared) * 2 >= min(len(west), len(east))
        gap = np.abs(self._roof_colour(x, west) - self._roof_colour(x + 1, east)).sum()
        return west == east and bool(gap < _OTHER_ROOF)

    def _seam(self, x: int, y: int, downwards: bool) -> Seam:
        pieces = self._parts[y, x], self._parts[y + downwards, x + (not downwards)]
        first, second = (self._seams.origins[int(piece)] for piece in pieces)
        if first[0] == second[0] and first[1:] != second[1:]:
            return Seam.AS_ON_SHEET  # two cells of one large tile
        return self._seams.between(first[0], second[0], downwards)

    def _roof_colour(self, x: int, rows: range) -> NDArray[np.int64]:
        tiles = (self._seams.origins[int(self._parts[y, x])][0] for y in rows if self._roof[y, x])
        paints = [self._seams.tiles[tile].paint.ravel() for tile in tiles]
        pixels = to_pixels(np.concatenate([np.zeros(0, np.uint64), *paints]))
        drawn = pixels[pixels[:, 3] >= OPAQUE, :3]
        total: NDArray[np.int64] = drawn.sum(axis=0, dtype=np.int64)
        return total // max(len(drawn), 1)
