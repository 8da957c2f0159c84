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
    is_embedded: bool = False

    def warn_if_unread(self, report: Report) -> None:
        if self.fault:
            message = f"a tileset that no tile layer draws from is left out: {self.fault.message}"
            hint = "restore it, or remove it from the map in Tiled's Tilesets view"
            report.warning("tiled-not-understood", message, self.where, hint)


class TilesetFiles:
    """Reads each tileset's file once, however many maps and templates list it."""

    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self._followed: dict[tuple[Path, str], TilesetReference] = {}
        self._read: dict[Path, TiledTileset] = {}

    def follow(self, entries: list[TiledTileset], file: Path) -> list[TilesetReference]:
        """In the order of their gids. `entries` are those in `file`."""
        entries = [entry for entry in entries if not (entry.source or "").startswith(_BUILT_IN)]
        return [self._follow(entry, file) for entry in sorted(entries, key=lambda e: e.firstgid)]

    def _follow(self, entry: TiledTileset, file: Path) -> TilesetReference:
        if entry.source is None:
            return _reference_to(entry, file, is_embedded=True)
        if (key := (file.parent, entry.source)) not in self._followed:
            where = Position(str(file), entry.line)
            try:
                file = self._files.find(*key)
                where = Position(str(file))
                if (real := file.resolve()) not in self._read:
                    self._read[real] = read_document(file, TiledTileset)
            except Refusal as refusal:
                return TilesetReference(entry.firstgid, file, where, entry, {}, refusal)
            self._followed[key] = _reference_to(self._read[real], file, is_embedded=False)
        return replace(self._followed[key], first_gid=entry.firstgid)


def look_up(references: list[TilesetReference], gid: int) -> tuple[TilesetReference, int] | None:
    """The tileset, and the tile's id in it."""
    index = bisect_right(references, gid & ID_BITS, key=lambda one: one.first_gid) - 1
    return (
        (references[index], (gid & ID_BITS) - references[index].first_gid) if index >= 0 else None
    )


def _reference_to(source: TiledTileset, file: Path, is_embedded: bool) -> TilesetReference:
    listed = source.tiles
    tiles = dict(listed) if isinstance(listed, dict) else {tile.id: tile for tile in listed}
    for number, values in source.tileproperties.items():
        tiles[number] = replace(tiles.get(number) or TiledTile(), properties=values)
    where = Position(str(file), source.line)
    return TilesetReference(source.firstgid, file, where, source, tiles, None, is_embedded)
