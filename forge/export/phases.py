"""The atlas as each phase of the day shows it, for engines that swap a texture to get night."""

import numpy as np
from msgspec.structs import asdict, astuple
from PIL import Image

from forge.bundle.model import Bundle, LitIds, PaneIds, Rect, Town
from forge.bundle.sky import Phase, Rgb, Wash
from forge.export.names import file_stems
from forge.raster.arrays import Pixels

_CHANNELS = np.arange(3)


def phase_atlases(bundle: Bundle) -> dict[str, Pixels]:
    """By their path below an export's folder."""
    phases = bundle.town.light.phases
    stems = file_stems(phase.name for phase in phases)
    return {f"phases/{stems[phase.name]}.png": _phase_atlas(bundle, phase) for phase in phases}


def _phase_atlas(bundle: Bundle, phase: Phase) -> Pixels:
    town, atlas = bundle.town, bundle.atlas
    side = town.tile_size
    cells = [_extruded((*tile.at, side, side), town) for tile in town.tiles]

    out = _in_light(atlas, phase.tint, phase.veil)
    for tile, cell in zip(town.tiles, cells, strict=True):
        for overlays in (tile.lit, tile.panes):
            if overlays and (overlay := asdict(overlays).get(phase.variant)):
                out[cell] = _over(atlas[cells[overlay]], out[cell])
    for tile_id in _overlay_ids(town, [tile.lit for tile in town.tiles]):
        out[cells[tile_id]] = atlas[cells[tile_id]]
    # A map that shows the day's panes must not cover the night's, which are in its windows now.
    for tile_id in _overlay_ids(town, [tile.panes for tile in town.tiles]):
        out[cells[tile_id]] = 0
    _relight_sprites(out, bundle, phase)
    return out


def _relight_sprites(out: Pixels, bundle: Bundle, phase: Phase) -> None:
    """Walkers take only a share of the tint, and rain, smoke and the like none."""
    town = bundle.town
    share = town.light.walker_share
    red, green, blue = (1 - share + share * channel for channel in phase.tint)
    for sprite in town.sprites.values():
        if sprite.image == town.atlas.image:
            walks = any(run.startswith("walk-") for run in sprite.animations)
            for rect in sprite.frames:
                frame = _extruded(rect, town)
                pixels = bundle.atlas[frame]
                out[frame] = _in_light(pixels, (red, green, blue)) if walks else pixels


def _extruded(rect: Rect, town: Town) -> tuple[slice, slice]:
    x, y, width, height = rect
    margin = town.atlas.margin
    return slice(y - margin, y + height + margin), slice(x - margin, x + width + margin)


def _overlay_ids(town: Town, entries: list[LitIds | PaneIds | None]) -> set[int]:
    """The tiles that `entries` name, with all their frames."""
    tile_ids = {tile_id for entry in entries if entry for tile_id in astuple(entry)}
    animations = filter(None, (town.tiles[tile_id].animation for tile_id in tile_ids))
    return tile_ids.union(*(animation.frames for animation in animations))


def _over(above: Pixels, below: Pixels) -> Pixels:
    return np.asarray(Image.alpha_composite(Image.fromarray(below), Image.fromarray(above)))


def _in_light(pixels: Pixels, tint: Rgb, veil: Wash | None = None) -> Pixels:
    """Keeps alpha, so that tiles drawn over one another equal the picture tinted as a whole."""
    # Only products and sums, which IEEE 754 makes the same on every machine.
    levels = np.arange(256.0)[:, None] * tint
    if veil:
        levels = levels * (1 - veil.alpha) + np.array([*bytes.fromhex(veil.colour)]) * veil.alpha
    table = (levels + 0.5).astype(np.uint8)
    out = pixels.copy()
    out[..., :3] = table[pixels[..., :3], _CHANNELS] * (pixels[..., 3:] > 0)
    return out
