"""Packs tiles and sprites into an atlas: one image, or as many pages as they need."""

from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from forge.bundle.model import ATLAS_FILE, Atlas, Cell, Rect, Sprite
from forge.bundle.pages import cut_pages
from forge.compiler.art.picture import Paint
from forge.compiler.kit.limits import MAX_PAGES, SPACING, atlas_too_large, require_room
from forge.compiler.memo import Memo
from forge.compiler.pack.lock import Lock
from forge.compiler.pack.numbering import Numbering
from forge.compiler.recipe.report import Report
from forge.compiler.sprites import PaintedSprite
from forge.diagnostics import Diagnostic, Failure, Refusal
from forge.raster.arrays import Pixels

MARGIN = 1
_FEWEST_COLUMNS = 16


class PackedAtlas(Struct, frozen=True):
    record: Atlas
    places: list[tuple[int, Cell]]  # by tile id: its page, and its corner there
    sprites: dict[str, Sprite]
    images: dict[str, Pixels]


class _Arrangement(Struct, frozen=True):
    columns: int
    heights: list[int]  # of the pages, in rows of tiles: engines expect whole rows
    shelved: dict[str, tuple[int, list[Rect]]]  # by sprite: its page, and its frames there


def pack_atlas(
    numbering: Numbering,
    sprites: dict[str, PaintedSprite],
    max_side: int,
    lock: Lock | None,
    memo: Memo,
    report: Report,
) -> PackedAtlas:
    """Tiles lie in id order, and sprites on shelves after them. Raises `Failure` if too large."""
    tiles = [piece.paint for piece in numbering.pieces]
    pitch = len(tiles[0]) + SPACING
    inside = {name: sprite for name, sprite in sorted(sprites.items()) if not sprite.own_image}
    locked = lock.columns if lock else None
    try:
        arranged = _arrange(len(tiles), pitch, inside, max_side, locked)
    except Refusal as refusal:
        where = report.source.locate(("atlas", "max_side")) or report.source.locate(("tiles",))
        fault = _fault_of_the_lock(lock, numbering, pitch, inside, max_side) if lock else None
        raise Failure(*report.diagnostics, fault or refusal.at(where)) from None
    return memo.call(_draw, tiles, sprites, arranged)


