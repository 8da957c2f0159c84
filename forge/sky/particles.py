"""Rain, snow, leaves and the like. A particle has no state: its place follows from the time."""

import math
from collections.abc import Iterator

from msgspec import Struct

from forge.bundle.model import TICKS_PER_SECOND, Map, Rect, Town
from forge.bundle.sky import Fall, Particles
from forge.raster.hashing import chance, hash32
from forge.sky.beat import Beat, frame_at, whole
from forge.sky.colour import mix
from forge.sky.moment import Sky
from forge.sky.stamp import Stamp, centred, overlaps, stamp_rect

# A picture larger than both this and the game's view is several screens, each with the budget.
SCREEN_PX = (640, 480)
_DENSITY_AREA_PX = 10_000
_SMALL_PX = 32

# What each of a particle's chances decides.
_X, _Y, _SPEED, _DEGREES, _ALPHA, _SWAY, _FRAME = range(7)


def particles_wanted(
    kind: Particles, fall: Fall | None, size_px: tuple[int, int], presence: float = 1.0
) -> int:
    """How many particles an area asks for, before the budget and Reduce Motion."""
    falling = fall.density * size_px[0] * size_px[1] / _DENSITY_AREA_PX if fall else 0.0
    return whole(kind.count * presence + falling)


class _Life(Struct, frozen=True):
    """One flight of one particle."""

    kind: Particles
    key: int
    seconds: float
    speed: float

    def position(self, age: float, width: int, height: int) -> tuple[int, int]:
        kind, key = self.kind, self.key
        distance = mix(*kind.speed_px, chance(key, _SPEED)) * self.speed * age
        heading = math.radians(mix(*kind.degrees, chance(key, _DEGREES)))
        sway = kind.sway_px * math.sin(math.tau * (age / kind.sway_seconds + chance(key, _SWAY)))
        return (
            math.floor(chance(key, _X) * width + distance * math.cos(heading) + sway),
            math.floor(chance(key, _Y) * height + distance * math.sin(heading)),
        )

    def alpha(self, age: float) -> float:
        kind, share = self.kind, chance(self.key, _ALPHA)
        if kind.breath_seconds:
            share = 0.5 + 0.5 * math.sin(math.tau * (age / kind.breath_seconds + share))
        nearest_end = min(age, self.seconds - age)
        fade = min(nearest_end / kind.fade_seconds, 1.0) if kind.fade_seconds else 1.0
        return mix(*kind.alpha, share) * fade

    def frame(self, town: Town) -> int:
        return hash32(self.key, _FRAME) % len(town.sprites[self.kind.sprite].frames)


