"""What makes a good shade, judged without the code that chooses shades."""

import colorsys
import math
from collections import Counter

SHEETS = {
    "tiny town": "kenney-tiny-town/Tilemap/tilemap_packed.png",
    "roguelike": "kenney-roguelike/Spritesheet/roguelikeSheet_transparent.png",
    "urban": "tiled-excalibur-city/assets/kenny-rpg-urban-pack/tilemap_packed.png",
}
DARK_LUMA = 0.15


def luma(colour):
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


def is_good_shade(colour, shade):
    """Judged in HSV, which the command does not use. A grey must stay a grey."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    shade_hue, shade_saturation, _ = colorsys.rgb_to_hsv(*shade)
    same_hue = abs(math.remainder(hue - shade_hue, 1)) * 360 <= 25 and shade_saturation > 0.05
    both_grey = max(saturation, shade_saturation) < 0.15
    return (same_hue or both_grey) and 0.6 <= luma(shade) / luma(colour) <= 0.96


def share_well_shaded(pixels, shades):
    counts = Counter(map(tuple, pixels[pixels[..., 3] > 0][:, :3].tolist()))
    light = {colour: count for colour, count in counts.items() if luma(colour) >= DARK_LUMA}
    good = sum(
        n for colour, n in light.items() if is_good_shade(colour, shades.get(colour, colour))
    )
    return good / sum(light.values())
