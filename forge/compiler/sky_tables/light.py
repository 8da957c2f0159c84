"""The phases of the day, the seasons and the pools."""

from contextlib import suppress

from msgspec.structs import astuple, replace

from forge.bundle.baked_light import MAX_REACH_PX
from forge.bundle.clock_time import format_minute, parse_minute
from forge.bundle.sky import MINUTES_A_DAY, SEASONS, Calendar, Light, Phase, PoolLight, Season
from forge.compiler.art.artist import Artist
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.sky import LightSpec, PhaseSpec
from forge.compiler.sky_tables.values import changed, one_of, wash
from forge.diagnostics import counted, did_you_mean

PHASES = {
    "morning": PhaseSpec("06:00", (1.0, 0.96, 0.86), "day"),
    "day": PhaseSpec("09:00", (1.0, 1.0, 1.0), "day"),
    "dusk": PhaseSpec("17:00", (1.0, 0.78, 0.61), "dusk"),
    "night": PhaseSpec("20:00", (0.5, 0.58, 0.9), "night"),
}
NORTHERN_SEASONS = (
    Season("spring", [3, 4, 5], (0.97, 1.0, 0.95)),
    Season("summer", [6, 7, 8], (1.0, 1.0, 1.0)),
    Season("autumn", [9, 10, 11], (1.0, 0.93, 0.84)),
    Season("winter", [12, 1, 2], (0.9, 0.94, 1.0)),
)
LAMP_POOL = PoolLight((56, 56), (0.7, 0.52, 0.24))
WINDOW_POOL = PoolLight((40, 28), (0.5, 0.38, 0.17))
_AMBER = (0.7, 0.38, 0.08)  # as a multiplier, a yellower light turns grass acid


def build_light(recipe: Recipe, artist: Artist, report: Report) -> Light:
    spec, lamp, window = recipe.light, LAMP_POOL, WINDOW_POOL
    if recipe.lamplight is not False:
        side = recipe.tile_size
        lamp = PoolLight(_at_most_the_reach(7 * side, 6 * side), _AMBER)
        window = PoolLight(_at_most_the_reach(3 * side, 2 * side), _AMBER)
    light = Light(
        phases=_phases(spec, artist, report),
        fade_minutes=spec.fade_minutes,
        seasons=_seasons(spec, report),
        walker_share=spec.walker_share,
        lamp_pool=changed(lamp, spec.lamp_pool),
        window_pool=changed(window, spec.window_pool),
        calendar=_calendar(spec, report),
    )
    return replace(light, seasons=[_with_hours(one, light, spec, report) for one in light.seasons])


def _calendar(spec: LightSpec, report: Report) -> Calendar | None:
    if not spec.calendar:
        return None
    days, lengths = spec.calendar.season_days, []
    if days is not None:
        lengths = [days] * len(SEASONS) if isinstance(days, int) else list(astuple(days))
        if not any(lengths):
            where = ("light", "calendar", "season_days")
            report.error("season-months", "the year has no days", where, "give a season some")
    return Calendar(max(spec.calendar.day_minutes * 60.0, 1.0), lengths)


def _with_hours(season: Season, light: Light, spec: LightSpec, report: Report) -> Season:
    path, names = ("light", "seasons", season.name, "phases"), [one.name for one in light.phases]
    moved = {}
    for name, text in (getattr(spec.seasons, season.name).phases or {}).items():
        if name not in names:
            where = report.source.locate_key((*path, name))
            report.error("unknown-phase", f"there is no phase '{name}'", where, one_of(name, names))
            continue
        with suppress(AlreadyReported), report.refusals_at((*path, name)):
            moved[name] = parse_minute(text)
    season = replace(season, from_minutes={name: moved[name] for name in names if name in moved})
    phases = light.phases_in(season)
    for phase, after, length in _lengths(phases):
        culprits = [name for name in (after.name, phase.name) if name in moved]
        if culprits and length < max(light.fade_minutes, 1):
            message = (
                f"in {season.name} '{after.name}' begins at {format_minute(after.from_minute)}, "
                f"before '{phase.name}' has faded in from {format_minute(phase.from_minute)}"
            )
            hint = "keep the phases in their order, and at least `fade_minutes` apart"
            report.error("short-phase", message, (*path, culprits[0]), hint)
    return season


