"""Rules that hold town.json's account of its files and its atlas against what is there."""

from collections.abc import Iterator
from zlib import crc32

import numpy as np

from forge.bundle.map_files import listing_file
from forge.bundle.map_lights import stored_images
from forge.bundle.model import TOWN_FILE
from forge.check.rule import REBUILD, Finding, rule
from forge.check.stale import GODOT_SETTINGS, contents_of
from forge.check.subject import Subject
from forge.diagnostics import Position


@rule("file-list", "error")
def file_list(subject: Subject) -> Iterator[Finding]:
    """A list of `files` that disagrees with the rest of town.json.

    Games and packaging scripts copy what it names. It must hold every image, every premultiplied
    copy and every file that has a checksum, and all but the bundle's own images must have one.
    """
    town, images = subject.town, stored_images(subject.bundle)
    listed, folder = set(town.files), town.atlas.premultiplied
    copies = set() if folder is None else {f"{folder}/{name}" for name in images}
    for name in sorted({*images, *copies, *town.checksums, *town.map_files.values()} - listed):
        yield Finding(f"`files` lacks '{name}'", REBUILD, where=())
    for name in sorted(listed - {*images, *town.checksums, *town.map_files.values()}):
        yield Finding(f"`checksums` lacks '{name}'", REBUILD, where=())
    if len(listed) < len(town.files):
        yield Finding("`files` names a file twice", REBUILD, where=())


@rule("file-changed", "error")
def file_changed(subject: Subject) -> Iterator[Finding]:
    """An export, or the credits, that no longer matches its checksum in town.json.

    It was edited, damaged or left from another build, so an engine would show another town than
    the one that was checked. Line ends that git changed do not count.
    """
    if subject.folder is None:  # out-stale compares every byte
        return
    for name, stated in subject.town.checksums.items():
        if name in subject.bundle.images or name.endswith(GODOT_SETTINGS):
            continue
        if name in subject.town.files:
            path = subject.folder / name
            content = contents_of(path) or b""
            spellings = content, content.replace(b"\r\n", b"\n")
            if all(f"{crc32(spelling):08x}" != stated for spelling in spellings):
                own = listing_file(name)
                listing = own if own in subject.town.map_files.values() else TOWN_FILE
                message = f"'{name}' does not match its checksum in {listing}"
                yield Finding(message, REBUILD, where=Position(path.as_posix()))


@rule("atlas-layout", "error")
def atlas_layout(subject: Subject) -> Iterator[Finding]:
    """Figures in `atlas` that contradict the tiles, the sprites or the image.

    Engines find a tile from its id and `columns`, `margin` and `spacing`, not from its `at`.
    """
    town, atlas = subject.town, subject.town.atlas
    side, pitch = town.tile_size, town.tile_size + atlas.spacing
    width = subject.bundle.atlas.shape[1]
    columns = (width - 2 * atlas.margin + atlas.spacing) // pitch
    if columns != atlas.columns or not columns:
        message = f"`columns` is {atlas.columns}, but {atlas.image} has room for {columns}"
        yield Finding(f"{message} at that `margin` and `spacing`", REBUILD, where=())
        return
    covered = np.zeros(subject.bundle.atlas.shape[:2], np.bool_)
    for tile_id, tile in enumerate(town.tiles):
        y, x = (atlas.margin + n * pitch for n in divmod(tile_id, columns))
        covered[y : y + side, x : x + side] = True
        if town.corner(tile_id) != (x, y):
            page, y = divmod(y, town.page_height) if atlas.pages else (0, y)
            found, due = (f" on page {n}" * bool(atlas.pages) for n in (tile.page, page))
            message = f"tile '{tile.name}' is at {tile.at}{found}, but `atlas` puts its id at"
            message += f" {x, y}{due}"
            yield Finding(message, REBUILD, where=())
    for name, sprite in town.sprites.items():
        if sprite.image not in atlas.images:
            continue
        below = covered[atlas.images.index(sprite.image) * town.page_height :]
        if any(below[y : y + h, x : x + w].any() for x, y, w, h in sprite.frames):
            yield Finding(f"a frame of sprite '{name}' lies on the tiles", REBUILD, where=())
