"""A project that is large in maps and tiles instead of cells."""

import random
from pathlib import Path

TILES_A_ROOM = 25
_LETTERS = "abcdefghijklmnopqrstuvwxy"


def write_many_rooms(folder: Path, rooms: int) -> Path:
    """A street of houses. Each has a room of its own, with 25 tiles drawn for that room."""
    (folder / "town").mkdir(parents=True)
    (folder / "town/street.yaml").write_text(_street(rooms), encoding="utf-8")
    for number in range(rooms):
        (folder / f"town/room-{number}.yaml").write_text(_room(number), encoding="utf-8")
    return folder


def _tile(name: str, kind: str) -> str:
    chance = random.Random(name)
    rows = "".join(f"        {''.join(chance.choices('abc', k=16))}\n" for _ in range(16))
    return f"  {name}:\n    kind: {kind}\n    art:\n      key: stone\n      pixels: |\n{rows}"


def _grid(rows: list[str]) -> str:
    return "    grid: |\n" + "".join(f"      {row}\n" for row in rows)


def _street(rooms: int) -> str:
    houses = "".join(
        f"      house-{n}: {{style: hut, plan: hut, at: [{4 * n}, 0], to: room-{n}}}\n"
        for n in range(rooms)
    )
    return (
        'ramps: {stone: ["303040", "505060", "707080", "9090a0"]}\n'
        "keys: {stone: {a: stone/1, b: stone/2, c: stone/3}}\n"
        f"tiles:\n{''.join(_tile(kind, kind) for kind in ('ground', 'roof', 'wall', 'door'))}"
        "styles: {hut: {legend: {R: roof, W: wall, D: door}}}\n"
        "plans:\n  hut: |\n    RRR\n    WDW\n"
        'maps:\n  town:\n    arrival: [0, 3]\n    legend: {".": ground}\n'
        f"{_grid(['.' * 4 * rooms] * 4)}    buildings:\n{houses}"
    )


def _room(number: int) -> str:
    names = {letter: f"floor-{number}-{letter}" for letter in _LETTERS[:TILES_A_ROOM]}
    legend = ", ".join(f"{letter}: {name}" for letter, name in names.items())
    floor = ["W" + (_LETTERS * 2)[2 * row :][:14] + "W" for row in range(10)]
    return (
        f"tiles:\n{''.join(_tile(name, 'ground') for name in names.values())}"
        f"maps:\n  room-{number}:\n    outdoors: false\n    arrival: [7, 10]\n"
        f"    legend: {{W: wall, D: door, {legend}}}\n"
        f"{_grid(['W' * 16, *floor, 'W' * 7 + 'D' + 'W' * 8])}"
    )
