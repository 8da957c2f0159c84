"""Every number that lighting one map at one moment takes. A shader needs no others."""

import math
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.baked_light import LampHours, Sun
from forge.bundle.model import Map, Town, Variant
from forge.bundle.sky import MINUTES_A_DAY, Light, Phase, Rgb
from forge.raster.hashing import chance
from forge.sky.beat import Beat
from forge.sky.calendar import season_named
from forge.sky.colour import Rgba, luma, mix, rgb
from forge.sky.daylight import Daylight, light_between
from forge.sky.moment import Sky
from forge.sky.weather import NO_WEATHER, weather_between

_WHITE: Rgb = (1.0, 1.0, 1.0)
_HOLD = 4  # lamps go out over the last quarter of a fade
_DARKNESS_GAIN = 2.5  # full strength from a luma of 0.6 down, so that dusk keeps its long shadows
_FLICKER_SECONDS = 0.25  # so at most two dips a second
_LOW_SHARE = 0.4
_DAMP_GAIN = 1.5  # the ground is as dark as it gets before the puddles are full


class Sunlight(Struct, frozen=True):
    """What holds where the sun's light tiles are opaque: in shadow, or in a room's patch."""

    shares: dict[str, float]  # by phase; a pixel's share is the sum over the grids that cover it
    tint: Rgb
    walker: Rgb
    shaded: bool  # whether the art there comes from the twin atlas


class Lamps(Struct, frozen=True):
    strength: float
    brightness: float
    hours: LampHours
    low: bool  # whether the cells of `flicker` show the tiles given there


class Wetting(Struct, frozen=True):
    """What holds where the wet tiles are opaque, on the layers of the ground."""

    damp: float  # how much of the art comes from the twin atlas
    level: float  # a puddle shows where its depth is more than 1 less this
    sky: Rgb  # what puddles mirror


class MapLight(Struct, frozen=True):
    tint: Rgb
    walker: Rgb
    veil: Rgba
    panes: Variant
    lit: dict[Variant, float]  # the lit overlays' opacities, in drawing order
    pools: bool
    gone_out: tuple[str, ...] = ()  # lit cells whose `goes_out` is one of these are not drawn
    sun: Sunlight | None = None
    lamps: Lamps | None = None
    wet: Wetting | None = None


def map_light_at(
    town: Town,
    map_name: str,
    sky: Sky,
    reduce_motion: bool = False,
    loop_seconds: float | None = None,
) -> MapLight:
    tile_map = town.maps[map_name]
    here = sky_over(town, tile_map, sky)
    tint = here.place_light(tile_map.outdoors)
    light = replace(unbaked_light(here.light), tint=tint, panes=sky.light.phase.variant)
    if town.sun and not tile_map.light:
        light = replace(light, sun=_sunlight(town, town.sun, tile_map, sky))
    light = replace(light, wet=_wetting(town, tile_map, here))
    if not town.lamplight:
        return light
    bedtime = town.lamplight.bedtime_minute
    late = bedtime is not None and not tile_map.light and _past(bedtime, town.light, sky)
    before, phase, fade = here.light.before, here.light.phase, here.light.fade
    darkness = min(_DARKNESS_GAIN * (1 - luma(tint)), 1.0) if tile_map.outdoors else 1.0
    strength = _held(before.lamps, phase.lamps, fade) * darkness
    lamps = Lamps(
        strength,
        town.lamplight.brightness,
        "night" if late and "night" in tile_map.lamplight else "evening",
        low=not reduce_motion and _burning_low(Beat(sky.seconds, loop_seconds)),
    )
    lit = {
        variant: _held(before.variant == variant, phase.variant == variant, fade)
        for variant in (before.variant, phase.variant)
    }
    return replace(
        light,
        lit={variant: share for variant, share in lit.items() if share and variant != "day"},
        pools=False,
        gone_out=("always", "bedtime") if late else ("always",),
        lamps=lamps if strength > 1e-9 and lamps.hours in tile_map.lamplight else None,
    )


def unbaked_light(light: Daylight) -> MapLight:
    """In clear weather, with neither sun nor lamplight."""
    variant = light.phase.variant
    lit: dict[Variant, float] = {} if variant == "day" else {variant: 1.0}
    return MapLight(light.day, light.walker, light.veil, variant, lit, light.phase.lamps)


def settled_sky(town: Town, phase: Phase) -> Sky:
    """A phase after its fade and before bedtime, with no season's cast and no weather."""
    summer = replace(season_named(town.light, "summer"), cast=_WHITE)
    light = light_between(town.light, phase, phase, 1.0, summer)
    return Sky(date.min, 0.0, light, weather_between(NO_WEATHER, NO_WEATHER, 1.0), 0.0)


def sky_over(town: Town, tile_map: Map, sky: Sky) -> Sky:
    """The sky as a map has it, which differs if it has a light of its own."""
    if not (own := tile_map.light):
        return sky
    season = replace(sky.light.season, cast=_WHITE)
    return replace(sky, light=light_between(town.light, own, own, 1.0, season))


def _sunlight(town: Town, sun: Sun, tile_map: Map, sky: Sky) -> Sunlight | None:
    light, weather = sky.light, sky.weather
    was, now = (sun.weather.get(state.name, 1.0) for state in (weather.before, weather.state))
    shares = {
        phase.name: share
        for phase in (light.before, light.phase)
        if phase.name in tile_map.sun
        and (share := mix(was, now, weather.fade) * light.presence([phase.name]))
    }
    if not shares:
        return None

    def under_mask(phase: Phase) -> Phase:
        if not (given := sun.phases.get(phase.name)):
            return phase
        return replace(phase, tint=given.shade if tile_map.outdoors else given.patch)

    before, phase = under_mask(light.before), under_mask(light.phase)
    masked = light_between(town.light, before, phase, light.fade, light.season)
    # A walker has no twin, so it is darkened as a colour on no ramp is.
    step = rgb(town.shadows.off_ramp) if tile_map.outdoors else _WHITE
    red, green, blue = (masked.walker[i] * step[i] for i in range(3))
    tint = replace(sky, light=masked).place_light(tile_map.outdoors)
    return Sunlight(shares, tint, (red, green, blue), shaded=tile_map.outdoors)


def _wetting(town: Town, tile_map: Map, sky: Sky) -> Wetting | None:
    wet, level = town.wet, sky.wetness
    if not (wet and level and tile_map.wet is not None and sky.light.season.name in wet.seasons):
        return None
    return Wetting(min(_DAMP_GAIN * level, 1.0), level, wet.sky)


def _held(before: bool, now: bool, fade: float) -> float:
    """Comes on with the fade, and stays on until the fade out is nearly over."""
    if now:
        return 1.0 if before else fade
    return min(_HOLD * (1 - fade), 1.0) if before else 0.0


def _past(bedtime: int, light: Light, sky: Sky) -> bool:
    """Whether bedtime has come since the lamps were last lit."""
    if (minute := sky.minute) is None:
        return False
    phases = light.phases_in(sky.light.season)
    lit = [phase for n, phase in enumerate(phases) if phase.lamps and not phases[n - 1].lamps]
    burning = min((minute - phase.from_minute) % MINUTES_A_DAY for phase in lit or phases[:1])
    return (minute - bedtime) % MINUTES_A_DAY <= burning


def _burning_low(beat: Beat) -> bool:
    step = math.floor(beat.seconds / beat.fit(_FLICKER_SECONDS) + 0.001)
    repeats = beat.repeats(_FLICKER_SECONDS)
    return chance(step % repeats if repeats else step) < _LOW_SHARE
