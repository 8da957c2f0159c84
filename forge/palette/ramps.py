"""Shades strung together as named ramps, and those as recipe text."""

from collections import Counter

from msgspec import Struct

from forge.palette.colours import FAMILY_ORDER, Rgb, as_hex, family_name, luma
from forge.palette.shades import choose_shades, twin_leaders

# More than any pixel art has. Past it, a recipe would be too long to read.
MOST_COLOURS = 1024


class Ramp(Struct, frozen=True):
    name: str
    steps: list[Rgb]  # darkest first
    added: bool  # step 0 is not in the art
    twin_of: Rgb | None  # the top step is a near-duplicate of this colour


def propose_ramps(pixel_counts: dict[Rgb, int]) -> list[Ramp]:
    """`pixel_counts` has the commonest first. Each colour has one shade, so none conflict."""
    colours = list(pixel_counts)
    shades, leaders = choose_shades(colours), twin_leaders(colours)
    chains = _chains(pixel_counts, shades, leaders)
    family_of: dict[Rgb, str] = {}
    for chain in chains:  # a twin's chain comes after its leader's, and takes its family
        commonest = max(chain, key=lambda colour: pixel_counts.get(colour, 0))
        family = family_of.get(leaders[chain[-1]]) or family_name(commonest)
        family_of = dict.fromkeys(chain, family) | family_of
    ramps, named = [], Counter[str]()
    for chain in sorted(chains, key=lambda chain: FAMILY_ORDER.index(family_of[chain[-1]])):
        family = family_of[chain[-1]]
        named[family] += 1
        name = family if named[family] == 1 else f"{family}-{named[family]}"
        twin_of = None if leaders[chain[-1]] == chain[-1] else leaders[chain[-1]]
        ramps.append(Ramp(name, chain, chain[0] not in pixel_counts, twin_of))
    return ramps


def as_recipe(ramps: list[Ramp]) -> str:
    lines = ["ramps:  # darkest first"]
    for ramp in ramps:
        steps = ", ".join(f'"#{as_hex(step)}"' for step in ramp.steps)
        remarks = [f"{as_hex(ramp.steps[0])} is added"] if ramp.added else []
        remarks += [f"near-duplicate of {as_hex(ramp.twin_of)}"] if ramp.twin_of else []
        lines.append(f"  {ramp.name}: [{steps}]" + (f"  # {'; '.join(remarks)}" if remarks else ""))
    return "\n".join(lines) + "\n"


def _chains(
    pixel_counts: dict[Rgb, int], shades: dict[Rgb, Rgb], leaders: dict[Rgb, Rgb]
) -> list[list[Rgb]]:
    """The way down from each colour that is no other's shade, as far as an earlier chain."""
    pixels_below: dict[Rgb, int] = {}
    for colour in sorted(pixel_counts, key=lambda colour: float(luma(colour))):
        pixels_below[colour] = pixel_counts[colour] + pixels_below.get(
            shades.get(colour, colour), 0
        )
    are_shades = set(shades.values())
    tops = [colour for colour in pixel_counts if colour not in are_shades]
    chains, listed = [], set[Rgb]()
    for top in sorted(tops, key=lambda top: (leaders[top] != top, -pixels_below[top])):
        chain = [top]
        while chain[-1] in shades and chain[-1] not in listed:
            chain.append(shades[chain[-1]])
        listed.update(chain)
        chains.append(chain[::-1])
    return chains
