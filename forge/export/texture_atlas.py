"""TexturePacker's hash JSON, which Phaser and PixiJS read."""

from typing import Any

from forge.bundle.model import Bundle, Rect, Sprite
from forge.bundle.pages import page_file
from forge.bundle.sky import Air
from forge.export.json_lines import document, spread
from forge.export.tiles import milliseconds


def texture_atlases(bundle: Bundle) -> dict[str, bytes]:
    """A file for each page. The first names the others, so that PixiJS loads them with it."""
    pages = range(len(bundle.town.atlas.images))
    files = [page_file("atlas.json", page) for page in pages]
    return {files[page]: _encode(bundle, page, [] if page else files[1:]) for page in pages}


def _encode(bundle: Bundle, page: int, related: list[str]) -> bytes:
    town, image = bundle.town, bundle.town.atlas.images[page]
    frames: dict[str, Any] = {}
    animations: dict[str, list[str]] = {}
    for tile in (tile for tile in town.tiles if tile.page == page):
        ticks = tile.animation.ticks[0] if tile.animation else None
        frames[tile.name] = _frame((*tile.at, town.tile_size, town.tile_size), ticks)
        if tile.animation:
            animations[tile.name] = [town.tiles[frame].name for frame in tile.animation.frames]

    textures = {}
    for name, sprite in sorted(town.sprites.items()):
        if sprite.image not in town.atlas.images:
            textures[name] = sprite.image
        if sprite.image != image:
            continue
        # No tile's name begins with a slash, so a sprite may share its name with a tile.
        names = [f"/{name}/{number}" for number in range(len(sprite.frames))]
        timing = _ticks_by_frame(name, sprite, town.air)
        for number, rect in enumerate(sprite.frames):
            frames[names[number]] = _frame(rect, timing.get(number))
        animations[f"/{name}"] = names
        for run, numbers in sorted(sprite.animations.items()):
            animations[f"/{name}/{run}"] = [names[number] for number in numbers]

    height, width = bundle.images[image].shape[:2]
    meta = {
        "app": "forge",
        "image": image,
        "format": "RGBA8888",
        "size": {"w": width, "h": height},
        "scale": "1",
        "textures": textures,
    } | ({"related_multi_packs": related} if related else {})
    return document({"frames": spread(frames), "animations": spread(animations), "meta": meta})


def _ticks_by_frame(name: str, sprite: Sprite, air: Air) -> dict[int, int]:
    """The art's own timing, or else what the air table says of that sprite."""
    if sprite.ticks:
        return dict(enumerate(sprite.ticks))
    if name == "splash":
        return dict(enumerate(air.splash_ticks))
    if name == "smoke":
        return dict.fromkeys(range(len(sprite.frames)), air.smoke.ticks)
    paces = {"idle-": air.walker.idle_ticks, "walk-": air.walker.walk_ticks}
    return {
        number: ticks
        for prefix, ticks in paces.items()
        for run, numbers in sprite.animations.items()
        if run.startswith(prefix)
        for number in numbers
    }


def _frame(rect: Rect, ticks: int | None) -> dict[str, Any]:
    x, y, width, height = rect
    return {
        "frame": {"x": x, "y": y, "w": width, "h": height},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": {"x": 0, "y": 0, "w": width, "h": height},
        "sourceSize": {"w": width, "h": height},
    } | ({} if ticks is None else {"duration": milliseconds(ticks)})
