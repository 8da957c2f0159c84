"""Sprites that an artist supplies, as an image or as art."""

from contextlib import suppress

import numpy as np

from forge.compiler.art.artist import Artist
from forge.compiler.art.sheets import decode_image
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.sprites import SpriteSpec
from forge.compiler.sprites.painted import PaintedSprite
from forge.diagnostics import RecipePath, counted
from forge.raster.arrays import Pixels

MAX_FRAMES = 4096


def supplied_frames(
    spec: SpriteSpec,
    usual_size: tuple[int, int] | None,
    path: RecipePath,
    artist: Artist,
    files: ProjectFiles,
    report: Report,
) -> PaintedSprite:
    """The frames of `image` or `art`. A strip of frames of `usual_size` is cut unasked."""
    ticks: list[int] = []
    if spec.art is None:
        with report.refusals_at((*path, "image")):
            image = decode_image(files.read((*path, "image")))
            frames = [image if isinstance(image, np.ndarray) else image.flatten()]
    else:
        picture = artist.draw(spec.art, (*path, "art"))
        frames, ticks = list(picture.pixels), list(picture.ticks or ())
    height, width = frames[0].shape[:2]
    is_strip = usual_size and height == usual_size[1] and width % usual_size[0] == 0
    frame_width, frame_height = spec.frame_size or (is_strip and usual_size) or (width, height)
    if width % frame_width or height % frame_height:
        raise report.error(
            "sprite-frames",
            f"a picture of {width}x{height} pixels does not divide into frames of "
            f"{frame_width}x{frame_height}",
            (*path, "frame_size"),
            "frames lie side by side, with no margin or spacing",
        )
    pieces = (width // frame_width) * (height // frame_height)
    if pieces * len(frames) > MAX_FRAMES:
        raise report.error(
            "sprite-frames",
            f"this makes {pieces * len(frames):,} frames, and a sprite may have {MAX_FRAMES:,}",
            (*path, "frame_size"),
            "`frame_size` is in pixels, not in cells",
        )
    cut = [
        frame[y : y + frame_height, x : x + frame_width]
        for frame in frames
        for y in range(0, height, frame_height)
        for x in range(0, width, frame_width)
    ]
    return PaintedSprite(cut, ticks=ticks if pieces == 1 else [])


def with_animations(
    sprite: PaintedSprite, spec: SpriteSpec, path: RecipePath, artist: Artist, report: Report
) -> PaintedSprite:
    """Adds the spec's `animations`, and the frames of those that are art."""
    frames: list[Pixels] = list(sprite.frames)
    ticks = list(sprite.ticks)
    animations = {}
    for name, run in sorted(spec.animations.items()):
        where = (*path, "animations", name)
        with suppress(AlreadyReported):
            if isinstance(run, list):
                animations[name] = _checked_run(run, len(sprite.frames), where, report)
            else:
                picture = artist.draw(run, where)
                animations[name] = list(range(len(frames), len(frames) + len(picture.pixels)))
                frames.extend(picture.pixels)
                ticks.extend(picture.ticks or ())
    if len(animations) < len(spec.animations):
        raise AlreadyReported
    timed = len(ticks) == len(frames)
    return PaintedSprite(frames, False, sprite.animations | animations, ticks if timed else [])


def _checked_run(run: list[int], frame_count: int, where: RecipePath, report: Report) -> list[int]:
    if not run:
        raise report.error(
            "sprite-frames", "this animation has no frames", where, "list some, as in [0, 1]"
        )
    for index, frame in enumerate(run):
        if frame >= frame_count:
            raise report.error(
                "sprite-frames",
                f"there is no frame {frame}: the sprite has {counted(frame_count, 'frame')}",
                (*where, index),
                "frames count from 0, and `frame_size: [w, h]` cuts a picture into frames",
            )
    return run
