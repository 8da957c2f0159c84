"""The tilesets that a map or a template lists, and which of them a gid means."""

from bisect import bisect_right
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.tiled.document import TiledTile, TiledTileset
from forge.compiler.sources.tiled.read import read_document
from forge.diagnostics import Position, Refusal

ID_BITS = 2**28 - 1  # the fourth flag turns hexagons, and Tiled ignores it on other maps

_BUILT_IN = (":/", "qrc:/")  # Tiled's own tileset, for automapping rules


class TilesetReference(Struct, frozen=True, eq=False):
    """One that cannot be read has a `fault`, and no tiles."""

    first_gid: int
    file: Path
    where: Position
    source: TiledTileset
    tiles: dict[int, TiledTile]  # those with an entry of their own
    fault: Refusal | None = None

    def warn_if_unread(self, report: Report) -> None:
        if self.fault:
            message = f"a tileset that no tile layer draws from is left out: {self.fault.message}"
            hint = "restore it, or remove it from the map in Tiled's Tilesets view"
            report.warning("tiled-not-understood", message, self.where, hint)


def follow_references(
    entries: list[TiledTileset], file: Path, files: ProjectFiles
) -> list[TilesetReference]:
    """In the order of their gids. `entries` are those in `file`."""
    entries = [entry for entry in entries if not (entry.source or "").startswith(_BUILT_IN)]
    return [_follow(entry, file, files) for entry in sorted(entries, key=lambda e: e.firstgid)]


def look_up(references: list[TilesetReference], gid: int) -> tuple[TilesetReference, int] | None:
    """The tileset, and the tile's id in it."""
    index = bisect_right(references, gid & ID_BITS, key=lambda one: one.first_gid) - 1
    return (
        (references[index], (gid & ID_BITS) - references[index].first_gid) if index >= 0 else None
    )


def _follow(entry: TiledTileset, file: Path, files: ProjectFiles) -> TilesetReference:
    source, where = entry, Position(str(file), entry.line)
    if entry.source is not None:
        try:
            file = files.find(file.parent, entry.source)
            where = Position(str(file))
            source = read_document(file, TiledTileset)
        except Refusal as refusal:
            return TilesetReference(entry.firstgid, file, where, entry, {}, refusal)
    listed = source.tiles
    tiles = dict(listed) if isinstance(listed, dict) else {tile.id: tile for tile in listed}
    for number, values in source.tileproperties.items():
        tiles[number] = replace(tiles.get(number) or TiledTile(), properties=values)
    return TilesetReference(entry.firstgid, file, Position(str(file), source.line), source, tiles)
