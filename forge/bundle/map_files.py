"""The layout with a file for each map, in which town.json holds only what the maps share.

In memory there is one form of bundle: a town with all its maps, and one image of each light.
"""

from typing import Annotated

from msgspec import Meta

from forge.bundle.seasons import SeasonImages
from forge.bundle.values import Record

MAPS_FOLDER = "maps"

_EXPORTED_MAPS = (".tmj", ".tmx", ".tscn")


class MapHeader(Record, frozen=True):
    """What a map's own file holds beside the map. Paths start at town.json's folder."""

    format: Annotated[int, Meta(description="That of town.json.")]
    name: Annotated[str, Meta(description="The map's.")]
    files: Annotated[list[str], Meta(description="Every other file written for this map alone.")]
    checksums: Annotated[dict[str, str], Meta(description="The CRC-32 of each of them.")]
    images: Annotated[
        dict[str, str], Meta(description="The map's own image for each light that the town names.")
    ] = {}
    seasons: SeasonImages = {}

    @property
    def image_files(self) -> list[str]:
        looks = self.images, *self.seasons.values()
        return [file for images in looks for file in images.values()]


def map_file(stem: str) -> str:
    return f"{MAPS_FOLDER}/{stem}.json"


def is_map_file(path: str) -> bool:
    return path.startswith(f"{MAPS_FOLDER}/") and path.endswith(".json")


def map_image(file: str, image: str) -> str:
    """'maps/inn.json' and 'sun.png' give 'maps/inn.sun.png'. No two maps' images share a name."""
    return f"{file.removesuffix('.json')}.{image}"


def listing_file(path: str) -> str | None:
    """The map file that would list a path: one of its images, a copy of one, or its export."""
    folder, _, name = path.rpartition("/")
    if folder.rpartition("/")[2] == MAPS_FOLDER and name.endswith(".png"):
        return map_file(name.rsplit(".", 2)[0])
    return map_file(name.rpartition(".")[0]) if name.endswith(_EXPORTED_MAPS) else None
