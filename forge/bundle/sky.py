"""The light, weather and air tables of town.json. A field with a default may be left out."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

SeasonName = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[SeasonName, ...] = ("spring", "summer", "autumn", "winter")
MINUTES_A_DAY = 24 * 60
TOTAL_WEIGHT = 100
MOST_FLASHES_A_SECOND = 3  # WCAG 2.3.1

Share = Annotated[float, Meta(ge=0, le=1)]
Rgb = tuple[Share, Share, Share]
Amount = Annotated[float, Meta(ge=0, le=10_000)]
Seconds = Annotated[float, Meta(ge=0.01, le=3600)]
SecondsOrZero = Annotated[float, Meta(ge=0, le=3600)]
Distance = Annotated[float, Meta(ge=-1024, le=1024)]
Degrees = Annotated[float, Meta(ge=-360, le=720)]
Number = Annotated[int, Meta(ge=0, le=10_000)]
Ticks = Annotated[int, Meta(ge=1, le=3600)]
Side = Annotated[int, Meta(ge=1, le=2048)]
ViewSide = Annotated[int, Meta(ge=1, le=16_384)]
Hours = Annotated[int, Meta(ge=1, le=24)]
Month = Annotated[int, Meta(ge=1, le=12)]
Minute = Annotated[int, Meta(ge=0, lt=MINUTES_A_DAY)]
DaySeconds = Annotated[float, Meta(ge=1, le=7 * 24 * 3600)]
SeasonDays = Annotated[int, Meta(ge=0, le=1000)]
Weight = Annotated[int, Meta(ge=0, le=TOTAL_WEIGHT)]
FadeMinutes = Annotated[int, Meta(ge=0, le=720)]
Puffs = Annotated[int, Meta(ge=0, le=16)]
HexColour = Annotated[str, Meta(pattern="^[0-9a-fA-F]{6}$", description="The colour, as rrggbb.")]
Phases = Annotated[list[str], Meta(description="The phases in which it shows.")]


class Wash(Struct, frozen=True):
    """One colour, laid over a picture."""

    colour: HexColour
    alpha: Annotated[Share, Meta(description="How much it covers, from 0 to 1.")]


class Phase(Struct, frozen=True):
    name: Annotated[str, Meta(description="Its name.")]
    from_minute: Annotated[
        int, Meta(ge=0, lt=MINUTES_A_DAY, description="When it begins, in minutes after 00:00.")
    ]
    tint: Annotated[Rgb, Meta(description="What red, green and blue are multiplied by.")]
    variant: Annotated[
        Literal["day", "dusk", "night"], Meta(description="The lit and pane overlays to show.")
    ]
    lamps: Annotated[bool, Meta(description="Whether pools of light are on.")]
    veil: Annotated[Wash | None, Meta(description="A colour over the tinted picture.")]


class Season(Struct, frozen=True, omit_defaults=True):
    name: Annotated[SeasonName, Meta(description="Its name.")]
    months: Annotated[list[Month], Meta(description="Its months, the hemisphere allowed for.")]
    cast: Annotated[Rgb, Meta(description="What the phase's tint is multiplied by.")]
    from_minutes: Annotated[
        dict[str, Minute], Meta(description="The phases that begin at other times in it.")
    ] = {}


class Calendar(Struct, frozen=True):
    """A game's own time. Instant 0 is 00:00 on its first day."""

    day_seconds: Annotated[DaySeconds, Meta(description="The real seconds that a day lasts.")]
    season_days: Annotated[
        list[SeasonDays],
        Meta(description="Each season's days, from spring on. Empty: they go by the months."),
    ]


class PoolLight(Struct, frozen=True):
    size_px: Annotated[tuple[Side, Side], Meta(description="Width and height.")]
    colour: Annotated[Rgb, Meta(description="Red, green and blue to add, from 0 to 1.")]


