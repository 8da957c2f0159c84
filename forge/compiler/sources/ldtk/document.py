"""LDtk's files, in the terms of its JSON schema. Fields that forge has no use for are left out."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, field

Count = Annotated[int, Meta(ge=0, le=2**28)]
Whole = Annotated[int, Meta(ge=-(2**28), le=2**28)]
Side = Annotated[int, Meta(ge=1, le=2**16)]
Number = Annotated[float, Meta(ge=-(2**28), le=2**28)]
Share = Annotated[float, Meta(ge=0, le=1)]
Scale = Annotated[float, Meta(gt=0, le=2**16)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]

_Plain = bool | int | float | str | None
_Item = _Plain | dict[str, _Plain]  # a point, a tile or a reference is a mapping
FieldValue = _Item | list[_Item]

TileRenderMode = Literal[
    "Cover", "FitInside", "Repeat", "Stretch", "FullSizeCropped", "FullSizeUncropped", "NineSlice"
]
NO_LAYERS = Raw(b"null")


class _Record(Struct, frozen=True, rename="camel", kw_only=True):
    pass


class LdtkTile(Struct, frozen=True, gc=False):
    px: tuple[Whole, Whole]
    src: tuple[Count, Count]
    f: Annotated[int, Meta(ge=0, le=3)] = 0  # 1 flips it across, and 2 upside down
    a: Share = 1


class LdtkRect(_Record, frozen=True, kw_only=True):
    tileset_uid: int | None = None
    x: Count = 0
    y: Count = 0
    w: Count = 0
    h: Count = 0
    src_rect: tuple[Count, Count, Count, Count] | None = None  # the same four, before LDtk 1.0

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.src_rect or (self.x, self.y, self.w, self.h)


class LdtkField(_Record, frozen=True, kw_only=True):
    identifier: str = field(name="__identifier")
    type: str = field(default="", name="__type")
    value: FieldValue = field(default=None, name="__value")


class LdtkEntity(_Record, frozen=True, kw_only=True):
    identifier: str = field(name="__identifier")
    px: tuple[Whole, Whole]  # of its pivot
    pivot: tuple[Number, Number] = field(default=(0, 0), name="__pivot")
    tags: list[str] = field(default_factory=list, name="__tags")
    tile: LdtkRect | None = field(default=None, name="__tile")
    iid: str = ""
    width: Count = 0
    height: Count = 0
    field_instances: list[LdtkField] = []


class LdtkLayer(_Record, frozen=True, kw_only=True):
    identifier: str = field(name="__identifier")
    type: Literal["IntGrid", "Entities", "Tiles", "AutoLayer"] = field(name="__type")
    grid_size: Side = field(name="__gridSize")
    columns: Count = field(default=0, name="__cWid")
    rows: Count = field(default=0, name="__cHei")
    opacity: Share = field(default=1, name="__opacity")
    offset_x: Whole = field(default=0, name="__pxTotalOffsetX")
    offset_y: Whole = field(default=0, name="__pxTotalOffsetY")
    tileset_uid: int | None = field(default=None, name="__tilesetDefUid")
    override_tileset_uid: int | None = None
    visible: bool = True
    auto_layer_tiles: list[LdtkTile] = []
    grid_tiles: list[LdtkTile] = []
    entity_instances: list[LdtkEntity] = []
    int_grid_csv: list[Count] = []


class LdtkBackgroundPlace(_Record, frozen=True, kw_only=True):
    crop_rect: tuple[Number, Number, Number, Number]
    scale: tuple[Scale, Scale]
    top_left_px: tuple[Number, Number]


class LdtkLevel(_Record, frozen=True, kw_only=True):
    identifier: str
    px_wid: Annotated[int, Meta(ge=1, le=2**28)]
    px_hei: Annotated[int, Meta(ge=1, le=2**28)]
    iid: str = ""
    world_x: Whole = -1
    world_y: Whole = -1
    world_depth: Whole = 0
    bg_colour: Colour | None = field(default=None, name="__bgColor")
    bg_place: LdtkBackgroundPlace | None = field(default=None, name="__bgPos")
    bg_rel_path: str | None = None
    bg_pos: str | None = None
    external_rel_path: str | None = None
    field_instances: list[LdtkField] = []
    layer_instances: Raw = NO_LAYERS  # most of a file, so it is decoded only in the level's turn


class LdtkWorld(_Record, frozen=True, kw_only=True):
    identifier: str
    levels: list[LdtkLevel]
    world_layout: str | None = None


class LdtkEnumTag(_Record, frozen=True, kw_only=True):
    enum_value_id: str
    tile_ids: list[Count]


class LdtkCustomData(_Record, frozen=True, kw_only=True):
    tile_id: Count
    data: str


class LdtkTilesetDef(_Record, frozen=True, kw_only=True):
    uid: int
    identifier: str
    tile_grid_size: Side
    px_wid: Count
    px_hei: Count
    rel_path: str | None = None
    embed_atlas: str | None = None
    padding: Count = 0
    spacing: Count = 0
    enum_tags: list[LdtkEnumTag] = []
    custom_data: list[LdtkCustomData] = []


class LdtkGridValue(_Record, frozen=True, kw_only=True):
    value: Count
    identifier: str | None = None
    group_uid: int = 0


class LdtkGridGroup(_Record, frozen=True, kw_only=True):
    uid: int
    identifier: str | None = None


class LdtkLayerDef(_Record, frozen=True, kw_only=True):
    identifier: str
    grid_size: Side = 16
    tileset_def_uid: int | None = None
    auto_tileset_def_uid: int | None = None  # before LDtk 1.0
    int_grid_values: list[LdtkGridValue] = []
    int_grid_values_groups: list[LdtkGridGroup] = []
    parallax_factor_x: Number = 0
    parallax_factor_y: Number = 0
    tile_pivot_x: Share = 0
    tile_pivot_y: Share = 0


class LdtkEntityDef(_Record, frozen=True, kw_only=True):
    identifier: str
    render_mode: str = "Rectangle"
    tile_render_mode: TileRenderMode | Literal["Crop"] = "FitInside"  # Crop is an old Cover
    nine_slice_borders: list[Count] = []  # up, right, down and left


class LdtkDefs(_Record, frozen=True, kw_only=True):
    tilesets: list[LdtkTilesetDef] = []
    layers: list[LdtkLayerDef] = []
    entities: list[LdtkEntityDef] = []


class LdtkProject(_Record, frozen=True, kw_only=True):
    defs: LdtkDefs
    default_grid_size: Side = 16
    levels: list[LdtkLevel] = []
    world_layout: str | None = None
    worlds: list[LdtkWorld] = []


class LdtkHeader(_Record, frozen=True, kw_only=True):
    json_version: str = ""
