"""Tiled's files, in the terms of its JSON format. Fields that forge has no use for are left out."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

Gid = Annotated[int, Meta(ge=0, le=2**32 - 1)]  # a tile of any of the map's tilesets, with flips
Count = Annotated[int, Meta(ge=0, le=2**28)]
Whole = Annotated[int, Meta(ge=-(2**28), le=2**28)]
Number = Annotated[float, Meta(ge=-(2**28), le=2**28)]
Colour = Annotated[str, Meta(pattern=r"^(#?([0-9a-fA-F]{2}){3,4})?\Z")]  # alpha comes first


class TiledProperty(Struct, frozen=True):
    name: str
    value: Any = ""


class TiledElement(Struct, frozen=True, kw_only=True):
    line: Count = 0  # known in XML only
    name: str = ""
    type: str = ""
    class_name: str = field(default="", name="class")
    properties: list[TiledProperty] | dict[str, Any] = []  # a dictionary before Tiled 1.2

    @property
    def values(self) -> dict[str, Any]:
        if isinstance(self.properties, dict):
            return dict(self.properties)
        return {entry.name: entry.value for entry in self.properties}

    @property
    def class_word(self) -> str:
        """The class of a tile or an object, which all versions but 1.9 store as `type`."""
        return (self.class_name or self.type).lower()


class TiledFrame(Struct, frozen=True):
    tileid: Count
    duration: Count


class TiledTile(TiledElement, frozen=True, kw_only=True):
    id: Count = 0
    animation: list[TiledFrame] = []
    image: str | None = None  # in a collection of images, with the part of it that is meant
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0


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
    transparentcolor: Colour = ""
    tileoffset: TiledOffset = TiledOffset()
    tilerendersize: str = "tile"
    tiles: list[TiledTile] | dict[Count, TiledTile] = []  # a dictionary before Tiled 1.2
    tileproperties: dict[Count, dict[str, Any]] = {}  # likewise


class TiledObject(TiledElement, frozen=True, kw_only=True):
    x: Number = 0
    y: Number = 0
    width: Number = 0
    height: Number = 0
    rotation: Number = 0
    visible: bool = True
    gid: Gid = 0
    template: str | None = None
    ellipse: bool = False
    polygon: Any = None
    polyline: Any = None


class TiledTemplate(Struct, frozen=True):
    object: TiledObject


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
    image: str | None = None
    layers: "list[TiledLayer]" = []


class TiledMap(TiledElement, frozen=True, kw_only=True):
    orientation: str
    tilewidth: Count
    tileheight: Count
    width: Count = 0
    height: Count = 0
    infinite: bool = False
    renderorder: str = "right-down"
    tilesets: list[TiledTileset] = []
    layers: list[TiledLayer] = []
