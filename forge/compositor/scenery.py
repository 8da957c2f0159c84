"""Tiles in their light, with their untinted overlays, the ground's cover and any figures."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.feet import first_layers
from forge.bundle.model import Bundle, Map, Rect, Town
from forge.compositor.baked import LightField, Shares, light_grids
from forge.compositor.blend import composite, lay_over, levels_of, mixed, scaled, tinted
from forge.compositor.cells import (
    Patches,
    TileGrid,
    grids_under,
    shaded_atlas,
    tile_corners,
    tile_out,
)
from forge.compositor.figures import Figure, cut_into_cells, lines_at_marks
from forge.compositor.lighting import Lighting
from forge.raster.arrays import Mask, Pixels, Rows
from forge.raster.stacks import distinct_stacks
from forge.sky.beat import Beat
from forge.sky.point_light import point_light

_BATCH_PIXELS = 1 << 16  # baked light takes a few floats a pixel, which should stay in the cache
_FULL = np.array([255], np.uint8)


class Scenery(Struct, frozen=True):
    """One picture, or one for each patch."""

    pixels: Pixels
    # One channel, up to 255: how much of each pixel no cloud can dim, since it is glass, lamplit
    # or in the sun's shadow already.
    spared: Pixels


class FigurePart(Struct, frozen=True):
    """A figure in its light, cut into the patches that it reaches."""

    patches: Rows
    pixels: Pixels
    is_behind: Mask  # for each grid of tiles, in each of those patches


def draw_scenery(
    bundle: Bundle, tile_map: Map, view: Rect, lighting: Lighting, figures: list[Figure], beat: Beat
) -> Scenery:
    side, light = bundle.town.tile_size, lighting.light
    grids = grids_under(tile_map, light, view, side)
    back_to_front = []
    for figure in sorted(figures, key=lambda figure: figure.line):
        at_feet = point_light(bundle, tile_map, light, figure.foot_x, figure.foot_y)
        back_to_front.append(replace(figure, pixels=tinted(figure.pixels, at_feet.walker)))
    marks, pieces = cut_into_cells(back_to_front, view, grids[0].ids.shape, side)
    # Cells share a picture if they agree in all of these, so whatever varies by cell belongs here.
    cells, stacks = distinct_stacks(
        [*(grid.ids for grid in grids), *light_grids(tile_map, light, view, side), marks]
    )
    *ids, stack_marks = stacks.T
    marked = np.flatnonzero(stack_marks).astype(np.int32)
    order = stack_marks[marked] - 1
    layer_of = np.cumsum([not grid.overlay for grid in grids]) - 1  # an overlay goes with its tile
    lines = lines_at_marks(tile_map, marks, view, side)[layer_of][:, order]
    showing = _frames_showing(bundle.town, beat)
    painted = paint_patches(
        bundle,
        Patches.whole_cells(len(stacks), side),
        [replace(grid, ids=showing[own]) for grid, own in zip(grids, ids, strict=False)],
        ids[len(grids) :],
        lighting,
        [
            FigurePart(marked, piece[order], lines > figure.line)
            for figure, piece in zip(back_to_front, pieces, strict=True)
        ],
    )
    return Scenery(tile_out(cells, painted.pixels, view), tile_out(cells, painted.spared, view))


def paint_patches(
    bundle: Bundle,
    patches: Patches,
    grids: list[TileGrid],
    light_tiles: list[Rows],
    lighting: Lighting,
    figures: Sequence[FigurePart] = (),
) -> Scenery:
    """Each of `grids` holds a tile id for each patch, and each of `light_tiles` a light tile."""
    painted, corners = Scenery(patches.blank(4), patches.blank()), tile_corners(bundle.town)
    for batch, baked in _batches(patches, light_tiles):
        some = replace(patches, offsets=patches.offsets[batch])
        tiles = [ids[batch] for ids in light_tiles]
        field = LightField.of(bundle, lighting.light, some, tiles) if baked else None
        canvas = _Canvas(bundle, corners, some, lighting, field)
        canvas.paint(
            [replace(grid, ids=grid.ids[batch]) for grid in grids],
            [_part_in(batch, figure) for figure in figures],
        )
        painted.pixels[batch], painted.spared[batch] = canvas.pixels, canvas.spared
    return painted


def _batches(patches: Patches, light_tiles: list[Rows]) -> Iterator[tuple[Rows, bool]]:
    """The patches a few at a time, and whether baked light falls on them. The rest are quicker."""
    baked = np.zeros(len(patches.offsets), np.bool_)
    for ids in light_tiles:
        baked |= ids != 0
    size = max(_BATCH_PIXELS // patches.side**2, 1)
    for wanted in (False, True):
        numbers = np.flatnonzero(baked == wanted).astype(np.int32)
        for start in range(0, len(numbers), size):
            yield numbers[start : start + size], wanted


def _part_in(batch: Rows, figure: FigurePart) -> FigurePart:
    _, places, own = np.intersect1d(batch, figure.patches, return_indices=True)
    return FigurePart(places.astype(np.int32), figure.pixels[own], figure.is_behind[:, own])


class _Canvas:
    """One batch of patches, painted from back to front."""

    def __init__(
        self,
        bundle: Bundle,
        corners: Rows,
        patches: Patches,
        lighting: Lighting,
        field: LightField | None,
    ) -> None:
        self._bundle, self._corners, self._patches = bundle, corners, patches
        self._lighting, self._field = lighting, field
        self._twin = shaded_atlas(bundle)
        self.pixels, self.spared = patches.blank(4), patches.blank()

    def paint(self, grids: list[TileGrid], figures: list[FigurePart]) -> None:
        objects = first_layers([grid.role for grid in grids])[0]
        self._paint_grids(grids[:objects], is_ground=True)
        if self._lighting.cover[3]:
            self._cover_ground()
        # A tile's turn comes after all the figures that are behind it.
        turns = np.zeros((len(grids), len(self.pixels)), np.int32)
        for figure in figures:
            turns[:, figure.patches] += figure.is_behind
        above = list(zip(grids, turns, strict=True))[objects:]
        for turn, upright in enumerate([*figures, None]):
            self._paint_grids([replace(one, ids=one.ids * (own == turn)) for one, own in above])
            if upright:
                self._lay(upright.patches, upright.pixels, shines=False)
        self._spare(self._field.lamp if self._field else None)
        self._lighting.lay_veil(self.pixels, self.spared)
        self._spare(self._field.shade if self._field else None)

    def _paint_grids(self, grids: list[TileGrid], is_ground: bool = False) -> None:
        bundle = self._bundle
        for grid in grids:
            used = np.flatnonzero(grid.ids).astype(np.int32)
            if not used.size:
                continue
            cut = partial(self._patches.cut, corners=self._corners[grid.ids[used]], chosen=used)
            tiles = cut(bundle.atlas)
            if grid.overlay:
                tiles[..., 3] = scaled(tiles[..., 3], grid.opacity)
            elif self._field:
                tiles = self._field.on_tiles(tiles, used, partial(cut, self._twin), is_ground)
            else:
                tiles = self._lighting.on_tiles(tiles)
            self._lay(used, tiles, shines=grid.overlay)

    def _cover_ground(self) -> None:
        cover = levels_of(self._lighting.cover)[None]
        if self._field:
            everyone = np.arange(len(self.pixels), dtype=np.int32)
            lit = self._field.on(np.broadcast_to(cover, self.pixels.shape), everyone)
        else:
            lit = self._lighting.on_tiles(cover)
        lay_over(self.pixels, lit, cover[:, 3])

    def _lay(self, chosen: Rows, above: Pixels, shines: bool) -> None:
        self.pixels[chosen] = composite(self.pixels[chosen], above)
        self.spared[chosen] = mixed(self.spared[chosen], _FULL * shines, above[..., 3])

    def _spare(self, share: Shares | None) -> None:
        if share is not None:
            self.spared[:] = mixed(self.spared, _FULL, (share * 255 + 0.5).astype(np.uint8))


def _frames_showing(town: Town, beat: Beat) -> Rows:
    """For each tile id, that of its frame at the moment."""
    shown = np.arange(len(town.tiles), dtype=np.int32)
    frame_of: dict[tuple[int, ...], int] = {}  # most animations keep the same time
    for tile_id, tile in enumerate(town.tiles):
        if moving := tile.animation:
            if (ticks := tuple(moving.ticks)) not in frame_of:
                frame_of[ticks] = beat.tile_frame(moving.ticks)
            shown[tile_id] = moving.frames[frame_of[ticks]]
    return shown
