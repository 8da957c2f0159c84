"""Fades between numbers and colours, all from 0 to 1."""

from forge.bundle.sky import Rgb, Wash

Rgba = tuple[float, float, float, float]
NO_WASH: Rgba = (0.0, 0.0, 0.0, 0.0)


def luma(colour: Rgb) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def mix(start: float, end: float, share: float) -> float:
    return end if share >= 1 else start + (end - start) * share


def fade_after(elapsed: float, length: float) -> float:
    return 1.0 if elapsed >= length else elapsed / length


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour)
    return red / 255, green / 255, blue / 255


def rgba(wash: Wash | None, intensity: float = 1.0) -> Rgba:
    return (*rgb(wash.colour), min(wash.alpha * intensity, 1.0)) if wash else NO_WASH


def mix_washes(start: Rgba, end: Rgba, share: float) -> Rgba:
    """Colours count by their alpha, so the picture beneath moves in a straight line."""
    alpha = mix(start[3], end[3], share)
    if not alpha:
        return NO_WASH
    red, green, blue = (mix(start[i], end[i], end[3] * share / alpha) for i in range(3))
    return red, green, blue, alpha
