"""Makes a map of towns, rivers and country from a seed, as recipes on the sample's kit."""

from collections.abc import Callable
from itertools import pairwise

from forge.bundle.model import MAX_MAP_SIDE
from forge.diagnostics import Refusal
from forge.scaffold.generate import country, lots, network, planting, squares, terraces, waters
from forge.scaffold.generate.dice import Dice
from forge.scaffold.generate.land import Land, grown
from forge.scaffold.generate.patterns import read_data
from forge.scaffold.generate.recipe_text import town_recipe
from forge.scaffold.generate.roads import finish_roads
from forge.scaffold.generate.zones import CENTRE, TOWN, measure_remoteness

LEAST_WIDTH, LEAST_HEIGHT = 64, 48
STEPS = 8


def generate(
    width: int, height: int, seed: int, advance: Callable[[], None] = lambda: None
) -> dict[str, bytes]:
    """The files to add to the kit. `advance` is called `STEPS` times."""
    land, dice = Land(width, height), Dice(seed)

    guides = network.sketch_highways(land, dice)
    rivers = waters.dig_rivers(land, dice)
    centres = squares.site_squares(land, guides, dice)
    reserved = squares.reserved_for(centres, land)
    waters.dig_brooks(land, rivers, guides, reserved, dice)
    highways = network.plan_highways(land, guides, reserved, dice)
    for highway in highways:
        highway.lay(land)
    squares.build_squares(land, centres, highways, dice)
    remoteness = measure_remoteness(land, centres, dice)
    for highway in highways:
        highway.plan_paving(remoteness, CENTRE)
    advance()

    planner = network.Planner(land, remoteness, dice)
    for upper, lower in pairwise([None, *highways, None]):
        planner.fill_band(upper, lower)
    roads = [*planner.streets, *planner.avenues, *highways]  # each before its parents
    advance()

    surveyor = lots.Surveyor(land, roads, remoteness, dice)
    for road in (*highways, *planner.streets):
        surveyor.mark_out(road)
    advance()
    chosen = lots.choose_lots(land, surveyor.lots, dice)
    lots.build_houses(land, chosen, dice)
    advance()

    for road in roads:
        road.lay(land)
    for road in roads:
        road.lay_bridges(land)
    terraces.cut_steps(land)
    lots.lay_alleys(land, chosen, dice)
    planting.light_roads(land, roads[::-1])
    advance()

    wild = dice.hills(land.shape, 40, 48) // 2 + remoteness // 2 > 172
    country.lay_gardens(land, [lot.house for lot in chosen], dice)
    country.dig_ponds(land, dice)
    country.lay_fields(land, ~wild & (remoteness >= TOWN), dice)
    advance()
    planting.plant_woods(land, ~grown(land.built, 1), dice)
    planting.plant_greens(land, dice)
    waters.dress_waters(land, dice)
    finish_roads(land, dice)
    advance()

    text = town_recipe(land, (centres[0].x, centres[0].y), seed)
    advance()
    kit = {f"recipes/{name}": read_data(name).encode() for name in ("farm.yaml", "houses.yaml")}
    return kit | {"town/town.yaml": text.encode()}


def refuse_bad_size(width: int, height: int) -> None:
    if not (LEAST_WIDTH <= width <= MAX_MAP_SIDE and LEAST_HEIGHT <= height <= MAX_MAP_SIDE):
        hint = f"give a size from {LEAST_WIDTH}x{LEAST_HEIGHT} to {MAX_MAP_SIDE}x{MAX_MAP_SIDE}"
        raise Refusal("bad-option", f"cannot generate a map of {width}x{height} cells", hint)
