"""What a generated town promises, worked out from its bundle alone."""

import numpy as np

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
BRIDGES = ("bridge-across", "bridge-down")


def holding(town, *names):
    """The cells of the map `town` with one of these tiles in any layer."""
    wanted = np.array([tile.recipe_name in names for tile in town.tiles])
    return np.logical_or.reduce([wanted[layer.rows] for layer in town.maps["town"].layers])


def cells(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


def reached(starts, allowed):
    found = set(starts) & allowed
    pending = list(found)
    while pending:
        x, y = pending.pop()
        for cell in ((x + dx, y + dy) for dx, dy in SIDES):
            if cell in allowed and cell not in found:
                found.add(cell)
                pending.append(cell)
    return found


def groups(allowed):
    left = set(allowed)
    while left:
        group = reached([min(left)], left)
        left -= group
        yield group


def faults(town):
    return [*road_faults(town), *water_faults(town)]


def road_faults(town):
    place = town.maps["town"]
    roads = cells(holding(town, "path", "paving", "steps", *BRIDGES) & ~place.blocked)
    doors = {door.at for door in place.doors}
    walked = reached([place.arrival], roads - doors)
    if {door.building for door in place.doors} != set(place.buildings):
        yield "a building has no door"
    for x, y in sorted(doors):
        if (x, y + 1) not in walked:
            yield f"no road leads to the door at {x, y}"
    for group in groups(roads - walked - doors):
        yield f"the road at {min(group)} is cut off"
    for group in groups(cells(holding(town, "paving"))):
        if len(group) < 4:
            yield f"lone paving at {min(group)}"


def water_faults(town):
    width, height = town.maps["town"].size
    wet = holding(town, "water", "waterfall")
    # A river is three cells wide if a raft of 3x3 cells can float down it.
    window = np.lib.stride_tricks.sliding_window_view(np.pad(wet, 1, mode="edge"), (3, 3))
    afloat = cells(window.all(axis=(2, 3)))
    rivers = [group for group in groups(cells(wet)) if any(y == 0 for _, y in group)]
    if not rivers:
        yield "there is no river"
    for river in rivers:
        course = reached({(x, y) for x, y in river if y == 0}, afloat)
        if not any(y == height - 1 for _, y in course):
            yield f"the river at {min(river)} is broken or too narrow"
        if not river & cells(holding(town, *BRIDGES)):
            yield f"the river at {min(river)} has no bridge"
    roads = holding(town, "path", "steps") & ~holding(town, *BRIDGES)
    for name, (dx, dy) in zip(BRIDGES, ((1, 0), (0, 1)), strict=True):
        for deck in groups(cells(holding(town, name))):
            (left, top), (right, bottom) = min(deck), max(deck)
            ends = (left - dx, top - dy), (right + dx, bottom + dy)
            if len(deck) != (right - left + 1) * (bottom - top + 1):
                yield f"the bridge at {left, top} is not straight"
            elif not all(0 <= x < width and 0 <= y < height and roads[y, x] for x, y in ends):
                yield f"the bridge at {left, top} does not join two roads"
