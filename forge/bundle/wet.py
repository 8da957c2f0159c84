"""The record of town.json that holds wet ground: a grid of light tiles for each map outdoors."""

from typing import Annotated

from msgspec import Meta

from forge.bundle.sky import Rgb, SeasonName, Share
from forge.bundle.values import Record

WET_FILE = "wet.png"

WetMinutes = Annotated[int, Meta(ge=1, le=720)]


class Wet(Record, frozen=True):
    image: Annotated[
        str,
        Meta(
            description="Light tiles: opaque on bare ground, and red where that is drawn above the "
            "ground's layers. In a puddle, green is its depth and blue is how much it mirrors."
        ),
    ]
    weather: Annotated[dict[str, Share], Meta(description="How wet each state makes the ground.")]
    seasons: Annotated[list[SeasonName], Meta(description="Those in which no snow hides it.")]
    soak_minutes: Annotated[WetMinutes, Meta(description="From dry to a wetness of 1.")]
    dry_minutes: Annotated[WetMinutes, Meta(description="From a wetness of 1 to dry.")]
    sky: Annotated[Rgb, Meta(description="What puddles mirror, before the light.")]
    shaded: Annotated[
        dict[str, str], Meta(description="If the town has no `sun`: the twins that it would list.")
    ] = {}