class Swarm(Struct, frozen=True):
    """One kind of particle on one map at one moment."""

    town: Town
    tile_map: Map
    name: str
    sky: Sky
    beat: Beat
    reduce_motion: bool

    @property
    def _kind(self) -> Particles:
        return self.town.air.particles[self.name]

    def flying(self, view: Rect) -> Iterator[Stamp]:
        kind = self._kind
        if kind.area == "fireflies":
            yield from self._in_rectangles(view)
        elif self.tile_map.outdoors:
            screen, near = self._screen(view), self._near(view)
            for life, _, age in self._lives(screen):
                frame, alpha = life.frame(self.town), life.alpha(age)
                for x, y in _wrapped(life.position(age, *screen), screen, near):
                    yield centred(self.town, kind.sprite, frame, x, y, alpha, kind.added)

    def splashes(self, view: Rect) -> Iterator[Stamp]:
        """Where each particle's last flight ended, while that is recent."""
        kind, time_scale = self._kind, self._time_scale
        if not (kind.splashes and kind.area == "view" and self.tile_map.outdoors and time_scale):
            return
        sprite = self.town.sprites["splash"]
        given = sprite.ticks or self.town.air.splash_ticks
        ticks = [given[min(frame, len(given) - 1)] for frame in range(len(sprite.frames))]
        screen = self._screen(view)
        for _, last, age in self._lives(screen):
            frame = frame_at(ticks, math.floor(age / time_scale * TICKS_PER_SECOND))
            if frame is not None:
                for x, y in _wrapped(last.position(last.seconds, *screen), screen, view):
                    stamp = centred(self.town, "splash", frame, x, y)
                    if self._may_splash(stamp_rect(self.town, stamp)):
                        yield stamp

    def _in_rectangles(self, view: Rect) -> Iterator[Stamp]:
        kind, side = self._kind, self.town.tile_size
        for column, row, columns, rows in self.tile_map.fireflies:
            left, top, width, height = column * side, row * side, columns * side, rows * side
            if not overlaps((left, top, width, height), view):
                continue
            for life, _, age in self._lives((width, height), column, row):
                frame = life.frame(self.town)
                _, _, sprite_width, sprite_height = self.town.sprites[kind.sprite].frames[frame]
                x, y = life.position(age, width, height)
                x, y = _bounced(x, width - sprite_width), _bounced(y, height - sprite_height)
                yield Stamp(kind.sprite, frame, left + x, top + y, life.alpha(age), kind.added)

    def _lives(self, size_px: tuple[int, int], *area: int) -> Iterator[tuple[_Life, _Life, float]]:
        """Each particle's flight, its flight before, and its age."""
        kind = self._kind
        fall = self.sky.weather.state.particles.get(self.name) if self.tile_map.outdoors else None
        speed = fall.speed if fall else 1.0
        seed = hash32(*self.name.encode(), *area)
        beat = self.beat.slowed(self._time_scale)
        seconds, repeats = beat.fit(kind.life_seconds), beat.repeats(kind.life_seconds)

        def life(index: int, flight: int) -> _Life:
            key = hash32(seed, index, flight % repeats if repeats else flight)
            return _Life(kind, key, seconds, speed)

        for index in range(self._count(fall, size_px)):
            flights = beat.seconds / seconds + chance(seed, index)
            flight = math.floor(flights)
            yield life(index, flight), life(index, flight - 1), (flights - flight) * seconds

    def _count(self, fall: Fall | None, size_px: tuple[int, int]) -> int:
        kind, light = self._kind, self.sky.light
        presence = light.presence(kind.phases) if light.season.name in kind.seasons else 0.0
        count = min(particles_wanted(kind, fall, size_px, presence), kind.budget)
        if self.reduce_motion and kind.reduced == "thinned":
            return whole(count * self.town.air.reduce_motion.share)
        return count

    @property
    def _time_scale(self) -> float:
        if not self.reduce_motion:
            return 1.0
        return self.town.air.reduce_motion.speed if self._kind.reduced == "thinned" else 0.0

    def _screen(self, view: Rect) -> tuple[int, int]:
        width, height = map(max, SCREEN_PX, self.town.air.view_px)
        return min(view[2], width), min(view[3], height)

    def _near(self, view: Rect) -> Rect:
        """A bank of mist must not vanish as its middle leaves the view. A flake may."""
        side = max(max(frame[2:]) for frame in self.town.sprites[self._kind.sprite].frames)
        reach = side // 2 if side > _SMALL_PX else 0
        return view[0] - reach, view[1] - reach, view[2] + 2 * reach, view[3] + 2 * reach

    def _may_splash(self, rect: Rect) -> bool:
        x, y, width, height = rect
        side = self.town.tile_size
        rows = slice(max(y, 0) // side, (y + height - 1) // side + 1)
        columns = slice(max(x, 0) // side, (x + width - 1) // side + 1)
        cells = self.tile_map.splash[rows, columns]
        return bool(cells.size and cells.all())


def _wrapped(
    position: tuple[int, int], screen: tuple[int, int], view: Rect
) -> Iterator[tuple[int, int]]:
    """The pattern repeats over the map, so it holds its place while the view scrolls."""
    left, top, width, height = view
    for y in range(top + (position[1] - top) % screen[1], top + height, screen[1]):
        for x in range(left + (position[0] - left) % screen[0], left + width, screen[0]):
            yield x, y


def _bounced(position: int, room: int) -> int:
    return room - abs(position % (2 * room) - room) if room > 0 else 0
