"""The atlas as each phase of the day shows it, for engines that swap a texture to get night."""

from collections.abc import Iterable, Mapping

from msgspec.structs import asdict, astuple

from forge.bundle.model import Bundle, LitIds, PaneIds, Rect, Town
from forge.bundle.pages import page_file
from forge.bundle.seasons import season_file
from forge.bundle.sky import Phase, SeasonName
from forge.compositor.blend import composite
from forge.compositor.lighting import Lighting
from forge.export.names import file_stems
from forge.raster.arrays import Pixels
from forge.sky.map_light import settled_sky


def phase_atlases(year: Mapping[SeasonName, Bundle]) -> dict[str, Pixels]:
    """With all their pages, by the first page's path below an export's folder."""
    town = year["summer"].town
    stems = file_stems((phase.name for phase in town.light.phases), _endings(town, year))
    return {
        _file(f"phases/{stems[phase.name]}.png", season): _phase_atlas(bundle, phase)
        for season, bundle in year.items()
        for phase in town.light.phases
    }


def _file(summer_file: str, season: SeasonName) -> str:
    return summer_file if season == "summer" else season_file(summer_file, season)


def _endings(town: Town, seasons: Iterable[SeasonName]) -> set[str]:
    """What a season or a page adds to a phase's file name, such as -winter-2."""
    pages = range(len(town.atlas.images))
    files = (page_file(_file(".png", season), page) for season in seasons for page in pages)
    return {file.removesuffix(".png") for file in files} - {""}


def _phase_atlas(bundle: Bundle, phase: Phase) -> Pixels:
    town, atlas = bundle.town, bundle.atlas
    side = town.tile_size
    cells = [_extruded((*town.corner(n), side, side), town) for n in range(len(town.tiles))]

    lighting = Lighting.in_clear_weather(settled_sky(town, phase).light)
    out = lighting.on_atlas(atlas)
    for tile, cell in zip(town.tiles, cells, strict=True):
        for overlays in (tile.lit, tile.panes):
            if overlays and (overlay := asdict(overlays).get(phase.variant)):
                out[cell] = composite(out[cell], atlas[cells[overlay]])
    for tile_id in _overlay_ids(town, [tile.lit for tile in town.tiles]):
        out[cells[tile_id]] = atlas[cells[tile_id]]
    # A map that shows the day's panes must not cover the night's, which are in its windows now.
    for tile_id in _overlay_ids(town, [tile.panes for tile in town.tiles]):
        out[cells[tile_id]] = 0
    _relight_sprites(out, bundle, lighting)
    return out


def _relight_sprites(out: Pixels, bundle: Bundle, lighting: Lighting) -> None:
    """Walkers take only a share of the tint, and rain, smoke and the like none."""
    town = bundle.town
    for sprite in town.sprites.values():
        if sprite.image in town.atlas.images:
            top = town.atlas.images.index(sprite.image) * town.page_height
            walks = any(run.startswith("walk-") for run in sprite.animations)
            for x, y, width, height in sprite.frames:
                frame = _extruded((x, top + y, width, height), town)
                pixels = bundle.atlas[frame]
                out[frame] = lighting.on_figure(pixels) if walks else pixels


def _extruded(rect: Rect, town: Town) -> tuple[slice, slice]:
    x, y, width, height = rect
    margin = town.atlas.margin
    return slice(y - margin, y + height + margin), slice(x - margin, x + width + margin)


def _overlay_ids(town: Town, entries: list[LitIds | PaneIds | None]) -> set[int]:
    """The tiles that `entries` name, with all their frames."""
    tile_ids = {tile_id for entry in entries if entry for tile_id in astuple(entry)}
    animations = filter(None, (town.tiles[tile_id].animation for tile_id in tile_ids))
    return tile_ids.union(*(animation.frames for animation in animations))
