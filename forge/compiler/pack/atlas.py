"""Packs tiles and sprites into one image."""

from contextlib import suppress

import numpy as np
from msgspec import Struct

from forge.bundle.model import ATLAS_FILE, Cell, Rect, Sprite
from forge.compiler.art.picture import Paint, to_pixels
from forge.compiler.kit.limits import SPACING, atlas_too_large
from forge.compiler.pack.lock import Lock
from forge.compiler.pack.numbering import Numbering
from forge.compiler.recipe.report import Report
from forge.compiler.sprites import PaintedSprite
from forge.diagnostics import Diagnostic, Failure, Refusal
from forge.raster.arrays import Pixels

MARGIN = 1
_FEWEST_COLUMNS = 16


class PackedAtlas(Struct, frozen=True):
    columns: int
    corners: list[Cell]  # by tile id
    sprites: dict[str, Sprite]
    images: dict[str, Pixels]


def pack_atlas(
    numbering: Numbering,
    sprites: dict[str, PaintedSprite],
    max_side: int,
    lock: Lock | None,
    report: Report,
) -> PackedAtlas:
    """Tiles lie in id order, and sprites on shelves below them. Raises `Failure` if too large."""
    tiles = [piece.paint for piece in numbering.pieces]
    pitch = len(tiles[0]) + SPACING
    inside = {name: sprite for name, sprite in sorted(sprites.items()) if not sprite.own_image}
    locked = lock.columns if lock else None
    try:
        columns, height, rects = _arrange(len(tiles), pitch, inside, max_side, locked)
    except Refusal as refusal:
        where = report.source.locate(("atlas", "max_side")) or report.source.locate(("tiles",))
        fault = _fault_of_the_lock(lock, numbering, pitch, inside, max_side) if lock else None
        raise Failure(*report.diagnostics, fault or refusal.at(where)) from None
    rows = -(-len(tiles) // columns)
    image = np.zeros((height, columns * pitch, 4), np.uint8)
    image[: rows * pitch] = to_pixels(_extruded_grid(tiles, rows, columns))
    images, records = {ATLAS_FILE: image}, {}
    for name, sprite in sorted(sprites.items()):
        file = f"{name}.png" if sprite.own_image else ATLAS_FILE
        if sprite.own_image:
            images[file], rects[name] = _strip(sprite.frames)
        for (x, y, w, h), frame in zip(rects[name], sprite.frames, strict=True):
            images[file][y : y + h, x : x + w] = frame * (frame[..., 3:] > 0)
        records[name] = Sprite(file, rects[name], sprite.animations, sprite.ticks)
    corners = [
        (MARGIN + n % columns * pitch, MARGIN + n // columns * pitch) for n in range(len(tiles))
    ]
    return PackedAtlas(columns, corners, records, images)


def repainted(
    image: Pixels, columns: int, numbering: Numbering, paints: dict[int, Paint]
) -> Pixels:
    """An atlas of the same layout, with other pixels for some tiles. `paints` is by piece id."""
    result = image.copy()
    if paints:
        tiles = to_pixels(_extruded(list(paints.values())))
        pitch, ids = tiles.shape[1], np.array([numbering.tile_ids[piece] for piece in paints])
        result.reshape(-1, pitch, columns, pitch, 4)[ids // columns, :, ids % columns] = tiles
    return result


def _arrange(
    count: int, pitch: int, sprites: dict[str, PaintedSprite], max_side: int, columns: int | None
) -> tuple[int, int, dict[str, list[Rect]]]:
    """The atlas's columns, its height in pixels, and where the sprites' frames lie."""
    widest = max((f.shape[1] for sprite in sprites.values() for f in sprite.frames), default=0)
    fewest = -(-(widest + SPACING) // pitch)
    if columns is None:
        columns = _choose_columns(count, fewest, max_side // pitch)
    elif columns < fewest:
        message = f"a sprite is {widest} pixels wide, and the locked atlas {columns * pitch}"
        raise Refusal("atlas-too-large", message, "cut the sprite in parts, or start a new lock")
    width = columns * pitch
    rects, bottom = _shelve(sprites, width, -(-count // columns) * pitch)
    height = -(-bottom // pitch) * pitch  # engines expect whole rows of tiles
    if max(width, height) > max_side:
        need = f"{count:,} tiles and the sprites need an atlas of {width:,} x {height:,} pixels"
        raise atlas_too_large(need, max_side)
    return columns, height, rects


def _fault_of_the_lock(
    lock: Lock, numbering: Numbering, pitch: int, sprites: dict[str, PaintedSprite], max_side: int
) -> Diagnostic | None:
    """Says so if all would fit, but for the lock's columns or for the ids that it keeps free."""
    count, in_use = len(numbering.pieces), len(numbering.tile_ids)
    atlas = f"an atlas of {max_side:,} pixels a side"
    with suppress(Refusal):
        columns, _, _ = _arrange(count, pitch, sprites, max_side, None)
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
        hint = "raise `atlas: {max_side: ...}`, or delete the lock if no game has stored its ids"
        return Diagnostic("error", "atlas-too-large", message, lock.columns_at, hint)
    return None


def _choose_columns(count: int, fewest: int, most: int) -> int:
    """Doubles seldom, so that adding tiles seldom moves the others."""
    columns = _FEWEST_COLUMNS
    while count > columns * min(2 * columns, most * 3 // 4) and columns < most:
        columns *= 2
    return max(min(columns, most), fewest, 1)


def _extruded(tiles: list[Paint], count: int = 0) -> Paint:
    """Each with its edge repeated round it, and blank ones after them up to `count`."""
    pitch = len(tiles[0]) + SPACING
    grid = np.zeros((max(count, len(tiles)), pitch, pitch), np.uint64)
    grid[: len(tiles), 1:-1, 1:-1] = tiles
    grid[:, 0], grid[:, -1] = grid[:, 1], grid[:, -2]
    grid[:, :, 0], grid[:, :, -1] = grid[:, :, 1], grid[:, :, -2]
    return grid


def _extruded_grid(tiles: list[Paint], rows: int, columns: int) -> Paint:
    grid, pitch = _extruded(tiles, rows * columns), len(tiles[0]) + SPACING
    return grid.reshape(rows, columns, pitch, pitch).swapaxes(1, 2).reshape(rows * pitch, -1)


def _shelve(
    sprites: dict[str, PaintedSprite], width: int, top: int
) -> tuple[dict[str, list[Rect]], int]:
    """Each frame's place, and the height of the whole image."""
    rects: dict[str, list[Rect]] = {}
    x, bottom = 0, top
    for name, sprite in sprites.items():
        for frame in sprite.frames:
            h, w = frame.shape[:2]
            if x + w + SPACING > width:
                x, top = 0, bottom
            rects.setdefault(name, []).append((x + MARGIN, top + MARGIN, w, h))
            x, bottom = x + w + SPACING, max(bottom, top + h + SPACING)
    return rects, bottom


def _strip(frames: list[Pixels]) -> tuple[Pixels, list[Rect]]:
    rects, x = [], 0
    for frame in frames:
        rects.append((x, 0, frame.shape[1], frame.shape[0]))
        x += frame.shape[1]
    return np.zeros((max(len(frame) for frame in frames), x, 4), np.uint8), rects
