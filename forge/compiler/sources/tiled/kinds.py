"""Decides the kind of each tile that a map places."""

from typing import get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Kind
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.grid.piles import Places
from forge.compiler.sources.tiled.layers import FlatLayer
from forge.compiler.sources.tiled.meanings import Meaning
from forge.compiler.sources.tiled.tilesets import Tileset
from forge.raster.arrays import Mask

KINDS: tuple[TileKind, ...] = get_args(TileKind)
BUILDING_KINDS: tuple[Kind, ...] = ("wall", "window", "door", "roof")
_LEAST_COVER_OF_A_WALL = 40  # a sloped corner has about 50, a tuft beside the house far less

Codes = NDArray[np.uint8]  # places in KINDS


class Shown(Struct, frozen=True):
    """A tile, with one set of flips, that a layer shows."""

    tileset: Tileset
    number: int
    flips: int
    meaning: Meaning
    cover: int  # the percentage of its pixels that are drawn
    is_open_below: bool  # its bottom row does not hide what lies behind


class Placed(Struct, frozen=True):
    """A layer's tiles. The arrays have a value for each cell that holds one."""

    layer: FlatLayer
    step: tuple[int, int]  # the layer's offset, to the nearest cell
    shift_px: tuple[int, int]  # and the rest of it
    tiles: list[Shown]
    indices: NDArray[np.intp]  # into `tiles`
    origins: Places  # before the offset
    places: Places  # after it; one past the last cell stands for all that are off the map

    def where(self, facts: list[bool]) -> Mask:
        return np.array(facts, np.bool_)[self.indices]


def decide_kinds(layers: list[Placed], marked: list[Places], cell_count: int) -> list[Codes]:
    """`marked` holds the cells of each rectangle that is marked as a building."""
    kinds = [_stated_kinds(placed, is_bottom=not n) for n, placed in enumerate(layers)]
    if marked:
        _wall_in_marks(layers, kinds, marked, cell_count + 1)
    _let_gables_overhang(layers, kinds, cell_count + 1)
    return kinds


def _stated_kinds(placed: Placed, is_bottom: bool) -> Codes:
    usual = placed.layer.setting.kind
    # A blank tile that nobody gave a kind is a slip of the eraser, and must not cost a shadow.
    unsaid = ["ground" if is_bottom else "decor" if t.cover else "overhang" for t in placed.tiles]
    words = (t.meaning.spec.kind or usual or k for t, k in zip(placed.tiles, unsaid, strict=True))
    return np.array([KINDS.index(word) for word in words], np.uint8)[placed.indices]


def _wall_in_marks(
    layers: list[Placed], kinds: list[Codes], marked: list[Places], cell_count: int
) -> None:
    """A rectangle is enough to make a building: what stands in it, with no kind of its own."""
    bare = np.zeros(cell_count, np.bool_)
    bare[np.concatenate(marked)] = True
    solid = np.zeros(cell_count, np.bool_)
    for placed, codes in zip(layers, kinds, strict=True):
        raised = bare[placed.places] & _is(codes, "decor", "prop") & _kindless(placed)
        raised &= placed.where([tile.cover >= _LEAST_COVER_OF_A_WALL for tile in placed.tiles])
        codes[raised] = KINDS.index("wall")
        bare[placed.places[_is(codes, *BUILDING_KINDS)]] = False
        solid[placed.places[_is(codes, "wall", "roof")]] = True
    painted_flat = [places for places in marked if not solid[places].any()]
    if painted_flat and layers and layers[0].layer.setting.kind is None:
        raised = np.isin(layers[0].places, np.concatenate(painted_flat)) & _kindless(layers[0])
        kinds[0][raised] = KINDS.index("wall")


def _let_gables_overhang(layers: list[Placed], kinds: list[Codes], cell_count: int) -> None:
    """A roof's edge drawn over a wall leaves it a wall, or the eave would float a cell too low."""
    walled = np.zeros(cell_count, np.bool_)
    for placed, codes in zip(layers, kinds, strict=True):
        is_open = placed.where([tile.is_open_below for tile in placed.tiles])
        codes[_is(codes, "roof") & is_open & walled[placed.places]] = KINDS.index("overhang")
        walled[placed.places[_is(codes, "wall", "window", "door")]] = True
        walled[placed.places[_is(codes, "roof", "ground", "water")]] = False


def _kindless(placed: Placed) -> Mask:
    return placed.where([tile.meaning.spec.kind is None for tile in placed.tiles])


def _is(codes: Codes, *wanted: str) -> Mask:
    return np.array([kind in wanted for kind in KINDS]).take(codes)
