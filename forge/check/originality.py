"""Rules that keep other people's names and palettes out of the bundle."""

import unicodedata
from collections.abc import Iterator
from functools import cache

import numpy as np
from msgspec import Struct

from forge.bundle.model import Tile
from forge.bundle.sky import Phase
from forge.check.rule import Finding, rule
from forge.check.subject import Subject
from forge.diagnostics import Position, RecipePath
from forge.raster.arrays import Pixels

Words = tuple[str, ...]
Colour = tuple[int, ...]

_WHITE = (255, 255, 255)
# Fields whose text is the format's own vocabulary, or a drawing.
_NOT_THE_USERS = frozenset(
    ("atlas", "area", "checks", "colour", "files", "image", "layer", "off_ramp", "plan", "reduced")
) | {"role", "schedule", "seasons", "source", "variant", "shadows", "lit", "panes", "pools"}
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


@rule("protected-name", "error")
def protected_name(subject: Subject) -> Iterator[Finding]:
    """A name or a line of text that matches an entry of `checks.protected_names`.

    Working names borrowed from another game have a way of shipping. An entry matches a whole
    word or phrase in any case, whatever punctuation parts its words, and `word*` matches a prefix.
    """
    whole: dict[Words, str] = {}
    prefixes: dict[Words, str] = {}
    for entry in subject.recipes.facts.protected_names:
        (prefixes if entry.endswith("*") else whole).setdefault(_words(entry), entry)
    longest = max(map(len, (*whole, *prefixes)), default=0)
    if not longest:
        return

    @cache
    def matches(text: str) -> list[str]:
        words, found = _words(text), []
        for start in range(len(words)):
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                *lead, last = words[start:end]
                found.append(whole.get(words[start:end]))
                found += [prefixes.get((*lead, last[: n + 1])) for n in range(len(last))]
        return [entry for entry in dict.fromkeys(found) if entry]

    for where, text in dict.fromkeys(_all_text(subject)):
        for entry in matches(text):
            path = where if isinstance(where, tuple) else ()
            yield Finding(
                f"'{text}' matches the protected name '{entry}'",
                "reword it, or take the entry off the list",
                str(path[1]) if path[:1] == ("maps",) else None,
                where=where,
                buildings=(str(path[3]),) if path[2:3] == ("buildings",) else (),
                topic=entry,
            )


@rule("forbidden-colour", "error")
def forbidden_colour(subject: Subject) -> Iterator[Finding]:
    """A colour of the art or the lights that is in one of `checks.forbidden_palettes`.

    It shows that a palette which you may not use, or must credit, has not crept in. Pure white
    is allowed, since every palette has it.
    """
    listed = subject.recipes.facts.forbidden_colours.items()
    forbidden: dict[Colour, str] = {colour: file for colour, file in listed if colour != _WHITE}
    if not forbidden:
        return
    for colour, what, where in (*_art_colours(subject), *_light_colours(subject)):
        # A colour is reported at its first use, which is its ramp if it has one.
        if palette := forbidden.pop(colour, None):
            message = f"{what} has the colour {bytes(colour).hex()}, which is in {palette}"
            yield Finding(message, "choose another colour", where=where, topic=palette)


def _words(text: str) -> Words:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return tuple("".join(map(_spaced, folded)).split())


@cache
def _spaced(letter: str) -> str:
    if unicodedata.category(letter)[0] not in "LMN":
        return " "
    # In a script without spaces any run of letters may be a word.
    return f" {letter} " if unicodedata.name(letter, "").startswith(_UNSPACED_SCRIPTS) else letter


