"""Builds a pattern beside a road: a square, a park, a yard."""

from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Box, Land, PlacedHouse
from forge.scaffold.generate.patterns import Pattern, plans
from forge.scaffold.generate.roads import Road


def site_box(site: Pattern, road: Road, left: int) -> Box:
    top = road.least_side(left, left + site.width) - site.height
    return Box(left, top, site.width, site.height)


def build_site(
    land: Land, site: Pattern, road: Road, left: int, dice: Dice, with_rooms: bool = False
) -> Box:
    box = site_box(site, road, left)
    land.draw(left, box.y, site.rows)
    for x, character in enumerate(site.rows[-1], left):
        if character in ":=":
            road.lead_to(land, x, box.y + box.height, ord(character))
    for planned in site.buildings:
        plan, room = plans()[planned.plan], planned.room if with_rooms else None
        at = left + planned.at[0], box.y + planned.at[1]
        building = PlacedHouse(planned.name, dice.pick(planned.styles), planned.plan, at, room)
        land.build(building, plan.width, plan.height)
    return box
