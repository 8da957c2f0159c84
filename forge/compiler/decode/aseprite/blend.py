"""Layers' blend modes, with the rounding of Aseprite's own 8-bit arithmetic."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from forge.compiler.decode.aseprite.model import AsepriteLayer
from forge.diagnostics import Refusal
from forge.raster.arrays import Pixels

Levels = NDArray[np.int32]  # 0 to 255, with room for products

MODE_NAMES = (
    *("Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "Color Dodge", "Color Burn"),
    *("Hard Light", "Soft Light", "Difference", "Exclusion", "Hue", "Saturation", "Color"),
    *("Luminosity", "Addition", "Subtract", "Divide"),
)
_STRIP_PX = 1 << 16


def check_blend_mode(layer: AsepriteLayer, is_grey: bool) -> None:
    mode = layer.blend_mode
    name = MODE_NAMES[mode] if mode < len(MODE_NAMES) else f"number {mode}"
    # In grey sprites, some versions of Aseprite draw Addition as Exclusion.
    if (name != "Normal" and name not in _MIXES) or (name == "Addition" and is_grey):
        raise Refusal(
            "aseprite-blend-mode",
            f"layer '{layer.name}' has the blend mode {name}, which forge cannot reproduce exactly",
            "merge it down in Aseprite, give it another mode, or leave it out with `layers`",
        )


def blend_onto(below: Pixels, above: Pixels, layer: AsepriteLayer, cel_opacity: int = 255) -> None:
    """Changes `below`, a strip at a time so that memory stays small."""
    opacity = (layer.opacity * cel_opacity + 127) // 255
    mix = _MIXES.get(MODE_NAMES[layer.blend_mode])
    rows = max(_STRIP_PX // below.shape[1], 1)
    for top in range(0, len(below), rows):
        target, source = below[top : top + rows], above[top : top + rows]
        shown = source[..., 3] > 0
        if mix is None and opacity == 255 and np.array_equal(shown, source[..., 3] == 255):
            np.copyto(target.view(np.uint32), source.view(np.uint32), where=shown[..., None])
        else:
            back, front = target[shown].astype(np.int32), source[shown].astype(np.int32)
            front[:, 3] = _times(front[:, 3], np.int32(opacity))
            target[shown] = _over(back, front) if mix is None else _mixed(back, front, mix)


def _over(back: Levels, front: Levels) -> Levels:
    back_alpha, front_alpha = back[:, 3:], front[:, 3:]
    alpha = back_alpha + front_alpha - _times(back_alpha, front_alpha)
    pull = (front[:, :3] - back[:, :3]) * front_alpha
    colour = back[:, :3] + np.sign(pull) * (np.abs(pull) // np.maximum(alpha, 1))
    return np.hstack((np.where(alpha > 0, colour, 0), alpha))


def _mixed(back: Levels, front: Levels, mix: Callable[[Levels, Levels], Levels]) -> Levels:
    """A mode takes effect only as far as there is something beneath it."""
    back_alpha, front_alpha = back[:, 3:], front[:, 3:]
    result = _over(back, front)
    mixed = _over(back, np.hstack((mix(back[:, :3], front[:, :3]), front_alpha)))
    for share in (back_alpha, _times(back_alpha, front_alpha)):
        result += _times(mixed - result, share)
    return result


def _times(left: Levels, right: Levels | np.int32) -> Levels:
    """The product over 255. Negative ones round as these shifts do, not to the nearest."""
    product: Levels = left * right + 128
    return ((product >> 8) + product) >> 8


def _divide(back: Levels, front: Levels) -> Levels:
    quotient: Levels = (back * 255 + front // 2) // np.maximum(front, 1)
    return np.minimum(quotient, 255)


def _screen(back: Levels, front: Levels) -> Levels:
    return back + front - _times(back, front)


def _hard_light(back: Levels, front: Levels) -> Levels:
    return np.where(front < 128, _times(back, 2 * front), _screen(back, 2 * front - 255))


# The modes left out are those that Aseprite works out in floating point.
_MIXES: dict[str, Callable[[Levels, Levels], Levels]] = {
    "Multiply": _times,
    "Screen": _screen,
    "Overlay": lambda back, front: _hard_light(front, back),
    "Darken": np.minimum,
    "Lighten": np.maximum,
    "Color Dodge": lambda back, front: _divide(back, 255 - front),
    "Color Burn": lambda back, front: 255 - _divide(255 - back, front),
    "Hard Light": _hard_light,
    "Difference": lambda back, front: np.abs(back - front),
    "Exclusion": lambda back, front: back + front - 2 * _times(back, front),
    "Addition": lambda back, front: np.minimum(back + front, 255),
    "Subtract": lambda back, front: np.maximum(back - front, 0),
    "Divide": _divide,
}
