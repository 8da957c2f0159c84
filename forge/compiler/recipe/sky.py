"""The recipe sections `light`, `weather` and `air`. A field that is not given keeps its default."""

from typing import Annotated, Literal

from msgspec import Meta, field

from forge.bundle.sky import (
    Amount,
    Degrees,
    Distance,
    FadeMinutes,
    Hours,
    Month,
    Number,
    Puffs,
    Rgb,
    SeasonDays,
    SeasonName,
    Seconds,
    SecondsOrZero,
    Share,
    Side,
    Ticks,
    ViewSide,
    Weight,
)
from forge.bundle.wet import WetMinutes
from forge.compiler.recipe.values import Colour, Name, Spec, Text, doc

Nothing = Literal["none"]
PresetName = Literal["daily", "hourly"]
PhaseNames = Annotated[list[Text] | None, doc("The phases in which it shows.")]
Opacity = Annotated[Share | None, doc("From 0 to 1.")]
PixelsASecond = Annotated[Amount | None, doc("Pixels a second.")]
SwayWidth = Annotated[Distance | None, doc("How many pixels it swings to each side.")]
SwayTime = Annotated[Seconds | None, doc("Seconds for one swing and back.")]


class WashSpec(Spec, frozen=True):
    """One colour, laid over a picture."""

    colour: Annotated[Colour, doc("The colour.")]
    alpha: Annotated[Share, doc("How much it covers, from 0 to 1, such as 0.2 or 72/255.")]


class PhaseSpec(Spec, frozen=True):
    """A part of the day. A new one needs `from` and `tint`."""

    start: Annotated[Text | None, doc("When it begins, as HH:MM.")] = field(
        default=None, name="from"
    )
    tint: Annotated[Rgb | None, doc("What red, green and blue are multiplied by.")] = None
    variant: Annotated[
        Literal["day", "dusk", "night"] | None, doc("The lit art and panes to show.")
    ] = None
    lamps: Annotated[bool | None, doc("Whether pools of light are on.")] = None
    veil: Annotated[WashSpec | None, doc("A colour over the tinted picture.")] = None


class MapLightSpec(Spec, frozen=True):
    """A map's own light, which no hour changes."""

    tint: Annotated[Rgb, doc("What red, green and blue are multiplied by.")] = (1.0, 1.0, 1.0)
    lamps: Annotated[bool, doc("Whether its lamps and lit art are on.")] = True
    veil: Annotated[WashSpec | None, doc("A colour over the tinted picture.")] = None


class SeasonSpec(Spec, frozen=True):
    """A part of the year."""

    months: Annotated[list[Month] | None, doc("Its months in the north, from 1.")] = None
    cast: Annotated[Rgb | None, doc("What every phase's tint is multiplied by.")] = None
    phases: Annotated[
        dict[Name, Text] | None, doc("Phases that begin at other times in it: {dusk: 16:00}.")
    ] = None


class SeasonDaysSpec(Spec, frozen=True):
    """How many days each season has."""

    spring: Annotated[SeasonDays, doc("Days of spring.")] = 0
    summer: Annotated[SeasonDays, doc("Days of summer.")] = 0
    autumn: Annotated[SeasonDays, doc("Days of autumn.")] = 0
    winter: Annotated[SeasonDays, doc("Days of winter.")] = 0


class CalendarSpec(Spec, frozen=True):
    """A game's own calendar and pace. Clouds, rain and animations keep real time."""

    day_minutes: Annotated[
        float, Meta(ge=1 / 60, le=7 * 24 * 60), doc("The real minutes that a day lasts.")
    ] = 24 * 60
    season_days: Annotated[
        SeasonDays | SeasonDaysSpec | None,
        doc("The days of every season, or of each. Without: the seasons go by the months."),
    ] = None


class SeasonsSpec(Spec, frozen=True):
    """The four seasons."""

    spring: Annotated[SeasonSpec, doc("March to May, by default.")] = SeasonSpec()
    summer: Annotated[SeasonSpec, doc("June to August, by default.")] = SeasonSpec()
    autumn: Annotated[SeasonSpec, doc("September to November, by default.")] = SeasonSpec()
    winter: Annotated[SeasonSpec, doc("December to February, by default.")] = SeasonSpec()


class PoolLightSpec(Spec, frozen=True):
    """A kind of pool of light."""

    size_px: Annotated[tuple[Side, Side] | None, doc("Width and height, in pixels.")] = field(
        default=None, name="size"
    )
    colour: Annotated[Rgb | None, doc("Red, green and blue to add, from 0 to 1.")] = None


