"""Turns the `sprites` section into frames."""

from contextlib import suppress

from msgspec.structs import replace

from forge.compiler.art.artist import Artist
from forge.compiler.memo import Memo
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.sprites import SpriteSpec, SpritesSection
from forge.compiler.sprites.built_in import BUILT_IN, ON_REQUEST
from forge.compiler.sprites.painted import SHARE, PaintedSprite, PainterSettings, Rgba
from forge.compiler.sprites.supplied import supplied_frames, with_animations
from forge.compiler.sprites.walker import FACINGS, paint_walker, read_drawing, usual_animations
from forge.diagnostics import RecipePath, counted, did_you_mean

WALKER = "walker"
_NAMES = (*BUILT_IN, WALKER)
_PARAMETERS = ("size", "colours", "alpha", "slant", "cover", "steps", "seed", "parts")


def paint_sprites(
    section: SpritesSection | None, artist: Artist, files: ProjectFiles, memo: Memo, report: Report
) -> dict[str, PaintedSprite]:
    """The built-in sprites, then the project's own by name. One with an error is left out."""
    section = section or {}
    sprites = {}
    for name in (*_NAMES, *sorted(section.keys() - _NAMES)):
        entry = section.get(name, SpriteSpec())
        spec = entry if isinstance(entry, SpriteSpec) else SpriteSpec(art=entry)
        with suppress(AlreadyReported):
            sprites[name] = _sprite(name, spec, artist, files, memo, report)
    return sprites


def _sprite(
    name: str, spec: SpriteSpec, artist: Artist, files: ProjectFiles, memo: Memo, report: Report
) -> PaintedSprite:
    path = ("sprites", name)
    built_in = BUILT_IN.get(name)
    has_picture = spec.image is not None or spec.art is not None
    is_supplied = has_picture or any(not isinstance(run, list) for run in spec.animations.values())
    _check_fields(name, spec, has_picture, is_supplied, report)
    if not is_supplied:
        built_in = built_in or ON_REQUEST.get(name)
    if has_picture:
        usual_size = built_in.settings.size if built_in and not built_in.own_image else None
        sprite = supplied_frames(spec, usual_size, path, artist, files, report)
    elif is_supplied:
        sprite = PaintedSprite([])
    elif built_in:
        settings = _settings(built_in.settings, spec, path, artist, report)
        sprite = PaintedSprite(memo.call(built_in.paint, settings, about=name))
    else:
        sprite = _built_in_walker(spec, artist, report)
    sprite = with_animations(sprite, spec, path, artist, report)
    if name == WALKER:
        sprite = _facing_every_way(sprite, report)
    if built_in and built_in.own_image:
        sprite = _texture(name, sprite, report)
    return _timed(sprite, spec, path, report)


def _check_fields(
    name: str, spec: SpriteSpec, has_picture: bool, is_supplied: bool, report: Report
) -> None:
    path = ("sprites", name)
    if spec.image is not None and spec.art is not None:
        message = f"sprite '{name}' has both `image` and `art`"
        raise report.error("sprite-field", message, (*path, "art"), "keep one of them")
    if not is_supplied and name not in (*_NAMES, *ON_REQUEST):
        hint = did_you_mean(name, _NAMES) or f"the built-in sprites are {', '.join(_NAMES)}"
        message = f"sprite '{name}' is not built in, so it needs `image` or `art`"
        raise report.error("sprite-field", message, path, hint)
    if spec.frame_size and not has_picture:
        message = f"sprite '{name}' has no `image` or `art` for `frame_size` to cut"
        hint = "a painted sprite's frames take `size`"
        raise report.error("sprite-field", message, (*path, "frame_size"), hint)
    if is_supplied:
        taken: tuple[str, ...] = ()
        hint = "your own picture is used as it is: `frame_size` cuts it, and art takes `swap`"
    else:
        painted = (BUILT_IN | ON_REQUEST).get(name)
        taken = (*_PARAMETERS[:3], *painted.parameters) if painted else ("parts",)
        hint = f"it is painted from {', '.join(f'`{field}`' for field in taken)}"
    idle = [field for field in _PARAMETERS if getattr(spec, field) is not None]
    idle = [field for field in idle if field not in taken]
    for field in idle:
        message = f"`{field}` does nothing for sprite '{name}'"
        report.error("sprite-field", message, (*path, field), hint)
    if idle:
        raise AlreadyReported


