"""The model of town.json. Field order here is key order in the file."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta, Struct, field

from forge.bundle.baked_light import Body, Flicker, GoesOut, LampHours, Lamplight, Sun
from forge.bundle.checks import Checks
from forge.bundle.game_data import DataGrid, Entity, WorldPlace
from forge.bundle.seasons import SeasonImages
from forge.bundle.sky import Air, Light, Phase, SeasonName, Weather
from forge.bundle.tile_names import recipe_name
from forge.bundle.values import AtCell, Record, Whole
from forge.bundle.values import Cell as Cell
from forge.bundle.values import Count as Count
from forge.bundle.values import Rect as Rect
from forge.bundle.wet import Wet
from forge.raster.arrays import Mask, Pixels, Rows

NEWEST_FORMAT = 2
TOWN_FILE = "town.json"
ATLAS_FILE = "town.png"
TICKS_PER_SECOND = 60
HELD_TICKS = 24 * 3600 * TICKS_PER_SECOND  # a frame on which a tile's animation stops
MAX_MAP_SIDE = 4096

Kind = Literal["ground", "water", "decor", "prop", "wall", "window", "door", "roof"]
Role = Literal["ground", "object", "overhead"]
Shade = Literal["foot", "eave", "band"]
Variant = Literal["day", "dusk", "night"]

Hex = Annotated[str, Meta(pattern="^[0-9a-fA-F]{6}$")]
Properties = Annotated[dict[str, Any], Meta(description="Free-form data from the recipe.")]
LayerName = Annotated[str, Meta(description="The layer after which it is drawn.")]
DayId = Annotated[Count, Meta(description="The overlay's tile id in the morning and by day.")]
DuskId = Annotated[Count, Meta(description="The overlay's tile id at dusk.")]
NightId = Annotated[Count, Meta(description="The overlay's tile id at night.")]


class Atlas(Record, frozen=True):
    image: Annotated[str, Meta(description="The PNG file that holds the tiles.")]
    columns: Annotated[Count, Meta(description="Tiles in a row of the image.")]
    margin: Annotated[Count, Meta(description="Pixels before the first tile.")]
    spacing: Annotated[Count, Meta(description="Pixels between tiles.")]
    premultiplied: Annotated[
        str | None, Meta(description="The folder with premultiplied copies of every image.")
    ] = None
    pages: Annotated[
        list[str], Meta(description="If one image is too small: all of them, with `image` first.")
    ] = []
    rows: Annotated[Count, Meta(description="Rows of tiles on each page but the last.")] = 0

    @property
    def images(self) -> list[str]:
        """By page."""
        return self.pages or [self.image]


class Animation(Record, frozen=True):
    frames: Annotated[list[Count], Meta(description="Tile ids, beginning with this tile's own.")]
    ticks: Annotated[list[Count], Meta(description="Each frame's time, in 60ths of a second.")]


class LitIds(Record, frozen=True):
    dusk: DuskId
    night: NightId


class PaneIds(Record, frozen=True):
    day: DayId
    dusk: DuskId
    night: NightId


class Tile(Struct, frozen=True, omit_defaults=True, kw_only=True):
    name: Annotated[str, Meta(description="The stable handle: ids may change between builds.")]
    kind: Annotated[
        Kind | None, Meta(description="Absent on the empty tile, overlays and overhanging art.")
    ] = None
    at: Annotated[Cell, Meta(description="Its top left pixel in the atlas.")]
    page: Annotated[Count, Meta(description="Which of the atlas's `pages` holds it.")] = 0
    base: Annotated[Count | None, Meta(description="The unshaded tile it came from.")] = None
    shades: Annotated[list[Shade], Meta(description="The shadows baked into it.")] = []
    ramps: Annotated[
        dict[Hex, list[str]],
        Meta(description="For each shaded colour that ramps disagree on, the ramps followed."),
    ] = {}
    band: Annotated[bool, Meta(description="False if a row that ends in it casts no band.")] = True
    blocks: Annotated[
        bool | None, Meta(description="Whether it blocks, where that overrides its kind.")
    ] = None
    stands: Annotated[
        bool | None, Meta(description="Whether it has a body, where that overrides its kind.")
    ] = None
    animation: Annotated[Animation | None, Meta(description="Its frames, if it moves.")] = None
    lit: Annotated[LitIds | None, Meta(description="Its lit overlays.")] = None
    panes: Annotated[PaneIds | None, Meta(description="Its pane overlays.")] = None
    properties: Properties = {}

    @property
    def recipe_name(self) -> str:
        """The entry of the recipes' `tiles` that this piece, frame or overlay was made from."""
        return recipe_name(self.name)


