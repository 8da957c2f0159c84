"""Particles, clouds, fog, smoke and walkers."""

from msgspec.structs import replace

from forge.bundle.sky import (
    SEASONS,
    Air,
    Clouds,
    Fog,
    Light,
    Particles,
    ReduceMotion,
    Smoke,
    Walker,
)
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.sky import AirSpec, ParticlesSpec, PresetName
from forge.compiler.sky_tables import vivid
from forge.compiler.sky_tables.presets import PARTICLES
from forge.compiler.sky_tables.values import changed, given, one_of
from forge.diagnostics import RecipePath, did_you_mean

_RANGES = {"speed_px": "speed", "degrees": "degrees", "alpha": "alpha"}  # field: its recipe key


def build_air(
    spec: AirSpec,
    preset: PresetName,
    is_vivid: bool,
    light: Light,
    sprites: list[str],
    report: Report,
) -> Air:
    phases = [phase.name for phase in light.phases]
    nights = [phase.name for phase in light.phases if phase.variant == "night"]
    not_nights = [name for name in phases if name not in nights]
    mornings = [name for name in phases if name == "morning"]
    _check_phases(spec, phases, report)
    if spec.splash_ticks == []:
        hint = "for no splashes, write `splashes: false` in the particles"
        report.error("empty-list", "`splash_ticks` is empty", ("air", "splash_ticks"), hint)

    defaults = _default_particles(nights, not_nights)
    particles = {}
    stronger = vivid.PARTICLES[preset] if is_vivid else {}
    for name in sorted(defaults.keys() | stronger.keys() | spec.particles.keys()):
        kind = changed(
            ParticlesSpec(sprite=name, phases=phases), defaults.get(name, ParticlesSpec())
        )
        for change in (PARTICLES[preset], stronger, spec.particles):
            kind = changed(kind, change.get(name, ParticlesSpec()))
        path = ("air", "particles", name)
        particles[name] = _particles(kind, path, report)
        if (sprite := particles[name].sprite) not in sprites:
            hint = did_you_mean(sprite, sprites) or "add it to `sprites`, or name another `sprite`"
            report.error(
                "unknown-sprite", f"there is no sprite '{sprite}'", (*path, "sprite"), hint
            )
    return Air(
        view_px=spec.view,
        particles=particles,
        splash_ticks=spec.splash_ticks or [3, 2, 2],
        clouds=changed(Clouds(speed_px=16.0, phases=not_nights), spec.clouds),
        fog=changed(Fog(opacity=0.7, sway_px=10.0, sway_seconds=16.0, phases=mornings), spec.fog),
        smoke=changed(Smoke(puffs=3, ticks=40, travel_px=(5.0, -18.0), opacity=0.8), spec.smoke),
        walker=changed(Walker(speed_px=60.0, walk_ticks=4, idle_ticks=24), spec.walker),
        reduce_motion=changed(ReduceMotion(share=1 / 3, speed=0.5), spec.reduce_motion),
    )


_PLAIN_PARTICLES = Particles(
    sprite="",
    count=0,
    density=2.6,
    budget=30,
    seasons=list(SEASONS),
    phases=[],
    area="view",
    speed_px=(14.0, 28.0),
    degrees=(80.0, 120.0),
    alpha=(1.0, 1.0),
    life_seconds=8.0,
    fade_seconds=0.5,
    sway_px=0.0,
    sway_seconds=4.0,
    breath_seconds=0.0,
    added=False,
    splashes=False,
    reduced="still",
)


def _default_particles(nights: list[str], not_nights: list[str]) -> dict[str, ParticlesSpec]:
    drifting = ParticlesSpec(count=14, phases=not_nights, degrees=(100.0, 140.0), sway_px=6.0)
    return {
        "rain": ParticlesSpec(
            budget=200,
            speed_px=868.0,
            degrees=116.6,
            life_seconds=0.301,
            fade_seconds=0.0,
            splashes=True,
            reduced="thinned",
        ),
        "snow": ParticlesSpec(density=3.0, budget=150, sway_px=4.0, reduced="thinned"),
        "leaves": replace(drifting, seasons=["autumn"]),
        "petals": replace(drifting, seasons=["spring"]),
        "fireflies": ParticlesSpec(
            count=10,
            budget=20,
            phases=nights,
            area="fireflies",
            speed_px=(2.0, 6.0),
            degrees=(0.0, 360.0),
            alpha=(0.0, 1.0),
            sway_px=3.0,
            breath_seconds=2.0,
            added=True,
        ),
    }


def _particles(spec: ParticlesSpec, path: RecipePath, report: Report) -> Particles:
    fields = given(spec)
    for name in _RANGES.keys() & fields.keys():
        value = fields[name]
        least, most = fields[name] = value if isinstance(value, tuple) else (value, value)
        if least > most:
            message = f"the least, {least:g}, is more than the most, {most:g}"
            report.error("backward-range", message, (*path, _RANGES[name]), "write [least, most]")
    return replace(_PLAIN_PARTICLES, **fields)


def _check_phases(spec: AirSpec, known: list[str], report: Report) -> None:
    lists: dict[RecipePath, list[str] | None] = {
        ("clouds",): spec.clouds.phases,
        ("fog",): spec.fog.phases,
    }
    lists |= {("particles", name): kind.phases for name, kind in spec.particles.items()}
    for path, names in lists.items():
        for index, name in enumerate(names or []):
            if name not in known:
                where = ("air", *path, "phases", index)
                report.error(
                    "unknown-phase", f"there is no phase '{name}'", where, one_of(name, known)
                )
