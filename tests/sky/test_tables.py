# ruff: noqa: E501
import re

import pytest
from msgspec.structs import replace

from forge.bundle.sky import Fall, Wash
from forge.diagnostics import Failure
from tests.sky.yard import sky_of, yard
from tests.support import ROOT

PAGES = [(ROOT / "docs" / name).read_text("utf-8") for name in ("light.md", "weather-presets.md")]
EXAMPLES = re.findall(r"```yaml\n(.*?)```", "".join(PAGES), re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_every_example_in_the_docs_builds_and_changes_something(example):
    changed, usual = yard(example).town, yard().town
    assert any(getattr(changed, k) != getattr(usual, k) for k in ("light", "weather", "air", "wet"))


@pytest.mark.parametrize("preset", ["daily", "hourly"])
def test_a_preset_can_be_written_in_a_recipe(preset):
    (written,) = (example for example in EXAMPLES if example.startswith(f"# The {preset} preset"))
    own, named = yard(written).town, yard(f"weather: {preset}").town
    assert (own.weather.preset, named.weather.preset) == (None, preset)
    assert (replace(own.weather, preset=preset), own.air) == (named.weather, named.air)


def test_the_hourly_preset_has_upright_rain():
    streak = yard("weather: hourly").sprite_frames("rain")[0][..., 3]
    assert streak.any(axis=0).sum() == 1
    assert yard().sprite_frames("rain")[0][..., 3].any(axis=0).sum() > 5


def test_a_state_of_the_preset_keeps_what_is_not_changed():
    settings = """
        weather:
          preset: daily
          states: [clear, overcast, {name: rain, cover: wet}, heavy_rain, snow]
    """
    rain = yard(settings).town.weather.states[2]
    assert (rain.cover, rain.factor) == (Wash("5b9bd5", 0.15), 13 / 16)
    assert rain.particles == {"rain": Fall(2.6, 1)}


def test_phases_can_be_moved_added_and_removed():
    settings = """
        light:
          phases:
            morning: none
            night: {from: 21:15}
            witching: {from: 0:00, tint: [0.4, 0.4, 0.8], variant: night}
    """
    town = yard(settings).town
    listed = [(phase.name, phase.from_minute, phase.lamps) for phase in town.light.phases]
    assert listed == [
        ("witching", 0, True),
        ("day", 540, False),
        ("dusk", 1020, True),
        ("night", 1275, True),
    ]
    assert town.air.particles["fireflies"].phases == ["witching", "night"]
    assert (town.air.clouds.phases, town.air.fog.phases) == (["day", "dusk"], [])


def test_intensity_scales_an_overlay():
    settings = "weather: {states: [{name: haze, weights: 100, intensity: 0.5, overlay: {colour: clay/1, alpha: 0.4}}]}"
    overlay = sky_of(yard(settings).town, state="haze").weather.overlay
    assert overlay == (0xB4 / 255, 0x46 / 255, 0x3C / 255, 0.2)


@pytest.mark.parametrize(
    ("settings", "rule", "said", "at"),
    [
        ("weather: {states: [{name: a, weights: 60}, {name: b, weights: 30}]}", "weather-weights", "add up to 90", "["),
        ("weather: {preset: daily, states: [clear, overcast, rain, heavy_rain]}", "weather-weights", "70 in winter", "["),
        ("weather: {states: []}", "weather-weights", "add up to 0", "["),
        ("weather: {states: [clear]}", "weather-weights", "name the `preset`", "clear"),
        ("weather: {preset: daily, states: [claer]}", "weather-weights", "'clear'?", "claer"),
        ("weather: {states: [{name: a, weights: 50}, {name: a, weights: 50}]}", "duplicate-state", "twice", "{name: a, weights: 50}]"),
        ("weather: {states: [{name: a, weights: 100, hours: [5, 2]}]}", "weather-hours", "least", "[5"),
        ("weather: {states: [{name: a, weights: 50, hours: [1, 2]}, {name: b, weights: 50}]}", "weather-hours", "no `hours`", "{name: b"),
        ("weather: {states: [{name: a, weights: 100, particles: {rian: {}}}]}", "unknown-particles", "'rain'?", ""),
        ("weather: {flashes: {per_second: 3.5}}", "flash-rate", "WCAG", "3.5"),
        ("weather: {flashes: {per_second: 0}}", "flash-rate", "flashes: false", "0"),
        ("light: {phases: {dusk: {from: 5pm}}}", "bad-time", "HH:MM", "5pm"),
        ("light: {phases: {dusk: {from: 19:45}}}", "short-phase", "15 minutes", "19:45"),
        ("light: {phases: {dusk: {from: 20:00}}}", "short-phase", "both begin", "20:00"),
        ("light: {phases: {day: {from: 10:00}}, fade_minutes: 200}", "short-phase", "lower", "200"),
        ("light: {phases: {nihgt: {lamps: no}}}", "incomplete-phase", "'night'?", ""),
        ("light: {phases: {noon: none}}", "unknown-phase", "to remove", "none"),
        ("light: {phases: {morning: none, day: none, dusk: none, night: none}}", "no-phases", "keep one", ""),
        ("light: {seasons: {summer: {months: [6, 7]}}}", "season-months", "month 8", ""),
        ("light: {seasons: {winter: {months: [12, 1, 2, 2]}}}", "season-months", "month 2", ""),
        ("air: {fog: {phases: [mornign]}}", "unknown-phase", "'morning'?", "mornign"),
        ("air: {particles: {rain: {speed: [9, 1]}}}", "backward-range", "least", "[9"),
        ("air: {particles: {ash: {count: 3}}}", "unknown-sprite", "'ash'", ""),
    ],
)  # fmt: skip
def test_a_fault_is_explained_where_it_is(settings, rule, said, at):
    with pytest.raises(Failure) as failure:
        yard(settings)
    (found,) = failure.value.diagnostics
    assert found.rule == rule
    assert said in f"{found.message} {found.hint}"
    assert found.position.file.endswith("sky.yaml")
    assert settings[found.position.column - 1 :].startswith(at)
