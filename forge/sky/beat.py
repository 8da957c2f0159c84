"""The time that moving things keep, which can be bent so that all of them loop."""

import math

from msgspec import Struct

from forge.bundle.model import HELD_TICKS, TICKS_PER_SECOND


def whole(value: float) -> int:
    """Halves round up, as in JavaScript; Python's `round` takes them to the even side."""
    return math.floor(value + 0.5)


class Beat(Struct, frozen=True):
    seconds: float
    loop_seconds: float | None = None

    def slowed(self, speed: float) -> "Beat":
        return Beat(self.seconds * speed, (self.loop_seconds or 0) * speed or None)

    def repeats(self, period: float) -> int | None:
        """How many times something of about this period happens in the loop."""
        return max(whole(self.loop_seconds / period), 1) if self.loop_seconds else None

    def fit(self, period: float) -> float:
        """The nearest period that divides the loop."""
        repeats = self.repeats(period)
        return self.loop_seconds / repeats if self.loop_seconds and repeats else period

    def tick(self, total_ticks: int) -> int:
        """The place in an animation that lasts `total_ticks`."""
        period = total_ticks / TICKS_PER_SECOND
        ticks = self.seconds * TICKS_PER_SECOND * (period / self.fit(period))
        return math.floor(ticks + 0.001) % total_ticks  # an instant holds 1/60 s only roughly

    def tile_frame(self, ticks: list[int]) -> int:
        """A loop has no place for an animation that stops, and shows where it has stopped."""
        if self.loop_seconds and HELD_TICKS in ticks:
            return ticks.index(HELD_TICKS)
        return frame_at(ticks, self.tick(sum(ticks))) or 0


def frame_at(ticks: list[int], tick: int) -> int | None:
    """The frame that shows at `tick`, given each one's time. None after the last."""
    for frame, length in enumerate(ticks):
        tick -= length
        if tick < 0:
            return frame
    return None
