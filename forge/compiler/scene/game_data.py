"""What a map holds for the game, beside its picture."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from forge.bundle.game_data import DataGrid, Entity, WorldPlace
from forge.raster.arrays import Mask


class CollisionSource(Struct, frozen=True):
    """Something on a map that could say what blocks."""

    names: tuple[str, ...]  # by any of which a recipe asks for it
    called: str  # such as "the layer 'Walls'"
    is_evident: bool  # `collision: true` takes it, and a map that leaves it unused is told
    closed: Callable[[], Mask]  # by cell of the map


class GameData(Struct, frozen=True):
    entities: list[Entity] = []
    grids: dict[str, DataGrid] = {}
    layer_properties: dict[str, dict[str, Any]] = {}
    world: WorldPlace | None = None
    collision_sources: list[CollisionSource] = []  # beside the entities
    has_collision_layer: bool = False  # which blocks without being asked
    class_name: str = ""
    closed: Mask | None = None  # by the sources that the recipe chose