def _all_text(subject: Subject) -> Iterator[tuple[RecipePath | Position, str]]:
    town = subject.town
    for field in town.__struct_fields__:
        if field == "ramps":
            yield from ((("ramps", name), name) for name in town.ramps)
        elif field == "tiles":
            for tile in town.tiles[1:]:
                yield from _tile_text(tile)
        elif field not in _NOT_THE_USERS and field not in ("checksums", "map_files"):
            yield from _text_in(getattr(town, field), (field,))
    for file in subject.recipes.files:
        if file.path.endswith(".txt"):
            for number, line in enumerate(file.built.decode().splitlines(), 1):
                yield Position(file.path, number, 1, line), line.strip()


def _tile_text(tile: Tile) -> Iterator[tuple[RecipePath, str]]:
    path = ("tiles", tile.recipe_name)
    yield path, tile.recipe_name
    yield from _text_in(tile.properties, (*path, "properties"))


def _text_in(value: object, path: RecipePath) -> Iterator[tuple[RecipePath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield (*path, key), key
            yield from _text_in(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _text_in(item, (*path, item.name if isinstance(item, Phase) else index))
    elif isinstance(value, Struct):
        # A door repeats the names of its building and its map, which are reported where defined.
        for field in value.__struct_fields__:
            if field not in _NOT_THE_USERS and field not in ("doors", "expect"):
                yield from _text_in(getattr(value, field), (*path, field))


def _art_colours(subject: Subject) -> Iterator[tuple[Colour, str, RecipePath]]:
    bundle, town = subject.bundle, subject.town
    for name, colours in town.ramps.items():
        for step, colour in enumerate(colours):
            yield (
                tuple(bytes.fromhex(colour)),
                f"step {step} of ramp '{name}'",
                ("ramps", name, step),
            )
    for tile_id, tile in enumerate(town.tiles):
        for used in _colours_in(bundle.tile_pixels(tile_id)):
            yield used, f"tile '{tile.name}'", ("tiles", tile.recipe_name)
    for name in town.sprites:
        for frame in bundle.sprite_frames(name):
            yield from (
                (used, f"sprite '{name}'", ("sprites", name)) for used in _colours_in(frame)
            )


def _colours_in(pixels: Pixels) -> list[Colour]:
    packed = pixels[pixels[..., 3] != 0].view(">u4").ravel() >> np.uint32(8)
    return [tuple(colour.to_bytes(3)) for colour in sorted(set(packed.tolist()))]


def _light_colours(subject: Subject) -> Iterator[tuple[Colour, str, RecipePath]]:
    town, light = subject.town, subject.town.light
    shares: list[tuple[tuple[float, ...], str, RecipePath]] = [
        (light.lamp_pool.colour, "the lamps' pool", ("light", "lamp_pool", "colour")),
        (light.window_pool.colour, "the windows' pool", ("light", "window_pool", "colour")),
    ]
    washes: list[tuple[str, str, RecipePath]] = []
    for phase in light.phases:
        path = ("light", "phases", phase.name)
        shares.append((phase.tint, f"the tint of '{phase.name}'", (*path, "tint")))
        if phase.veil:
            washes.append((phase.veil.colour, f"the veil of '{phase.name}'", (*path, "veil")))
    for season in light.seasons:
        shares.append(
            (season.cast, f"the cast of {season.name}", ("light", "seasons", season.name))
        )
    for name, geometry in subject.geometries.items():
        for colour, cell in {pool.colour: pool.at for pool in town.maps[name].pools}.items():
            tile = geometry.tile_at(cell)
            shares.append((colour, f"the pool of '{tile}'", ("tiles", tile, "pool")))
    for index, state in enumerate(town.weather.states):
        for field, wash in (("overlay", state.overlay), ("cover", state.cover)):
            if wash:
                what = f"the {field} of '{state.name}'"
                washes.append((wash.colour, what, ("weather", "states", index, field)))
    if town.weather.flash.enabled:
        washes.append((town.weather.flash.colour, "the flash", ("weather", "flashes", "colour")))
    for channels, what, where in shares:
        yield tuple(int(share * 255 + 0.5) for share in channels), what, where
    for spelling, what, where in washes:
        yield tuple(bytes.fromhex(spelling)), what, where
