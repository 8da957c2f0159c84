"""A map laid out: which pieces stand on which cells, before any shadow."""

from collections.abc import Callable
from functools import cached_property
from itertools import takewhile

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.model import Building, Layer
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.recipe.character_blocks import CharacterBlock
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import Where
from forge.compiler.scene.game_data import GameData
from forge.compiler.scene.instances import Indices, Instances
from forge.diagnostics import Position, RecipePath
from forge.raster.arrays import Mask, Rows

NO_BUILDING = -1


class Plan(Struct, frozen=True, eq=False):
    """A building's shape. Buildings that are alike share one."""

    rows: list[str]
    mask: Mask
    cells: tuple[NDArray[np.intp], ...]  # the y and the x of each cell of `mask`
    row_ends: Indices  # the easternmost (x, y) of each row that has cells


class PlacedBuilding(Struct, frozen=True):
    name: str
    record: Building
    plan: Plan
    to: str | None = None
    arrive: tuple[int, int] | None = None
    text: CharacterBlock | None = None  # its plan as the recipe spells it
    marked_at: Where = None  # on a Tiled map
    body: BodyFields = BodyFields()
    walk_behind: bool | int | None = None  # as the recipe says it


class Filled(Struct, frozen=True):
    """The cells of one layer that have a piece."""

    depth: int
    cells: Indices  # y * width + x
    pieces: Indices


class Scene(Struct, frozen=True, dict=True):
    name: str
    spec: MapSpec
    layers: list[Layer]  # of piece ids
    find_instances: Callable[[], Instances]  # most builds never ask; it remembers its answer
    buildings: list[PlacedBuilding]
    owner: Rows  # each cell's place in `buildings`, or NO_BUILDING
    text: CharacterBlock | None = None  # its grid as the recipe spells it
    drawn_in: Position | None = None  # its Tiled file
    game: GameData = GameData()
    listed_props: dict[int, RecipePath] = {}  # the entries of its `props`, by instance

    @property
    def instances(self) -> Instances:
        return self.find_instances()

    @cached_property
    def ground(self) -> list[Rows]:
        """The lowest layers, which are mostly full."""
        return [layer.rows for layer in takewhile(lambda one: one.role == "ground", self.layers)]

    @cached_property
    def filled(self) -> list[Filled]:
        """The other layers, which are mostly empty."""
        upper = list(enumerate(self.layers))[len(self.ground) :]
        return [Filled(depth, *filled_cells(layer)) for depth, layer in upper]

    @cached_property
    def piece_counts(self) -> Indices:
        """How many cells each piece lies on, by id up to the highest that is there."""
        each = [np.bincount(grid.ravel()) for grid in self.ground]
        each += (np.bincount(layer.pieces) for layer in self.filled)
        counts = np.zeros(max(1, *map(len, each)), np.intp)
        for own in each:
            counts[: len(own)] += own
        counts[0] = 0
        return counts

    def restacked(self, layers: list[Layer], instances: Instances) -> "Scene":
        return replace(self, layers=layers, find_instances=lambda: instances)

    @property
    def size(self) -> tuple[int, int]:
        return self.owner.shape[1], self.owner.shape[0]


class Survey(Struct, frozen=True):
    """What each cell of a scene is, taken as a whole."""

    kind: NDArray[np.uint8]  # KIND_CODES
    deciding_piece: Rows  # the piece that gives the cell its kind
    built: Mask


def filled_cells(layer: Layer, rows: slice = slice(0, None)) -> tuple[Indices, Indices]:
    """The cells that have a piece, as y * width + x, and those pieces. Most layers have few."""
    cells = np.flatnonzero(layer.rows[rows] != 0) + rows.start * layer.rows.shape[1]
    return cells, layer.rows.take(cells).astype(np.intp)


def make_plan(rows: list[str]) -> Plan:
    mask = np.array([[letter != "." for letter in row] for row in rows])
    ends = [(len(row.rstrip(".")) - 1, y) for y, row in enumerate(rows) if row.strip(".")]
    return Plan(rows, mask, np.nonzero(mask), np.array(ends, np.intp).reshape(-1, 2))
