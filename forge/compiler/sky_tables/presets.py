"""The two weather presets, in the terms that recipes use. See docs/weather-presets.md."""

from forge.compiler.recipe.sky import (
    FallSpec,
    ParticlesSpec,
    PresetName,
    StateSpec,
    WashSpec,
    WeightsSpec,
)

COVERS = {"wet": WashSpec("5b9bd5", 0.15), "snow": WashSpec("ffffff", 0.2)}
CLOUD_OPACITY, CLOUD_OPACITY_UNDER_SUN = 0.55, 0.3

_DAILY = (
    StateSpec("clear", WeightsSpec(55, 65, 45, 40), forecast="Clear skies tomorrow."),
    StateSpec(
        "overcast",
        WeightsSpec(25, 20, 30, 30),
        factor=0.9,
        cloud_opacity=0.8,
        forecast="A grey day tomorrow.",
    ),
    StateSpec(
        "rain",
        WeightsSpec(20, 10, 20, 0),
        factor=13 / 16,
        particles={"rain": FallSpec()},
        forecast="Rain tomorrow. Take a coat.",
    ),
    StateSpec(
        "heavy_rain",
        WeightsSpec(0, 5, 5, 0),
        factor=0.75,
        particles={"rain": FallSpec(density=6.25)},
        forecast="A downpour tomorrow. Bring the washing in.",
    ),
    StateSpec(
        "snow",
        WeightsSpec(0, 0, 0, 30),
        particles={"snow": FallSpec()},
        forecast="Snow tomorrow. Wrap up warm.",
    ),
)

_HOURLY = (
    StateSpec("clear", WeightsSpec(30, 40, 20, 15), (6, 24), forecast="Clear skies tomorrow."),
    StateSpec(
        "cloudy",
        WeightsSpec(25, 15, 25, 15),
        (4, 12),
        factor=0.9,
        overlay=WashSpec("333344", 0.05),
        forecast="Some cloud tomorrow.",
    ),
    StateSpec(
        "overcast",
        WeightsSpec(15, 10, 20, 15),
        (3, 8),
        factor=0.8,
        overlay=WashSpec("333344", 0.12),
        cloud_opacity=0.8,
        forecast="A grey day tomorrow.",
    ),
    StateSpec(
        "rain",
        WeightsSpec(20, 10, 20, 5),
        (2, 6),
        overlay=WashSpec("223344", 0.15),
        cover="wet",
        particles={"rain": FallSpec()},
        tags=["seek shelter", "umbrellas"],
        forecast="Rain tomorrow. Take a coat.",
    ),
    StateSpec(
        "storm",
        WeightsSpec(5, 5, 5, 0),
        (1, 3),
        overlay=WashSpec("112233", 0.25),
        cover="wet",
        particles={"rain": FallSpec(times=5.0, speed=1.5)},
        flash=True,
        tags=["all indoors"],
        forecast="A storm tomorrow. Close the shutters.",
    ),
    StateSpec(
        "thunder",
        WeightsSpec(0, 15, 0, 0),
        (1, 2),
        overlay=WashSpec("223344", 0.2),
        particles={"rain": FallSpec()},
        flash=True,
        forecast="Thunder tomorrow.",
    ),
    StateSpec(
        "fog",
        WeightsSpec(5, 5, 10, 10),
        (2, 6),
        overlay=WashSpec("ddddee", 0.35),
        tags=["slow walk"],
        forecast="Fog tomorrow. Mind your step.",
    ),
    StateSpec(
        "snow",
        WeightsSpec(0, 0, 0, 25),
        (3, 10),
        overlay=WashSpec("ccddee", 0.08),
        cover="snow",
        particles={"snow": FallSpec()},
        tags=["winter clothes"],
        forecast="Snow tomorrow. Wrap up warm.",
    ),
    StateSpec(
        "blizzard",
        WeightsSpec(0, 0, 0, 15),
        (1, 4),
        overlay=WashSpec("eeeeff", 0.3),
        cover="snow",
        particles={"snow": FallSpec(times=8.0, speed=3.0)},
        tags=["all indoors"],
        forecast="A blizzard tomorrow. Stay by the fire.",
    ),
)

STATES: dict[PresetName, tuple[StateSpec, ...]] = {"daily": _DAILY, "hourly": _HOURLY}

# What a preset changes in the air's default particles.
PARTICLES: dict[PresetName, dict[str, ParticlesSpec]] = {
    "daily": {},
    "hourly": {
        "rain": ParticlesSpec(
            density=6.25,
            speed_px=(400.0, 600.0),
            degrees=(85.0, 95.0),
            alpha=(0.3, 0.6),
            life_seconds=2.0,
        ),
        "snow": ParticlesSpec(speed_px=(30.0, 80.0), degrees=(70.0, 110.0), alpha=(0.6, 1.0)),
        "petals": ParticlesSpec(
            speed_px=(20.0, 50.0), degrees=(60.0, 120.0), alpha=(0.5, 0.8), life_seconds=12.0
        ),
        "leaves": ParticlesSpec(
            speed_px=(15.0, 40.0), degrees=(50.0, 130.0), alpha=(0.6, 0.9), life_seconds=15.0
        ),
        "fireflies": ParticlesSpec(speed_px=(5.0, 15.0), life_seconds=20.0),
    },
}
