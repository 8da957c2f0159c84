"""Makes docs/sky-vectors.json. Run `python -m tests.sky.vectors` after a change to the sky."""

import json
import textwrap
from datetime import date, timedelta

import msgspec

from forge import sky
from forge.bundle.encode import encode_town
from forge.raster.hashing import hash32
from tests.sky.lit_yard import VEILED, lit_yard
from tests.sky.yard import LANE, yard
from tests.support import ROOT

FILE = ROOT / "docs" / "sky-vectors.json"
LOS_ANGELES, TOKYO = "America/Los_Angeles", "Asia/Tokyo"
SETTINGS = {
    "daily": "",
    "hourly": "weather: {preset: hourly, flashes: true}",
    "seasons": """
        seasons: {chimneys: [winter]}
        weather: hourly
        light: {seasons: {winter: {phases: {dusk: "15:30", night: "17:00"}}}}
    """,
    "calendar": """
        wet: {dry_minutes: 600}
        light:
          calendar: {day_minutes: 14, season_days: {spring: 28, summer: 1, winter: 2}}
          seasons: {summer: {phases: {night: "22:00"}}}
    """,
    "custom": """
        light:
          hemisphere: south
          fade_minutes: 45
          phases:
            dawn: {from: 02:30, tint: [0.7, 0.65, 0.9], variant: dusk}
            dusk: {veil: {colour: ff9646, alpha: 150/255}}
            night: {from: 23:40, veil: {colour: 78aaeb, alpha: 72/255}}
        air:
          view: [700, 100]
          particles:
            灰: {sprite: snow, count: 2, density: 1, speed: [5, 9], degrees: [250, 290]}
        weather:
          fade_seconds: 4
          states:
            - {name: calm, weights: 50, hours: [1, 2], cover: snow}
            - name: ash
              weights: 50
              hours: [1, 1]
              overlay: {colour: 806050, alpha: 0.4}
              intensity: 1.5
              particles: {灰: {speed: 2}}
    """,
}
INSTANTS = [
    ("UTC", "2027-07-15", 720),
    ("Asia/Kathmandu", "2027-01-01", 0),
    ("America/Havana", "2023-03-12", 0),
    ("Australia/Lord_Howe", "2023-10-01", 135),
    *((LOS_ANGELES, "2027-03-14", minute) for minute in (0, 119, 150, 180, 360)),
    *((LOS_ANGELES, "2027-11-07", minute) for minute in (0, 90, 120, 360)),
]
# town, date, minute, seconds after it, state, map, view, Reduce Motion
AIRS = [
    ("daily", "2027-07-15", 720, 0, "rain", "town", (0, 0, 165, 358), False),
    ("daily", "2027-07-15", 700, 0.125, "heavy_rain", "town", (21, 9, 165, 358), False),
    ("daily", "2027-07-15", 800, 0.25, "heavy_rain", "town", (21, 9, 165, 358), True),
    ("daily", "2027-10-15", 375, 1.5, "overcast", "town", (0, 0, 384, 384), False),
    ("daily", "2027-10-15", 450, 1.5, "clear", "town", (0, 0, 384, 384), True),
    ("daily", "2027-04-15", 1210, 7, "clear", "town", (0, 100, 200, 200), False),
    ("daily", "2027-01-15", 1320, 3.75, "snow", "town", (0, 0, 165, 358), False),
    ("daily", "2027-04-15", 720, 0, "rain", "room", (0, 0, 64, 48), False),
    ("hourly", "2027-07-15", 720, 4.0625, "storm", "town", (100, 100, 120, 160), False),
    ("hourly", "2027-01-15", 100, 0.5, "blizzard", "town", (100, 200, 90, 90), False),
    ("custom", "2027-01-15", 900, 2.5, "ash", "town", (-200, -60, 900, 60), False),
    ("seasons", "2027-07-15", 720, 1.5, "storm", "town", (100, 100, 60, 80), False),
    ("seasons", "2027-01-15", 720, 2.5, "fog", "town", (0, 0, 165, 358), False),
    ("calendar", "2027-01-15", 720, 0.5, "clear", "town", (0, 0, 384, 384), False),
]
# map, minute, seconds after it, state, Reduce Motion
LIGHTS = [
    *(("town", minute, 0, "clear", False) for minute in (60, 370, 387, 550, 720, 1035, 1215, 1410)),
    *(("town", 1320, later, "clear", False) for later in (0, 0.25, 0.5, 0.75)),
    *(("town", 1320, later, "fog", True) for later in (0, 0.25, 0.5, 0.75)),
    *((name, 1035, 0, state, False) for name in ("town", "room") for state in ("overcast", "rain")),
    *(("cave", minute, 0, "clear", False) for minute in (60, 720, 1035)),
]


