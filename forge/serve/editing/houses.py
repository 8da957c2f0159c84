"""Tells a drawn house's roof from its walls."""

from collections import Counter, defaultdict

import numpy as np

from forge.compiler.kit.eave_line import find_eave
from forge.compiler.scene.instances import Members
from forge.serve.editing.glass import likely_glass
from forge.serve.editing.map_art import ArtTile, MapArt, TilesetTile

_STOREYS_OF_A_TOWER = 3


def looks_like_a_house(art: MapArt, whole: Members) -> bool:
    """Large, nearly filling its rectangle, and standing on a straight foot."""
    is_floor = [art.tile_of(piece) in art.floor_tiles for piece in whole.piece.tolist()]
    if sum(is_floor) * 4 > len(is_floor):
        return False
    solid, side = art.collage(whole).solid, art.side
    ys, xs = np.nonzero(solid)
    if not len(ys):
        return False
    width, height = int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1
    foot = int(solid[max(ys.max() - side * 3 // 8, 0)].sum())  # above any steps and posts
    is_large = width * 2 > side * 5 and height * 4 > side * 9
    return is_large and len(ys) * 5 >= width * height * 4 and foot * 5 >= width * 4


def guess_roof_rows(art: MapArt, house: Members) -> int:
    collage, side = art.collage(art.with_overlays(house)), art.side
    eave = find_eave(collage.paint, collage.solid, len(collage.paint))
    is_glazed = likely_glass(collage, side).any(axis=1)
    storeys = np.flatnonzero(np.diff(is_glazed.astype(np.int8), prepend=0) == 1)
    if len(storeys) >= _STOREYS_OF_A_TOWER and storeys[-1] - storeys[0] >= 2 * side:
        eave = min(eave, int(storeys[0]) - side // 2)
    else:  # a pale ridge is not all of a roof
        eave = max(eave, len(collage.paint) * 2 // 5)
    return min(max((eave + side // 2) // side, 1), len(collage.paint) // side - 1)


def house_kinds(art: MapArt, house: Members, roof_rows: int) -> dict[ArtTile, str]:
    """A tile that is used both above and below the eave is what it is most often."""
    votes: dict[ArtTile, Counter[str]] = defaultdict(Counter)
    eave = int(house.y.min()) + roof_rows
    for piece, y in zip(house.piece.tolist(), house.y.tolist(), strict=True):
        tile = art.tile_of(piece)
        if isinstance(tile, TilesetTile) and tile not in art.floor_tiles:
            votes[tile]["roof" if y < eave else "wall"] += 1
    return {tile: counts.most_common(1)[0][0] for tile, counts in votes.items()}
