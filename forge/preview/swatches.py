"""What a contact sheet shows: every look of every tile and sprite, with its caption."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from forge.bundle.model import Bundle, Cell, Town, Variant
from forge.bundle.tile_names import unmarked
from forge.compositor.blend import composite, tinted
from forge.raster.arrays import Pixels

_TITLE = re.compile(r"^[^/]*(?:/in-[^/]+)?")  # a style's recolouring gets a card of its own
_CELL = re.compile(r"/cell-([0-9]+)-([0-9]+)(?=/|$)")
_FRAME = re.compile(r"/frame-[0-9]+$")

Look = dict[Cell, int]  # tile ids by their place in the art


class Swatch(Struct, frozen=True):
    pixels: Pixels
    caption: str
    variant: str = ""  # the shadows or the hour


class Card(Struct, frozen=True):
    title: str
    section: str
    swatches: list[Swatch]


def tile_cards(bundle: Bundle) -> list[Card]:
    """A card for each entry of the recipes' `tiles`. Large art is put back together."""
    tiles = bundle.town.tiles
    baked: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for tile_id, tile in enumerate(tiles):
        if tile.base is not None:
            baked[tile.base]["+".join(tile.shades)] = tile_id
    swatches: defaultdict[str, list[Swatch]] = defaultdict(list)
    kinds: dict[str, str] = {tile.recipe_name: tile.kind for tile in tiles if tile.kind}
    for tile_map in bundle.town.maps.values():
        kinds |= {one.tile: "building" for one in tile_map.buildings.values() if one.tile}
    for name, look in _looks(bundle.town).items():
        title = _TITLE.findall(name)[0]
        caption = name[len(title) + 1 :]
        art = _assembled(bundle, look)
        swatches[title].append(Swatch(art, caption))
        for shades in sorted({shades for tile_id in look.values() for shades in baked[tile_id]}):
            shaded = {cell: baked[tile_id].get(shades, tile_id) for cell, tile_id in look.items()}
            swatches[title].append(Swatch(_assembled(bundle, shaded), "", f"+{shades}"))
        swatches[title].extend(_overlaid(bundle, look, art))
    return [
        Card(title, kinds.get(title.partition("/")[0], "other"), shown)
        for title, shown in swatches.items()
    ]


def sprite_cards(bundle: Bundle) -> list[Card]:
    """Frames come in the order of their animations, and then any that are in none."""
    cards = []
    for name, sprite in bundle.town.sprites.items():
        frames = bundle.sprite_frames(name)
        animated = {frame for run in sprite.animations.values() for frame in run}
        runs = sprite.animations | {"": [n for n in range(len(frames)) if n not in animated]}
        swatches = [
            Swatch(frames[frame], str(frame) if len(frames) > 1 else "", "" if step else run_name)
            for run_name, run in runs.items()
            for step, frame in enumerate(run)
        ]
        cards.append(Card(name, "sprites", swatches))
    return cards


def _overlaid(bundle: Bundle, look: Look, art: Pixels) -> Iterator[Swatch]:
    """The art in the tint of each hour that it has overlays for, under those overlays."""
    tints = {phase.variant: phase.tint for phase in bundle.town.light.phases}
    variants: tuple[Variant, ...] = ("day", "dusk", "night")
    for variant in variants:
        picture, has_overlay = tinted(art, tints.get(variant, (1, 1, 1))), False
        for field in ("lit", "panes"):
            overlay = {
                cell: getattr(getattr(bundle.town.tiles[tile_id], field), variant, 0)
                for cell, tile_id in look.items()
            }
            if any(overlay.values()):
                picture, has_overlay = composite(picture, _assembled(bundle, overlay)), True
        if has_overlay:
            yield Swatch(picture, "", variant)


def _assembled(bundle: Bundle, look: Look) -> Pixels:
    side = bundle.town.tile_size
    columns, rows = (max(axis) + 1 for axis in zip(*look, strict=True))
    picture = np.zeros((rows * side, columns * side, 4), np.uint8)
    for (x, y), tile_id in look.items():
        picture[y * side : (y + 1) * side, x * side : (x + 1) * side] = bundle.tile_pixels(tile_id)
    return picture


def _looks(town: Town) -> dict[str, Look]:
    """Unshaded art by its name without the cell. A frame has the cells that stand still too."""
    homes: dict[str, int] = {}
    others: defaultdict[str, Look] = defaultdict(dict)
    for tile_id, tile in enumerate(town.tiles):
        if tile_id and unmarked(tile.name) == tile.name:
            if found := _CELL.search(tile.name):
                others[_CELL.sub("", tile.name)][int(found[1]), int(found[2])] = tile_id
            else:
                homes[tile.name] = tile_id
    sightings = _sightings(town) if others else {}
    looks = {}
    for name in sorted(homes | others, key=_natural_order):
        still = _FRAME.sub("", name)
        look = others.get(still, {}) | others.get(name, {})
        if home := homes.get(name, homes.get(still)):
            look[_home_cell(town, look, sightings.get(still))] = home
        looks[name] = look
    return looks


def _sightings(town: Town) -> dict[str, tuple[str, Cell]]:
    """A map and a cell where each piece of art lies."""
    sightings = {}
    for map_name, tile_map in town.maps.items():
        for layer in tile_map.layers:
            spots = np.full(len(town.tiles), -1)
            spots[layer.rows.ravel()] = np.arange(layer.rows.size)
            for tile_id in np.flatnonzero(spots >= 0).tolist():
                y, x = divmod(int(spots[tile_id]), tile_map.size[0])
                sightings[_art_name(town, tile_id)] = map_name, (x, y)
    return sightings


def _home_cell(town: Town, others: Look, sighting: tuple[str, Cell] | None) -> Cell:
    """The `@` cell's name does not say where in the art it lies, but a map that uses it does."""
    if not others:
        return 0, 0
    columns, rows = (max(axis) + 1 for axis in zip(*others, strict=True))
    free = [(x, y) for y in range(rows + 1) for x in range(columns + 1) if (x, y) not in others]
    votes: Counter[Cell] = Counter()
    if sighting:
        map_name, (x, y) = sighting
        cells = {_art_name(town, tile_id): cell for cell, tile_id in others.items()}
        left, top = max(x - columns, 0), max(y - rows, 0)
        for layer in town.maps[map_name].layers:
            for (dy, dx), tile_id in np.ndenumerate(layer.rows[top : y + rows, left : x + columns]):
                if cell := cells.get(_art_name(town, int(tile_id))):
                    votes[cell[0] + x - left - dx, cell[1] + y - top - dy] += 1
    # With no map to go by: a gap in the art, as low and as central as the default footprint's.
    return max(
        free,
        key=lambda at: (
            votes[at],
            at[0] < columns and at[1] < rows,
            at[1],
            -abs(2 * at[0] + 1 - columns),
        ),
    )


def _art_name(town: Town, tile_id: int) -> str:
    return _FRAME.sub("", unmarked(town.tiles[tile_id].name))


def _natural_order(name: str) -> list[str]:
    """So that variant-10 comes after variant-9, and a look's frames directly after it."""
    padded = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(8), name)
    return padded.replace("/frame-", "/ ").replace("/variant-", "/!").split("/")