class Light(Struct, frozen=True, omit_defaults=True):
    phases: Annotated[list[Phase], Meta(min_length=1, description="In the order of the clock.")]
    fade_minutes: Annotated[FadeMinutes, Meta(description="How long a phase takes to fade in.")]
    seasons: Annotated[list[Season], Meta(min_length=4, max_length=4, description="All four.")]
    walker_share: Annotated[
        Share, Meta(description="Walker light is 1 - share + share * day light.")
    ]
    lamp_pool: Annotated[PoolLight, Meta(description="A lamp's pool, unless its tile has one.")]
    window_pool: Annotated[PoolLight, Meta(description="The pool in front of a low lit cell.")]
    calendar: Annotated[Calendar | None, Meta(description="Absent: the real one.")] = None

    def phases_in(self, season: Season) -> list[Phase]:
        """With the times at which they begin in that season."""
        moved = season.from_minutes
        return [
            replace(phase, from_minute=moved[phase.name]) if phase.name in moved else phase
            for phase in self.phases
        ]


class Weights(Struct, frozen=True):
    spring: Annotated[Weight, Meta(description="Its chance in spring, in per cent.")]
    summer: Annotated[Weight, Meta(description="Its chance in summer, in per cent.")]
    autumn: Annotated[Weight, Meta(description="Its chance in autumn, in per cent.")]
    winter: Annotated[Weight, Meta(description="Its chance in winter, in per cent.")]

    def of(self, season: SeasonName) -> int:
        return int(getattr(self, season))


class Fall(Struct, frozen=True):
    """Particles that a state of the weather brings."""

    density: Annotated[Amount, Meta(description="Particles for each 10,000 square pixels.")]
    speed: Annotated[Amount, Meta(description="What their speed is multiplied by.")]


class State(Struct, frozen=True):
    name: Annotated[str, Meta(description="Its name.")]
    weights: Annotated[Weights, Meta(description="Its chance in each season.")]
    hours: Annotated[
        tuple[Hours, Hours], Meta(description="The least and most it lasts, if drawn hourly.")
    ]
    factor: Annotated[Share, Meta(description="What day light is multiplied by outdoors.")]
    overlay: Annotated[Wash | None, Meta(description="A colour over the whole picture.")]
    intensity: Annotated[Amount, Meta(description="What the overlay's alpha is multiplied by.")]
    cover: Annotated[Wash | None, Meta(description="A colour over the ground: wet or snow.")]
    cloud_opacity: Annotated[Share, Meta(description="The opacity of cloud shadows.")]
    particles: Annotated[dict[str, Fall], Meta(description="By their name in air.particles.")]
    flash: Annotated[bool, Meta(description="Whether it flashes, if flashes are enabled.")]
    tags: Annotated[list[str], Meta(description="Data for the game.")]
    forecast: Annotated[str, Meta(description="A line of text for the day before.")]


class Flash(Struct, frozen=True):
    enabled: Annotated[bool, Meta(description="False unless the recipe turns flashes on.")]
    per_second: Annotated[
        float, Meta(ge=0.001, le=1000, description="Flashes a second, evenly spaced.")
    ]
    seconds: Annotated[Seconds, Meta(description="How long one takes to die away.")]
    colour: HexColour
    alpha: Annotated[Share, Meta(description="How much it covers at first, from 0 to 1.")]


class Weather(Struct, frozen=True):
    preset: Annotated[
        Literal["daily", "hourly"] | None,
        Meta(description="The preset, or null if the recipe has its own states or particles."),
    ]
    schedule: Annotated[
        Literal["daily", "hourly"], Meta(description="Whether a state lasts a day or some hours.")
    ]
    fade_seconds: Annotated[SecondsOrZero, Meta(description="How long a state takes to fade in.")]
    states: Annotated[list[State], Meta(min_length=1, description="In the order of the roll.")]
    flash: Annotated[Flash, Meta(description="Lightning.")]