def make_vectors():
    words = [[], [0], [1], [1, 2, 3], [-1], [4294967295, -143522], list(b"rain")]
    return {
        "towns": {name: _tables(name) for name in (*SETTINGS, "baked")},
        "hash": [{"words": some, "hash": hash32(*some)} for some in words],
        "instants": [
            {"zone": zone, "date": day, "minute": minute, "instant": _instant(zone, day, minute)}
            for zone, day, minute in INSTANTS
        ],
        "days": [
            _day(name, zone, date(2027, month, 1))
            for name in ("daily", "hourly")
            for zone in (LOS_ANGELES, TOKYO)
            for month in range(1, 13)
        ],
        "calendar": [
            _game_day(date(1970, 1, 1) + timedelta(days)) for days in (0, 27, 28, 29, 30, 31, 400)
        ],
        "skies": [_sky(*case) for case in _sky_cases()],
        "air": [_air(*case) for case in AIRS],
        "lights": [_light(*case) for case in LIGHTS],
    }


def _town(name):
    if name == "baked":
        return lit_yard(VEILED).town
    return yard(textwrap.dedent(SETTINGS[name]) + LANE * (name in ("seasons", "calendar"))).town


def _instant(zone, day, minute):
    return sky.instant_of(zone, date.fromisoformat(day), minute)


def _tables(name):
    town = json.loads(encode_town(_town(name)))
    tables = {key: town[key] for key in ("tile_size", "light", "weather", "air")}
    tables["sprites"] = {
        name: {"frames": [[0, 0, *frame[2:]] for frame in sprite["frames"]]}
        for name, sprite in town["sprites"].items()
        if name not in ("walker", "walker-shadow", "glow")
    }
    wanted = ("size", "outdoors", "chimneys", "fog", "fireflies", "splash")
    maps = {name: {key: place[key] for key in wanted} for name, place in town["maps"].items()}
    if name == "baked":
        tables |= {key: town[key] for key in ("shadows", "sun", "lamplight")}
        for map_name, place in town["maps"].items():
            grids = {key: {grid: [] for grid in place.get(key, ())} for key in ("sun", "lamplight")}
            maps[map_name] |= grids | ({"light": place["light"]} if "light" in place else {})
    if "wet" in town:
        tables["wet"] = town["wet"]
        maps["lane"]["wet"] = []
    return tables | {"maps": maps}


def _day(name, zone, day):
    forecast = sky.forecast_for(_town(name).light, _town(name).weather, zone, day)
    return {
        "town": name,
        "zone": zone,
        "date": day.isoformat(),
        "season": forecast.season,
        "roll": sky.daily_roll(zone, day),
        "cloud_degrees": forecast.cloud_degrees,
        "spells": [[spell.from_hour, spell.to_hour, spell.state.name] for spell in forecast.spells],
    }


def _game_day(day):
    light = _town("calendar").light
    return {
        "town": "calendar",
        "zone": TOKYO,
        "date": day.isoformat(),
        "noon": sky.instant_in(light, TOKYO, day, 720),
    } | msgspec.structs.asdict(sky.game_date(light, day))


