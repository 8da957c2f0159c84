"""Marks out lots on the north side of every road, and builds on the least remote of them."""

from bisect import bisect

from msgspec import Struct

from forge.scaffold.generate.dice import Dice, Levels
from forge.scaffold.generate.land import Box, Building, Land, grown
from forge.scaffold.generate.patterns import Family, Plan, Rows, Zone, pattern_rows, patterns, plans
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.zones import CENTRE, SUBURB, TOWN

_CELLS_A_BUILDING = 94
_BORDER = 4
_ROOFS = ("red", "blue", "red", "green", "blue", "brown", "plum")
_DISTRICT_SIDE = 36
_TRIES = 4


class Lot(Struct):
    road: Road
    house: Box
    plan: Plan
    family: Family
    zone: Zone
    remoteness: int
    yard: tuple[int, int, Rows] | None = None


class Surveyor:
    def __init__(self, land: Land, roads: list[Road], remoteness: Levels, dice: Dice) -> None:
        self.lots: list[Lot] = []
        self._land, self._remoteness, self._dice = land, remoteness, dice
        self._claimed = land.taken | grown(land.water, 1)
        for road in roads:
            for span in road.open_spans():
                for box in road.boxes(*span):
                    self._claimed[box.cells] = True
        families = patterns().families
        self._zones = [
            (
                zone,
                [families[name] for name, weight in zone.families.items() for _ in range(weight)],
            )
            for zone in patterns().zones
        ]

    def mark_out(self, road: Road) -> None:
        for x, after in road.open_spans():
            previous = None
            while x < after - 2:
                lot = self._fit_house(road, x, after, previous)
                if lot is None:
                    x += 1
                    continue
                self.lots.append(lot)
                previous = lot.plan
                x += lot.house.width
                x += self._fit_yard(lot, x, after) or self._dice.pick(lot.zone.gaps)

    def _fit_house(self, road: Road, x: int, after: int, previous: Plan | None) -> Lot | None:
        dice, kerb = self._dice, road.side(x)
        if self._claimed[kerb - 3, x]:
            return None
        remoteness = int(self._remoteness[kerb - 2, x])
        zone, families = self._zones[bisect((CENTRE, TOWN, SUBURB), remoteness)]
        for attempt in range(_TRIES):
            family = dice.pick(families)
            plan = plans()[dice.pick(family.plans)]
            if plan is previous or x + plan.width > after:
                continue
            front = road.least_side(x, x + plan.width)
            for setback in range(dice.pick(zone.setbacks), -1, -1):
                house = Box(x, front - setback - plan.height, plan.width, plan.height)
                if self._claim(house._replace(height=plan.height + setback)):
                    return Lot(road, house, plan, family, zone, remoteness)
        return None

    def _fit_yard(self, lot: Lot, x: int, after: int) -> int:
        """Returns its width."""
        if not self._dice.percent(lot.zone.yard_percent):
            return 0
        rows = pattern_rows(self._dice.pick(lot.zone.yards))
        width, height = len(rows[0]), len(rows)
        if x + width > after:
            return 0
        y = lot.road.least_side(x, x + width) - height
        if not self._claim(Box(x, y, width, height)):
            return 0
        lot.yard = x, y, rows
        return width

    def _claim(self, box: Box) -> bool:
        if not self._land.holds(box.grown(1)) or self._claimed[box.cells].any():
            return False
        self._claimed[box.cells] = True
        return True


def choose_lots(land: Land, lots: list[Lot], dice: Dice) -> list[Lot]:
    """As many as the map's size calls for: the least remote, and a few farms beyond them."""
    wanted = (land.width - 2 * _BORDER) * (land.height - 2 * _BORDER) // _CELLS_A_BUILDING
    ranks = [0 if dice.percent(2) else lot.remoteness + dice.below(16) for lot in lots]
    nearest = sorted(range(len(lots)), key=ranks.__getitem__)[: wanted - len(land.buildings)]
    return [lots[number] for number in sorted(nearest)]


def build_houses(land: Land, lots: list[Lot], dice: Dice) -> None:
    districts = dice.speckle((land.height // _DISTRICT_SIDE + 2, land.width // _DISTRICT_SIDE + 2))
    previous = ""
    for lot in lots:
        x, y, _, _ = lot.house
        row, column = ((n + dice.below(12)) // _DISTRICT_SIDE for n in (y, x))
        local = lot.family.styles.get(_ROOFS[districts[row, column] % len(_ROOFS)])
        style = dice.pick(local) if local and dice.percent(75) else previous
        if style == previous:
            style = dice.pick(dice.pick(list(lot.family.styles.values())))
        previous = style
        land.buildings.append(Building(lot.family.name, style, lot.plan.name, (x, y)))
        land.built[lot.house.cells] = land.taken[lot.house.cells] = True
        _lay_front(land, lot, dice)
        if lot.yard:
            land.draw(*lot.yard)


def _lay_front(land: Land, lot: Lot, dice: Dice) -> None:
    """The way from the door to the road, with a forecourt or a front garden."""
    left, top, width, height = lot.house
    door, step, road = left + lot.plan.door, top + height, lot.road
    if lot.remoteness < CENTRE and road.width > 1:
        for x in range(left, left + width):
            land.lay_path(Box(x, step, 1, road.side(x) - step))
        road.stops += [left, left + width - 1]
        return
    kerb = road.least_side(left, left + width)
    if kerb > step:
        front = dice.pick(lot.zone.fronts) * width
        land.draw(left, kerb - 1, [front[:width]])
    land.lay_path(Box(door, step, 1, road.side(door) - step))
    road.stops.append(door)
