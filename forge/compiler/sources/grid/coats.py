"""Sorts a map's cells by their brushes, and chooses each one's look and instance."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.kit.brushes import Brush
from forge.compiler.memo import Memo
from forge.compiler.scene.instances import (
    NO_INSTANCE,
    Indices,
)
from forge.compiler.scene.model import NO_BUILDING
from forge.compiler.sources.grid.choose import LookChooser, StackGrid
from forge.compiler.sources.grid.instances import InstanceIds, InstanceRoll
from forge.compiler.sources.grid.tiers import Aim, Tier, tiers_of
from forge.raster.arrays import Mask, Rows
from forge.raster.joins import ranges


class Coat(Struct, frozen=True, eq=False):
    """One tier of a grid's stacks, on all the cells that have it. Those are sorted by brush."""

    tier: Tier
    homes: Indices  # where the legend's character stands, as y * width + x
    starts: Indices  # by brush: where its homes begin, and at last where they all end
    cases: Rows  # each home's look and frame, as an index into a part's flattened ids
    instances: InstanceIds | None  # NO_INSTANCE for what lies flat; None if all of it does

    @property
    def aims(self) -> list[Aim]:
        """Those of the brushes that are on the map."""
        used = set(np.flatnonzero(np.diff(self.starts)).tolist())
        return [
            aim for aim, own in self.tier.parts.items() if not used.isdisjoint(own.brushes.tolist())
        ]

    def brush_at(self, home: int) -> Brush:
        place = int(np.flatnonzero(self.homes == home)[0])
        return self.tier.brushes[int(self.starts.searchsorted(place, "right")) - 1]

    def stroke(self, aim: Aim) -> tuple[Indices, Rows, InstanceIds | None]:
        """The homes that put a piece there, with those pieces and their instances.

        Worked out late, since a large brush has too many strokes to hold them all.
        """
        parts = self.tier.parts[aim]
        counts = np.diff(self.starts)[parts.brushes]
        is_all = counts.sum() == len(self.homes)
        own = slice(None) if is_all else ranges(self.starts[parts.brushes], counts)[1]
        ids = self.tier.ids.take(parts.first.repeat(counts) + self.cases[own])
        kept = slice(None) if np.count_nonzero(ids) == len(ids) else ids != 0
        instances = None if self.instances is None else self.instances[own][kept]
        return self.homes[own][kept], ids[kept], instances


def grid_coats(
    name: str, grid: StackGrid, parts: StackGrid, owner: Rows, corners: Rows, memo: Memo
) -> tuple[list[Coat], InstanceRoll]:
    """Those of the grid, then those of its buildings' parts."""
    tiers = memo.call(tiers_of, grid.stacks, False, about=(name, False))
    bare, roll = memo.call(_bare_coats, grid, tiers, len(corners), about=name)
    chooser, built = LookChooser(grid, parts, owner, corners), owner != NO_BUILDING
    beside = np.pad(built, 1)
    beside = beside[:-2] | beside[1:-1] | beside[2:]
    beside = beside[:, :-2] | beside[:, 1:-1] | beside[:, 2:]
    coats = [_joined(coat, beside, chooser) for coat in bare] if len(corners) else [*bare]
    tiers = memo.call(tiers_of, parts.stacks, True, about=(name, True))
    return [*coats, *_coats(parts, tiers, chooser, owner)], roll


def _bare_coats(
    grid: StackGrid, tiers: list[Tier], building_count: int
) -> tuple[list[Coat], InstanceRoll]:
    """As if no building stood on the grid, so that moving one leaves them be."""
    nothing = np.broadcast_to(np.int32(0), grid.cells.shape)
    chooser = LookChooser(grid, StackGrid([()], nothing), nothing, nothing[:0, :2])
    roll = InstanceRoll(grid.stacks, grid.cells, building_count)
    return [*_coats(grid, tiers, chooser, roll)], roll


def _joined(coat: Coat, beside: Mask, chooser: LookChooser) -> Coat:
    """With the looks of the cells `beside` buildings chosen again, since they may join those."""
    places = np.flatnonzero(beside.take(coat.homes))
    brushes = coat.starts.searchsorted(places, "right") - 1
    has_edges = coat.tier.neighbours.take(brushes) > 0
    places, cases = places[has_edges], coat.cases.copy()
    cases[places] = chooser.choose(coat.tier, brushes[has_edges], coat.homes[places], False)
    return replace(coat, cases=cases)


def _coats(
    grid: StackGrid, tiers: list[Tier], chooser: LookChooser, owners: InstanceRoll | Rows
) -> Iterator[Coat]:
    """`owners` is the roll for a map's grid, and each cell's building for the buildings' parts."""
    in_building, cells = not isinstance(owners, InstanceRoll), grid.cells.ravel()
    # Narrow numbers get a radix sort, which takes time in proportion to the cells.
    order = np.argsort(cells.astype(np.min_scalar_type(len(grid.stacks))), kind="stable")
    counts = np.bincount(cells, minlength=len(grid.stacks))
    starts, used = counts.cumsum() - counts, np.flatnonzero(counts).tolist()
    belongs = {
        n: owners.of_stack(grid.stacks[n], order[starts[n] :][: counts[n]])
        for n in used
        if isinstance(owners, InstanceRoll)
    }
    for height, tier in enumerate(tiers):
        brushes, places = ranges(starts[tier.stacks], counts[tier.stacks])
        homes, ends = order.take(places), np.append(0, counts[tier.stacks].cumsum())
        instances = None if isinstance(owners, InstanceRoll) else owners.take(homes)
        for stack, start in zip(tier.stacks.tolist(), ends.tolist(), strict=False):
            if stack in belongs and (own := belongs[stack][height]) is not None:
                if instances is None:
                    instances = np.full(len(homes), NO_INSTANCE, np.int32)
                instances[start : start + len(own)] = own
        yield Coat(tier, homes, ends, chooser.choose(tier, brushes, homes, in_building), instances)