def format_for(tiles: list[Tile], has_map_files: bool = False) -> int:
    """The oldest format whose readers draw the bundle rightly."""
    return 2 if has_map_files or any(tile.page for tile in tiles) else 1


class Layer(Struct, frozen=True, omit_defaults=True, kw_only=True):
    name: Annotated[str, Meta(description="Unique within its map.")]
    role: Annotated[Role, Meta(description="Overhead layers are drawn over walkers.")]
    parts: Annotated[bool, Meta(description="True if it holds the parts of buildings.")] = False
    rows: Annotated[Rows, Meta(description="Tile ids, a list a row; 0 is transparent.")]


class Building(Record, frozen=True):
    at: Annotated[Cell, Meta(description="The plan's top left cell.")]
    plan: Annotated[list[str], Meta(description="A character a cell; '.' is not part of it.")]
    style: Annotated[str | None, Meta(description="The style that the plan is spelled in.")] = None
    band: Annotated[bool, Meta(description="False if it casts no band.")] = True
    properties: Properties = {}
    tile: Annotated[
        str | None, Meta(description="Its tile, if it is one picture. No eave is baked on those.")
    ] = None
    walk_behind: Annotated[
        list[Cell], Meta(description="Its cells of the map that block only if what they hide does.")
    ] = []


class BandCell(Record, frozen=True):
    at: AtCell
    building: Annotated[str, Meta(description="The building that casts it.")]


class LitCell(Record, frozen=True):
    at: AtCell
    layer: LayerName
    dusk: DuskId
    night: NightId
    goes_out: GoesOut = None


class PaneCell(Record, frozen=True):
    at: AtCell
    layer: LayerName
    day: DayId
    dusk: DuskId
    night: NightId


class Pool(Record, frozen=True):
    at: Annotated[Cell, Meta(description="The cell of the lamp or window that casts it.")]
    source: Annotated[Literal["lamp", "window"], Meta(description="What casts it.")]
    centre_px: Annotated[Cell, Meta(description="Its centre, in pixels of the map.")]
    size_px: Annotated[Cell, Meta(description="The size to stretch the glow sprite to.")]
    colour: Annotated[
        tuple[float, float, float], Meta(description="Red, green and blue to add, from 0 to 1.")
    ]
    from_px: Annotated[
        tuple[Whole, Whole, Whole] | None,
        Meta(description="With lamplight: the light's x and y on the ground, and its height."),
    ] = None
    goes_out: GoesOut = None


class Chimney(Record, frozen=True):
    at: AtCell
    at_px: Annotated[Cell, Meta(description="Where the smoke starts, in pixels of the map.")]


class Anchor(Record, frozen=True):
    name: Annotated[str, Meta(description="Its name in the tile's `anchors`.")]
    at: AtCell
    at_px: Annotated[Cell, Meta(description="Its place, in pixels of the map.")]


class Door(Record, frozen=True):
    at: AtCell
    building: Annotated[str | None, Meta(description="The building it belongs to.")] = None
    to: Annotated[str | None, Meta(description="The map it leads to; absent on scenery.")] = None
    arrive: Annotated[Cell | None, Meta(description="The cell where the walker lands.")] = None


class Expect(Record, frozen=True):
    """The counts that a map is held to."""

    shadow_cells: Annotated[Count | None, Meta(description="Cells of the ground band.")] = None
    shadow_pixels: Annotated[Count | None, Meta(description="Pixels the band changes.")] = None
    shadow_cells_on: Annotated[
        dict[str, Count], Meta(description="Band cells, by the name of their top tile.")
    ] = {}
    rows_ending_at: Annotated[
        dict[Kind, Count], Meta(description="Rows with no band, by the kind east of them.")
    ] = {}
    buildings: Annotated[Count | None, Meta(description="Buildings.")] = None
    building_rows: Annotated[Count | None, Meta(description="Rows of all buildings.")] = None
    lit_cells: Annotated[Count | None, Meta(description="Cells with a lit overlay.")] = None
    building_lit_cells: Annotated[Count | None, Meta(description="Lit cells on buildings.")] = None
    pools: Annotated[Count | None, Meta(description="Pools of light.")] = None
    lamps: Annotated[Count | None, Meta(description="Pools that lamps cast.")] = None
    chimneys: Annotated[Count | None, Meta(description="Chimneys.")] = None
    doors: Annotated[Count | None, Meta(description="Cells that lead to a map.")] = None


