"""Says which instance each tile of a grid belongs to."""

import numpy as np
from numpy.typing import NDArray

from forge.bundle.baked_light import Sort
from forge.compiler.kit.brushes import Brush
from forge.compiler.kit.model import Stack
from forge.compiler.scene.instances import BUILDING, FENCE, PROP, WALL, Indices
from forge.compiler.scene.model import NO_BUILDING
from forge.raster.arrays import Mask, Rows
from forge.raster.regions import label_regions

InstanceIds = NDArray[np.int32]


class InstanceRoll:
    """Numbers a grid's instances as they are met, after its map's buildings."""

    def __init__(self, stacks: list[Stack], cells: Rows, building_count: int) -> None:
        self._stacks, self._cells = stacks, cells
        self._sorts = [np.full(building_count, BUILDING, np.uint8)]
        self._homes: list[Indices] = [np.zeros(0, np.intp)]
        self._count = building_count
        self._runs: dict[str | None, InstanceIds] = {}  # by a fence's tile; None for walls

    def of_stack(self, stack: Stack, homes: Indices) -> list[InstanceIds | None]:
        """For each brush, its instance at each of `homes`; None where it lies flat."""
        found: list[InstanceIds | None] = []
        beneath = None
        for brush in stack:
            sort = _sort_of(brush)
            if sort == "prop":
                beneath = self._add(PROP, homes)
            elif sort:
                beneath = self._run_ids(brush.tile if sort == "fence" else None)[homes]
            elif brush.kind != "decor":
                beneath = None
            # A string of lanterns hangs from a post, and is no part of its shape.
            is_strung = not sort and any(abs(part.dx) > 2 for part in brush.parts)
            found.append(None if is_strung else beneath)
        return found

    def columns(self, owner: Rows) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
        """Each instance's sort and home. A building's is its first cell."""
        built, homes = (
            np.flatnonzero(owner != NO_BUILDING),
            np.full(len(self._sorts[0]), owner.size),
        )
        np.minimum.at(homes, owner.take(built), built)
        return np.concatenate(self._sorts), np.concatenate((homes, *self._homes)).astype(np.int32)

    def _add(self, sort: int, homes: Indices) -> InstanceIds:
        self._sorts.append(np.full(len(homes), sort, np.uint8))
        self._homes.append(homes)
        self._count += len(homes)
        return np.arange(self._count - len(homes), self._count, dtype=np.int32)

    def _run_ids(self, fence: str | None) -> InstanceIds:
        if fence not in self._runs:
            holds = [any(_is_in_run(brush, fence) for brush in stack) for stack in self._stacks]
            self._runs[fence] = self._add_runs(np.array(holds)[self._cells], fence)
        return self._runs[fence]

    def _add_runs(self, cells: Mask, fence: str | None) -> InstanceIds:
        where = np.flatnonzero(cells)
        labels = label_regions(cells).ravel()[where]
        _, first, ranks = np.unique(labels, return_index=True, return_inverse=True)
        ids = np.zeros(cells.size, np.int32)
        ids[where] = self._add(FENCE if fence else WALL, where[first])[ranks]
        return ids


def _sort_of(brush: Brush) -> Sort | None:
    """None for what lies flat, or on the instance beneath it."""
    is_low = brush.kind in ("ground", "water", "decor")
    if brush.body.shape == "flat" or (is_low and not brush.body.raises_decor):
        return None
    if is_low or brush.kind == "prop":
        return "fence" if brush.choice.edges else "prop"
    # Wide art of a wall's kind is furniture, such as a bookcase or a bar.
    is_wide = any(part.dx and part.mark == "#" for part in brush.parts)
    return "prop" if is_wide and brush.kind == "wall" and not brush.choice.edges else "wall"


def _is_in_run(brush: Brush, fence: str | None) -> bool:
    return brush.tile == fence if fence else _sort_of(brush) == "wall"
