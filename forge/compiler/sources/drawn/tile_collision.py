"""The collision that tiles bring along: shapes drawn on them, or a property that says so."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from forge.bundle.game_data import Entity
from forge.compiler.scene.game_data import CollisionSource
from forge.compiler.sources.drawn.canvas import CellCanvas
from forge.compiler.sources.drawn.model import DrawnLayer, DrawnMap, DrawnTile, cell_indices
from forge.compiler.sources.outlines import cells_under, outline
from forge.raster.arrays import Mask

_SOLID_PROPERTIES = ("collides", "collide", "collidable", "collision", "solid")


def tile_collision(drawn: DrawnMap, side: int) -> Iterator[CollisionSource]:
    # Shapes on art that is drawn over walkers are for where that art stands on the ground.
    layers = [layer for layer in drawn.layers if layer.kind != "overhead"]
    layers = [layer for layer in layers if any(map(_shapes, layer.tiles))]
    if layers:
        name = next(tile for tile in layers[0].tiles if _shapes(tile)).tileset.name
        closed = partial(_closed, layers, drawn.shape, side)
        yield CollisionSource(("tiles",), f"the tiles of the tileset '{name}'", True, closed)


def _shapes(tile: DrawnTile) -> list[Entity]:
    tileset, number = tile.tileset, tile.number
    if shapes := tileset.collision_shapes(number):
        return shapes
    properties = tileset.class_and_properties(number)[1].items()
    if not tileset.is_baked and any(
        name.lower() in _SOLID_PROPERTIES and value in (True, "true") for name, value in properties
    ):
        return [
            Entity(id="", shape="rectangle", at_px=(0, 0), size_px=tileset.picture(number).size)
        ]
    return []


def _closed(layers: list[DrawnLayer], shape: tuple[int, int], side: int) -> Mask:
    closed = np.zeros(shape[0] * shape[1] + 1, np.bool_)
    for layer in layers:
        order = np.argsort(layer.indices, kind="stable")
        ends = np.bincount(layer.indices, minlength=len(layer.tiles)).cumsum()
        for tile, uses in zip(layer.tiles, np.split(order, ends[:-1]), strict=True):
            for dx, dy in _cells(tile, side):
                closed[cell_indices(layer.xs[uses] + dx, layer.ys[uses] + dy, shape)] = True
    return closed[:-1].reshape(shape)


def _cells(tile: DrawnTile, side: int) -> Iterator[tuple[int, int]]:
    """From the tile's own cell."""
    for entity in _shapes(tile):
        canvas = CellCanvas(tile, tile.tileset.picture(tile.number).size, side)
        corners = np.array([canvas.point(*corner) for corner in outline(entity).tolist()]) / side
        bounds = (-1, -1, canvas.shape[1] // side + 1, canvas.shape[0] // side + 1)
        ys, xs = cells_under(corners, entity.shape == "polyline", bounds)
        yield from zip((xs - canvas.home[0]).tolist(), (ys - canvas.home[1]).tolist(), strict=True)
