"""How wet the ground is: it soaks while rain falls, and dries for a while afterwards."""

from forge.bundle.model import Town
from forge.sky.calendar import Reading
from forge.sky.weather import changes


def wetness_at(town: Town, zone: str, clock: Reading) -> float:
    """From 0 to 1. It is worked out from the start of the day before, which is long enough."""
    if not (wet := town.wet):
        return 0.0
    begun = [
        one for one in changes(town.light, town.weather, zone, clock) if one[0] <= clock.instant
    ]
    ends = [*(start for start, _ in begun[1:]), clock.instant]
    level = 0.0
    for (start, state), end in zip(begun, ends, strict=True):
        minutes, goal = (end - start) / 60, wet.weather.get(state.name, 0.0)
        level = min(
            max(goal, level - minutes / wet.dry_minutes), level + minutes / wet.soak_minutes
        )
    return level


def wetness_in(town: Town, state_name: str) -> float:
    """After a long spell of that weather."""
    return town.wet.weather.get(state_name, 0.0) if town.wet else 0.0