def _lengths(phases: list[Phase]) -> list[tuple[Phase, Phase, int]]:
    """Each phase, the next, and the minutes between them."""
    return [
        (phase, after, after.from_minute - phase.from_minute + MINUTES_A_DAY * (after is phases[0]))
        for phase, after in zip(phases, phases[1:] + phases[:1], strict=True)
    ]


def _at_most_the_reach(width: int, height: int) -> tuple[int, int]:
    return min(width, MAX_REACH_PX), min(height, MAX_REACH_PX)


def _phases(spec: LightSpec, artist: Artist, report: Report) -> list[Phase]:
    phases = []
    for name in sorted(PHASES.keys() | spec.phases.keys()):
        change = spec.phases.get(name, PhaseSpec())
        if isinstance(change, PhaseSpec):
            try:
                phases.append(_phase(name, change, artist, report))
            except AlreadyReported:
                phases.append(Phase(name, -1, (1.0, 1.0, 1.0), "day", False, None))
        elif name not in PHASES:
            message = f"there is no phase '{name}' to remove"
            report.error("unknown-phase", message, ("light", "phases", name), one_of(name, PHASES))
    phases.sort(key=lambda phase: phase.from_minute)
    if not phases:
        report.error("no-phases", "every phase is removed", ("light", "phases"), "keep one")
    elif phases[0].from_minute >= 0:
        _check_lengths(phases, spec, report)
    return phases


def _phase(name: str, change: PhaseSpec, artist: Artist, report: Report) -> Phase:
    path = ("light", "phases", name)
    spec = changed(PHASES.get(name, PhaseSpec()), change)
    if spec.start is None or spec.tint is None:
        hint = did_you_mean(name, PHASES) or "for example {from: 04:30, tint: [0.7, 0.7, 0.9]}"
        message = f"'{name}' is a new phase, so it needs `from` and `tint`"
        raise report.error("incomplete-phase", message, path, hint)
    with report.refusals_at((*path, "from")):
        minute = parse_minute(spec.start)
    variant = spec.variant or "day"
    lamps = variant != "day" if spec.lamps is None else spec.lamps
    veil = wash(spec.veil, (*path, "veil"), artist) if spec.veil else None
    return Phase(name, minute, spec.tint, variant, lamps, veil)


def _check_lengths(phases: list[Phase], spec: LightSpec, report: Report) -> None:
    """A fade starts from the whole tint of the phase before, so that one's must have ended."""
    for phase, after, length in _lengths(phases):
        if length >= max(spec.fade_minutes, 1):
            continue
        moved = [
            ("light", "phases", name, "from")
            for name in (after.name, phase.name)
            if getattr(spec.phases.get(name), "start", None)
        ]
        where = moved[0] if moved else ("light", "fade_minutes")
        if length:
            message = (
                f"'{phase.name}' lasts {counted(length, 'minute')} before '{after.name}', "
                f"but takes {spec.fade_minutes} to fade in"
            )
            report.error("short-phase", message, where, "move a phase, or lower `fade_minutes`")
        else:
            start = format_minute(after.from_minute)
            message = f"'{phase.name}' and '{after.name}' both begin at {start}"
            report.error("short-phase", message, where, "move one, or remove it with `none`")


def _seasons(spec: LightSpec, report: Report) -> list[Season]:
    seasons = [
        changed(season, replace(getattr(spec.seasons, season.name), phases=None))
        for season in NORTHERN_SEASONS
    ]
    for month in range(1, 13):
        owners = [season.name for season in seasons if month in season.months]
        for season in seasons:
            if season.months.count(month) > 1:
                again = season.months.index(month, season.months.index(month) + 1)
                where = ("light", "seasons", season.name, "months", again)
                message = f"month {month} is listed twice in {season.name}"
                report.error("season-months", message, where, "list each month once")
        if len(owners) != 1:
            message = f"month {month} is in {' and '.join(owners) or 'no season'}"
            hint = "every month from 1 to 12 belongs to one season"
            report.error("season-months", message, ("light", "seasons"), hint)
    shift = 6 if spec.hemisphere == "south" else 0
    return [
        Season(season.name, [(month + shift - 1) % 12 + 1 for month in season.months], season.cast)
        for season in seasons
    ]