def _settings(
    default: PainterSettings, spec: SpriteSpec, path: RecipePath, artist: Artist, report: Report
) -> PainterSettings:
    given = {
        "size": spec.size,
        "alpha": spec.alpha,
        "steps": spec.steps,
        "seed": spec.seed,
        # Multiplying by a power of two is exact, so these round alike everywhere.
        "slant": None if spec.slant is None else round(spec.slant * SHARE),
        "cover": None if spec.cover is None else round(spec.cover * SHARE),
    }
    settings = replace(default, **{key: value for key, value in given.items() if value is not None})
    if spec.colours is None:
        return settings
    return replace(settings, colours=_colours(spec.colours, (*path, "colours"), artist, report))


def _colours(texts: list[str], path: RecipePath, artist: Artist, report: Report) -> list[Rgba]:
    if not texts:
        hint = "give one at least, or leave the list out to keep the default"
        raise report.error("sprite-field", "this list has no colours", path, hint)
    colours = []
    for index, text in enumerate(texts):
        with suppress(AlreadyReported):
            colours.append(artist.colour(text, (*path, index)))
    if len(colours) < len(texts):
        raise AlreadyReported
    return colours


def _built_in_walker(spec: SpriteSpec, artist: Artist, report: Report) -> PaintedSprite:
    drawing = read_drawing()
    recoloured = {}
    for part, texts in (spec.parts or {}).items():
        path = ("sprites", WALKER, "parts", part)
        if part not in drawing.parts:
            hint = did_you_mean(part, drawing.parts) or f"it has {', '.join(drawing.parts)}"
            raise report.error("sprite-field", f"the walker has no part '{part}'", path, hint)
        recoloured[part] = _colours(texts, path, artist, report)
    frames = paint_walker(drawing, recoloured)
    return PaintedSprite(frames, animations=usual_animations(len(frames)))


def _facing_every_way(walker: PaintedSprite, report: Report) -> PaintedSprite:
    """Games count on all eight animations, so a walk stands in for an idle that is missing."""
    animations = dict(walker.animations) or usual_animations(len(walker.frames))
    if missing := [f"walk-{way}" for way in FACINGS if f"walk-{way}" not in animations]:
        raise report.error(
            "sprite-frames",
            f"the walker lacks {', '.join(missing)}",
            ("sprites", WALKER, "animations"),
            "name a walk for each facing, or leave `animations` out if the picture has a row "
            f"for each of {', '.join(FACINGS)}",
        )
    for way in FACINGS:
        animations.setdefault(f"idle-{way}", animations[f"walk-{way}"][:1])
    return replace(walker, animations=animations)


def _texture(name: str, sprite: PaintedSprite, report: Report) -> PaintedSprite:
    if len(sprite.frames) > 1:
        raise report.error(
            "sprite-frames",
            f"sprite '{name}' has {len(sprite.frames)} frames, but is one texture",
            ("sprites", name),
            "give it a still picture, with no `frame_size`",
        )
    return replace(sprite, own_image=True)


def _timed(
    sprite: PaintedSprite, spec: SpriteSpec, path: RecipePath, report: Report
) -> PaintedSprite:
    if spec.ticks is None:
        return sprite
    ticks = spec.ticks if isinstance(spec.ticks, list) else [spec.ticks] * len(sprite.frames)
    if len(ticks) != len(sprite.frames):
        raise report.error(
            "sprite-frames",
            f"`ticks` has {counted(len(ticks), 'time')} for {counted(len(sprite.frames), 'frame')}",
            (*path, "ticks"),
            "give a time for each frame, or one number for all",
        )
    return replace(sprite, ticks=ticks)
