"""Marks out lots on the north side of every road, and builds on the least remote of them."""

from bisect import bisect

from msgspec import Struct

from forge.scaffold.generate.dice import Dice, Levels
from forge.scaffold.generate.land import PATH, PAVING, Box, Land, PlacedHouse, grown
from forge.scaffold.generate.patterns import Family, HousePlan, Pattern, Zone, patterns, plans
from forge.scaffold.generate.roads import Road
from forge.scaffold.generate.sites import build_site, site_box
from forge.scaffold.generate.zones import CENTRE, SUBURB, TOWN

_CELLS_A_BUILDING = 94
_BORDER = 4
_ROOFS = ("red", "red", "blue", "blue", "green", "green", "brown", "plum")
_DISTRICT_SIDE = 42
_TRIES = 8
_STUB_FENCES = {"+": "r", "++": "ff"}


class Lot(Struct):
    road: Road
    house: Box
    plan: HousePlan
    family: Family
    zone: Zone
    remoteness: int
    yard: Pattern | None = None


class Surveyor:
    def __init__(self, land: Land, roads: list[Road], remoteness: Levels, dice: Dice) -> None:
        self.lots: list[Lot] = []
        self._land, self._remoteness, self._dice = land, remoteness, dice
        self._claimed = land.taken | grown(land.water, 1)
        for road in roads:
            road.mark(self._claimed)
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
            previous, unbroken = None, 0
            while x < after - 2:
                lot = self._fit_house(road, x, after, previous)
                if lot is None:
                    x += 1
                    continue
                self.lots.append(lot)
                previous = lot.plan
                x += lot.house.width
                # The longer a terrace is, the likelier that it ends.
                unbroken += 1
                wants_yard = self._dice.percent(lot.zone.yard_percent + 25 * max(unbroken - 3, 0))
                gap = self._fit_yard(lot, x, after) if wants_yard else 0
                if gap := gap or self._dice.pick(lot.zone.gaps):
                    x, unbroken = x + gap, 0

    def _fit_house(self, road: Road, x: int, after: int, previous: HousePlan | None) -> Lot | None:
        dice, kerb = self._dice, road.side(x)
        if self._claimed[kerb - 3, x]:
            return None
        remoteness = int(self._remoteness[kerb - 2, x])
        zone, families = self._zones[bisect((CENTRE, TOWN, SUBURB), remoteness)]
        for _ in range(_TRIES):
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
        site = Pattern(self._dice.pick(lot.zone.yards))
        if x + site.width > after or not self._claim(site_box(site, lot.road, x)):
            return 0
        if "=" in site.grid and not lot.road.is_paved(x, x + site.width):
            return 1
        lot.yard = site
        return site.width

    def _claim(self, box: Box) -> bool:
        if not self._land.holds(box.grown(1)) or self._claimed[box.cells].any():
            return False
        self._claimed[box.cells] = True
        return True


def choose_lots(land: Land, lots: list[Lot], dice: Dice) -> list[Lot]:
    """As many as the map's size calls for: the least remote, and a few farms beyond them."""
    wanted = (land.width - 2 * _BORDER) * (land.height - 2 * _BORDER) // _CELLS_A_BUILDING
    ranks = [0 if _is_farm(lot, dice) else lot.remoteness + dice.below(8) for lot in lots]
    nearest = sorted(range(len(lots)), key=ranks.__getitem__)[: wanted - len(land.buildings)]
    return [lots[number] for number in sorted(nearest)]


def _is_farm(lot: Lot, dice: Dice) -> bool:
    """Only near a road that is there anyway, or near a lane's mouth."""
    road, x = lot.road, lot.house.x
    mouths = zip(road.parents, (road.start, road.end), strict=True)
    handy = road.through or any(parent and abs(x - end) < 12 for parent, end in mouths)
    return handy and dice.percent(5)


def build_houses(land: Land, lots: list[Lot], dice: Dice) -> None:
    districts = dice.speckle((land.height // _DISTRICT_SIDE + 2, land.width // _DISTRICT_SIDE + 2))
    style = ""
    for lot in lots:
        x, y, width, height = lot.house
        row, column = ((n + dice.below(10)) // _DISTRICT_SIDE for n in (y, x))
        style = _style(lot.family, _ROOFS[districts[row, column] % len(_ROOFS)], style, dice)
        land.build(PlacedHouse(lot.family.name, style, lot.plan.name, (x, y)), width, height)
        _lay_front(land, lot, dice)
        if lot.yard:
            build_site(land, lot.yard, lot.road, x + width, dice)


def _style(family: Family, roof: str, neighbour: str, dice: Dice) -> str:
    """Mostly the district's roof, and seldom the very style of the house next door."""
    local = [style for style in family.styles.get(roof, []) if style != neighbour]
    if local and dice.percent(74):
        return dice.pick(local)
    return dice.pick(dice.pick(list(family.styles.values())))


def _lay_front(land: Land, lot: Lot, dice: Dice) -> None:
    """The way from the door to the road, with a forecourt or a front garden."""
    left, top, width, height = lot.house
    step, road = top + height, lot.road
    if road.is_paved(left, left + width):
        for x in range(left, left + width):
            road.lead_to(land, x, step, PAVING)
        return
    kerb = road.least_side(left, left + width)
    if kerb > step:
        front, door = dice.pick(lot.zone.fronts) * width, lot.plan.door
        sides = front[:door], front[door + 1 : width]
        # A fence of one or two cells is only posts.
        land.draw(left, kerb - 1, [" ".join(_STUB_FENCES.get(side, side) for side in sides)])
    road.lead_to(land, left + lot.plan.door, step)


def lay_alleys(land: Land, lots: list[Lot], dice: Dice) -> None:
    """Short cuts between houses, from one street to the next."""
    for lot in lots:
        x = lot.house.x + lot.house.width
        y = lot.road.side(x)
        on_road = land.roads[y, x] and land.grid[y, x] in (PATH, PAVING)
        if on_road and dice.percent(22) and not land.roads[Box(x - 2, y - 5, 6, 2).cells].any():
            land.path_to_road(x, y - 1, -1, 12)
