"""Finds the glass of windows and lamps by its colours, and says what they become when lit."""

from collections.abc import Iterable

import numpy as np

from forge.compiler.art.picture import RGB_BITS, Paint, to_hex, to_pixels
from forge.compiler.recipe.kit import ArtSpec
from forge.diagnostics import Refusal
from forge.raster.arrays import Mask
from forge.raster.regions import label_regions
from forge.serve.editing.labels import Labels
from forge.serve.editing.map_art import ArtTile, Collage, MapArt

_LIT = ("e8a850", "ffd27a", "ffe9a8")  # darkest first
_NEAR = 115  # how far one pane's colours lie apart: red, green and blue together
_NEAR_IN_HUE = 60
_LEAST_BLUE = 40  # more than its red


def pane_at(collage: Collage, pixel: tuple[int, int]) -> Mask:
    """The pixels that are joined to one, and near it in colour."""
    x, y = (pixel[axis] - collage.corner_px[axis] for axis in (0, 1))
    colours = to_pixels(collage.paint)[..., :3].astype(np.int32)
    gap = colours - colours[y, x]
    is_near = (np.abs(gap).sum(axis=2) <= _NEAR) & (np.ptp(gap, axis=2) <= _NEAR_IN_HUE)
    regions = label_regions(is_near & collage.solid)
    pane: Mask = regions == regions[y, x]
    return pane


def likely_glass(collage: Collage, side: int) -> Mask:
    """Small blue patches, in colours that the picture has hardly anywhere else."""
    red, green, blue = np.moveaxis(to_pixels(collage.paint)[..., :3].astype(np.int32), 2, 0)
    is_blue = collage.solid & (blue - red >= _LEAST_BLUE) & (blue >= green) & (green > red)
    is_blue &= (green >= 100) & (red > 0)
    regions = label_regions(is_blue)
    in_panes = np.zeros_like(is_blue)
    for number in np.unique(regions[is_blue]).tolist():
        ys, xs = np.nonzero(regions == number)
        width, height = np.ptp(xs) + 1, np.ptp(ys) + 1
        is_pane = max(width, height) <= 2 * side and max(width, height) <= 3 * min(width, height)
        in_panes[ys, xs] = is_pane
    glass: Mask = np.zeros_like(is_blue)
    for colour in np.unique(collage.paint[in_panes]):
        has_it = collage.paint == colour
        if (has_it & in_panes).sum() * 4 >= has_it.sum() * 3:
            glass |= has_it & in_panes
    return glass


def likely_flame(collage: Collage, side: int) -> Mask:
    """Bright yellow near the top of something tall and thin."""
    red, green, blue = np.moveaxis(to_pixels(collage.paint)[..., :3].astype(np.int32), 2, 0)
    ys, xs = np.nonzero(collage.solid)
    flame: Mask = collage.solid & (red >= 220) & (green >= 190) & (red - blue >= 50)
    is_post = len(ys) and np.ptp(ys) >= max(2 * int(np.ptp(xs)), side)
    is_post = is_post and len(ys) * 4 <= (np.ptp(ys) + 1) * (np.ptp(xs) + 1) * 3
    is_high = flame.any() and np.nonzero(flame)[0].max() <= ys.min() + np.ptp(ys) * 2 // 5
    return flame & bool(is_post and is_high)


def colours_of(paint: Paint) -> list[int]:
    return sorted(set((paint & RGB_BITS).ravel().tolist()))


def tiles_showing(art: MapArt, collage: Collage, pixels: Mask) -> list[ArtTile]:
    tiles = dict.fromkeys(map(art.tile_of, np.unique(collage.piece[pixels]).tolist()))
    return [tile for tile in tiles if tile is not None]


def lit_swap(labels: Labels, tile: ArtTile) -> dict[str, str]:
    """Raises `Refusal` if the tile is lit in any other way than by a swap of its own colours."""
    lit = labels.will_be(tile, "lit")
    if lit is None or isinstance(lit, dict):
        return dict(lit["swap"]) if lit else {}
    if not isinstance(lit, ArtSpec) or lit != ArtSpec(swap=lit.swap):
        hint = "change its `lit` in a text editor"
        raise Refusal("not-editable", f"the tile '{tile}' has lit art of its own", hint)
    return dict(lit.swap)


def light(labels: Labels, tiles: Iterable[ArtTile], colours: list[int], outdoors: bool) -> None:
    """The colours keep their order of brightness, so that the glass keeps its shine."""
    ordered = sorted(colours, key=lambda colour: sum(colour.to_bytes(3)))
    steps = (len(_LIT) * (2 * rank + 1) // (2 * len(ordered)) for rank in range(len(ordered)))
    swap = {to_hex(colour): _LIT[step] for colour, step in zip(ordered, steps, strict=True)}
    for tile in tiles:
        before = lit_swap(labels, tile)
        added = {old: new for old, new in swap.items() if not before.keys() & {old, f"#{old}"}}
        merged = before | added
        labels.give([tile], "lit", {"swap": merged})
        if outdoors and not isinstance(tile, str) and labels.will_be(tile, "kind") == "wall":
            labels.give([tile], "kind", "window")