class Map(Struct, frozen=True, omit_defaults=True, kw_only=True):
    size: Annotated[Cell, Meta(description="Width and height, in cells.")]
    outdoors: Annotated[bool, Meta(description="False for a room, which takes no weather.")]
    arrival: Annotated[Cell | None, Meta(description="Where a walker starts.")] = None
    layers: Annotated[list[Layer], Meta(description="In drawing order.")]
    buildings: Annotated[dict[str, Building], Meta(description="By name.")]
    shadows: Annotated[list[BandCell], Meta(description="The cells of the ground band.")]
    lit: Annotated[list[LitCell], Meta(description="Overlays for dusk and night.")]
    panes: Annotated[list[PaneCell], Meta(description="Overlays that show the hour outside.")]
    pools: Annotated[list[Pool], Meta(description="Pools of light, on while the lamps are.")]
    chimneys: Annotated[list[Chimney], Meta(description="Where smoke rises.")]
    anchors: Annotated[list[Anchor], Meta(description="The tiles' other anchors.")]
    doors: Annotated[list[Door], Meta(description="Doors and exits.")]
    places: Annotated[dict[str, Rect], Meta(description="Named areas, as [x, y, w, h].")]
    fog: Annotated[list[Cell], Meta(description="Cells where morning fog gathers.")]
    fireflies: Annotated[list[Rect], Meta(description="Areas of fireflies, as [x, y, w, h].")]
    blocked: Annotated[Mask, Meta(description="A string a row: 1 where no walker can stand.")]
    splash: Annotated[Mask, Meta(description="A string a row: 1 where rain may splash.")]
    expect: Annotated[Expect, Meta(description="The counts that the map is held to.")]
    light: Annotated[
        Phase | None, Meta(description="A light of its own, which it keeps at every hour.")
    ] = None
    bodies: Annotated[list[Body], Meta(description="With sun or lamplight: all that stands.")] = []
    sun: Annotated[dict[str, Rows], Meta(description="Light tiles of the sun, by phase.")] = {}
    lamplight: Annotated[
        dict[LampHours, Rows],
        Meta(description="Light tiles until bedtime, and after it if they differ."),
    ] = {}
    flicker: Annotated[list[Flicker], Meta(description="The cells that fires light.")] = []
    feet: Annotated[
        dict[str, list[list[Count]]],
        Meta(description="Foot lines by layer. A row is [x, foot, ...]: from column x on."),
    ] = {}
    wet: Annotated[Rows | None, Meta(description="Light tiles of bare ground and puddles.")] = None
    closed: Annotated[
        list[Annotated[str, Meta(pattern="^[01]+$")]],
        Meta(description="A string a row: 1 where the map's own collision data blocks."),
    ] = []
    class_name: Annotated[str, Meta(description="Its class in its editor.")] = field(
        default="", name="class"
    )
    entities: Annotated[list[Entity], Meta(description="What the game places or watches.")] = []
    grids: Annotated[dict[str, DataGrid], Meta(description="An editor's grids of values.")] = {}
    layer_properties: Annotated[
        dict[str, dict[str, Any]], Meta(description="By a layer's name in its editor.")
    ] = {}
    world: Annotated[WorldPlace | None, Meta(description="Where it lies among others.")] = None
    properties: Properties = {}


class Sprite(Record, frozen=True):
    image: Annotated[str, Meta(description="The PNG file that holds its frames.")]
    frames: Annotated[list[Rect], Meta(description="Each frame's [x, y, w, h] in that image.")]
    animations: Annotated[
        dict[str, list[Count]], Meta(description="Named runs of frames, such as 'walk-south'.")
    ] = {}
    ticks: Annotated[
        list[Count], Meta(description="Each frame's time in 60ths of a second, if its art says.")
    ] = []


class ShadowWidths(Record, frozen=True):
    band: Annotated[Count, Meta(description="West columns that the ground band shades.")]
    wall_foot: Annotated[Count, Meta(description="Top rows that a wall's foot shades.")]
    eave: Annotated[Count, Meta(description="Top rows that an eave shades.")]
    off_ramp: Annotated[Hex, Meta(description="What a colour on no ramp is multiplied by.")]


