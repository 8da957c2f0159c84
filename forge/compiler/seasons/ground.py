"""What lies flat: grass, bare ground and water.

A colour changes in the same way in every piece, so autotiles and variants still meet.
"""

from functools import lru_cache
from math import isqrt
from zlib import crc32

import numpy as np
from msgspec import Struct

from forge.compiler.seasons.colours import (
    AUTUMN,
    ICE,
    LYING,
    PETALS,
    SHADOWS,
    SLUSH,
    SNOW,
    SPRING,
    TURNED,
    WINTER,
    Colours,
    Numbers,
    Shades,
    along,
    dry,
    fresh,
    indexed,
    mixed,
    snow_tone,
    with_alpha_of,
)
from forge.compiler.seasons.masks import scuffs
from forge.raster.arrays import Mask
from forge.raster.hashing import hash32
from forge.raster.joins import group_starts
from forge.raster.regions import label_regions
from forge.raster.stacks import ranked

_MATERIALS = 5
_EARTH, _GRASS, _WATER, _NOTHING, _CLIFF = range(_MATERIALS)

# What is known of a piece before its colours are looked at.
UNKNOWN, WET, GRASSY, BARREN = range(4)


class Lawn(Struct, frozen=True):
    """The ground's main colours and what they become, for what is drawn round a body's foot."""

    colours: tuple[int, ...] = ()  # in order
    year: tuple[tuple[int, ...], ...] = ((), (), ())


