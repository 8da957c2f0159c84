"""Which files of a folder forge wrote, going by what its builds have left there."""

import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from zlib import crc32

from msgspec import DecodeError, Raw, Struct, json

from forge.bundle.map_files import is_map_file
from forge.bundle.model import TOWN_FILE, Town
from forge.disk.authorship import is_own_picture
from forge.disk.swap import LAST_DRAFT, STAGING_FOLDER

_UNREADABLE = (DecodeError, UnicodeDecodeError, RecursionError)
_ROUND_THE_LIST = (b'"atlas"', b'"files"', b'"tiles"')
_CREDITS_HEADING = b"Art credits"
_MAP_HEADER = re.compile(rb'\{\s*"format": \d+,\s*"name": ".*",\s*"files": ')


class Listing(Struct):
    """What a town.json, or a map's file, says of the files beside it."""

    atlas: dict[str, Raw] = {}
    files: list[str] = []
    checksums: dict[str, str] = {}
    map_files: dict[str, str] = {}


def checksum(content: bytes) -> str:
    return f"{crc32(content):08x}"


def read_listing(path: Path) -> Listing:
    try:
        return json.decode(_content(path), type=Listing)
    except _UNREADABLE:
        return Listing()


def is_own_map_file(path: Path) -> bool:
    """town.json has no checksum of it, or an edit to any map would change town.json."""
    return _MAP_HEADER.match(_content(path)) is not None


class Ledger:
    """Reads nothing until it is asked. `wanted` are the names that are about to be written."""

    def __init__(self, folder: Path, wanted: Collection[str] = ()) -> None:
        self._folder = folder
        self._wanted = wanted

    def lists(self, name: str) -> bool:
        """A build that was killed may have written files that only its draft lists."""
        if name in self._listed or name in self._drafted:
            return True
        if self._damaged_list is not None and json.encode(name) in self._damaged_list:
            return True
        return any(json.encode(name) in header for header in self._map_headers)

    def owns(self, name: str) -> bool:
        """A listed file is forge's even if it was edited: a build is how stale output is mended."""
        if self.lists(name):
            return True
        if name.endswith(".png.import"):  # Godot writes one beside any image that has none
            return self.owns(name.removesuffix(".import"))
        content = _content(self._folder / name)
        if name == TOWN_FILE:
            return self._has_list or (self._has_own_image and not _is_other_json(content))
        if is_map_file(name):  # a merge may bring one that this branch's town.json does not list
            return is_own_map_file(self._folder / name)
        if name.endswith(".png"):
            return is_own_picture(content)
        # An export has no mark of its own, so when the list is lost its neighbours vouch for it.
        is_like_output = "/" in name or content.startswith(_CREDITS_HEADING)
        return is_like_output and not self._has_list and self._has_own_image

    @cached_property
    def _listed(self) -> set[str]:
        return _names(read_listing(self._folder / TOWN_FILE))

    @cached_property
    def _drafted(self) -> set[str]:
        return _names(read_listing(self._folder / STAGING_FOLDER / LAST_DRAFT))

    @cached_property
    def _map_headers(self) -> list[bytes]:
        """As text, since a map's file in a merge conflict still names the map's other files."""
        names = filter(is_map_file, {*self._listed, *self._drafted, *self._wanted})
        texts = (_content(self._folder / name) for name in names)
        return [text.partition(b'"layers":')[0] for text in texts if _MAP_HEADER.match(text)]

    @cached_property
    def _damaged_list(self) -> bytes | None:
        """A town.json that is cut short or in a merge conflict still names its files."""
        text = b"" if self._listed else _content(self._folder / TOWN_FILE)
        return text if all(key in text for key in _ROUND_THE_LIST) else None

    @property
    def _has_list(self) -> bool:
        return bool(self._listed) or self._damaged_list is not None

    @cached_property
    def _has_own_image(self) -> bool:
        images = (name for name in self._wanted if name.endswith(".png"))
        return any(is_own_picture(_content(self._folder / name)) for name in images)


def _names(listing: Listing) -> set[str]:
    return {*(listing.files if listing.atlas else ()), *listing.checksums}


def _is_other_json(content: bytes) -> bool:
    try:
        keys = json.decode(content, type=dict[str, Raw]).keys()
    except _UNREADABLE:
        return False
    return bool(keys) and keys.isdisjoint(Town.__struct_fields__)


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""  # reading a pipe would never end
    except OSError:
        return b""