class Town(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Everything that a game needs to run the town, beside its images."""

    format: Annotated[int, Meta(description="The version of this format.")]
    tile_size: Annotated[int, Meta(ge=1, le=256, description="A tile's side, in pixels.")]
    atlas: Annotated[Atlas, Meta(description="How the tiles lie in their image.")]
    files: Annotated[list[str], Meta(description="Every other file that the build wrote.")]
    tiles: Annotated[list[Tile], Meta(description="A tile's id is its place in this list.")]
    maps: Annotated[dict[str, Map], Meta(description="Towns and rooms, by name.")]
    map_files: Annotated[
        dict[str, str], Meta(description="If each map has a file, which `maps` then leaves to it.")
    ] = {}
    sprites: Annotated[dict[str, Sprite], Meta(description="Weather, air and walkers, by name.")]
    ramps: Annotated[dict[str, list[Hex]], Meta(description="Colours, darkest first.")]
    shadows: Annotated[ShadowWidths, Meta(description="How shadows were baked.")]
    light: Annotated[Light, Meta(description="The day and the seasons.")]
    weather: Annotated[Weather, Meta(description="The states and how they are drawn by lot.")]
    air: Annotated[Air, Meta(description="How rain, clouds, smoke and the like move.")]
    checks: Annotated[Checks, Meta(description="The project's settings for `forge check`.")]
    sun: Annotated[Sun | None, Meta(description="Present if shadows were cast.")] = None
    lamplight: Annotated[
        Lamplight | None, Meta(description="Present if it takes the place of the added pools.")
    ] = None
    seasons: SeasonImages = {}
    wet: Annotated[Wet | None, Meta(description="Present if rain wets the ground.")] = None
    properties: Properties = {}
    checksums: Annotated[
        dict[str, str], Meta(description="The CRC-32 of each file that a later build may remove.")
    ] = {}

    @property
    def twins(self) -> dict[str, str]:
        """For each atlas image of every season, the one with every colour one step down."""
        return record.shaded if (record := self.sun or self.wet) else {}

    @property
    def page_height(self) -> int:
        """Of each of the atlas's pages but the last."""
        return self.atlas.rows * (self.tile_size + self.atlas.spacing)

    def corner(self, tile_id: int) -> Cell:
        """A tile's top left pixel in `Bundle.atlas`, and in every atlas of that layout."""
        tile = self.tiles[tile_id]
        return tile.at[0], tile.at[1] + tile.page * self.page_height


class Bundle(Struct, frozen=True, dict=True):
    """town.json with the decoded images that it names."""

    town: Town
    images: dict[str, Pixels]

    @property
    def atlas(self) -> Pixels:
        """The pages, one below the other."""
        return self.atlas_as({})

    def in_season(self, season: SeasonName) -> "Bundle":
        """With that season's images under the names of summer's, twins and light tiles too."""
        if season == "summer" or not (others := self.town.seasons.get(season)):
            return self
        if season not in self._seasons:
            twins = self.town.twins
            names = others | {twins[own]: twins[others[own]] for own in others if own in twins}
            swapped = {name: self.images[other] for name, other in names.items()}
            self._seasons[season] = Bundle(self.town, self.images | swapped)
        return self._seasons[season]

    @cached_property
    def _seasons(self) -> "dict[SeasonName, Bundle]":
        return {}

    def atlas_as(self, twins: Mapping[str, str]) -> Pixels:
        """The same, with other images in the place of the pages that `twins` names."""
        names = tuple(twins.get(name, name) for name in self.town.atlas.images)
        if len(names) == 1:
            return self.images[names[0]]
        if names not in self._stacks:
            self._stacks[names] = np.concatenate([self.images[name] for name in names])
        return self._stacks[names]

    @cached_property
    def _stacks(self) -> dict[tuple[str, ...], Pixels]:
        return {}

    def tile_pixels(self, tile_id: int) -> Pixels:
        x, y = self.town.corner(tile_id)
        side = self.town.tile_size
        return self.atlas[y : y + side, x : x + side]

    def sprite_frames(self, name: str) -> list[Pixels]:
        sprite = self.town.sprites[name]
        image = self.images[sprite.image]
        return [image[y : y + h, x : x + w] for x, y, w, h in sprite.frames]
