"""Writes a finished map as a recipe that people can read and edit."""

from collections import Counter
from textwrap import indent

from forge.bundle.model import Cell
from forge.scaffold.generate.land import Land
from forge.scaffold.generate.patterns import read_data


def town_recipe(land: Land, arrival: Cell, seed: int) -> str:
    options = f"--generate {land.width}x{land.height} --seed {seed}"
    lines = [
        f"# Begun by `forge init {options}`, and yours to edit.",
        "checks:",
        "  severity: {unused: off}  # the whole kit is here, whether or not this town shows it all",
        "",
        "maps:",
        "  town:",
        "    ground: lawn",
        f"    arrival: {list(arrival)}",
        "",
        indent(read_data("legend.yaml"), "    "),
        "    grid: |",
        *(f"      {row.tobytes().decode()}" for row in land.grid),
        "",
        "    # From north to south. A door opens once its building has a room to lead `to`.",
        "    buildings:",
        *_building_lines(land),
        "",
        "    places:",
        *(f"      {name}: {list(box)}" for name, box in land.places.items()),
    ]
    if land.ponds:
        lines.append("    fog:")
        lines += [f"      - [{x + w // 2}, {y + h // 2}]" for x, y, w, h in land.ponds]
        lines.append("    fireflies:")
        lines += [f"      - {list(box)}" for box in land.ponds]
    return "\n".join(lines) + "\n"


def _building_lines(land: Land) -> list[str]:
    counts: Counter[str] = Counter()
    lines = []
    for building in sorted(land.buildings, key=lambda building: building.at[::-1]):
        counts[building.name] += 1
        fields = f"style: {building.style}, at: {list(building.at)}, plan: {building.plan}"
        room = f", to: {building.room}" if building.room else ""
        lines.append(f"      {building.name}-{counts[building.name]}: {{{fields}{room}}}")
    return lines
