"""Writes down what tiles are: in `tiles` for the kit's, and by id in `tilesets` for an editor's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from forge.compiler.kit.inherit import resolve_tiles
from forge.compiler.recipe.report import Report
from forge.compiler.sources.drawn.model import DrawnTileset
from forge.compiler.sources.drawn.tile_specs import TilesetEntries, read_ids
from forge.diagnostics import RecipePath
from forge.project import Build
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.map_art import ArtTile, TilesetTile
from forge.serve.editing.spelling import Value

_LONGEST_KEY = 72


class Labels:
    """What is said of tiles now, and what is to be said of them."""

    def __init__(self, build: Build) -> None:
        self._recipe, self._report = build.workings.recipe, Report(build.workings.source)
        self._kit = resolve_tiles(self._recipe.tiles, self._report)
        self._entries: dict[DrawnTileset, TilesetEntries] = {}
        self._wanted: dict[tuple[ArtTile, str], Value | None] = {}

    def stated(self, tile: ArtTile, field: str) -> Any:
        if isinstance(tile, str):
            return getattr(self._kit[tile].spec, field)
        if tile.tileset not in self._entries:
            entries = self._recipe.tilesets.get(tile.tileset.name, {})
            self._entries[tile.tileset] = TilesetEntries(tile.tileset, entries, (), self._report)
        return getattr(self._entries[tile.tileset].of(tile.number).spec, field)

    def will_be(self, tile: ArtTile, field: str) -> Any:
        return self._wanted.get((tile, field), self.stated(tile, field))

    def give(self, tiles: Iterable[ArtTile], field: str, value: Value | None) -> None:
        """None takes the field away."""
        self._wanted |= {(tile, field): value for tile in tiles}

    def write(self, drafts: Drafts) -> None:
        changes: dict[TilesetTile, dict[str, Value | None]] = defaultdict(dict)
        for (tile, field), value in self._wanted.items():
            if value != self.stated(tile, field):
                if isinstance(tile, str):
                    drafts.settle(("tiles", tile, field), value)
                else:
                    changes[tile][field] = value
        # Tiles that change alike share an entry.
        alike: dict[tuple[DrawnTileset, str], list[TilesetTile]] = defaultdict(list)
        for tile, fields in changes.items():
            alike[tile.tileset, repr(sorted(fields.items()))].append(tile)
        for (tileset, _), tiles in alike.items():
            ids = {tile.number for tile in tiles}
            _TilesetText(tileset, drafts).give(ids, changes[tiles[0]])


class _TilesetText:
    """Among a tileset's entries, one for fewer tiles outranks one for more."""

    def __init__(self, tileset: DrawnTileset, drafts: Drafts) -> None:
        self._tileset, self._drafts = tileset, drafts
        self._path: RecipePath = ("tilesets", tileset.name)

    def give(self, ids: set[int], changes: dict[str, Value | None]) -> None:
        added: dict[frozenset[int], dict[str, Value]] = defaultdict(dict)
        for field, value in changes.items():
            unsaid = self._overrule(ids, field, value)
            if unsaid and value is not None:
                added[frozenset(unsaid)][field] = value
        for some, fields in added.items():
            self._add(set(some), fields)

    def _overrule(self, ids: set[int], field: str, value: Value | None) -> set[int]:
        """Changes what entries say of a field. Returns the ids that none of them names."""
        left = set(ids)
        for key, own, fields in self._listed():
            if field not in fields or not (shared := own & (ids if value is None else left)):
                continue
            if value is None:
                self._take(key, own, fields, shared, field)
            elif own <= ids:
                self._put(key, {field: value})
            else:
                self._add(shared, {field: value})
            left -= shared
        return left

    def _listed(self) -> list[tuple[str, set[int], dict[str, Value]]]:
        """Each entry's key, ids and fields, the narrowest first."""
        listed = [
            (
                key,
                {*read_ids(key, self._tileset)},
                said if isinstance(said, dict) else {"kind": said},
            )
            for key, said in (self._drafts.get(self._path) or {}).items()
        ]
        return sorted(listed, key=lambda entry: len(entry[1]))

    def _take(
        self, key: str, own: set[int], fields: dict[str, Value], ids: set[int], field: str
    ) -> None:
        if own == ids and len(fields) > 1:
            self._drafts.remove((*self._path, key, field))
            return
        self._drafts.remove((*self._path, key), keep=0)
        if others := {name: value for name, value in fields.items() if name != field}:
            self._add(own, others)
        self._add(own - ids, {field: fields[field]})

    def _add(self, ids: set[int], fields: dict[str, Value]) -> None:
        listed = {frozenset(own): key for key, own, _ in self._listed()}
        for key in [listed[frozenset(ids)]] if frozenset(ids) in listed else _keys(ids):
            self._put(key, fields)

    def _put(self, key: str, fields: dict[str, Value]) -> None:
        path = (*self._path, key)
        said = self._drafts.get(path)
        if fields.keys() == {"kind"} and not isinstance(said, dict):
            self._drafts.put(path, fields["kind"])
        elif said is None:
            self._drafts.put(path, fields)
        else:
            self._drafts.widen(path, "kind")
            for field, value in fields.items():
                self._drafts.settle((*path, field), value)


def _keys(ids: set[int]) -> Iterator[str]:
    """Such as `2-4, 96`. Many ids take several keys, so that each fits on a line."""
    key = ""
    for _, pairs in groupby(enumerate(sorted(ids)), lambda pair: pair[1] - pair[0]):
        first, *more = (number for _, number in pairs)
        run = f"{first}-{more[-1]}" if more else str(first)
        if len(key) + len(run) > _LONGEST_KEY:
            yield key
            key = ""
        key = f"{key}, {run}" if key else run
    if key:
        yield key
