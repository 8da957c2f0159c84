"""Decides the kind of each tile that a map places."""

from typing import get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from forge.bundle.model import Kind
from forge.compiler.recipe.tiled import TileKind
from forge.compiler.sources.drawn.model import CellIndices, DrawnLayer
from forge.compiler.sources.drawn.pictures import PictureTileset
from forge.compiler.sources.drawn.tile_specs import MergedTileSpec
from forge.raster.arrays import Mask

KINDS: tuple[TileKind, ...] = get_args(TileKind)
BUILDING_KINDS: tuple[Kind, ...] = ("wall", "window", "door", "roof")
_LEAST_COVER_OF_A_WALL = 40  # a sloped corner has about 50, a tuft beside the house far less

KindCodes = NDArray[np.uint8]  # indices into KINDS


class TileFacts(Struct, frozen=True):
    """What is said of a tile, and what its pixels show."""

    merged: MergedTileSpec
    cover: int  # the percentage of its pixels that are drawn
    is_open_below: bool  # its bottom row does not hide what lies behind


class LayerFacts(Struct, frozen=True):
    drawn: DrawnLayer
    tiles: list[TileFacts]  # as in `drawn`
    cells: CellIndices  # of each tile that it places

    def where(self, facts: list[bool]) -> Mask:
        return np.array(facts, np.bool_)[self.drawn.indices]


def decide_kinds(
    layers: list[LayerFacts], marked: list[CellIndices], cell_count: int
) -> list[KindCodes]:
    """`marked` holds the cells of each rectangle that is marked as a building."""
    bottom = next((layer for layer in layers if _is_painted(layer.drawn)), None)
    kinds = [_stated_kinds(layer, layer is bottom) for layer in layers]
    if marked:
        _wall_in_marks(layers, kinds, marked, cell_count + 1)
    _let_gables_overhang(layers, kinds, cell_count + 1)
    return kinds


def _is_painted(layer: DrawnLayer) -> bool:
    return not (layer.tiles[0].is_whole or isinstance(layer.tiles[0].tileset, PictureTileset))


def _stated_kinds(layer: LayerFacts, is_bottom: bool) -> KindCodes:
    # A whole leaves its cells as they are unless asked, since it may be a coin or a spawn point.
    usual = layer.drawn.kind or ("overhang" if layer.drawn.tiles[0].is_whole else None)
    # A blank tile that nobody gave a kind is a slip of the eraser, and must not cost a shadow.
    unsaid = ["ground" if is_bottom else "decor" if t.cover else "overhang" for t in layer.tiles]
    words = (t.merged.spec.kind or usual or k for t, k in zip(layer.tiles, unsaid, strict=True))
    codes = [KINDS.index("roof" if word == "building" else word) for word in words]
    return np.array(codes, np.uint8)[layer.drawn.indices]


def _wall_in_marks(
    layers: list[LayerFacts], kinds: list[KindCodes], marked: list[CellIndices], cell_count: int
) -> None:
    """A rectangle is enough to make a building: what stands in it, with no kind of its own."""
    bare = np.zeros(cell_count, np.bool_)
    bare[np.concatenate(marked)] = True
    solid = np.zeros(cell_count, np.bool_)
    for layer, codes in zip(layers, kinds, strict=True):
        loose = ("decor", "prop", *["overhang"] * layer.drawn.tiles[0].is_whole)
        raised = bare[layer.cells] & _is(codes, *loose) & _kindless(layer)
        raised &= layer.where([tile.cover >= _LEAST_COVER_OF_A_WALL for tile in layer.tiles])
        codes[raised] = KINDS.index("wall")
        bare[layer.cells[_is(codes, *BUILDING_KINDS)]] = False
        solid[layer.cells[_is(codes, "wall", "roof")]] = True
    painted_flat = [cells for cells in marked if not solid[cells].any()]
    if painted_flat and layers and layers[0].drawn.kind is None:
        raised = np.isin(layers[0].cells, np.concatenate(painted_flat)) & _kindless(layers[0])
        kinds[0][raised] = KINDS.index("wall")


def _let_gables_overhang(layers: list[LayerFacts], kinds: list[KindCodes], cell_count: int) -> None:
    """A roof's edge drawn over a wall leaves it a wall, or the eave would float a cell too low."""
    walled = np.zeros(cell_count, np.bool_)
    for layer, codes in zip(layers, kinds, strict=True):
        is_open = layer.where([tile.is_open_below for tile in layer.tiles])
        codes[_is(codes, "roof") & is_open & walled[layer.cells]] = KINDS.index("overhang")
        walled[layer.cells[_is(codes, "wall", "window", "door")]] = True
        walled[layer.cells[_is(codes, "roof", "ground", "water")]] = False


def _kindless(layer: LayerFacts) -> Mask:
    return layer.where([tile.merged.spec.kind is None for tile in layer.tiles])


def _is(codes: KindCodes, *wanted: str) -> Mask:
    return np.array([kind in wanted for kind in KINDS]).take(codes)
