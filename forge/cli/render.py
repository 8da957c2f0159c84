"""forge render"""

import re
from os.path import realpath
from pathlib import Path
from typing import Annotated, Literal

from forge.bundle.clock_time import parse_minute
from forge.cli.options import Project, flag, number, option, output_file
from forge.cli.printing import failures_exit, print_diagnostics, say
from forge.cli.progress import progress
from forge.cli.wrong_call import parse_day, parse_numbers, refusals_exit
from forge.diagnostics import Refusal

Animation = Literal["weather", "day"]


def render(
    project: Project = Path(),
    *,
    output: Annotated[Path, output_file("A .png, .gif or .apng file.")],
    map_name: Annotated[
        str | None, option("--map", "NAME", "Default: town, or the only map.")
    ] = None,
    time: Annotated[str, option("--time", "HH:MM", "Seconds may follow.")] = "12:00",
    date: Annotated[str | None, option("--date", "YYYY-MM-DD", "Default: a summer day.")] = None,
    season: Annotated[
        Literal["spring", "summer", "autumn", "winter", "all"] | None,
        option("--season", None, "A day of that season, or all side by side."),
    ] = None,
    weather: Annotated[
        str | None, option("--weather", "STATE", "Default: the date's, or clear.")
    ] = None,
    zone: Annotated[str, option("--zone", "ZONE", "An IANA time zone.")] = "UTC",
    view: Annotated[
        str | None, option("--view", "X,Y,W,H", "A part of the map, in pixels.")
    ] = None,
    scale: Annotated[int, number("--scale", 1, None, "Enlarge it N times.")] = 1,
    walker: Annotated[
        str | None, option("--walker", "X,Y|none", "The walker's cell. Default: the arrival.")
    ] = None,
    reduce_motion: Annotated[
        bool, flag("--reduce-motion", "Less rain and snow, still air, no flash.")
    ] = False,
    plain: Annotated[
        bool, flag("--plain", "Layers and overlays alone: no tint, pools or air.")
    ] = False,
    animate: Annotated[
        Animation | None, option("--animate", None, "A loop of the weather or of a day.")
    ] = None,
    seconds: Annotated[
        int | None, number("--seconds", 1, 600, "A loop's length. Default: 8.")
    ] = None,
    fps: Annotated[
        int | None, number("--fps", 1, 50, "Its frames a second. Default: 20, or 12 for a day.")
    ] = None,
    phases: Annotated[bool, flag("--phases", "Every phase, side by side.")] = False,
    grid: Annotated[bool, flag("--grid", "Number the cells, and mark the bands.")] = False,
    sheet: Annotated[bool, flag("--sheet", "Every tile, with its name.")] = False,
    heights: Annotated[bool, flag("--heights", "What forge takes to stand, and how high.")] = False,
) -> None:
    """Draw a map in its light and weather, still or animated."""
    from forge.cli.picture_file import save_picture
    from forge.compiler.pipeline import compile_project
    from forge.compositor.full import Shot
    from forge.disk.guard import refuse_bundle_parts
    from forge.preview import framing, pictures
    from forge.sky import season_of
    from forge.sky.clock import load_zone

    with refusals_exit():
        animate = _animation_for(output, animate)
        _refuse_conflicts(
            animate,
            seconds or fps,
            plain=plain,
            phases=phases,
            grid=grid,
            sheet=sheet,
            heights=heights,
        )
        if sheet and (map_name or view):
            message = f"--sheet shows every tile, so it cannot have {'--view' if view else '--map'}"
            raise Refusal("bad-option", message, "leave one of the two out")
        if season and date:
            raise Refusal("bad-option", "--date has a season already", "leave out --season")
        if season == "all" and (animate or phases or sheet or heights):
            message = "--season all makes a still sheet of one map at one hour"
            raise Refusal("bad-option", message, "name one season instead")
        second = _parse_time(time)
        rect = None if view is None else parse_numbers(view, "--view", "X,Y,W,H")
        nobody = walker is not None and walker.casefold() == "none"
        cell = None if walker is None or nobody else parse_numbers(walker, "--walker", "X,Y")
        load_zone(zone)

        inputs: set[Path] = set()
        with failures_exit(), progress("Building"):
            compiled = compile_project(project, inputs, False)
        print_diagnostics(compiled.warnings)
        bundle, town = compiled.bundle, compiled.town
        if realpath(output) in {realpath(project / "out" / name) for name in bundle.images}:
            refuse_bundle_parts([output])  # even before the first build

        if date is not None:
            day = parse_day(date, "--date", town.light)
        elif season and season != "all":
            day = framing.day_in(town, season)
        else:
            day = framing.usual_day(town, weather)

        shows = ""
        try:
            if sheet:
                with progress("Drawing"):
                    data = pictures.contact_sheet_png(
                        bundle, season_of(town.light, day).name, scale
                    )
            else:
                name = framing.choose_map(town, map_name)
                cell_or_none = None if nobody else framing.choose_walker(town, name, cell)
                shot = Shot(
                    name, framing.choose_view(town, name, rect), cell_or_none, reduce_motion
                )
                clear = date is None and weather is None
                moment = pictures.Moment(zone, day, second, weather, clear)
                if not (plain or heights or season == "all"):
                    shows = f": {name}, {moment.described(town, not phases and animate != 'day')}"
                if heights:
                    with failures_exit(), progress("Drawing"):
                        data = pictures.heights_png(bundle, shot, compiled.heights, scale)
                elif animate:
                    loop = pictures.plan_loop(animate == "day", seconds, fps, _is_gif(output))
                    with progress("Drawing frames", loop.frames) as advance:
                        data = pictures.animation_file(bundle, shot, moment, loop, scale, advance)
                else:
                    draw = pictures.phases_png if phases else pictures.still_png
                    draw = pictures.seasons_png if season == "all" else draw
                    with progress("Drawing"):
                        data = draw(bundle, shot, moment, pictures.Look(plain, scale, grid))
        except MemoryError:
            raise framing.too_large("there is not enough memory for this picture") from None
        save_picture(output, data, inputs, animated=bool(animate))
    say(f"Wrote {output}{shows}")


