"""What `vivid` changes in the presets, so that each weather looks like its name."""

from msgspec.structs import replace

from forge.compiler.recipe.sky import FallSpec, ParticlesSpec, PresetName, StateSpec, WashSpec

SPRITES = ("driving-rain", "driving-snow")

_OVERCAST = StateSpec("overcast", factor=0.86, overlay=WashSpec("7c8496", 0.16), cloud_opacity=0.2)
_RAIN = StateSpec(
    "rain",
    factor=0.82,
    overlay=WashSpec("4a5c78", 0.14),
    cloud_opacity=0.12,
    particles={"rain": FallSpec(density=6.25)},
)
_SNOW = StateSpec(
    "snow",
    factor=0.97,
    overlay="none",
    cloud_opacity=0.1,
    particles={"snow": FallSpec(density=9.0)},
)
_CLEAR = StateSpec("clear", cloud_opacity=0.15)

STATES: dict[PresetName, tuple[StateSpec, ...]] = {
    "daily": (
        _CLEAR,
        _OVERCAST,
        _RAIN,
        StateSpec(
            "heavy_rain",
            factor=0.7,
            overlay=WashSpec("3c4c68", 0.22),
            cloud_opacity=0.12,
            particles={"rain": FallSpec(density=22.0)},
        ),
        _SNOW,
    ),
    "hourly": (
        _CLEAR,
        StateSpec("cloudy", factor=0.97, cloud_opacity=0.8),
        _OVERCAST,
        replace(_RAIN, particles={"rain": FallSpec(density=10.0)}),
        StateSpec(
            "storm",
            factor=0.7,
            overlay=WashSpec("2c3c54", 0.28),
            cloud_opacity=0.3,
            particles={"driving-rain": FallSpec()},
        ),
        StateSpec(
            "thunder",
            factor=0.72,
            overlay=WashSpec("2e2858", 0.24),
            cloud_opacity=1.0,
            particles={"rain": FallSpec(density=18.0, speed=1.5)},
        ),
        StateSpec(
            "fog",
            factor=0.94,
            overlay=WashSpec("a8b0c2", 0.34),
            cloud_opacity=0.0,
            particles={"mist": FallSpec()},
        ),
        _SNOW,
        StateSpec(
            "blizzard",
            factor=0.84,
            overlay=WashSpec("d4dcee", 0.26),
            cloud_opacity=0.0,
            particles={
                "driving-snow": FallSpec(),
                "mist": FallSpec(density=0.7, speed=30.0),
                "snow": FallSpec(density=10.0, speed=3.0),
            },
        ),
    ),
}

_BUDGETS = {"rain": ParticlesSpec(budget=700), "snow": ParticlesSpec(budget=320)}
PARTICLES: dict[PresetName, dict[str, ParticlesSpec]] = {
    "daily": _BUDGETS,
    "hourly": _BUDGETS
    | {
        "driving-rain": ParticlesSpec(
            density=30.0,
            budget=950,
            speed_px=(800.0, 1000.0),
            degrees=135.0,
            alpha=(0.35, 0.9),
            life_seconds=0.4,
            fade_seconds=0.0,
            splashes=True,
            reduced="thinned",
        ),
        "driving-snow": ParticlesSpec(
            density=30.0,
            budget=950,
            speed_px=(260.0, 440.0),
            degrees=(158.0, 165.0),
            alpha=(0.5, 1.0),
            life_seconds=2.0,
            fade_seconds=0.2,
            reduced="thinned",
        ),
        "mist": ParticlesSpec(
            sprite="fog",
            density=2.0,
            budget=64,
            speed_px=(3.0, 8.0),
            degrees=(172.0, 180.0),
            alpha=(0.4, 0.8),
            life_seconds=16.0,
            fade_seconds=5.0,
        ),
    },
}
