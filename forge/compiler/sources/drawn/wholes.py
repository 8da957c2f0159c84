"""Makes an instance of each tile that was put on a map as a thing of its own."""

import numpy as np
from numpy.typing import NDArray

from forge.bundle.model import Layer
from forge.compiler.kit.pieces import is_any
from forge.compiler.recipe.baked_light import BodyFields
from forge.compiler.scene.instances import BUILDING, PROP, Instances
from forge.compiler.sources.drawn.kinds import BUILDING_KINDS
from forge.compiler.sources.drawn.links import pieces_on
from forge.compiler.sources.drawn.model import HOUSE_CLASSES, DrawnTile
from forge.compiler.sources.drawn.pictures import PictureTileset
from forge.compiler.sources.drawn.seams import TileSeams


class Wholes:
    def __init__(
        self, kinds: NDArray[np.uint8], bodies: list[BodyFields], seams: TileSeams
    ) -> None:
        """`kinds` and `bodies` are by piece id."""
        others = list(bodies)  # flat for all that no seam may join to its neighbours
        self._origins = np.full((len(kinds), 3), -1, np.intp)  # of pieces of wholes that stand
        self._sorts = np.full(len(seams.tiles), PROP, np.uint8)
        is_part, lies = is_any(kinds, *BUILDING_KINDS), is_any(kinds, "ground", "water", "decor")
        homes = {origin[0]: piece for piece, origin in seams.origins.items() if not any(origin[1:])}
        flat = BodyFields(shape="flat")
        for piece, origin in seams.origins.items():
            tile, body, home = seams.tiles[origin[0]].tile, bodies[piece], homes.get(origin[0], 0)
            if tile.is_whole or isinstance(tile.tileset, PictureTileset):
                others[piece] = flat
            if piece and tile.is_whole and body.shape != "flat":
                if body.raises_decor or not lies[home]:
                    self._origins[piece] = origin
                if is_part[home] or _is_house(tile):
                    self._sorts[origin[0]] = BUILDING
        self.is_of_a_tile = np.zeros(len(kinds), np.bool_)
        self.is_of_a_tile[[piece for piece in seams.origins if piece]] = True
        self.is_flat = np.array([body.shape == "flat" for body in others])
        self.is_raised = np.array([body.raises_decor for body in others])

    def added_to(self, others: Instances, layers: list[Layer]) -> Instances:
        stands = self._origins[:, 0] >= 0
        if not stands.any():
            return others
        pieces = pieces_on(layers, stands)
        tile, dx, dy = self._origins[pieces.piece].T
        placed = np.column_stack((pieces.y - dy, pieces.x - dx, tile))
        wholes, sample, number = np.unique(placed, return_index=True, return_inverse=True, axis=0)
        pieces.instance[:] = number.ravel()
        home = pieces.y[sample].astype(np.int32) * layers[0].rows.shape[1] + pieces.x[sample]
        return others.and_also(Instances(self._sorts[wholes[:, 2]], home, pieces))


def _is_house(tile: DrawnTile) -> bool:
    class_name, properties = tile.tileset.class_and_properties(tile.number)
    return class_name in HOUSE_CLASSES or str(properties.get("kind")).lower() in HOUSE_CLASSES
