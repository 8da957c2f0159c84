"""Between instants (Unix time, in seconds) and the wall clock of a zone."""

from bisect import bisect_left
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from msgspec import Struct

from forge.diagnostics import Refusal, did_you_mean

ONE_DAY = timedelta(days=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class ServerClock(Struct, frozen=True):
    """A server's time and zone, carried on by a monotonic clock, never the device's date."""

    zone: str
    server_instant: float
    monotonic_seconds: float  # what time.monotonic() read when the server's time arrived

    def now(self, monotonic_seconds: float) -> float:
        return self.server_instant + (monotonic_seconds - self.monotonic_seconds)


@cache
def load_zone(name: str) -> ZoneInfo:
    # The name is hashed, so only the exact spelling will do, also where file names ignore case.
    known = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    if name not in known:
        city = name.rpartition("/")[2].replace(" ", "_").casefold()
        same_city = [zone for zone in known if zone.casefold().endswith(f"/{city}")]
        # Among abbreviations a near spelling is another place: PST is not MST.
        like = [zone for zone in known if "/" in zone or zone.casefold() == name.casefold()]
        hint = did_you_mean(name, like)
        if same_city and name.casefold() not in map(str.casefold, known):
            hint = f"did you mean '{same_city[0]}'?"
        hint = hint or "give an IANA name, such as Europe/London or UTC"
        raise Refusal("unknown-zone", f"there is no time zone '{name}'", hint)
    # Not ZoneInfo(name), which prefers the system's rules, and those differ between machines.
    with files("tzdata").joinpath("zoneinfo", *name.split("/")).open("rb") as rules:
        return ZoneInfo.from_file(rules, key=name)


def local_date(zone: str, instant: float) -> date:
    return _wall_clock(zone, instant).date()


def local_minute(zone: str, instant: float) -> int:
    """What the zone's clock reads, in whole minutes after 00:00."""
    wall = _wall_clock(zone, instant)
    return wall.hour * 60 + wall.minute


def instant_of(zone: str, day: date, minute: int = 0) -> int:
    """The first instant at which the zone's clock reads `minute` after 00:00 on `day`, or later.

    So a time that occurs twice is the first of the two, and one that is skipped is the jump.
    """
    wall = datetime.combine(day, time()) + timedelta(minutes=minute)
    old, new = (int(wall.replace(tzinfo=load_zone(zone), fold=fold).timestamp()) for fold in (0, 1))
    skipped = range(new, old)  # empty unless the clock jumps over `wall`
    if not skipped:
        return old
    return new + bisect_left(skipped, wall, key=lambda instant: _wall_clock(zone, instant))


def _wall_clock(zone: str, instant: float) -> datetime:
    # Not fromtimestamp, which fails before 1970 on Windows and rounds up to the next microsecond.
    moment = _EPOCH + timedelta(seconds=instant // 1)
    return moment.astimezone(load_zone(zone)).replace(tzinfo=None)