def _draw(
    tiles: list[Paint], sprites: dict[str, PaintedSprite], arranged: _Arrangement
) -> PackedAtlas:
    pitch, columns, heights = len(tiles[0]) + SPACING, arranged.columns, arranged.heights
    pixels = np.zeros((sum(heights) * pitch, columns * pitch, 4), np.uint8)
    images, records = cut_pages(pixels, heights[0] * pitch, ATLAS_FILE), {}
    names, on_a_page = list(images), heights[0] * columns
    for page, first in zip(images.values(), range(0, len(tiles), on_a_page), strict=False):
        some = np.array(tiles[first : first + on_a_page], np.uint32)  # without their ramps
        rows = -(-len(some) // columns)
        grid = _extruded(some, rows * columns).reshape(rows, columns, pitch, pitch)
        page.view("<u4").reshape(-1, pitch, columns, pitch)[:rows] = grid.swapaxes(1, 2)
    for name, sprite in sorted(sprites.items()):
        if sprite.own_image:
            file = f"{name}.png"
            images[file], rects = _strip(sprite.frames)
        else:
            number, rects = arranged.shelved[name]
            file = names[number]
        for (x, y, w, h), frame in zip(rects, sprite.frames, strict=True):
            images[file][y : y + h, x : x + w] = frame * (frame[..., 3:] > 0)
        records[name] = Sprite(file, rects, sprite.animations, sprite.ticks)
    places = [
        (page, (MARGIN + n % columns * pitch, MARGIN + n // columns * pitch))
        for page, n in (divmod(tile_id, on_a_page) for tile_id in range(len(tiles)))
    ]
    record = Atlas(ATLAS_FILE, columns, MARGIN, SPACING)
    if len(names) > 1:
        record = replace(record, pages=names, rows=heights[0])
    return PackedAtlas(record, places, records, images)


def repainted(
    page: Pixels, columns: int, ids: NDArray[np.intp], colours: NDArray[np.uint32]
) -> NDArray[np.uint32]:
    """A page of the same layout, with other pixels for some of its tiles."""
    result, pitch = page.view("<u4")[..., 0].copy(), colours.shape[1] + SPACING
    result.reshape(-1, pitch, columns, pitch)[ids // columns, :, ids % columns] = _extruded(colours)
    return result


def _arrange(
    count: int, pitch: int, sprites: dict[str, PaintedSprite], max_side: int, columns: int | None
) -> _Arrangement:
    require_room(count, pitch - SPACING, max_side)
    most = max_side // pitch
    widest = max((f.shape[1] for sprite in sprites.values() for f in sprite.frames), default=0)
    fewest = -(-(widest + SPACING) // pitch)
    if columns is None:
        columns = _choose_columns(count, fewest, most)
    elif columns < fewest:
        message = f"a sprite is {widest} pixels wide, and the locked atlas {columns * pitch}"
        raise Refusal("atlas-too-large", message, "cut the sprite in parts, or start a new lock")
    if columns > most:
        raise _past_a_page(f"the atlas would be {columns * pitch:,} pixels wide", max_side)
    page, last_row = divmod((count - 1) // columns, most)
    shelves, shelved = _Shelves(columns * pitch, (last_row + 1) * pitch), {}
    for name, sprite in sprites.items():
        rects = shelves.add(sprite.frames)
        if shelves.bottom > most * pitch:
            page, shelves = page + 1, _Shelves(columns * pitch, 0)
            rects = shelves.add(sprite.frames)
        if shelves.bottom > most * pitch:
            raise _past_a_page(f"the sprite '{name}' does not fit on a page", max_side)
        shelved[name] = page, rects
    if page >= MAX_PAGES:
        raise atlas_too_large(f"{count:,} tiles and the sprites need {page + 1:,} pages", max_side)
    return _Arrangement(columns, [*[most] * page, -(-shelves.bottom // pitch)], shelved)


def _past_a_page(what: str, max_side: int) -> Refusal:
    hint = "raise it with `atlas: {max_side: ...}`"
    return Refusal("atlas-too-large", f"{what}; the limit is {max_side:,} pixels a side", hint)


def _fault_of_the_lock(
    lock: Lock, numbering: Numbering, pitch: int, sprites: dict[str, PaintedSprite], max_side: int
) -> Diagnostic | None:
    """Says so if all would fit, but for the lock's columns or for the ids that it keeps free."""
    count, in_use = len(numbering.pieces), len(numbering.tile_ids)
    atlas = f"the pages of {max_side:,} pixels a side"
    with suppress(Refusal):
        columns = _arrange(count, pitch, sprites, max_side, None).columns
        message = (
            f"the lock fixes the atlas at {lock.columns} columns, "
            f"in which {count:,} tiles and the sprites do not fit {atlas}"
        )
        hint = f"write `columns {columns}` here: every tile keeps its id, but moves in the image"
        return Diagnostic("error", "atlas-too-large", message, lock.columns_at, hint)
    with suppress(Refusal):
        _arrange(in_use, pitch, sprites, max_side, None)
        message = (
            f"the lock keeps {count - in_use:,} ids for tiles that are gone, "
            f"and beside them the {in_use:,} others do not fit {atlas}"
        )
        hint = "delete the lock if no game has stored its ids, or remove tiles"
        return Diagnostic("error", "atlas-too-large", message, lock.columns_at, hint)
    return None


def _choose_columns(count: int, fewest: int, most: int) -> int:
    """Doubles seldom, so that adding tiles seldom moves the others."""
    columns = _FEWEST_COLUMNS
    while count > columns * min(2 * columns, most * 3 // 4) and columns < most:
        columns *= 2
    return max(min(columns, most), fewest, 1)


def _extruded(tiles: NDArray[np.uint32], count: int = 0) -> NDArray[np.uint32]:
    """Each with its edge repeated round it, and blank ones after them up to `count`."""
    pitch = tiles.shape[1] + SPACING
    grid = np.zeros((max(count, len(tiles)), pitch, pitch), "<u4")
    grid[: len(tiles), 1:-1, 1:-1] = tiles
    grid[:, 0], grid[:, -1] = grid[:, 1], grid[:, -2]
    grid[:, :, 0], grid[:, :, -1] = grid[:, :, 1], grid[:, :, -2]
    return grid


class _Shelves:
    """Rows of frames on one page, from `top` down."""

    def __init__(self, width: int, top: int) -> None:
        self._width, self._x, self._top, self.bottom = width, 0, top, top

    def add(self, frames: list[Pixels]) -> list[Rect]:
        rects = []
        for frame in frames:
            h, w = frame.shape[:2]
            if self._x + w + SPACING > self._width:
                self._x, self._top = 0, self.bottom
            rects.append((self._x + MARGIN, self._top + MARGIN, w, h))
            self._x += w + SPACING
            self.bottom = max(self.bottom, self._top + h + SPACING)
        return rects


def _strip(frames: list[Pixels]) -> tuple[Pixels, list[Rect]]:
    rects, x = [], 0
    for frame in frames:
        rects.append((x, 0, frame.shape[1], frame.shape[0]))
        x += frame.shape[1]
    return np.zeros((max(len(frame) for frame in frames), x, 4), np.uint8), rects