def _is_gif(output: Path) -> bool:
    return output.suffix.lower() == ".gif"


def _animation_for(output: Path, asked: Animation | None) -> Animation | None:
    if output.suffix.lower() not in (".png", ".gif", ".apng"):
        hint = "end its name in .png, or in .gif or .apng for an animation"
        raise Refusal("bad-option", f"cannot tell what kind of file {output} should be", hint)
    return asked or (None if output.suffix.lower() == ".png" else "weather")


def _refuse_conflicts(animate: str | None, timing: int | None, **flags: bool) -> None:
    given = [f"--{name}" for name, on in flags.items() if on]
    if animate and given:
        hint = "name a .png, and leave out --animate"
        raise Refusal("bad-option", f"{given[0]} makes a still picture, not an animation", hint)
    if timing and not animate:
        hint = "add --animate weather or --animate day"
        raise Refusal("bad-option", "--seconds and --fps are for animations", hint)
    if flags["sheet"] and (flags["phases"] or flags["grid"]):
        hint = "make the two pictures one after the other"
        raise Refusal("bad-option", f"--sheet shows tiles, so it cannot have {given[-2]}", hint)
    if flags["heights"] and len(given) > 1:
        hint = "make the two pictures one after the other"
        raise Refusal("bad-option", f"--heights shows no light, so it cannot have {given[0]}", hint)


def _parse_time(text: str) -> float:
    """Seconds after 00:00."""
    found = re.fullmatch(r"([0-9]+:[0-9]+):([0-5][0-9](?:\.[0-9]{1,6})?)", text.strip())
    return parse_minute(found[1]) * 60 + float(found[2]) if found else parse_minute(text) * 60