class LightSpec(Spec, frozen=True):
    """The day and the seasons."""

    phases: Annotated[
        dict[Name, Nothing | PhaseSpec],
        doc("Changes to morning, day, dusk and night, or new phases. `none` removes one."),
    ] = {}
    fade_minutes: Annotated[FadeMinutes, doc("How long a phase takes to fade in.")] = 30
    hemisphere: Annotated[
        Literal["north", "south"], doc("`south` moves the seasons by six months.")
    ] = "north"
    seasons: Annotated[SeasonsSpec, doc("Their months, casts and hours.")] = SeasonsSpec()
    calendar: Annotated[CalendarSpec | None, doc("A game's own calendar and pace.")] = None
    walker_share: Annotated[Share, doc("How much of the day's tint walkers take.")] = 0.5
    lamp_pool: Annotated[PoolLightSpec, doc("A lamp's pool.")] = PoolLightSpec()
    window_pool: Annotated[PoolLightSpec, doc("A low window's pool.")] = PoolLightSpec()


class WeightsSpec(Spec, frozen=True):
    """A state's chance in each season. Each season's weights add up to 100."""

    spring: Annotated[Weight, doc("Per cent in spring.")] = 0
    summer: Annotated[Weight, doc("Per cent in summer.")] = 0
    autumn: Annotated[Weight, doc("Per cent in autumn.")] = 0
    winter: Annotated[Weight, doc("Per cent in winter.")] = 0


class FallSpec(Spec, frozen=True):
    """Particles that a state brings."""

    density: Annotated[
        Amount | None, doc("Particles for each 10,000 square pixels. Default: the air's.")
    ] = None
    times: Annotated[Amount, doc("What the density is multiplied by.")] = 1.0
    speed: Annotated[Amount, doc("What their speed is multiplied by.")] = 1.0


class StateSpec(Spec, frozen=True):
    """A state of the weather. It starts from the `preset`'s state of the same name, if any."""

    name: Annotated[Name, doc("Its name.")]
    weights: Annotated[
        Weight | WeightsSpec | None, doc("Its chance in per cent: all year, or by season.")
    ] = None
    hours: Annotated[
        tuple[Hours, Hours] | None, doc("The least and most it lasts. Without: the whole day.")
    ] = None
    factor: Annotated[Share | None, doc("What day light is multiplied by outdoors.")] = None
    overlay: Annotated[Nothing | WashSpec | None, doc("A colour over the whole picture.")] = None
    intensity: Annotated[Amount | None, doc("What the overlay's alpha is multiplied by.")] = None
    cover: Annotated[
        Literal["none", "wet", "snow"] | WashSpec | None, doc("A colour over the ground.")
    ] = None
    cloud_opacity: Annotated[Share | None, doc("The opacity of cloud shadows.")] = None
    particles: Annotated[
        dict[str, FallSpec] | None, doc("What falls, by its name in `air`: {rain: {times: 2}}.")
    ] = None
    flash: Annotated[bool | None, doc("Whether it flashes, once `flashes` are on.")] = None
    tags: Annotated[list[Text] | None, doc("Data for the game.")] = None
    forecast: Annotated[Text | None, doc("A line of text for the day before.")] = None
    sun: Annotated[Share | None, doc("With `sun`: how much of the shadows shows, 0 to 1.")] = None
    wet: Annotated[Share | None, doc("With `wet`: how wet it makes the ground, 0 to 1.")] = None


class WetSpec(Spec, frozen=True):
    """How rain wets the ground."""

    puddles: Annotated[Share, doc("How many puddles there are, from 0 to 1.")] = 0.65
    soak_minutes: Annotated[WetMinutes, doc("How long a downpour takes to soak it.")] = 20
    dry_minutes: Annotated[WetMinutes, doc("How long it takes to dry after one.")] = 240
    sky: Annotated[Rgb, doc("What puddles mirror, before the light.")] = (0.72, 0.86, 1.0)


class FlashSpec(Spec, frozen=True):
    """Lightning. Flashing can cause seizures."""

    per_second: Annotated[Amount, doc("Flashes a second, such as 1/8. At most 3.")] = 0.125
    seconds: Annotated[Seconds, doc("How long one takes to die away.")] = 0.2
    colour: Annotated[Colour, doc("Its colour.")] = "ffffff"
    alpha: Annotated[Share, doc("How much it covers at first, from 0 to 1.")] = 0.5


class WeatherSpec(Spec, frozen=True):
    """A preset with changes, or states of your own."""

    preset: Annotated[PresetName | None, doc("The preset to start from.")] = None
    states: Annotated[
        list[Text | StateSpec] | None,
        doc("The whole table, in the order of the roll. A bare name is the preset's state."),
    ] = None
    fade_seconds: Annotated[SecondsOrZero, doc("How long a state takes to fade in.")] = 1.0
    flashes: Annotated[bool | FlashSpec, doc("Turns lightning on. It can cause seizures.")] = False
    vivid: Annotated[
        bool | None, doc("Stronger figures for the preset's states. Default: with `seasons`.")
    ] = None


