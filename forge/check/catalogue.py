"""Every rule, by topic. `forge check --explain` and docs/rules.md are made from this."""

from inspect import cleandoc
from types import ModuleType

from forge.bundle.read import MALFORMED
from forge.check import (
    art,
    depth,
    doors,
    game_data,
    inventory,
    lamplight,
    layout,
    map_lists,
    night,
    originality,
    overlays,
    pins,
    seasons,
    shadows,
    sky_tables,
    stale,
    sunlight,
    tiles,
)
from forge.check.rule import Rule
from forge.diagnostics import Severity

SETTINGS = "check-settings"
# Nothing else can be trusted while one of these fails, so no setting softens them.
FIXED = (MALFORMED, SETTINGS)


def _described(rule_id: str, severity: Severity, reason: str) -> Rule:
    return Rule(rule_id, severity, cleandoc(reason))


def _rules_in(*modules: ModuleType) -> list[Rule]:
    return [value for module in modules for value in vars(module).values() if type(value) is Rule]


_MALFORMED = _described(
    MALFORMED,
    "error",
    """A bundle that does not follow the format.

    A file is missing or unreadable, a field has the wrong type, or an id, cell or rectangle
    points at nothing. A game would crash on it, and no other rule runs. Key order, white space
    and the kind of PNG do not matter.
    """,
)
_SETTINGS = _described(
    SETTINGS,
    "error",
    """A setting under `checks` that names no rule, map or building.

    A misspelt setting would otherwise do nothing, in silence.
    """,
)
_BUILD_WARNINGS = [
    _described(
        "collision-unused",
        "notice",
        """Collision objects, tiles' collision shapes or an IntGrid that block nothing.

        `blocked` follows the tiles' kinds alone until a map says `collision: true`, so a walker
        passes where the game would stop. `collision: false` says that this is meant.
        """,
    ),
    _described(
        "ldtk-not-understood",
        "warning",
        """Something in LDtk's files that has a name of forge's, but not its form.

        It is an entity such as an `Exit` that leads nowhere, or a key in a tile's custom data. It
        reaches town.json as plain data. If the name means something else to your game, turn this
        off.
        """,
    ),
    _described(
        "left-out",
        "notice",
        """Something in an editor's file that town.json has no place for.

        It is a hidden layer, a background colour, the properties of a tileset or the class of a
        tile. If your game needs it, it must read the editor's file itself.
        """,
    ),
    _described(
        "off-ramp",
        "warning",
        """A shaded colour that is on no ramp.

        With no step below it, the colour is multiplied by a blue-grey instead, which adds a
        colour that the artist never chose. `forge palette` proposes ramps for an image.
        """,
    ),
    _described(
        "no-ground",
        "warning",
        """A legend entry that stands on nothing.

        It does not begin with ground or water, and its map has no `ground`. The game's background
        shows wherever its art is transparent.
        """,
    ),
    _described(
        "tall-ground",
        "warning",
        """Ground or water that is taller than a cell, and has no `footprint`.

        All but its bottom row is drawn over walkers, like a tree's crown. The usual cause is art
        that names a sheet and forgets `at`, and so takes the whole sheet.
        """,
    ),
    _described(
        "sheet-columns",
        "warning",
        """A sheet whose image has grown or lost columns since its cells were given numbers.

        Numbers count along the rows, so all below the first row now mean other art. A Tiled
        tileset remembers its width, and `forge.lock` that of a recipe's sheet. Add new art below
        the old, and nothing moves.
        """,
    ),
    _described(
        "sheet-size",
        "warning",
        """A sheet with pixels left over beside its cells.

        Its `margin` or `spacing`, or the project's `tile_size`, is probably wrong, and then every
        cell after the first is cut in the wrong place.
        """,
    ),
    _described(
        "tiled-not-drawn",
        "warning",
        """Parallax, a blend mode, or a tile object with no art, in a Tiled map.

        forge draws the layer still and plain, and leaves the object out, so its picture differs
        from Tiled's. The layer kind `ignore` says that the game takes care of the layer.
        """,
    ),
    _described(
        "tiled-not-understood",
        "warning",
        """Something in Tiled's files that forge leaves out, and builds without.

        It is an object or a tile's property that has a name of forge's but not its form, or a
        template, a project or an unused tileset that cannot be read. If a name means something
        else to your game, turn this off.
        """,
    ),
]

TOPICS: dict[str, list[Rule]] = {
    "The bundle": [_MALFORMED, _SETTINGS, *_rules_in(stale, inventory, tiles, map_lists)],
    "Shadows": _rules_in(shadows),
    "Sun and lamplight": _rules_in(sunlight, lamplight),
    "Seasons and wet ground": _rules_in(seasons),
    "Pins": _rules_in(pins),
    "Doors": _rules_in(doors),
    "Depth": _rules_in(depth),
    "Game data": _rules_in(game_data),
    "Windows": _rules_in(overlays),
    "Night": _rules_in(night),
    "Light and weather": _rules_in(sky_tables),
    "Images": _rules_in(art),
    "Layout": _rules_in(layout),
    "Names and palettes": _rules_in(originality),
    "Warnings of the build": _BUILD_WARNINGS,
}
RULES = {rule.id: rule for rules in TOPICS.values() for rule in rules}


def rules_page() -> str:
    """The text of docs/rules.md."""
    lines = [
        "# Rules",
        "",
        "These are the faults that `forge check` looks for. `forge check --explain ID` says why",
        "one matters, and [Checking](checking.md#settings) shows how to turn a rule off.",
        "",
        "<!-- Made from the rules' docstrings: `python -m tests.check.write_rules_page`. -->",
    ]
    for topic, rules in TOPICS.items():
        lines += ["", f"## {topic}", "", "| Rule | Severity | Finds |", "|---|---|---|"]
        lines += [f"| `{rule.id}` | {rule.severity} | {rule.title} |" for rule in rules]
    return "\n".join(lines) + "\n"
