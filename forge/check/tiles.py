"""Rules on what the entries of `tiles` say about each other."""

from collections.abc import Iterator

from msgspec.structs import asdict

from forge.bundle.model import Animation, Tile, Town
from forge.bundle.tile_names import unmarked
from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject


@rule("tile-frames", "error")
def tile_frames(subject: Subject) -> Iterator[Finding]:
    """An animated tile whose list of frames disagrees with those of its other frames.

    Each frame is a tile that lists the whole animation, beginning with itself. If the lists
    disagree, the cells of one pond jump or drift apart.
    """
    tiles = subject.town.tiles
    for tile_id, tile in enumerate(tiles):
        if tile.animation is None:
            continue
        frames, ticks = tile.animation.frames, tile.animation.ticks
        moved_on = Animation(frames[1:] + frames[:1], ticks[1:] + ticks[:1])
        following = tiles[moved_on.frames[0]]
        if frames[0] != tile_id:
            fault = f"begin with '{tiles[frames[0]].name}'"
        elif following.animation != moved_on or following.kind != tile.kind:
            fault = f"lead to '{following.name}', which has other frames, times or kind"
        else:
            continue
        message = f"the frames of tile '{tile.name}' {fault}"
        yield Finding(message, REBUILD, where=("tiles", tile.recipe_name))


@rule("tile-links", "error")
def tile_links(subject: Subject) -> Iterator[Finding]:
    """A tile that disagrees with its base or its overlays, whether or not a map uses it.

    A shaded tile is its base in all but pixels, and an overlay is named after the tile that it
    lights. Games that place tiles themselves rely on both.
    """
    for tile in subject.town.tiles:
        for fault in (*_base_faults(subject.town, tile), *_overlay_faults(subject.town, tile)):
            message = f"tile '{tile.name}' {fault}"
            yield Finding(message, REBUILD, where=("tiles", tile.recipe_name))


def _base_faults(town: Town, tile: Tile) -> Iterator[str]:
    if tile.base is None:
        if tile.shades or tile.ramps:
            yield "has `shades` or `ramps`, but no `base`"
        return
    base = town.tiles[tile.base]
    for key in ("kind", "band", "blocks", "properties"):
        if getattr(tile, key) != getattr(base, key):
            yield f"differs from its base '{base.name}' in `{key}`"
    for colour, followed in tile.ramps.items():
        for name in followed:
            if colour.lower() not in map(str.lower, town.ramps[name]):
                yield f"follows the ramp '{name}' for {colour}, which is not on it"


def _overlay_faults(town: Town, tile: Tile) -> Iterator[str]:
    for overlays, prefix in ((tile.lit, ""), (tile.panes, "pane-")):
        for variant, tile_id in asdict(overlays).items() if overlays else ():
            overlay, name = town.tiles[tile_id], f"{unmarked(tile.name)}+{prefix}{variant}"
            if overlay.name != name:
                yield f"has the overlay '{overlay.name}' in place of '{name}'"
            elif overlay.kind:
                yield f"has the overlay '{name}', which must have no kind"
