"""What each tile is: from its class and properties in the editor, and from `tilesets`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct, json
from msgspec.structs import asdict

from forge.compiler.recipe.parse import parse_documents
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.tiled import TiledTileSpec, TileKind, TilesetSpec
from forge.compiler.recipe.typed import read_typed
from forge.compiler.sources.drawn.model import DrawnTileset
from forge.compiler.sources.drawn.properties import in_order
from forge.diagnostics import Note, RecipePath, Refusal, did_you_mean

# Games call their own tiles "building", so only a recipe gives that kind.
_KINDS: dict[str, TileKind] = {kind: kind for kind in get_args(TileKind) if kind != "building"}
_CASTING_NOTHING: dict[TileKind, TileKind] = {
    "wall": "prop",
    "window": "prop",
    "roof": "prop",
    "door": "decor",
}
_PROPERTY_FIELDS = ("lit", "panes", "anchors", "pool", "ramps", "band", "blocks")
_IDS = re.compile(r"(block\s+)?([0-9]{1,9})(?:\s*-\s*([0-9]{1,9}))?", re.IGNORECASE)
_TAG = re.compile(r"tag\s+(.+)", re.IGNORECASE)
_IDS_HINT = "write ids as `5`, `10-14` or `block 2-118`, with commas between them"


class MergedTileSpec(Struct, frozen=True):
    spec: TiledTileSpec
    path: RecipePath  # the narrowest entry that names the tile, or else the map
    entries: dict[str, RecipePath]  # by field, the entry that gives it


class _IdsEntry(Struct, frozen=True):
    ids: frozenset[int]
    spec: TiledTileSpec
    path: RecipePath


class TilesetEntries:
    """What is said of one tileset's tiles."""

    def __init__(
        self, tileset: DrawnTileset, stated: TilesetSpec, fallback: RecipePath, report: Report
    ) -> None:
        self._tileset, self._fallback, self._report = tileset, fallback, report
        self._known: dict[int, MergedTileSpec] = {}
        self._entries: list[_IdsEntry] = []
        for text, spec in stated.items():
            path = ("tilesets", tileset.name, text)
            with suppress(AlreadyReported), report.refusals_at(report.source.locate_key(path)):
                ids = frozenset(read_ids(text, tileset))
                full = TiledTileSpec(kind=spec) if isinstance(spec, str) else spec
                self._entries.append(_IdsEntry(ids, full, path))
        if tileset.stated:
            self._entries.append(_IdsEntry(frozenset(tileset.listed()), *tileset.stated))
        self._entries.sort(key=lambda entry: -len(entry.ids))

    def of(self, number: int) -> MergedTileSpec:
        if number not in self._known:
            self._known[number] = self._merge(number)
        return self._known[number]

    def _merge(self, number: int) -> MergedTileSpec:
        """The recipes outrank the editor, and an entry for fewer tiles one for more."""
        fields, properties = self._from_editor(number)
        path = (*self._fallback, self._tileset.label, number)
        paths = dict.fromkeys(fields, path)
        givers: dict[str, _IdsEntry] = {}
        for entry in (entry for entry in self._entries if number in entry.ids):
            path = entry.path
            properties |= entry.spec.properties
            for field, value in asdict(entry.spec).items():
                if value is None or field == "properties":
                    continue
                rival = givers.get(field)
                if rival and len(rival.ids) == len(entry.ids) and fields[field] != value:
                    self._report.error(
                        "duplicate",
                        f"{self._tileset.called(number)} is given two values of `{field}`",
                        path,
                        "take its id out of one of the two entries",
                        Note("the other is here", self._report.source.locate(rival.path)),
                    )
                fields[field], paths[field], givers[field] = value, path, entry
        return MergedTileSpec(TiledTileSpec(**fields, properties=in_order(properties)), path, paths)

    def _from_editor(self, number: int) -> tuple[dict[str, Any], dict[str, Any]]:
        """The fields that the tile's properties spell, and its other properties."""
        class_name, properties = self._tileset.class_and_properties(number)
        kind = _KINDS.get(class_name)
        if str(properties.get("kind")).lower() in _KINDS:
            kind = _KINDS[properties.pop("kind").lower()]
        if self._tileset.is_baked:
            return {"kind": _CASTING_NOTHING.get(kind, kind) if kind else "overhang"}, properties
        fields: dict[str, Any] = {"kind": kind}
        for field in (field for field in _PROPERTY_FIELDS if field in properties):
            value, fault = _read_field(field, properties[field])
            if fault is None:
                fields[field] = value
                del properties[field]
            else:
                # Only a warning, since the word may mean something else to the user's game.
                self._report.warning(
                    f"{self._tileset.editor}-not-understood",
                    f"the property `{field}` of {self._tileset.called(number)} "
                    f"is kept as plain data: {fault}",
                    self._tileset.position(number),
                    f"spell it as `{field}` is spelled in a recipe, or rename it",
                )
        return fields, properties


def _read_field(field: str, value: Any) -> tuple[Any, str | None]:
    """A property's value, read as a recipe's would be, or what is wrong with it."""
    text = value if isinstance(value, str) else json.encode(value).decode()
    indented = "".join(f"  {line}\n" for line in text.split("\n"))
    documents, faults = parse_documents(Path(field), f"{field}:\n{indented}".encode())
    if not faults:
        spec, faults = read_typed(documents[0], TiledTileSpec)
    if faults:
        return None, faults[0].message
    read = getattr(spec, field)
    if isinstance(read, str) and not (read.isdecimal() or "/" in read):
        return None, f"'{read}' is neither a tile's id nor art"
    return read, None


def _tagged(tag: str, tileset: DrawnTileset) -> list[int]:
    if tag not in (tags := tileset.tagged()):
        hint = did_you_mean(tag, tags) or "tags are the values of the tileset's enum, in LDtk"
        raise Refusal("unknown-tile", f"the tileset '{tileset.name}' has no tag '{tag}'", hint)
    return tags[tag]


def read_ids(text: str, tileset: DrawnTileset) -> Iterator[int]:
    columns, rows = tileset.grid()
    for part in text.split(","):
        if tag := _TAG.fullmatch(part.strip()):
            yield from _tagged(tag[1], tileset)
            continue
        if not (match := _IDS.fullmatch(part.strip())):
            raise Refusal("bad-value", f"'{part.strip()}' names no tiles", _IDS_HINT)
        first, last = int(match[2]), int(match[3] or match[2])
        for number in (first, last):
            if not tileset.has(number):
                hint = f"its ids run from 0 to {max([columns * rows - 1, *tileset.listed()])}"
                raise Refusal("unknown-tile", f"there is no {tileset.called(number)}", hint)
        if match[1] and not columns:
            message = f"'{tileset.name}' is a collection of images, so it has no blocks"
            raise Refusal("bad-value", message, "list the ids")
        if last < first or (match[1] and last % columns < first % columns):
            hint = "begin with the lower id, which in a block is the top left tile"
            raise Refusal("bad-value", f"'{part.strip()}' runs backwards", hint)
        if match[1]:
            width = last % columns - first % columns + 1
            yield from (n + x for n in range(first, last + 1, columns) for x in range(width))
        else:
            yield from range(first, min(last + 1, columns * rows))
            yield from (number for number in tileset.listed() if first <= number <= last)