class Particles(Struct, frozen=True):
    """One kind of particle. Each pair is a least and a most."""

    sprite: Annotated[str, Meta(description="Its sprite. A particle keeps one frame for life.")]
    count: Annotated[Number, Meta(description="How many show in any weather.")]
    density: Annotated[Amount, Meta(description="The density that states are multiples of.")]
    budget: Annotated[Number, Meta(description="The most that a view shows.")]
    seasons: Annotated[list[SeasonName], Meta(description="The seasons in which `count` show.")]
    phases: Annotated[list[str], Meta(description="The phases in which `count` show.")]
    area: Annotated[
        Literal["view", "fireflies"],
        Meta(description="They fill the view, or each of the map's `fireflies` rectangles."),
    ]
    speed_px: Annotated[tuple[Amount, Amount], Meta(description="Pixels a second.")]
    degrees: Annotated[tuple[Degrees, Degrees], Meta(description="From east, turning down.")]
    alpha: Annotated[tuple[Share, Share], Meta(description="Opacity, from 0 to 1.")]
    life_seconds: Annotated[Seconds, Meta(description="How long one lasts.")]
    fade_seconds: Annotated[SecondsOrZero, Meta(description="Its time to appear and to vanish.")]
    sway_px: Annotated[Distance, Meta(description="How far it swings to each side.")]
    sway_seconds: Annotated[Seconds, Meta(description="The time of one swing and back.")]
    breath_seconds: Annotated[
        SecondsOrZero, Meta(description="If not 0, alpha swings over its range in this time.")
    ]
    added: Annotated[bool, Meta(description="True if it is added to the picture, as light.")]
    splashes: Annotated[bool, Meta(description="True if it ends in a splash, where one may be.")]
    reduced: Annotated[
        Literal["thinned", "still"], Meta(description="What Reduce Motion does to it.")
    ]


class Clouds(Struct, frozen=True):
    speed_px: Annotated[Amount, Meta(description="Pixels a second, on the day's heading.")]
    phases: Phases


class Fog(Struct, frozen=True):
    opacity: Annotated[Share, Meta(description="From 0 to 1.")]
    sway_px: Annotated[Distance, Meta(description="How far it drifts to each side.")]
    sway_seconds: Annotated[Seconds, Meta(description="The time of one drift and back.")]
    phases: Phases


class Smoke(Struct, frozen=True, omit_defaults=True):
    puffs: Annotated[Puffs, Meta(description="Puffs above a chimney.")]
    ticks: Annotated[Ticks, Meta(description="A frame's time, in 60ths of a second.")]
    travel_px: Annotated[tuple[Distance, Distance], Meta(description="How far a puff goes.")]
    opacity: Annotated[Share, Meta(description="From 0 to 1.")]
    seasons: Annotated[
        list[SeasonName] | None, Meta(description="When chimneys smoke. Absent: all year.")
    ] = None


class Walker(Struct, frozen=True):
    speed_px: Annotated[Amount, Meta(description="Pixels a second.")]
    walk_ticks: Annotated[Ticks, Meta(description="A walking frame's time, in 60ths of a second.")]
    idle_ticks: Annotated[Ticks, Meta(description="An idle frame's time, in 60ths of a second.")]


class ReduceMotion(Struct, frozen=True):
    share: Annotated[Share, Meta(description="The share of thinned particles that stays.")]
    speed: Annotated[Share, Meta(description="What their speed is multiplied by.")]


class Air(Struct, frozen=True):
    view_px: Annotated[
        tuple[ViewSide, ViewSide], Meta(description="The game's view, which budgets are meant for.")
    ]
    particles: Annotated[dict[str, Particles], Meta(description="By name.")]
    splash_ticks: Annotated[
        list[Ticks], Meta(min_length=1, description="Each splash frame's 60ths of a second.")
    ]
    clouds: Annotated[Clouds, Meta(description="Cloud shadows.")]
    fog: Annotated[Fog, Meta(description="Fog, at the cells that a map names.")]
    smoke: Annotated[Smoke, Meta(description="Smoke from chimneys.")]
    walker: Annotated[Walker, Meta(description="How walkers move.")]
    reduce_motion: Annotated[ReduceMotion, Meta(description="Rain and snow with Reduce Motion.")]
