"""A view in its light, weather and air."""

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle, Cell, Rect
from forge.compositor.blend import add_to, bands, lay_over, overlap, product, scaled, wash
from forge.compositor.figures import walker_figures
from forge.compositor.lighting import Lighting
from forge.compositor.pools import Pools
from forge.compositor.scenery import Scenery, draw_scenery
from forge.raster.arrays import Pixels
from forge.sky import CloudShadow, Sky, Stamp, air_at
from forge.sky.beat import Beat


class Shot(Struct, frozen=True):
    """What to draw, apart from the moment."""

    map_name: str
    view: Rect  # in pixels, inside the map
    walker: Cell | None = None
    reduce_motion: bool = False
    loop_seconds: float | None = None


def draw_full(bundle: Bundle, shot: Shot, sky: Sky) -> Pixels:
    bundle = bundle.in_season(sky.light.season.name)
    town, view = bundle.town, shot.view
    beat = Beat(sky.seconds, shot.loop_seconds)
    air = air_at(town, shot.map_name, sky, view, shot.reduce_motion, shot.loop_seconds)
    tile_map = town.maps[shot.map_name]
    lighting = Lighting.under(town, shot.map_name, sky, shot.reduce_motion, shot.loop_seconds)
    figures = walker_figures(bundle, shot.walker, beat) if shot.walker else []
    scenery = draw_scenery(bundle, tile_map, view, lighting, figures, beat)
    picture = scenery.pixels
    if lighting.light.pools:
        Pools(bundle, tile_map).add_to(picture, view)
    for shadow in air.clouds:
        _shade(scenery, view, bundle.sprite_frames("cloud")[0], shadow)
    _stamp(picture, view, bundle, air.stamps)
    if tile_map.outdoors:
        wash(picture, sky.weather.overlay)
    wash(picture, air.flash)
    for band in bands(picture):  # light and air leave no colour where the map has no tile
        if not (shown := picture[band, :, 3]).all():
            picture[band][shown == 0] = 0
    return picture


def _shade(scenery: Scenery, view: Rect, cloud: Pixels, shadow: CloudShadow) -> None:
    texture = np.dstack((cloud[..., :3], scaled(cloud[..., 3], shadow.opacity)))
    columns = (np.arange(view[2]) + view[0] - shadow.x) % texture.shape[1]
    rows = (np.arange(view[3]) + view[1] - shadow.y) % texture.shape[0]
    for band in bands(scenery.pixels):
        shade = texture[rows[band]].take(columns, axis=1)
        lay_over(scenery.pixels[band], shade, product(shade[..., 3], 255 - scenery.spared[band]))


def _stamp(picture: Pixels, view: Rect, bundle: Bundle, stamps: list[Stamp]) -> None:
    frames = {name: bundle.sprite_frames(name) for name in {stamp.sprite for stamp in stamps}}
    for stamp in stamps:
        part, sprite = overlap(picture, view, frames[stamp.sprite][stamp.frame], stamp.x, stamp.y)
        alpha = sprite[..., 3] if stamp.alpha == 1 else scaled(sprite[..., 3], stamp.alpha)
        (add_to if stamp.added else lay_over)(part, sprite, alpha)
