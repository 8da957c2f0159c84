"""Rules on the images themselves: the glow, the cloud texture and the atlas's borders."""

from collections.abc import Iterator

import numpy as np

from forge.check.rule import REBUILD, Finding, rule
from forge.check.subject import Subject
from forge.compositor.cells import tile_corners
from forge.raster.arrays import Pixels

# Room for rounding, and for a glow that is centred on a pixel instead of between four.
_GLOW_SLACK_PX = 1.5
_GLOW_SLACK_LEVELS = 4
_SEAM_FACTOR = 1.5
_STEEPEST_STEPS_IGNORED = 2  # the two sides of a stripe along the edge, which is a seam itself


@rule("glow-shape", "error")
def glow_shape(subject: Subject) -> Iterator[Finding]:
    """A glow that is not radial, or has square corners.

    The glow is stretched and added round every lamp. Light that reaches its corners shows as a
    square, and light that does not fall steadily from the centre as a blotch or a ring.
    """
    hint = "fade it evenly from the centre to nothing at its rim, or use the built-in glow"
    for frame in subject.bundle.sprite_frames("glow"):
        if fault := _glow_fault(frame):
            yield Finding(f"the glow {fault}", hint, where=("sprites", "glow"))


@rule("cloud-seam", "error")
def cloud_seam(subject: Subject) -> Iterator[Finding]:
    """A cloud texture with a seam.

    The texture repeats across the town. If opposite edges do not meet, a straight line drifts
    over the ground. The step across an edge may be at most half as large again as the steep
    steps inside the texture.
    """
    hint = "draw it so that it wraps round, or use the built-in cloud"
    for frame in subject.bundle.sprite_frames("cloud"):
        levels = frame[..., 3].astype(np.int16)  # a cloud shades by its alpha alone
        for lines, edges in ((levels, "top and bottom"), (levels.T, "left and right")):
            steps = np.abs(lines - np.roll(lines, 1, axis=0)).mean(axis=1)
            inside = np.sort(steps[1:])[:-_STEEPEST_STEPS_IGNORED].max(initial=0)
            if steps[0] > _SEAM_FACTOR * inside + 1:
                message = (
                    f"the cloud has a seam where its {edges} edges meet: "
                    f"a step of {steps[0]:.1f} levels, against {inside:.1f} inside it"
                )
                yield Finding(message, hint, where=("sprites", "cloud"))


@rule("atlas-border", "error")
def atlas_border(subject: Subject) -> Iterator[Finding]:
    """A tile whose one-pixel border in the atlas does not repeat its edge.

    A GPU that samples between pixels reads the border. A wrong one draws a thin grid over the
    map whenever the camera zooms or moves.
    """
    town = subject.town
    for names in ({}, *town.seasons.values()):
        yield from _broken_borders(subject, names)
        if town.twins:
            pages = town.atlas.images
            yield from _broken_borders(subject, {n: town.twins[names.get(n, n)] for n in pages})


def _broken_borders(subject: Subject, names: dict[str, str]) -> Iterator[Finding]:
    """`names` has the images that take the pages' place."""
    tiles, side = subject.town.tiles, subject.town.tile_size
    # One pixel more all round, so that a tile at the image's very edge has a border to compare.
    atlas = np.pad(np.ascontiguousarray(subject.bundle.atlas_as(names)).view(np.uint32)[..., 0], 1)
    ring = np.ones((side + 2, side + 2), np.bool_)
    ring[1:-1, 1:-1] = False
    down, across = np.nonzero(ring)
    x, y = tile_corners(subject.town).T[..., None]
    broken = atlas[y + down, x + across] != atlas[y + down.clip(1, side), x + across.clip(1, side)]
    for tile_id in np.flatnonzero(broken.any(axis=1)).tolist():
        tile, first = tiles[tile_id], broken[tile_id].argmax()
        pixel = tile.at[0] + int(across[first]) - 1, tile.at[1] + int(down[first]) - 1
        page = subject.town.atlas.images[tile.page]
        message = (
            f"the border of tile '{tile.name}' is broken at {pixel} in {names.get(page, page)}"
        )
        yield Finding(message, REBUILD, where=("tiles", tile.recipe_name))


def _glow_fault(frame: Pixels) -> str | None:
    height, width = frame.shape[:2]
    rim_px = min(width, height) / 2
    down, across = np.indices((height, width))
    radii = rim_px * np.hypot((2 * across + 1) / width - 1, (2 * down + 1) / height - 1).ravel()
    order = np.argsort(radii, kind="stable")
    added = frame[..., :3].max(axis=2).astype(np.int32) * frame[..., 3] // 255
    radii, levels = radii[order], added.ravel()[order]

    def pixel(rank: int) -> tuple[int, int]:
        return int(order[rank] % width), int(order[rank] // width)

    corners = radii > radii[-1] - 0.01
    outside = np.flatnonzero((corners | (radii > rim_px + _GLOW_SLACK_PX)) & (levels > 0))
    if len(outside):
        return f"has square corners: pixel {pixel(outside[-1])} lies outside its circle and is lit"
    nearer = np.searchsorted(radii, radii - _GLOW_SLACK_PX, side="right")
    dimmest_nearer = np.concatenate(([255], np.minimum.accumulate(levels)))[nearer]
    rises = np.flatnonzero(levels > dimmest_nearer + _GLOW_SLACK_LEVELS)
    if len(rises):
        dim = int(levels[: nearer[rises[0]]].argmin())
        return (
            f"is not radial: pixel {pixel(rises[0])} has level {levels[rises[0]]}, "
            f"but {pixel(dim)} is nearer the centre and has {levels[dim]}"
        )
    return None
