"""The files that `forge render` makes."""

from collections.abc import Callable, Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.clock_time import format_minute
from forge.bundle.heights import HeightSource
from forge.bundle.model import Bundle, Town
from forge.bundle.sky import MINUTES_A_DAY, SeasonName
from forge.compositor.blend import enlarged
from forge.compositor.full import Shot, draw_full
from forge.diagnostics import Refusal
from forge.preview.framing import refuse_if_too_large, season_dates
from forge.preview.plain import draw_plain, draw_plain_indexed
from forge.raster.arrays import Pixels
from forge.raster.png_write import encode_indexed_png, encode_png
from forge.sky import Sky, game_date, instant_in, light_between, sky_at, weather_between
from forge.sky.calendar import read_clock
from forge.sky.weather import NO_WEATHER

_LOOP_SECONDS = 8  # whole turns of the default water, smoke, snow and walker
_LARGE_PICTURE_BYTES = 1 << 24
# The peak memory for each pixel of a file, with the copies that encoding makes.
_PLAIN_BYTES, _FULL_BYTES, _GIF_BYTES, _APNG_BYTES = 8, 12, 3, 9
_HEIGHTS_BYTES = 80


class Moment(Struct, frozen=True):
    zone: str
    day: date
    second: float  # on the zone's clock, after 00:00
    state: str | None  # None draws it by lot
    clear: bool = False  # a clear sky, also in a table that has no such state

    def sky(self, town: Town) -> Sky:
        minute, second = divmod(self.second, 60)
        instant = instant_in(town.light, self.zone, self.day, int(minute))
        instant += second / read_clock(town.light, self.zone, instant).pace
        sky = sky_at(town, self.zone, instant, self.state)
        if not self.clear:
            return sky
        state = next((state for state in town.weather.states if state.name == "clear"), NO_WEATHER)
        return replace(sky, weather=weather_between(state, state, 1.0), wetness=0.0)

    def described(self, town: Town, with_time: bool) -> str:
        sky = self.sky(town)
        time = f" {format_minute(int(self.second // 60))}" if with_time else ""
        # Hourly weather that is left to the date changes during the day.
        steady = with_time or self.state or self.clear or town.weather.schedule != "hourly"
        weather = f", {sky.weather.state.name}" if steady else ""
        if named := game_date(town.light, self.day):
            return f"{named}{time}{weather}"
        return f"{self.day}{time}, {sky.light.season.name}{weather}"


class Loop(Struct, frozen=True):
    whole_day: bool
    seconds: float
    frames: int
    gif: bool


class Look(Struct, frozen=True):
    plain: bool = False
    scale: int = 1
    grid: bool = False


def plan_loop(whole_day: bool, seconds: int | None, fps: int | None, gif: bool) -> Loop:
    seconds = seconds or _LOOP_SECONDS
    return Loop(whole_day, seconds, seconds * (fps or (12 if whole_day else 20)), gif)


def still_png(bundle: Bundle, shot: Shot, moment: Moment, look: Look) -> bytes:
    width, height = (side * look.scale for side in shot.view[2:])
    sky = moment.sky(bundle.town)
    if look.plain and not look.grid:
        refuse_if_too_large(width, height, _PLAIN_BYTES)
        pixels, palette = draw_plain_indexed(
            bundle.in_season(sky.light.season.name),
            shot.map_name,
            sky.light.phase.variant,
            shot.view,
        )
        return png_file(enlarged(pixels, look.scale), palette)
    refuse_if_too_large(width, height, _FULL_BYTES)
    return png_file(_picture(bundle, shot, sky, look))


def phases_png(bundle: Bundle, shot: Shot, moment: Moment, look: Look) -> bytes:
    """Each phase at the end of its fade. The clouds stay where they are, so that panels compare."""
    from forge.preview.phase_sheet import draw_phase_sheet

    light = bundle.town.light
    width, height = (side * look.scale for side in shot.view[2:])
    refuse_if_too_large(width * len(light.phases), height, _FULL_BYTES)
    panels, first = {}, moment.sky(bundle.town)
    seconds = first.seconds
    for phase in light.phases_in(first.light.season):
        minute = (phase.from_minute + light.fade_minutes) % MINUTES_A_DAY
        sky = replace(moment, second=minute * 60).sky(bundle.town)
        faded_in = light_between(light, phase, phase, 1.0, sky.light.season)
        label = f"{phase.name}, from {format_minute(phase.from_minute)}"
        panels[label] = _picture(bundle, shot, replace(sky, light=faded_in, seconds=seconds), look)
    return png_file(draw_phase_sheet(panels))


