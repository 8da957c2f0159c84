"""All that is drawn over a view's pools: clouds, splashes, fog, particles, smoke and the flash."""

import math
from collections.abc import Iterator

from msgspec import Struct

from forge.bundle.model import Map, Rect, Town
from forge.raster.hashing import chance
from forge.sky.beat import Beat, frame_at, whole
from forge.sky.colour import NO_WASH, Rgba, rgb
from forge.sky.map_light import sky_over
from forge.sky.moment import Sky
from forge.sky.particles import Swarm
from forge.sky.stamp import Stamp, centred, overlaps, stamp_rect
from forge.sky.weather import cloud_velocity


class CloudShadow(Struct, frozen=True):
    """The cloud texture, repeated over the map, with a top left corner at (x, y)."""

    x: int
    y: int
    opacity: float


class AirFrame(Struct, frozen=True):
    clouds: list[CloudShadow]
    stamps: list[Stamp]  # in drawing order
    flash: Rgba


def air_at(
    town: Town,
    map_name: str,
    sky: Sky,
    view: Rect,
    reduce_motion: bool = False,
    loop_seconds: float | None = None,
) -> AirFrame:
    """`view` is in pixels of the map. With `loop_seconds`, all motion repeats after that time."""
    tile_map = town.maps[map_name]
    sky = sky_over(town, tile_map, sky)
    beat = Beat(sky.seconds, loop_seconds)
    calm = Beat(0.0) if reduce_motion else beat
    swarms = [Swarm(town, tile_map, name, sky, beat, reduce_motion) for name in town.air.particles]
    seasons = town.air.smoke.seasons
    smoking = seasons is None or sky.light.season.name in seasons
    stamps = [
        *(stamp for swarm in swarms for stamp in swarm.splashes(view)),
        *_fog(town, tile_map, sky, calm),
        *(stamp for swarm in swarms for stamp in swarm.flying(view)),
        *(_smoke(town, tile_map, view, calm) if smoking else ()),
    ]
    return AirFrame(
        clouds=_clouds(town, sky, calm) if tile_map.outdoors else [],
        stamps=[stamp for stamp in stamps if overlaps(stamp_rect(town, stamp), view)],
        flash=_flash(town, sky, beat) if tile_map.outdoors and not reduce_motion else NO_WASH,
    )


def walker_frame(
    town: Town, animation: str, seconds: float, loop_seconds: float | None = None
) -> int:
    """The frame of the sprite `walker` in an animation such as `walk-south` or `idle-west`."""
    sprite, timing = town.sprites["walker"], town.air.walker
    frames = sprite.animations.get(animation) or [0]
    each = timing.walk_ticks if animation.startswith("walk") else timing.idle_ticks
    ticks = [sprite.ticks[frame] if sprite.ticks else each for frame in frames]
    return frames[frame_at(ticks, Beat(seconds, loop_seconds).tick(sum(ticks))) or 0]


def _clouds(town: Town, sky: Sky, beat: Beat) -> list[CloudShadow]:
    opacity = sky.weather.cloud_opacity * sky.light.presence(town.air.clouds.phases)
    east, south = cloud_velocity(town.air, sky.cloud_degrees)
    shares = {beat.seconds: 1.0}
    if beat.loop_seconds:  # a drift cannot come back, so it dissolves into its own past
        lap = beat.seconds % beat.loop_seconds
        late = lap / beat.loop_seconds
        shares = {lap: 1 - late, lap - beat.loop_seconds: late}
    return [
        CloudShadow(whole(east * seconds), whole(south * seconds), opacity * share)
        for seconds, share in shares.items()
        if opacity * share
    ]


def _fog(town: Town, tile_map: Map, sky: Sky, beat: Beat) -> Iterator[Stamp]:
    fog, side = town.air.fog, town.tile_size
    opacity = fog.opacity * sky.light.presence(fog.phases)
    for column, row in tile_map.fog if opacity else ():
        turns = beat.seconds / beat.fit(fog.sway_seconds) + chance(column, row)
        x = column * side + side // 2 + whole(fog.sway_px * math.sin(math.tau * turns))
        yield centred(town, "fog", 0, x, row * side + side // 2, opacity)


def _smoke(town: Town, tile_map: Map, view: Rect, beat: Beat) -> Iterator[Stamp]:
    smoke, sprite = town.air.smoke, town.sprites["smoke"]
    ticks = sprite.ticks or [smoke.ticks] * len(sprite.frames)
    total = sum(ticks)
    puffs = []
    for index in range(smoke.puffs):
        tick = (beat.tick(total) + index * total // smoke.puffs) % total
        risen = tick / total
        x, y = (whole(distance * risen) for distance in smoke.travel_px)
        alpha = smoke.opacity * min(2 * (1 - risen), 1.0)
        puffs.append(centred(town, "smoke", frame_at(ticks, tick) or 0, x, y, alpha))
    reach = math.ceil(max(map(abs, smoke.travel_px))) + max(max(box[2:]) for box in sprite.frames)
    near = (view[0] - reach, view[1] - reach, view[2] + 2 * reach, view[3] + 2 * reach)
    for x, y in (chimney.at_px for chimney in tile_map.chimneys):
        if overlaps((x, y, 1, 1), near):
            yield from (
                Stamp("smoke", puff.frame, x + puff.x, y + puff.y, puff.alpha) for puff in puffs
            )


def _flash(town: Town, sky: Sky, beat: Beat) -> Rgba:
    flash = town.weather.flash
    if not (flash.enabled and sky.weather.state.flash):
        return NO_WASH
    period = 1 / flash.per_second
    if beat.loop_seconds:  # only ever slower than the recipe's rate, unless the loop is shorter
        period = beat.loop_seconds / max(math.floor(beat.loop_seconds / period), 1)
    age = (beat.seconds - period / 2) % period
    return (
        (*rgb(flash.colour), flash.alpha * (1 - age / flash.seconds))
        if age < flash.seconds
        else NO_WASH
    )
