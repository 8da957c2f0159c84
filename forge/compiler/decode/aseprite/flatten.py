"""One frame's layers, chosen and drawn into a picture."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from forge.compiler.decode.aseprite.blend import blend_onto, check_blend_mode
from forge.compiler.decode.aseprite.cels import cel_pixels, unpacked_area_px
from forge.compiler.decode.aseprite.model import GREY, AsepriteFrame, AsepriteLayer, AsepriteSprite
from forge.compiler.decode.aseprite.names import unknown_name
from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels
from forge.raster.png_read import MAX_IMAGE_SIDE

# Packed layers are tiny, so a small file could otherwise ask for any amount of work.
_MAX_FRAME_AREA_PX = 4 * MAX_IMAGE_SIDE**2


def flatten_frame(
    sprite: AsepriteSprite,
    frame: AsepriteFrame,
    names: Sequence[str] | None,
    besides: Sequence[str],
) -> Pixels:
    stacks = _stacks(sprite, frame, _shown_layers(sprite.layers, names, besides))
    area_px = 0
    for index in sorted(index for stack in stacks.values() for index in stack):
        layer = sprite.layers[index]
        check_blend_mode(layer, is_grey=sprite.depth == GREY)
        if layer.is_group:
            area_px += sprite.width * sprite.height
        else:
            area_px += unpacked_area_px(sprite, layer, frame.cels[index].image)
    if area_px > _MAX_FRAME_AREA_PX:
        raise Refusal(
            "image-too-large",
            f"the frame's layers hold {area_px:,} pixels, and the limit is {_MAX_FRAME_AREA_PX:,}",
            "merge some of them, or choose fewer with `layers`",
        )
    return _draw(sprite, frame, stacks, None)


def _shown_layers(
    layers: list[AsepriteLayer], names: Sequence[str] | None, besides: Sequence[str]
) -> list[int]:
    """A named layer shows even if it is hidden. Its members show as they do in the editor."""
    named = {_find_layer(layers, name) for name in (*(names or ()), *besides)}
    shown: set[int | None] = {None} if names is None else set()
    for index, layer in enumerate(layers):
        if index in named or (layer.parent in shown and layer.visible and not layer.is_reference):
            shown.add(index)
    return [index for index in range(len(layers)) if index in shown]


def _find_layer(layers: list[AsepriteLayer], name: str) -> int:
    found = [index for index, layer in enumerate(layers) if layer.name == name]
    found = found or [i for i, layer in enumerate(layers) if layer.name.endswith(f"/{name}")]
    if not found:
        raise unknown_name("layer", name, [layer.name for layer in layers])
    if len(found) > 1:
        paths = [f"'{layers[index].name}'" for index in found]
        distinct = len(set(paths)) == len(paths)
        hint = f"write {' or '.join(paths[:8])}" if distinct else "rename one in Aseprite"
        raise Refusal("aseprite-layer", f"{len(found)} layers are called '{name}'", hint)
    if layers[found[0]].is_reference:
        message = f"'{name}' is a reference layer, which is no part of the picture"
        raise Refusal("aseprite-layer", message, "copy its pixels to an ordinary layer")
    return found[0]


def _stacks(
    sprite: AsepriteSprite, frame: AsepriteFrame, shown: list[int]
) -> dict[int | None, list[int]]:
    """What is drawn on the canvas (None) and on each group's own, from the back to the front."""
    stacks: dict[int | None, list[int]] = {None: []}
    for index in (index for index in shown if index in frame.cels):
        member: int | None = index
        while member is not None:
            holder = sprite.layers[member].parent if sprite.blends_groups else None
            is_placed = holder in stacks
            stacks.setdefault(holder, []).append(member)
            member = None if is_placed else holder

    steps = _steps_for_z_index(sprite)

    def depth(index: int) -> tuple[bool, int, int]:
        z_index = frame.cels[index].z_index if index in frame.cels else 0
        return not sprite.layers[index].is_background, steps[index] + z_index, z_index

    return {holder: sorted(stack, key=depth) for holder, stack in stacks.items()}


def _steps_for_z_index(sprite: AsepriteSprite) -> list[int]:
    """A z-index counts all layers, hidden ones too, but only siblings if groups are composed."""
    met: Counter[int | None] = Counter()
    steps = []
    for layer in sprite.layers:
        holder = layer.parent if sprite.blends_groups else None
        steps.append(met[holder])
        met[holder] += 1
    return steps


def _draw(
    sprite: AsepriteSprite,
    frame: AsepriteFrame,
    stacks: dict[int | None, list[int]],
    holder: int | None,
) -> Pixels:
    canvas = np.zeros((sprite.height, sprite.width, 4), np.uint8)
    for index in stacks[holder]:
        layer = sprite.layers[index]
        if layer.is_group:
            blend_onto(canvas, _draw(sprite, frame, stacks, index), layer)
            continue
        cel = frame.cels[index]
        pixels = cel_pixels(sprite, layer, cel.image, frame.palette)
        pixels = pixels[max(-cel.y, 0) :, max(-cel.x, 0) :]
        below = canvas[max(cel.y, 0) :, max(cel.x, 0) :][: pixels.shape[0], : pixels.shape[1]]
        if below.size:
            blend_onto(below, pixels[: below.shape[0], : below.shape[1]], layer, cel.opacity)
    return canvas