WeatherSection = PresetName | WeatherSpec


class ParticlesSpec(Spec, frozen=True):
    """A kind of particle. A pair is a least and a most."""

    sprite: Annotated[Text | None, doc("Its sprite. Default: the one of the same name.")] = None
    count: Annotated[Number | None, doc("How many show in any weather.")] = None
    density: Annotated[
        Amount | None, doc("How many a state brings, for each 10,000 square pixels.")
    ] = None
    budget: Annotated[Number | None, doc("The most that a view shows.")] = None
    seasons: Annotated[list[SeasonName] | None, doc("The seasons in which `count` show.")] = None
    phases: Annotated[list[Text] | None, doc("The phases in which `count` show.")] = None
    area: Annotated[
        Literal["view", "fireflies"] | None, doc("The view, or the map's `fireflies` rectangles.")
    ] = None
    speed_px: Annotated[Amount | tuple[Amount, Amount] | None, doc("Pixels a second.")] = field(
        default=None, name="speed"
    )
    degrees: Annotated[
        Degrees | tuple[Degrees, Degrees] | None, doc("From east, turning down: 90 falls straight.")
    ] = None
    alpha: Annotated[Share | tuple[Share, Share] | None, doc("Opacity, from 0 to 1.")] = None
    life_seconds: Annotated[Seconds | None, doc("How long one lasts.")] = None
    fade_seconds: Annotated[SecondsOrZero | None, doc("Its time to appear and to vanish.")] = None
    sway_px: SwayWidth = field(default=None, name="sway")
    sway_seconds: SwayTime = None
    breath_seconds: Annotated[
        SecondsOrZero | None, doc("If not 0, alpha swings over its range in this time.")
    ] = None
    added: Annotated[bool | None, doc("True if it is added to the picture, as light.")] = None
    splashes: Annotated[bool | None, doc("True if it ends in a splash.")] = None
    reduced: Annotated[
        Literal["thinned", "still"] | None, doc("What Reduce Motion does to it.")
    ] = None


class CloudsSpec(Spec, frozen=True):
    """Cloud shadows. Each state of the weather has their opacity."""

    speed_px: PixelsASecond = field(default=None, name="speed")
    phases: PhaseNames = None


class FogSpec(Spec, frozen=True):
    """Fog, at the cells that a map names."""

    opacity: Opacity = None
    sway_px: SwayWidth = field(default=None, name="sway")
    sway_seconds: SwayTime = None
    phases: PhaseNames = None


class SmokeSpec(Spec, frozen=True):
    """Smoke from chimneys."""

    puffs: Annotated[Puffs | None, doc("Puffs above a chimney.")] = None
    ticks: Annotated[Ticks | None, doc("A frame's time, in 60ths of a second.")] = None
    travel_px: Annotated[
        tuple[Distance, Distance] | None, doc("How far a puff goes east and south, in pixels.")
    ] = field(default=None, name="travel")
    opacity: Opacity = None


class WalkerSpec(Spec, frozen=True):
    """How walkers move."""

    speed_px: PixelsASecond = field(default=None, name="speed")
    walk_ticks: Annotated[Ticks | None, doc("A walking frame's 60ths of a second.")] = None
    idle_ticks: Annotated[Ticks | None, doc("An idle frame's 60ths of a second.")] = None


class ReduceMotionSpec(Spec, frozen=True):
    """Rain and snow with Reduce Motion."""

    share: Annotated[Share | None, doc("The share of them that stays.")] = None
    speed: Annotated[Share | None, doc("What their speed is multiplied by.")] = None


class AirSpec(Spec, frozen=True):
    """How rain, clouds and the like move."""

    view: Annotated[
        tuple[ViewSide, ViewSide], doc("The game's view in pixels, which budgets are meant for.")
    ] = (165, 358)
    particles: Annotated[
        dict[Name, ParticlesSpec],
        doc("Changes to rain, snow, leaves, petals and fireflies, or new kinds."),
    ] = {}
    splash_ticks: Annotated[list[Ticks] | None, doc("Each splash frame's 60ths of a second.")] = (
        None
    )
    clouds: Annotated[CloudsSpec, doc("Cloud shadows.")] = CloudsSpec()
    fog: Annotated[FogSpec, doc("Fog.")] = FogSpec()
    smoke: Annotated[SmokeSpec, doc("Smoke from chimneys.")] = SmokeSpec()
    walker: Annotated[WalkerSpec, doc("How walkers move.")] = WalkerSpec()
    reduce_motion: Annotated[ReduceMotionSpec, doc("Reduce Motion.")] = ReduceMotionSpec()
