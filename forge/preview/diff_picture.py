"""The picture of `forge diff`: rows of before, after and difference."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from PIL import Image, ImageDraw

from forge.bundle.model import Bundle, Rect, Variant
from forge.bundle.sky import MINUTES_A_DAY, SeasonName
from forge.compositor.blend import enlarged
from forge.compositor.full import Shot, draw_full
from forge.preview.diff import Differences, MapDifferences
from forge.preview.framing import usual_day
from forge.preview.lettering import text_width, write
from forge.preview.pictures import Moment, png_file
from forge.preview.plain import draw_plain
from forge.raster.arrays import Mask, Pixels
from forge.sky import season_date

_MOST_SIDE_PX = 1024  # of a panel; a larger map is cut to its changes
_SMALL_SIDE_PX = 640  # a panel is enlarged up to this
_MOST_ROWS = 12
_MOST_PIECES = 48
_MARGIN_CELLS = 4
_GAP_PX, _TEXT_PX = 12, 16
_PAPER, _INK = (28, 27, 36, 255), (232, 230, 240, 255)
_MARK = np.array((255, 56, 168, 255), np.uint8)
_GREY = np.array((38, 75, 15, 0), np.uint16)  # half of luma, in 256ths


class _Row(Struct, frozen=True):
    title: str
    before: Pixels
    after: Pixels


def diff_png(old: Bundle, new: Bundle, changes: Differences) -> bytes:
    rows = [*_art_rows(old, new, changes)]
    maps: list[_Row] = []
    for changed in changes.maps[:_MOST_ROWS] or _main_map(new):
        maps += _map_rows(old, new, changed)
    return png_file(_page(maps + rows))


def _main_map(bundle: Bundle) -> list[MapDifferences]:
    """Stands in where no map changed, to show a change of light or that there is none."""
    maps = bundle.town.maps
    names = sorted(maps, key=lambda name: (name != "town", not maps[name].outdoors, name))
    return [
        MapDifferences(name, {"day": np.zeros_like(maps[name].blocked)}, [], [])
        for name in names[:1]
    ]


def _map_rows(old: Bundle, new: Bundle, changed: MapDifferences) -> Iterator[_Row]:
    name, cells = changed.name, changed.cells
    marked = np.logical_or.reduce(
        [*cells.values(), *changed.sun.values(), *changed.lamplight.values()]
    )
    for x, y in changed.lights:
        marked[y, x] = True
    area = _area(marked, max(old.town.tile_size, new.town.tile_size))
    title = name if area[2:] == marked.shape[::-1] else f"{name} from {area[:2]}"
    season = changed.season
    title += "" if season == "summer" else f" in {season}"
    shown = cells["day"].copy()
    minutes = _minutes_to_show(old, new, changed)
    variants: list[Variant] = ["day"] if shown.any() or not minutes else []
    for variant in ("night", "dusk"):
        if variant in cells and (cells[variant] & ~shown).any():
            shown |= cells[variant]
            variants.append(variant)
    areas = {title: area}
    if near := _close_up(marked, area):
        areas[f"{name} from {near[:2]}"] = near
    for variant in variants:
        for label, part in areas.items():
            panels = (_panel(side, name, part, variant, season) for side in (old, new))
            yield _Row(label if variant == "day" else f"{label}, {variant} art", *panels)
    for label, minute in minutes.items():
        panels = (_panel(side, name, area, minute, season) for side in (old, new))
        yield _Row(f"{title}, {label}", *panels)


def _minutes_to_show(old: Bundle, new: Bundle, changed: MapDifferences) -> dict[str, int]:
    """When the changes of light are plainest, by a label for each time."""
    was, now = old.town, new.town
    phases = now.light.phases
    before, after = was.maps.get(changed.name), now.maps.get(changed.name)
    relit = changed.lights or "evening" in changed.lamplight or was.lamplight != now.lamplight
    shown = [phase for phase in phases if phase.lamps][-1:] if relit else []
    shown = shown or [phase for phase in phases if phase not in was.light.phases][-1:]
    suns = [town.sun.phases if town.sun else {} for town in (was, now)]
    sunlit = [phase for phase in phases if phase.name in changed.sun] or [
        phase for phase in phases if suns[0].get(phase.name) != suns[1].get(phase.name)
    ]
    shown = sunlit[-1:] + shown
    if not shown and before and after and before.light != after.light:
        shown = phases[-1:] + [phase for phase in phases if not phase.lamps][-1:]
    fade = now.light.fade_minutes
    minutes = {phase.name: (phase.from_minute + fade) % MINUTES_A_DAY for phase in shown}
    bedtime = now.lamplight.bedtime_minute if now.lamplight else None
    if bedtime is not None and [*changed.lamplight] == ["night"]:
        minutes["after bedtime"] = bedtime
    return minutes


def _area(marked: Mask, side: int) -> Rect:
    """The whole map if it fits a panel, or else the part with the first changes. In cells."""
    most = max(_MOST_SIDE_PX // side, 1)
    height, width = marked.shape
    if max(width, height) <= most:
        return 0, 0, width, height
    margin = min(_MARGIN_CELLS, most // 4)
    top = max(int(marked.any(axis=1).argmax()) - margin, 0)
    left = max(int(marked[top : top + most].any(axis=0).argmax()) - margin, 0)
    ys, xs = np.nonzero(marked[top : top + most, left : left + most])
    columns, rows = (int(n.max()) + 1 + margin if len(n) else most for n in (xs, ys))
    return left, top, min(columns, most, width - left), min(rows, most, height - top)


def _close_up(marked: Mask, area: Rect) -> Rect | None:
    """The changed cells and a margin, if they are a small part of the area. In cells."""
    ys, xs = np.nonzero(marked)
    if not len(ys):
        return None
    left, top = (max(int(n.min()) - _MARGIN_CELLS, 0) for n in (xs, ys))
    right = min(int(xs.max()) + 1 + _MARGIN_CELLS, marked.shape[1])
    bottom = min(int(ys.max()) + 1 + _MARGIN_CELLS, marked.shape[0])
    small = 2 * max(right - left, bottom - top) <= max(area[2:])
    return (left, top, right - left, bottom - top) if small else None


def _panel(
    bundle: Bundle, name: str, area: Rect, when: Variant | int, season: SeasonName
) -> Pixels:
    """The plain art of a variant, or the whole picture at a minute of a clear day."""
    town, side = bundle.town, bundle.town.tile_size
    width, height = town.maps[name].size if name in town.maps else (0, 0)
    columns, rows = min(area[2], width - area[0]), min(area[3], height - area[1])
    if columns < 1 or rows < 1:
        return np.zeros((1, 1, 4), np.uint8)
    view = area[0] * side, area[1] * side, columns * side, rows * side
    if isinstance(when, str):
        return draw_plain(bundle.in_season(season), name, when, view)
    day = season_date(town.light, season) or usual_day(town, None)
    moment = Moment("UTC", day, when * 60, None, clear=True)
    return draw_full(bundle, Shot(name, view, reduce_motion=True), moment.sky(town))


def _art_rows(old: Bundle, new: Bundle, changes: Differences) -> Iterator[_Row]:
    tiles, sprites = changes.repainted_tiles[:_MOST_PIECES], changes.repainted_sprites
    if tiles:
        ids = [{tile.name: n for n, tile in enumerate(side.town.tiles)} for side in (old, new)]
        pairs = [(old.tile_pixels(ids[0][name]), new.tile_pixels(ids[1][name])) for name in tiles]
        yield _Row("tiles", *_side_by_side(pairs))
    for name in sprites[:_MOST_ROWS]:
        if name in old.town.sprites and name in new.town.sprites:
            frames = zip(old.sprite_frames(name), new.sprite_frames(name), strict=False)
            yield _Row(name, *_side_by_side(list(frames)[:_MOST_PIECES]))


def _side_by_side(pairs: list[tuple[Pixels, Pixels]], columns: int = 12) -> list[Pixels]:
    height, width = (max(piece.shape[n] for pair in pairs for piece in pair) + 2 for n in (0, 1))
    columns = max(min(columns, len(pairs), _MOST_SIDE_PX // width), 1)
    sheets = np.zeros((2, -(-len(pairs) // columns) * height, columns * width, 4), np.uint8)
    for number, pair in enumerate(pairs):
        y, x = number // columns * height + 1, number % columns * width + 1
        for sheet, piece in zip(sheets, pair, strict=True):
            sheet[y : y + piece.shape[0], x : x + piece.shape[1]] = piece
    return list(sheets[:, :_MOST_SIDE_PX, :_MOST_SIDE_PX])


def _panels(row: _Row) -> list[Pixels]:
    height, width = (max(row.before.shape[n], row.after.shape[n]) for n in (0, 1))
    before, after = (
        np.pad(part, ((0, height - part.shape[0]), (0, width - part.shape[1]), (0, 0)))
        for part in (row.before, row.after)
    )
    difference = np.where(after[..., 3:] > 0, after, before)
    difference[..., :3] = (difference @ _GREY >> 8)[..., None]
    changed = (before != after).any(axis=2)
    # The mark keeps some of the picture's shading, so that a moved house is still a house.
    difference[changed] = _MARK // 2 + _MARK * (difference[changed][:, :1] / 256)
    difference[changed, 3] = 255
    scale = min(max(_SMALL_SIDE_PX // max(width, height), 1), 4)
    return [enlarged(panel, scale) for panel in (before, after, difference)]


def _page(rows: list[_Row]) -> Pixels:
    drawn = [(row.title, _panels(row)) for row in rows]
    widths = [max(p[0].shape[1], text_width(f"{t}: difference", _TEXT_PX)) for t, p in drawn]
    pitch, heading = max(widths, default=0) + _GAP_PX, _TEXT_PX + 2 * _GAP_PX
    height = sum(heading + panels[0].shape[0] for _, panels in drawn) + _GAP_PX
    page = Image.new("RGBA", (3 * pitch + _GAP_PX, height), _PAPER)
    draw, y = ImageDraw.Draw(page), 0
    for title, panels in drawn:
        y += heading
        for column, label in enumerate(("before", "after", "difference")):
            x = _GAP_PX + column * pitch
            write(draw, (x, y - _GAP_PX * 2 // 3), f"{title}: {label}", _TEXT_PX, _INK)
            page.alpha_composite(Image.fromarray(panels[column]), (x, y))
        y += panels[0].shape[0]
    return np.asarray(page)
