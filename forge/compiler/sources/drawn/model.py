"""A map as an editor draws it, in terms that belong to no file format."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.game_data import DataGrid, Entity, WorldPlace
from forge.compiler.art.picture import Picture, Rgba
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.tiled import Join, MarkSpec, TiledTileSpec, TileKind
from forge.compiler.scene.game_data import CollisionSource
from forge.compiler.sources.drawn.warp import Warp
from forge.diagnostics import Position, RecipePath
from forge.raster.arrays import Mask, Pixels

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 4, 2, 1  # the diagonal comes first
NO_TINT = (255, 255, 255, 255)
HOUSE_CLASSES = ("house", "building")  # of tiles that stand as houses when they are put whole

CellIndices = NDArray[np.intp]  # y * width + x; one past the last stands for all off the map


class DrawnTileset(ABC):
    """Tiles by number. Maps that share a tileset share one of these, and so its pieces."""

    editor: str  # the key of its maps in a recipe, which also begins the ids of its rules
    name: str  # as the editor shows it
    label: str  # begins its tiles' names, and is the project's only one
    is_baked = False  # forge's own export, whose pixels hold their shadows already
    stated: tuple[TiledTileSpec, RecipePath] | None = None  # of all its tiles, by a map's entry

    @abstractmethod
    def grid(self) -> tuple[int, int]:
        """Its sheet's columns and rows; none for a collection of images."""

    @abstractmethod
    def listed(self) -> Collection[int]:
        """The tiles that have an entry of their own, on the sheet or beside it."""

    @abstractmethod
    def has(self, number: int) -> bool: ...

    @abstractmethod
    def picture(self, number: int) -> Picture:
        """The tile with its animation."""

    @abstractmethod
    def class_and_properties(self, number: int) -> tuple[str, dict[str, Any]]:
        """What the editor says of the tile. The class is in lower case."""

    @abstractmethod
    def position(self, number: int | None = None) -> Position: ...

    def collision_shapes(self, number: int) -> list[Entity]:
        """What of the tile blocks, in pixels of its picture."""
        return []

    def tagged(self) -> dict[str, list[int]]:
        """By a tag of the editor's, the tiles that have it."""
        return {}

    def sheet(self) -> Pixels | None:
        """The one image that holds all its tiles, if it has one."""
        return None

    def repainted(self, sheet: Pixels) -> "DrawnTileset":
        """The same tiles, cut from another image in place of its `sheet`."""
        return self

    def called(self, number: int) -> str:
        return f"tile {number} of the tileset '{self.name}'"


class DrawnTile(Struct, frozen=True):
    """One way of drawing a tile. Its art, of any size, stands on its cell's bottom left corner."""

    tileset: DrawnTileset
    number: int
    flips: int = 0
    tint: Rgba = NO_TINT  # with the opacity in its alpha
    shift_px: tuple[int, int] = (0, 0)  # how far off the grid it is put
    origin_px: tuple[int, int] = (0, 0)  # a further shift that the tile has wherever it is put
    warp: Warp | None = None  # takes the place of `flips`
    is_whole: bool = False  # a thing of its own, such as a tree that is put as an object


class DrawnLayer(Struct, frozen=True):
    """The arrays list tiles in drawing order. Several may share a cell, or lie off the map."""

    name: str
    kind: TileKind | None
    tiles: list[DrawnTile]
    indices: NDArray[np.intp]  # into `tiles`
    xs: NDArray[np.int32]  # in cells
    ys: NDArray[np.int32]


class DrawnObject(Struct, frozen=True):
    entity: Entity
    where: Position
    marker_properties: dict[str, Any] | None = None  # if forge must not read the entity's own


class CollisionLayer(Struct, frozen=True):
    """A layer of the kind `collision`, which blocks without being asked."""

    name: str
    closed: Mask


class LeftOut(Struct, frozen=True):
    """Something that town.json has no place for. The user is told once of each sort."""

    sort: str  # such as "hidden layer"
    called: str  # such as "the hidden layer 'Sketch'"
    where: Position
    hint: str


class DrawnMap(Struct, frozen=True):
    where: Position
    shape: tuple[int, int]  # rows and columns
    layers: list[DrawnLayer]  # from the bottom up
    collision: list[CollisionLayer]
    objects: list[DrawnObject]
    properties: dict[str, Any]
    buildings: dict[str, MarkSpec]  # as the recipe marks them
    join: Join
    grids: dict[str, DataGrid] = {}
    collision_sources: list[CollisionSource] = []  # beside its objects and its tiles' shapes
    layer_properties: dict[str, dict[str, Any]] = {}
    world: WorldPlace | None = None
    class_name: str = ""
    left_out: list[LeftOut] = []


class CollectedMap(Struct, frozen=True):
    """One of the maps of an entry that names many."""

    name: str
    keys: dict[str, str]  # which, put under the editor's key, make the entry name this map alone


class OwnFile(Struct, frozen=True):
    """A file that holds one map."""

    path: Path
    shared: object  # all in it that other maps may depend on, such as its list of tilesets


class MapFile(Protocol):
    """A map that is opened. Its tiles are listed only when its turn comes, to save memory."""

    @property
    def tile_sizes(self) -> Sequence[int]:
        """The sides that the map's cells may have, with the best first."""

    @property
    def tilesets(self) -> Collection[DrawnTileset]: ...

    @property
    def layer_names(self) -> Collection[str]:
        """All that the recipe's `layers` may name."""

    @property
    def own_file(self) -> OwnFile | None: ...

    def read(self, side: int) -> DrawnMap: ...


class MapReader(Protocol):
    """All that an editor's format needs. It reports a fault, and raises `AlreadyReported`."""

    def members(self, name: str, spec: MapSpec) -> list[CollectedMap] | None:
        """None unless the entry names many maps, as a folder or a world does."""

    def open(self, name: str, spec: MapSpec) -> MapFile:
        """The map that has this name in the recipes."""


def to_nearest_cell(px: int, side: int) -> tuple[int, int]:
    """A distance in whole cells, and the pixels left over."""
    cells = (px + side // 2) // side
    return cells, px - cells * side


def cell_indices(
    xs: NDArray[np.integer[Any]], ys: NDArray[np.integer[Any]], shape: tuple[int, int]
) -> CellIndices:
    height, width = shape
    on_map = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    indices = ys.astype(np.intp)  # in place from here on, since a layer has millions
    indices *= width
    indices += xs
    indices[~on_map] = width * height
    return indices
