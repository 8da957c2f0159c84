"""Tells a drawn house's roof from its walls."""

from collections import Counter, defaultdict

import numpy as np

from forge.compiler.kit.eave_line import find_eave
from forge.compiler.scene.instances import Members
from forge.serve.editing.glass import likely_glass
from forge.serve.editing.map_art import ArtTile, MapArt, TilesetTile

_STOREYS_OF_A_TOWER = 3


def guess_roof_rows(art: MapArt, house: Members) -> int:
    collage, side = art.collage(art.with_overlays(house)), art.side
    eave = find_eave(collage.paint, collage.solid, len(collage.paint))
    is_glazed = likely_glass(collage, side).any(axis=1)
    storeys = np.flatnonzero(np.diff(is_glazed.astype(np.int8), prepend=0) == 1)
    if len(storeys) >= _STOREYS_OF_A_TOWER:
        eave = min(eave, int(storeys[0]) - side // 2)
    return min(max((eave + side // 2) // side, 1), len(collage.paint) // side - 1)


def house_kinds(art: MapArt, house: Members, roof_rows: int) -> dict[ArtTile, str]:
    """A tile that is used both above and below the eave is what it is most often."""
    votes: dict[ArtTile, Counter[str]] = defaultdict(Counter)
    eave = int(house.y.min()) + roof_rows
    for piece, y in zip(house.piece.tolist(), house.y.tolist(), strict=True):
        if isinstance(tile := art.tile_of(piece), TilesetTile):
            votes[tile]["roof" if y < eave else "wall"] += 1
    return {tile: counts.most_common(1)[0][0] for tile, counts in votes.items()}
