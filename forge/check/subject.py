"""What the rules look at, with the facts that several of them need worked out once."""

from functools import cached_property
from pathlib import Path

from msgspec import Struct

from forge.bundle.checks import RecipeFacts
from forge.bundle.model import Bundle
from forge.bundle.sky import SeasonName
from forge.check.cover import Cover, TileMasks, light_masks
from forge.check.geometry import Geometry, town_geometry
from forge.check.shading import ShadowAudit, TileJudge, audit_shadows
from forge.raster.bits import Bits


class OutputFile(Struct, frozen=True):
    """A file that the recipes make, beside the one on disk."""

    path: str
    built: bytes
    on_disk: bytes | None


class Recipes(Struct, frozen=True):
    """What is known only when the bundle was rebuilt from its recipes."""

    facts: RecipeFacts
    files: list[OutputFile]
    lock: OutputFile | None


class Subject:
    def __init__(
        self, bundle: Bundle, recipes: Recipes | None = None, folder: Path | None = None
    ) -> None:
        """`folder` is where the bundle was read from, if it was not built in memory."""
        self.folder = folder
        self.bundle = bundle
        self.town = bundle.town
        self.recipes = recipes or Recipes(RecipeFacts(), [], None)

    @cached_property
    def year(self) -> "list[tuple[SeasonName, Subject]]":
        """Summer first, then each painted season with its images in the place of summer's."""
        painted = [(name, Subject(self.bundle.in_season(name))) for name in self.town.seasons]
        return [("summer", self), *painted]

    @cached_property
    def geometries(self) -> dict[str, Geometry]:
        return town_geometry(self.town)

    @cached_property
    def shadows(self) -> dict[str, ShadowAudit]:
        judge = TileJudge(self.bundle)
        return {name: audit_shadows(geometry, judge) for name, geometry in self.geometries.items()}

    @cached_property
    def tile_masks(self) -> TileMasks:
        return TileMasks(self.bundle)

    @cached_property
    def covers(self) -> dict[str, Cover]:
        side, maps = self.town.tile_size, self.town.maps
        return {name: Cover(tile_map, side, self.tile_masks) for name, tile_map in maps.items()}

    @cached_property
    def sun_masks(self) -> Bits:
        assert self.town.sun
        return light_masks(self.bundle.images[self.town.sun.image], self.town.tile_size)

    @cached_property
    def lamp_masks(self) -> Bits:
        assert self.town.lamplight
        return light_masks(self.bundle.images[self.town.lamplight.image], self.town.tile_size)
