"""What an Aseprite file holds. Pixels stay packed until a frame is drawn."""

from msgspec import Struct

from forge.raster.arrays import Pixels

RGBA, GREY, INDEXED = 32, 16, 8  # bits a pixel

Rect = tuple[int, int, int, int]


class AsepriteLayer(Struct, frozen=True):
    path: tuple[str, ...]  # its groups' names, then its own
    parent: int | None
    is_group: bool
    is_background: bool
    is_reference: bool
    visible: bool
    blend_mode: int
    opacity: int
    tileset: int | None

    @property
    def name(self) -> str:
        return "/".join(self.path)


class TileBits(Struct, frozen=True):
    """The size of a tilemap's entries, and the masks that take one apart."""

    size: int
    tile: int
    flip_x: int
    flip_y: int
    flip_diagonal: int


class CelImage(Struct, frozen=True):
    width: int  # in tiles where there are `tile_bits`, else in pixels
    height: int
    data: bytes
    compressed: bool
    tile_bits: TileBits | None


class Cel(Struct, frozen=True):
    x: int
    y: int
    opacity: int
    z_index: int
    image: CelImage


class AsepriteFrame(Struct, frozen=True):
    duration_ms: int
    cels: dict[int, Cel]  # by layer
    palette: Pixels  # 256 rows of RGBA


class AsepriteTileset(Struct, frozen=True):
    count: int
    width_px: int
    height_px: int
    zero_is_empty: bool
    data: bytes | None  # None where the tiles are in another file


class Tag(Struct, frozen=True):
    name: str
    first: int
    last: int
    backwards: bool
    ping_pong: bool


class Slice(Struct, frozen=True):
    name: str
    rects: dict[int, Rect]  # by the frame from which each holds


class AsepriteSprite(Struct, frozen=True):
    width: int
    height: int
    depth: int
    transparent_index: int
    blends_groups: bool  # each group is drawn by itself, then blended like a layer
    layers: list[AsepriteLayer]  # from the bottom up, a group before its members
    frames: list[AsepriteFrame]
    tilesets: dict[int, AsepriteTileset]
    tags: list[Tag]
    slices: list[Slice]
