"""Tiled's files, in the terms of its JSON format. Fields that forge has no use for are left out."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from forge.bundle.game_data import EntityShape

Gid = Annotated[int, Meta(ge=0, le=2**32 - 1)]  # a tile of any of the map's tilesets, with flips
Count = Annotated[int, Meta(ge=0, le=2**28)]
Whole = Annotated[int, Meta(ge=-(2**28), le=2**28)]
Number = Annotated[float, Meta(ge=-(2**28), le=2**28)]
Colour = Annotated[str, Meta(pattern=r"^(#?([0-9a-fA-F]{2}){3,4})?\Z")]  # alpha comes first

MARKED_SHAPES: tuple[EntityShape, ...] = ("ellipse", "capsule", "point")


class TiledProperty(Struct, frozen=True):
    name: str
    value: Any = ""
    type: str = ""
    propertytype: str = ""
    member_type: str = field(default="", name="propertyType")  # the same, as a project spells it

    @property
    def custom_type(self) -> str:
        return self.propertytype or self.member_type


class TiledElement(Struct, frozen=True, kw_only=True):
    line: Count = 0  # known in XML only
    name: str = ""
    type: str = ""
    class_name: str = field(default="", name="class")
    properties: list[TiledProperty] | dict[str, Any] = []  # a dictionary before Tiled 1.2

    @property
    def entries(self) -> list[TiledProperty]:
        """Its own properties. `CustomTypes.values` adds those that it inherits."""
        if isinstance(self.properties, dict):
            return [TiledProperty(name, value) for name, value in self.properties.items()]
        return self.properties

    @property
    def own_class(self) -> str:
        return self.class_name


class TiledPlaceable(TiledElement, frozen=True, kw_only=True):
    """A tile or an object, whose class all versions but 1.9 store as `type`."""

    @property
    def own_class(self) -> str:
        return self.class_name or self.type

    @property
    def class_word(self) -> str:
        return self.own_class.lower()


class TiledPoint(Struct, frozen=True):
    x: Number
    y: Number


class TiledText(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    fontfamily: str = "sans-serif"
    pixelsize: Count = 16
    color: Colour = "#000000"
    wrap: bool = False
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikeout: bool = False
    kerning: bool = True
    halign: str = "left"
    valign: str = "top"


class TiledObject(TiledPlaceable, frozen=True, kw_only=True):
    id: Count = 0  # none before Tiled 0.11
    x: Number = 0
    y: Number = 0
    width: Number = 0
    height: Number = 0
    rotation: Number | None = None  # None: as its template
    visible: bool | None = None
    opacity: Annotated[float, Meta(ge=0, le=1)] | None = None
    gid: Gid = 0
    template: str | None = None
    ellipse: bool = False
    polygon: list[TiledPoint] = []
    polyline: list[TiledPoint] = []
    capsule: bool = False
    point: bool = False
    text: TiledText | None = None

    @property
    def shape(self) -> EntityShape | None:
        shapes: tuple[EntityShape, ...] = (*MARKED_SHAPES, "polygon", "polyline", "text")
        return next((shape for shape in shapes if getattr(self, shape)), None)


class TiledShapes(Struct, frozen=True):
    objects: list[TiledObject] = []


class TiledFrame(Struct, frozen=True):
    tileid: Count
    duration: Count


class TiledTile(TiledPlaceable, frozen=True, kw_only=True):
    id: Count = 0
    animation: list[TiledFrame] = []
    objectgroup: TiledShapes | None = None  # its collision shapes
    image: str | None = None  # in a collection of images, with the part of it that is meant
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    imagewidth: Count = 0
    imageheight: Count = 0


class TiledOffset(Struct, frozen=True):
    x: Whole = 0
    y: Whole = 0


class TiledTileset(TiledElement, frozen=True, kw_only=True):
    firstgid: Gid = 1
    source: str | None = None
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    image: str | None = None
    imagewidth: Count = 0  # these four as they were when Tiled saved it
    imageheight: Count = 0
    columns: Whole = 0
    tilecount: Whole = 0
    objectalignment: str = ""
    transparentcolor: Colour = ""
    tileoffset: TiledOffset = TiledOffset()
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tiles: list[TiledTile] | dict[Count, TiledTile] = []  # a dictionary before Tiled 1.2
    tileproperties: dict[Count, dict[str, Any]] = {}  # likewise


class TiledTemplate(Struct, frozen=True):
    object: TiledObject
    tileset: TiledTileset | None = None


class TiledChunk(Struct, frozen=True):
    x: Whole
    y: Whole
    width: Count
    height: Count
    data: list[Gid] | str


class TiledLayer(TiledElement, frozen=True, kw_only=True):
    visible: bool = True
    opacity: Annotated[float, Meta(ge=0, le=1)] = 1
    tintcolor: Colour = ""
    mode: str = "normal"
    offsetx: Number = 0
    offsety: Number = 0
    parallaxx: Number = 1
    parallaxy: Number = 1
    x: Number = 0
    y: Number = 0
    width: Count = 0
    height: Count = 0
    encoding: str = "csv"
    compression: str = ""
    data: list[Gid] | str | None = None
    chunks: list[TiledChunk] = []
    objects: list[TiledObject] = []
    draworder: str = "topdown"
    image: str | None = None
    transparentcolor: Colour = ""
    repeatx: bool = False
    repeaty: bool = False
    layers: "list[TiledLayer]" = []


class TiledMap(TiledElement, frozen=True, kw_only=True):
    orientation: str
    tilewidth: Count
    tileheight: Count
    width: Count = 0
    height: Count = 0
    infinite: bool = False
    backgroundcolor: Colour = ""
    renderorder: str = "right-down"
    tilesets: list[TiledTileset] = []
    layers: list[TiledLayer] = []


class TiledWorldMap(Struct, frozen=True, rename="camel"):
    file_name: str
    x: Number = 0
    y: Number = 0


class TiledWorldPattern(Struct, frozen=True, rename="camel"):
    regexp: str
    multiplier_x: Whole = 1
    multiplier_y: Whole = 1
    offset_x: Whole = 0
    offset_y: Whole = 0


class TiledWorld(Struct, frozen=True):
    maps: list[TiledWorldMap] = []
    patterns: list[TiledWorldPattern] = []


class TiledType(Struct, frozen=True, rename="camel"):
    """A class, which has members, or an enum, which has values."""

    name: str
    members: list[TiledProperty] = []
    use_as: list[str] | None = None
    values: list[str] = []
    values_as_flags: bool = False


class TiledProject(Struct, frozen=True, rename="camel"):
    property_types: list[TiledType] = []
