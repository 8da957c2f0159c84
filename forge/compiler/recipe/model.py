"""A whole project's recipes, merged and typed."""

from typing import Annotated, Literal

from msgspec import Meta, field

from forge.compiler.recipe.baked_light import LamplightSection, SunSection
from forge.compiler.recipe.checks import ChecksSpec
from forge.compiler.recipe.kit import Key, PaletteRamp, SheetSpec, StyleSpec, TileSpec
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.seasons import SeasonsSection
from forge.compiler.recipe.sky import AirSpec, LightSpec, WeatherSection, WetSpec
from forge.compiler.recipe.sprites import SpritesSection
from forge.compiler.recipe.tiled import TilesetsSection
from forge.compiler.recipe.values import Block, Colour, Name, Natural, Properties, Spec, doc

ExportName = Literal["tiled", "godot", "atlas", "phases", "premultiplied"]


class ShadowsSpec(Spec, frozen=True):
    """The widths of shadows, in pixels."""

    band: Annotated[Natural | None, doc("East of buildings. Default: 1/4 of a tile.")] = None
    wall_foot: Annotated[Natural | None, doc("South of walls. Default: 1/4 of a tile.")] = None
    eave: Annotated[Natural | None, doc("Below roofs. Default: 3/16 of a tile.")] = None


class AtlasSpec(Spec, frozen=True):
    """How tiles are packed."""

    max_side: Annotated[
        int, Meta(ge=64, le=16384, description="The most pixels a side of an atlas page.")
    ] = 4096


class Recipe(Spec, frozen=True):
    """A forge recipe file. Any file may hold any section, and named entries merge."""

    format: Annotated[int, Meta(ge=1, description="The version of the recipe format.")] = 1
    tile_size: Annotated[int, Meta(ge=4, le=256, description="A tile's side, in pixels.")] = 16
    ramps: Annotated[dict[Name, list[Colour] | PaletteRamp], doc("Colours, darkest first.")] = {}
    keys: Annotated[dict[Name, Key], doc("Characters and their colours, for drawings.")] = {}
    sheets: Annotated[dict[Name, SheetSpec], doc("Images and drawings, cut into cells.")] = {}
    tiles: Annotated[dict[Name, TileSpec], doc("What maps and buildings are made of.")] = {}
    styles: Annotated[dict[Name, StyleSpec], doc("The parts that plans are spelled in.")] = {}
    plans: Annotated[dict[Name, Block], doc("Plans that several buildings share.")] = {}
    tilesets: TilesetsSection = {}
    maps: Annotated[dict[Name, MapSpec], doc("Towns and rooms.")] = {}
    shadows: Annotated[ShadowsSpec, doc("The widths of shadows, in pixels.")] = ShadowsSpec()
    sun: SunSection = False
    lamplight: LamplightSection = False
    depth: Annotated[
        bool | None, doc("Sorts walkers by foot line. Default: with sun, lamplight or walk_behind.")
    ] = None
    seasons: SeasonsSection = False
    wet: Annotated[
        bool | WetSpec | None,
        doc("Wet ground and puddles in rain. Default: with `seasons`."),
    ] = None
    atlas: Annotated[AtlasSpec, doc("How tiles are packed.")] = AtlasSpec()
    light: Annotated[LightSpec, doc("The day and the seasons.")] = field(default_factory=LightSpec)
    weather: Annotated[WeatherSection | None, doc("A preset's name, or your own states.")] = None
    air: Annotated[AirSpec, doc("How rain, clouds and the like move.")] = field(
        default_factory=AirSpec
    )
    sprites: Annotated[SpritesSection | None, doc("Weather, air and walkers.")] = None
    checks: Annotated[ChecksSpec, doc("Settings for `forge check`.")] = field(
        default_factory=ChecksSpec
    )
    map_files: Annotated[bool, doc("Writes a file for each map, beside town.json.")] = False
    export: Annotated[list[ExportName], doc("Other tools' formats to write as well.")] = []
    properties: Properties = {}
