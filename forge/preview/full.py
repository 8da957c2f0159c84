"""A view in its light, weather and air."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle, Cell, Rect
from forge.bundle.sky import Rgb
from forge.preview.blend import (
    add_to,
    lay_over,
    levels_of,
    meeting,
    product,
    scaled,
    stretched,
    tinted,
)
from forge.preview.scenery import Scenery, draw_scenery
from forge.raster.arrays import Pixels
from forge.sky import CloudShadow, Sky, Stamp, air_at
from forge.sky.beat import Beat
from forge.sky.colour import Rgba
from forge.sky.stamp import overlaps

_BAND_PIXELS = 1 << 17  # small enough for the processor's cache


class Shot(Struct, frozen=True):
    """What to draw, apart from the moment."""

    map_name: str
    view: Rect  # in pixels, inside the map
    walker: Cell | None = None
    reduce_motion: bool = False
    loop_seconds: float | None = None


def draw_full(bundle: Bundle, shot: Shot, sky: Sky) -> Pixels:
    town, view = bundle.town, shot.view
    beat = Beat(sky.seconds, shot.loop_seconds)
    air = air_at(town, shot.map_name, sky, view, shot.reduce_motion, shot.loop_seconds)
    scenery = draw_scenery(bundle, shot.map_name, sky, view, shot.walker, beat)
    picture = scenery.pixels
    _wash(picture, sky.light.veil, spared=scenery.glass)
    if sky.light.phase.lamps:
        _add_pools(picture, bundle, shot)
    for shadow in air.clouds:
        _shade(scenery, view, bundle.sprite_frames("cloud")[0], shadow)
    _stamp(picture, view, bundle, air.stamps)
    if town.maps[shot.map_name].outdoors:
        _wash(picture, sky.weather.overlay)
    _wash(picture, air.flash)
    for band in _bands(picture):  # light and air leave no colour where the map has no tile
        if not (shown := picture[band, :, 3]).all():
            picture[band][shown == 0] = 0
    return picture


def _bands(picture: Pixels) -> Iterator[slice]:
    height, width = picture.shape[:2]
    rows = max(_BAND_PIXELS // width, 1)
    return (slice(top, min(top + rows, height)) for top in range(0, height, rows))


def _wash(picture: Pixels, wash: Rgba, spared: Pixels | None = None) -> None:
    colour = levels_of(wash)[None]
    for band in _bands(picture) if colour[0, 3] else ():
        alpha = colour[:, 3] if spared is None else product(colour[:, 3], 255 - spared[band])
        lay_over(picture[band], colour, alpha)


def _add_pools(picture: Pixels, bundle: Bundle, shot: Shot) -> None:
    glow = bundle.sprite_frames("glow")[0]
    glows: dict[tuple[Cell, Rgb], Pixels] = {}
    for pool in bundle.town.maps[shot.map_name].pools:
        width, height = pool.size_px
        x, y = pool.centre_px[0] - width // 2, pool.centre_px[1] - height // 2
        if overlaps((x, y, width, height), shot.view):
            if (look := (pool.size_px, pool.colour)) not in glows:
                glows[look] = tinted(stretched(glow, width, height), pool.colour)
            part, light = meeting(picture, shot.view, glows[look], x, y)
            add_to(part, light, light[..., 3])


def _shade(scenery: Scenery, view: Rect, cloud: Pixels, shadow: CloudShadow) -> None:
    """A shadow cannot dim what shines, so it spares the glass."""
    texture = np.dstack((cloud[..., :3], scaled(cloud[..., 3], shadow.opacity)))
    columns = (np.arange(view[2]) + view[0] - shadow.x) % texture.shape[1]
    rows = (np.arange(view[3]) + view[1] - shadow.y) % texture.shape[0]
    for band in _bands(scenery.pixels):
        shade = texture[rows[band]].take(columns, axis=1)
        lay_over(scenery.pixels[band], shade, product(shade[..., 3], 255 - scenery.glass[band]))


def _stamp(picture: Pixels, view: Rect, bundle: Bundle, stamps: list[Stamp]) -> None:
    frames = {name: bundle.sprite_frames(name) for name in {stamp.sprite for stamp in stamps}}
    for stamp in stamps:
        part, sprite = meeting(picture, view, frames[stamp.sprite][stamp.frame], stamp.x, stamp.y)
        alpha = sprite[..., 3] if stamp.alpha == 1 else scaled(sprite[..., 3], stamp.alpha)
        (add_to if stamp.added else lay_over)(part, sprite, alpha)