def paint_ground(
    pieces: bytes, said: tuple[int, ...], cells: tuple[int, ...], stills: tuple[int, ...]
) -> tuple[Colours, Lawn]:
    """A year of pieces, from what is said of each, the cells it covers, and its first frame."""
    side = isqrt(len(pieces) // 4 // len(said))
    art = np.frombuffer(pieces, np.uint32).reshape(-1, side, side)
    known, weights, still = np.array(said), np.array(cells), np.array(stills)
    palette, colour = indexed(art)
    shades = Shades(palette)
    material = _materials(shades, colour, known)
    entries, entry = ranked(colour * _MATERIALS + material, len(palette) * _MATERIALS)
    usual, cover = _usual_entries(entry, entries % _MATERIALS, weights)
    table = _year_of(Shades(palette[entries // _MATERIALS]), entries % _MATERIALS, usual, cover)
    year = table[:, entry]
    is_gay = (shades.saturation > 80) & (shades.value > 150) & ~shades.hued(20, 50)
    _bury_flowers(year, material, is_gay[colour] & (cover * 500 < cover.sum())[entry])
    _tread(year[WINTER], (usual == np.arange(len(usual)))[entry] & (material == _EARTH))
    is_still = np.bincount(still, minlength=len(still))[still] == 1
    _strew(year, art, (material == _GRASS) & is_still[:, None, None], weights)
    year = np.where(art == art[still], year[:, still], year)
    # Ice does not ripple.
    frozen = (material == _WATER).any(axis=(1, 2))[still, None, None] & (
        art >> 24 == art[still] >> 24
    )
    year[WINTER] = np.where(frozen, year[WINTER, still], year[WINTER])
    is_grass = entries % _MATERIALS == _GRASS
    common = is_grass & (cover * 2000 >= cover[is_grass].sum())
    common |= (
        (entries % _MATERIALS == _EARTH)
        & (cover * 6 > cover.sum())
        & ~shades.ink[entries // _MATERIALS]
    )
    colours = palette[entries[common] // _MATERIALS]
    return year, Lawn(tuple(colours.tolist()), tuple(map(tuple, table[:, common].tolist())))


def bare_pixels(art: Colours, known: Numbers) -> Mask:
    """Those that are neither grass nor water."""
    palette, colour = indexed(art)
    bare: Mask = _materials(Shades(palette), colour, known) == _EARTH
    return bare


def _materials(shades: Shades, colour: Numbers, known: Numbers) -> Numbers:
    said, area = known[:, None, None], colour[0].size
    green = shades.green[colour]
    blue = (shades.hued(175, 232, 84) & (shades.value > 136))[colour]
    # In a dark palette the grass is nearly blue, and only its blades are green.
    has_blades = green.sum(axis=(1, 2), keepdims=True) * 100 > area
    is_dim = shades.hued(175, 200, 64) & (shades.value <= 136)
    is_sward = np.zeros(len(is_dim), np.bool_)
    is_sward[
        colour[is_dim[colour] & has_blades & (said != WET) & ~blue.any(axis=(1, 2), keepdims=True)]
    ] = True
    green |= is_sward[colour]
    in_ponds = np.zeros(len(shades.colours), np.bool_)
    in_ponds[colour[blue & (blue.sum(axis=(1, 2), keepdims=True) * 2 > area)]] = True
    has_water = in_ponds[colour].sum(axis=(1, 2), keepdims=True) * 24 > area
    is_wet = (said == WET) | ((said == UNKNOWN) & has_water)
    on_land = np.zeros(len(shades.colours), np.bool_)
    on_land[colour[green & ~is_wet]] = True
    # On a bank, teal is water unless the lawn has it too; and a pond may be green all over.
    is_murky = (green & ~on_land[colour]).sum(axis=(1, 2), keepdims=True) * 2 > area
    bank = on_land[colour] | (green & (shades.hue < 150)[colour] & ~is_murky)
    grass = np.where(is_wet, bank, green | ((said == GRASSY) & ~shades.ink[colour]))
    foam = (shades.luma > 200) & (shades.saturation < 40)
    watery = green | (shades.hued(150, 250, 30) | foam)[colour]
    material = np.full(colour.shape, _EARTH, np.int8)
    material[is_wet & watery] = _WATER
    material[grass & (said != BARREN)] = _GRASS
    material[~shades.solid[colour]] = _NOTHING
    material[_are_cliffs(shades.luma[colour], material) & (material == _EARTH)] = _CLIFF
    return material


def _are_cliffs(luma: Numbers, material: Numbers) -> Mask:
    """A face of rock or wall among the ground's tiles darkens from one edge to the other."""
    is_earth, third = material == _EARTH, max(luma.shape[1] // 3, 1)
    ends = np.s_[:, :third], np.s_[:, -third:], np.s_[:, :, :third], np.s_[:, :, -third:]
    counts = np.array([is_earth[end].sum(axis=(1, 2)) for end in ends])
    means = np.array([(luma * is_earth)[end].sum(axis=(1, 2)) for end in ends]) // counts.clip(1)
    is_shaded = (means.max(axis=0) > means.min(axis=0) + 20) & (means.min(axis=0) < 56)
    cliffs: Mask = (is_shaded & (counts > 0).all(axis=0))[:, None, None]
    return cliffs


def _usual_entries(entry: Numbers, material: Numbers, weights: Numbers) -> tuple[Numbers, Numbers]:
    """For each colour of a material: the main colour of its surface, and how much it covers."""
    count = len(material)
    pairs, pixels = np.unique(
        np.arange(len(entry))[:, None, None] * count + entry, return_counts=True
    )
    piece, own = np.divmod(pairs, count)
    surface = piece * _MATERIALS + material[own]
    main = np.zeros(len(entry) * _MATERIALS, np.int32)
    most = _greatest(surface, pixels)
    main[surface[most]] = own[most]
    covered = pixels * weights[piece]
    usual = main[surface[_greatest(own, covered)]]
    cover = np.zeros(count, np.int64)
    np.add.at(cover, own, covered)
    return usual[usual], cover


def _greatest(group: Numbers, amount: Numbers) -> Numbers:
    """The place of each group's greatest amount, in the order of the groups."""
    order = np.lexsort((-amount, group))
    return order[group_starts(group[order])]


def _year_of(shades: Shades, material: Numbers, usual: Numbers, cover: Numbers) -> Colours:
    drawn, luma = shades.colours, shades.luma
    lighter_by, grass = luma - luma[usual], material == _GRASS
    is_darker_lawn = luma[usual] < luma[(cover * grass).argmax()] - 12
    snow = SNOW[snow_tone(lighter_by) - is_darker_lawn]

    # A path is trodden, but bare ground that fills much of the map is a field.
    spread = np.zeros_like(cover)
    np.add.at(spread, usual, cover)
    is_field = spread[usual] * 5 > cover[material != _NOTHING].sum() * 2
    is_broad = (spread[usual] * 40 > cover[material != _NOTHING].sum()) & (luma[usual] > 24)
    packed = along(SLUSH, 214 + (luma[usual] - 170) // 6 + lighter_by)
    packed = np.where(is_field, SNOW[snow_tone(lighter_by) - 1], packed)
    # What is dark and not broad is a cliff, a bank or an outline.
    share = np.where(is_broad, 256, (luma - 48) * 4) + (lighter_by + 24).clip(max=0) * 3
    trodden = mixed(drawn, packed, share.clip(0, np.where(is_field, 240, 224)))
    trodden = np.where((lighter_by > 8) & (luma > 100), SNOW[LYING - 1 + is_field], trodden)

    ice = along(ICE, 196 + lighter_by * 3 // 5)
    cliff = np.where(luma > 130, SNOW[LYING - (luma < 170)], drawn)
    year = unpainted(shades)
    year[WINTER] = np.choose(material, (trodden, snow, ice, year[WINTER], cliff))
    np.copyto(year[:WINTER], np.array([fresh(shades), dry(shades)]), where=grass)
    return with_alpha_of(year, drawn)


def unpainted(shades: Shades) -> Colours:
    """A year in which only see-through paint changes, where it was chosen to suit grass."""
    year = np.array([shades.colours] * 3)
    if (sheer := (shades.colours > 0) & ~shades.solid).any():
        palette, colour = indexed(shades.colours[sheer])
        for season, own in zip(year, _year_of_sheer(tuple(palette.tolist())), strict=True):
            season[sheer] = own[colour]
    return year


@lru_cache(maxsize=64)  # most pictures share one or two colours of shadow
def _year_of_sheer(palette: tuple[int, ...]) -> Colours:
    drawn = np.array(palette, np.uint32)
    own = Shades(drawn | np.uint32(0xFF000000))
    is_depth = own.hued(200, 219, 0) & (own.luma > 60)
    shadow = np.where(is_depth, ICE[150], SHADOWS.take(drawn >> 24 >= 100))
    winter = np.where(own.luma < 110, shadow, np.where(own.green, SNOW[LYING], drawn))
    milder = np.where(own.green, np.array([fresh(own), dry(own)]), drawn)
    return with_alpha_of(np.array([*milder, winter]), drawn)


def seen_through_glass(shades: Shades) -> Colours:
    """A year of panes. The green outside keeps the light of its hour."""
    seasons = np.array([fresh(shades), dry(shades), along(SLUSH, shades.luma * 7 // 4)])
    is_glass = shades.hued(156, 174) & (shades.saturation < 80) & (shades.luma > 170)
    is_green = shades.green & ~is_glass
    return with_alpha_of(np.where(is_green, seasons, shades.colours), shades.colours)


def _bury_flowers(year: Colours, material: Numbers, is_petal: Mask) -> None:
    """Specks in the grass are flowers or pebbles, and so is a patch of rare, gay colours."""
    side = material.shape[1]
    grassy = np.flatnonzero((material == _GRASS).sum(axis=(1, 2)) * 3 > side * side)
    bare = np.zeros((len(grassy), side + 1, side), np.bool_)  # a row parts each from the next
    bare[:, :side] = material[grassy] == _EARTH
    patch = label_regions(bare.reshape(-1, side)).reshape(bare.shape)[:, :side]
    sizes = np.bincount(patch.ravel())
    is_speck = sizes <= side * side // 8
    is_speck[patch[:, :: side - 1]] = is_speck[patch[:, :, :: side - 1]] = False
    is_speck |= np.bincount(patch[is_petal[grassy]], minlength=len(sizes)) * 5 > sizes
    buried = is_speck[patch] & (patch > 0)
    year[WINTER, grassy] = np.where(buried, SNOW[LYING - 1], year[WINTER, grassy])


def _tread(winter: Colours, smooth: Mask) -> None:
    """Scuffs of snow on bare ground that has no texture of its own."""
    side = smooth.shape[1]
    plain = np.flatnonzero(
        (smooth[:, 1:] & smooth[:, :-1] & np.roll(smooth, 1, 2)[:, 1:]).sum(axis=(1, 2)) * 4
        > side * side
    )
    lighter = mixed(winter[plain], SNOW[LYING:][:1], 112)
    winter[plain] = np.where(
        scuffs((side, side), side) & smooth[plain] & (Shades(winter[plain]).luma > 170),
        lighter,
        winter[plain],
    )


def _turn_a_tuft(autumn: Colours, art: Colours, dot: int) -> None:
    """A lawn with no rare piece has its own specks for fallen leaves, which adds no new pattern."""
    palette, counts = np.unique(art, return_counts=True)
    specks = label_regions(art != palette[counts.argmax()])
    sizes = np.bincount(specks.ravel())
    small = np.flatnonzero(sizes[1:] <= 6 * dot * dot) + 1
    for number, speck in enumerate(small[:: max(len(small) // 2, 2)][:2].tolist()):
        autumn[specks == speck] = TURNED[1][140 - 24 * number]


def _strew(year: Colours, art: Colours, grass: Mask, weights: Numbers) -> None:
    """Flowers and fallen leaves, on the rarer pieces of a lawn: on all they would be wallpaper."""
    side = art.shape[1]
    lawns = np.flatnonzero(grass.all(axis=(1, 2)))
    dot = max(side // 16, 1)
    is_rare = weights[lawns] * 4 <= weights[lawns].sum()
    for piece in () if is_rare.any() else lawns.tolist():
        _turn_a_tuft(year[AUTUMN, piece], art[piece], dot)
    for piece in lawns[is_rare].tolist() if side >= 8 else ():
        seed = crc32(art[piece].astype("<u4").tobytes())
        for number in range(2):
            luck = hash32(seed, number)
            x, y = luck % (side - 2 * dot), (luck >> 8) % (side // 2 - 2 * dot) + number * side // 2
            spot = year[:, piece, y : y + 2 * dot, x : x + 2 * dot]
            turned = TURNED[(luck >> 16) % len(TURNED)]
            spot[AUTUMN, :dot], spot[AUTUMN, dot:, dot:] = turned[140], turned[96]
            if number == seed % 2:
                spot[SPRING, :dot] = PETALS[(luck >> 20) % len(PETALS)]
                spot[SPRING, dot:, :dot] = PETALS[(luck >> 20) % len(PETALS)]
