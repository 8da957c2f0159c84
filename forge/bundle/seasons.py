"""The record of town.json that holds the seasons: atlases with one layout.

Summer is the art as drawn, so it has no entry.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

PaintedSeason = Literal["spring", "autumn", "winter"]
PAINTED_SEASONS: tuple[PaintedSeason, ...] = get_args(PaintedSeason)

SeasonImages = Annotated[
    dict[PaintedSeason, dict[str, str]],
    Meta(description="By season: what takes the place of each atlas or light image."),
]


def season_file(image: str, season: PaintedSeason) -> str:
    stem, _, suffix = image.rpartition(".")
    return f"{stem}-{season}.{suffix}"
