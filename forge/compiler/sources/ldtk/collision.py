"""IntGrids as data, and what of a level could say where a walker cannot go."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from forge.bundle.game_data import DataGrid
from forge.compiler.scene.game_data import CollisionSource
from forge.compiler.sources.collision import says_collision
from forge.compiler.sources.drawn.kinds import KINDS
from forge.compiler.sources.drawn.limits import refuse_many_cells
from forge.compiler.sources.drawn.model import DrawnLayer, cell_indices
from forge.compiler.sources.ldtk.document import LdtkLayer, LdtkLayerDef
from forge.compiler.sources.ldtk.entities import top_left
from forge.compiler.sources.ldtk.read import SAVE_AGAIN
from forge.compiler.sources.outlines import cells_under
from forge.diagnostics import Refusal, counted
from forge.raster.arrays import Mask

_SAYS_OPEN = re.compile(
    r"(^|_)(floor|ground|grass|path|road|bridge|stair|ladder|door|walkable|empty|none)s?($|_)", re.I
)


def data_grid(layer: LdtkLayer, definition: LdtkLayerDef) -> DataGrid:
    named = sorted((one.value, one.identifier or "") for one in definition.int_grid_values)
    names = {str(value): name for value, name in named if name}
    offset = layer.offset_x, layer.offset_y
    return DataGrid(layer.grid_size, _values(layer).tolist(), names, offset)


def all_of(layer: LdtkLayer, shape: tuple[int, int], side: int) -> Mask:
    """The cells of the map on which a layer of any type has something."""
    if layer.type == "IntGrid":
        return _on_map(_values(layer) != 0, layer, shape, side)
    boxes = [(*top_left(one, layer), one.width, one.height) for one in layer.entity_instances]
    for tile in (*layer.auto_layer_tiles, *layer.grid_tiles):
        x, y = tile.px[0] + layer.offset_x, tile.px[1] + layer.offset_y
        boxes.append((x, y, layer.grid_size, layer.grid_size))
    closed = np.zeros(shape, np.bool_)
    for left, top, width, height in boxes:
        corners = np.add(((0, 0), (width, 0), (width, height), (0, height)), (left, top))
        closed[cells_under(corners / side, False, (0, 0, *shape[::-1]))] = True
    return closed


def of_values(
    layer: LdtkLayer, definition: LdtkLayerDef, is_used: bool, shape: tuple[int, int], side: int
) -> Iterator[CollisionSource]:
    """The IntGrid as a whole, and each value by its name, its number and its group."""
    values, name = _values(layer), layer.identifier

    def holding(number: int) -> Mask:
        return _on_map(values == number, layer, shape, side)

    whole = partial(all_of, layer, shape, side)
    yield CollisionSource((name,), f"the IntGrid '{name}'", False, whole)
    groups = {group.uid: group.identifier for group in definition.int_grid_values_groups}
    called = {
        one.value: [word for word in (one.identifier, groups.get(one.group_uid)) if word]
        for one in definition.int_grid_values
    }
    present = set(np.unique(values).tolist()) - {0}
    for number in sorted({*called, *present}):
        words = called.get(number, [])
        blocks = says_collision(name, *words) and not any(map(_SAYS_OPEN.search, words))
        names = (*words, *(f"{name}/{word}" for word in (*words, number)))
        is_evident = blocks and number in present and not is_used
        yield CollisionSource(names, f"the IntGrid '{name}'", is_evident, partial(holding, number))


def of_tags(layers: list[DrawnLayer], shape: tuple[int, int]) -> Iterator[CollisionSource]:
    """The cells on which tiles with an enum tag stand."""
    uses: dict[str, list[tuple[DrawnLayer, Mask]]] = defaultdict(list)
    for layer in (layer for layer in layers if layer.tiles):
        numbers = [tile.number for tile in layer.tiles]
        for tag, tagged in layer.tiles[0].tileset.tagged().items():
            uses[tag].append((layer, np.isin(numbers, tagged)))

    def closed(tag: str) -> Mask:
        cells = np.zeros(shape[0] * shape[1] + 1, np.bool_)
        for layer, is_tagged in uses[tag]:
            cells[cell_indices(layer.xs, layer.ys, shape)[is_tagged[layer.indices]]] = True
        return cells[:-1].reshape(shape)

    for tag, some in uses.items():
        is_shown = any(is_tagged.any() for _, is_tagged in some)
        is_evident = is_shown and says_collision(tag) and tag.lower() not in KINDS
        yield CollisionSource((tag,), f"the tiles tagged '{tag}'", is_evident, partial(closed, tag))


def _values(layer: LdtkLayer) -> NDArray[np.int32]:
    refuse_many_cells(max(layer.columns, 1) * layer.rows)
    if len(layer.int_grid_csv) != layer.columns * layer.rows:
        message = (
            f"the IntGrid '{layer.identifier}' needs {layer.columns} x {layer.rows} values, "
            f"and has {counted(len(layer.int_grid_csv), 'value')}"
        )
        raise Refusal("ldtk-damaged", message, SAVE_AGAIN)
    return np.array(layer.int_grid_csv, np.int32).reshape(layer.rows, layer.columns)


def _on_map(marked: Mask, layer: LdtkLayer, shape: tuple[int, int], side: int) -> Mask:
    """The map's cells of which the marked cells of the layer's own grid cover half or more."""
    area = marked.astype(np.int64)
    for count, offset in zip(shape, (layer.offset_y, layer.offset_x), strict=True):
        edges = (np.arange(count + 1) * side - offset).clip(0, len(area) * layer.grid_size)
        whole, part = np.divmod(edges, layer.grid_size)
        area = np.pad(area, ((0, 1), (0, 0)))
        before = (area.cumsum(axis=0) - area)[whole] * layer.grid_size
        area = np.diff(before + area[whole] * part[:, None], axis=0).T
    covered: Mask = area * 2 >= side * side
    return covered
