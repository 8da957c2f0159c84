"""From what a user asks for to a map, a view and a day that exist."""

from datetime import date

from forge.bundle.model import Cell, Rect, Town
from forge.bundle.sky import SEASONS, SeasonName
from forge.compositor.cells import whole_map
from forge.diagnostics import Refusal, did_you_mean
from forge.sky import season_date

_MOST_BYTES = 2 << 30


def choose_map(town: Town, name: str | None) -> str:
    if name is None and ("town" in town.maps or len(town.maps) == 1):
        return "town" if "town" in town.maps else next(iter(town.maps))
    if name is not None and name in town.maps:
        return name
    names = list(town.maps)
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    hint = f"give --map one of: {listed}" if names else "add one under `maps`"
    if name is None:
        raise Refusal("unknown-map", "this project has no map called 'town'", hint)
    raise Refusal("unknown-map", f"there is no map '{name}'", did_you_mean(name, names) or hint)


def choose_view(town: Town, map_name: str, asked: list[int] | None) -> Rect:
    _, _, map_width, map_height = everything = whole_map(town, map_name)
    if asked is None:
        return everything
    x, y, width, height = asked
    hint = f"--view is X,Y,W,H in pixels, and '{map_name}' is {map_width}x{map_height}"
    if not (width and height):
        raise Refusal("bad-view", f"the view is empty: {width}x{height}", hint)
    if x + width > map_width or y + height > map_height:
        raise Refusal(
            "bad-view", f"the view ends at ({x + width}, {y + height}), off the map", hint
        )
    return x, y, width, height


def choose_walker(town: Town, map_name: str, asked: list[int] | None) -> Cell | None:
    tile_map = town.maps[map_name]
    if asked is None:
        return tile_map.arrival
    (x, y), (width, height) = asked, tile_map.size
    if x >= width or y >= height:
        hint = f"--walker is a cell, and '{map_name}' is {width}x{height} cells"
        raise Refusal("bad-option", f"the walker at ({x}, {y}) is off the map", hint)
    return x, y


def usual_day(town: Town, state_name: str | None) -> date:
    """A fixed day of summer, or of the first season in which the state occurs."""
    state = next((state for state in town.weather.states if state.name == state_name), None)
    days = season_dates(town)
    return days[
        min(days, key=lambda name: (bool(state and not state.weights.of(name)), name != "summer"))
    ]


def season_dates(town: Town) -> dict[SeasonName, date]:
    """A fixed day of each season that has any."""
    return {name: day for name in SEASONS if (day := season_date(town.light, name))}


def day_in(town: Town, season: SeasonName) -> date:
    if season not in (days := season_dates(town)):
        hint = f"give --season one of: {', '.join(days)}"
        raise Refusal("bad-option", f"this project's year has no {season}", hint)
    return days[season]


def refuse_if_too_large(width: int, height: int, bytes_a_pixel: int, frames: int = 1) -> None:
    if width * height * bytes_a_pixel * frames > _MOST_BYTES:
        what = f"{frames:,} frames of" if frames > 1 else "a picture of"
        raise too_large(
            f"{what} {width:,}x{height:,} pixels would not fit in 2 GB of memory", frames
        )


def too_large(message: str, frames: int = 1) -> Refusal:
    lower = "--scale, --seconds or --fps" if frames > 1 else "--scale"
    return Refusal("too-large", message, f"crop it with --view X,Y,W,H, or lower {lower}")
