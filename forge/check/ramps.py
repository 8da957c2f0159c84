"""What the format says that shading does to one pixel. A pixel is the number 0xrrggbbaa."""

from forge.bundle.model import Tile, Town


class RampSteps:
    def __init__(self, town: Town) -> None:
        self._off_ramp = bytes.fromhex(town.shadows.off_ramp)
        self._below: dict[int, list[tuple[str, int]]] = {}  # a ramp's name, and its step below
        for name, colours in town.ramps.items():
            steps = [int(colour, 16) for colour in colours]
            for step, colour in enumerate(steps):
                self._below.setdefault(colour, []).extend([(name, steps[step - 1])] if step else [])

    def shades_of(self, pixel: int, tile: Tile) -> list[int]:
        """All that shading may turn it into: several, where a tile follows several ramps."""
        colour, alpha = divmod(pixel, 256)
        if not alpha:
            return [pixel]
        if colour not in self._below:
            pairs = zip(colour.to_bytes(3), self._off_ramp, strict=True)
            return [int.from_bytes([*((c * m + 127) // 255 for c, m in pairs), alpha])]
        steps = self._below[colour]
        for shared, followed in tile.ramps.items():
            if int(shared, 16) == colour:
                steps = [step for step in steps if step[0] in followed] or steps
        return [below * 256 + alpha for _, below in steps] or [pixel]
