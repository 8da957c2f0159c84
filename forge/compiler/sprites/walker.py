"""The built-in walker, and the animations that every walker has."""

from pathlib import Path

import numpy as np
import yaml
from msgspec import Struct, convert

from forge.compiler.sprites.built_in import colours_of
from forge.compiler.sprites.painted import Rgba
from forge.raster.arrays import Pixels

FACINGS = ("south", "west", "east", "north")
_WALK_FRAMES, _IDLE_FRAMES = 4, 2


class WalkerPart(Struct, frozen=True):
    characters: str
    colours: str


class WalkerDrawing(Struct, frozen=True):
    parts: dict[str, WalkerPart]
    pixels: dict[str, str]  # by facing: its frames side by side


def read_drawing() -> WalkerDrawing:
    text = Path(__file__).with_name("walker.yaml").read_text(encoding="utf-8")
    return convert(yaml.load(text, yaml.CBaseLoader), WalkerDrawing)


def paint_walker(drawing: WalkerDrawing, recoloured: dict[str, list[Rgba]]) -> list[Pixels]:
    key = np.zeros((128, 4), np.uint8)
    for name, part in drawing.parts.items():
        colours = recoloured.get(name) or colours_of(part.colours)
        for step, character in enumerate(part.characters):
            key[ord(character)] = colours[
                (2 * step + 1) * len(colours) // (2 * len(part.characters))
            ]
    frames: list[Pixels] = []
    for facing in FACINGS:
        block = drawing.pixels["west" if facing == "east" else facing]
        characters = np.frombuffer("".join(block.split()).encode(), np.uint8)
        strip = key[characters].reshape(block.count("\n"), _WALK_FRAMES + _IDLE_FRAMES, -1, 4)
        frames.extend((strip[:, :, ::-1] if facing == "east" else strip).swapaxes(0, 1).copy())
    return frames


def usual_animations(frame_count: int) -> dict[str, list[int]]:
    """Takes frames for a row a facing if they divide into four, or else for all facings alike."""
    rows = len(FACINGS) if frame_count % len(FACINGS) == 0 else 1
    row_length = frame_count // rows
    animations = {}
    for row, facing in enumerate(FACINGS):
        run = [row % rows * row_length + column for column in range(row_length)]
        has_idle = row_length == _WALK_FRAMES + _IDLE_FRAMES
        animations[f"walk-{facing}"] = run[:_WALK_FRAMES] if has_idle else run
        animations[f"idle-{facing}"] = run[_WALK_FRAMES:] if has_idle else run[:1]
    return animations