def _sky_cases():
    """A quarter of the way from each change to the next, which is inside every fade."""
    for name, zone, day, count in [
        ("daily", TOKYO, "2027-08-31", 16),
        ("daily", LOS_ANGELES, "2027-11-07", 4),
        ("hourly", LOS_ANGELES, "2027-01-02", 16),
        ("custom", LOS_ANGELES, "2027-03-14", 10),
        ("custom", LOS_ANGELES, "2027-11-07", 10),
        ("seasons", TOKYO, "2027-11-30", 36),
        ("calendar", TOKYO, "1970-01-28", 30),
        ("calendar", TOKYO, "1970-01-04", 30),
    ]:
        instant = sky.instant_in(_town(name).light, zone, date.fromisoformat(day))
        yield name, zone, instant
        for _ in range(count):
            change = sky.next_change(_town(name), zone, instant)
            yield name, zone, instant + (change - instant) / 4
            instant = change


def _sky(name, zone, instant):
    now = sky.sky_at(_town(name), zone, instant)
    light, weather = now.light, now.weather
    return {
        "town": name,
        "zone": zone,
        "instant": instant,
        "date": now.date.isoformat(),
        "seconds": now.seconds,
        "season": light.season.name,
        "phase": light.phase.name,
        "fade": light.fade,
        "day_light": light.day,
        "walker_light": light.walker,
        "place_light": now.place_light(),
        "veil": light.veil,
        "state": weather.state.name,
        "factor": weather.factor,
        "overlay": weather.overlay,
        "cover": weather.cover,
        "cloud_opacity": weather.cloud_opacity,
        "cloud_degrees": now.cloud_degrees,
        "next_change": sky.next_change(_town(name), zone, instant),
        "wetness": now.wetness,
        "wet": msgspec.to_builtins(sky.map_light_at(_town(name), "lane", now).wet)
        if _town(name).wet
        else None,
    }


def _air(name, day, minute, later, state, map_name, view, reduce_motion):
    town, instant = _town(name), _instant(TOKYO, day, minute) + later
    air = sky.air_at(town, map_name, sky.sky_at(town, TOKYO, instant, state), view, reduce_motion)
    return {
        "town": name,
        "zone": TOKYO,
        "instant": instant,
        "state": state,
        "map": map_name,
        "view": view,
        "reduce_motion": reduce_motion,
        "clouds": [msgspec.structs.astuple(cloud) for cloud in air.clouds],
        "stamps": [msgspec.structs.astuple(stamp) for stamp in air.stamps],
        "flash": air.flash,
    }


def _light(map_name, minute, later, state, reduce_motion):
    town, instant = _town("baked"), _instant(TOKYO, "2027-10-15", minute) + later
    now = sky.sky_at(town, TOKYO, instant, state)
    light = msgspec.to_builtins(sky.map_light_at(town, map_name, now, reduce_motion))
    light["lit"] = list(light["lit"].items())
    if light["sun"]:
        light["sun"]["shares"] = list(light["sun"]["shares"].items())
    return {
        "town": "baked",
        "zone": TOKYO,
        "instant": instant,
        "state": state,
        "map": map_name,
        "reduce_motion": reduce_motion,
        "next_change": sky.next_change(town, TOKYO, instant),
    } | light


def vectors_text():
    """A case a line, with results to 9 places so that no machine's last bit shows."""
    sections = []
    for key, cases in make_vectors().items():
        if isinstance(cases, dict):
            lines = [
                f'"{name}": {json.dumps(town, ensure_ascii=False)}' for name, town in cases.items()
            ]
        else:
            rounded = json.loads(json.dumps(cases), parse_float=lambda text: round(float(text), 9))
            lines = [json.dumps(case, ensure_ascii=False) for case in rounded]
        opening, closing = "{}" if isinstance(cases, dict) else "[]"
        sections.append(f'  "{key}": {opening}\n    ' + ",\n    ".join(lines) + f"\n  {closing}")
    return "{\n" + ",\n".join(sections) + "\n}\n"


if __name__ == "__main__":
    FILE.write_bytes(vectors_text().encode())