def seasons_png(bundle: Bundle, shot: Shot, moment: Moment, look: Look) -> bytes:
    """Each season at the same hour."""
    from forge.preview.phase_sheet import draw_phase_sheet

    days = season_dates(bundle.town)
    width, height = (side * look.scale for side in shot.view[2:])
    refuse_if_too_large(width * len(days), height, _FULL_BYTES)
    panels: dict[str, Pixels] = {
        name: _picture(bundle, shot, replace(moment, day=day).sky(bundle.town), look)
        for name, day in days.items()
    }
    return png_file(draw_phase_sheet(panels))


def heights_png(bundle: Bundle, shot: Shot, heights: HeightSource, scale: int) -> bytes:
    from forge.preview.heights import draw_heights

    refuse_if_too_large(shot.view[2] * scale, shot.view[3] * scale, _HEIGHTS_BYTES)
    art = draw_plain(bundle, shot.map_name, "day", shot.view)
    field = heights(shot.map_name, shot.view)
    return png_file(draw_heights(art, field, bundle.town.tile_size, scale))


def contact_sheet_png(bundle: Bundle, season: SeasonName, scale: int) -> bytes:
    from forge.preview.contact_sheet import draw_contact_sheet

    sheet = draw_contact_sheet(bundle.in_season(season))
    try:
        refuse_if_too_large(sheet.shape[1] * scale, sheet.shape[0] * scale, _PLAIN_BYTES)
    except Refusal as refusal:
        raise Refusal(refusal.rule, refusal.message, "lower --scale") from None
    return png_file(enlarged(sheet, scale))


def animation_file(
    bundle: Bundle, shot: Shot, moment: Moment, loop: Loop, scale: int, advance: Callable[[], None]
) -> bytes:
    from forge.preview.animation import Palette, encode_apng, encode_gif, sampled

    _, _, width, height = shot.view
    cost = _GIF_BYTES if loop.gif else _APNG_BYTES
    refuse_if_too_large(width * scale, height * scale, cost, loop.frames)
    looping, first = replace(shot, loop_seconds=loop.seconds), moment.sky(bundle.town)

    def frame(number: int) -> Pixels:
        sky = first
        if loop.whole_day:
            second = (moment.second + number * MINUTES_A_DAY * 60 / loop.frames) % (
                MINUTES_A_DAY * 60
            )
            sky = replace(moment, second=second).sky(bundle.town)
        # The air keeps its own pace, however fast the clock runs.
        return draw_full(bundle, looping, replace(sky, seconds=number * loop.seconds / loop.frames))

    def frames() -> Iterator[Pixels]:
        for number in range(loop.frames):
            yield frame(number)
            advance()

    if not loop.gif:
        return encode_apng(frames(), loop.seconds, loop.frames, scale)
    palette = (
        None if loop.whole_day else Palette([frame(number) for number in sampled(loop.frames)])
    )
    return encode_gif(frames(), loop.seconds, loop.frames, scale, palette)


def png_file(pixels: Pixels, palette: Pixels | None = None) -> bytes:
    level = 1 if pixels.nbytes > _LARGE_PICTURE_BYTES else 6
    return (
        encode_png(pixels, level) if palette is None else encode_indexed_png(pixels, palette, level)
    )


def _picture(bundle: Bundle, shot: Shot, sky: Sky, look: Look) -> Pixels:
    if look.plain:
        seasonal = bundle.in_season(sky.light.season.name)
        picture = draw_plain(seasonal, shot.map_name, sky.light.phase.variant, shot.view)
    else:
        picture = draw_full(bundle, shot, sky)
    picture = enlarged(picture, look.scale)
    if not look.grid:
        return picture
    from forge.preview.grid_overlay import draw_grid

    return draw_grid(picture, bundle, shot.map_name, look.scale, shot.view[:2])
