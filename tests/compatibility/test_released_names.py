"""The names that released programs call. Add to these lists, and never change a line."""

import inspect
import re
from operator import attrgetter

import pytest

from forge import sky
from forge.diagnostics import Refusal
from tests.support import ROOT

SKY_SIGNATURES = """
air_at(town, map_name, sky, view, reduce_motion=False, loop_seconds=None)
AirFrame(clouds, stamps, flash)
cloud_degrees(zone, day)
cloud_velocity(air, degrees)
CloudShadow(x, y, opacity)
Conditions(state, before, fade, factor, overlay, cover, cloud_opacity)
daily_roll(zone, day)
Daylight(phase, before, fade, season, day, walker, veil)
Daylight.presence(self, phases)
Forecast(date, season, spells, cloud_degrees)
forecast_for(light, weather, zone, day)
instant_of(zone, day, minute=0)
light_at(light, zone, instant)
light_at_minute(light, minute, season)
light_between(light, before, phase, fade, season)
local_date(zone, instant)
luma(colour)
next_change(town, zone, instant)
particles_wanted(kind, fall, size_px, presence=1.0)
read_town(folder)
season_of(light, day)
ServerClock(zone, server_instant, monotonic_seconds)
ServerClock.now(self, monotonic_seconds)
Sky(date, seconds, light, weather, cloud_degrees)
Sky.place_light(self, outdoors=True)
sky_at(town, zone, instant, state=None)
Spell(from_hour, to_hour, state)
Stamp(sprite, frame, x, y, alpha=1.0, added=False)
walker_frame(town, animation, seconds, loop_seconds=None)
weather_at(light, weather, zone, instant)
weather_between(before, state, fade)
"""

WEB_EXPORTS = """
Painter ServerClock Walker airAt forecastFor instantOf loadBundle nextChange placeLight skyAt
"""


@pytest.mark.parametrize("line", SKY_SIGNATURES.strip().splitlines(), ids=lambda s: s.split("(")[0])
def test_forge_sky_adds_only_optional_arguments_at_the_end(line):
    name, arguments = line.removesuffix(")").split("(")
    released = arguments.split(", ")
    now = list(inspect.signature(attrgetter(name)(sky)).parameters.values())
    kept, added = now[: len(released)], now[len(released) :]

    assert name.split(".")[0] in sky.__all__
    assert [str(one.replace(annotation=one.empty)) for one in kept] == released
    assert all(one.kind == one.POSITIONAL_OR_KEYWORD for one in kept)
    assert all(one.default is not one.empty for one in added)


def test_a_refusal_has_a_message_and_a_hint():
    with pytest.raises(Refusal) as raised:
        sky.local_date("Europe/Londn", 0)

    assert "Europe/Londn" in raised.value.message
    assert "Europe/London" in raised.value.hint


def test_the_web_module_keeps_its_exports():
    source = (ROOT / "forge/runtime/web/forge.js").read_text(encoding="utf-8")
    lists = re.findall(r"^export \{(.*?)\} from", source, re.MULTILINE | re.DOTALL)
    exported = {entry.split()[-1] for names in lists for entry in names.strip(", \n").split(",")}

    assert set(WEB_EXPORTS.split()) <= exported
