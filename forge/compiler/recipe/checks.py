"""The recipe section `checks`."""

from typing import Annotated

from forge.bundle.checks import DEFAULT_MAX_LIGHTS_PER_CELL, Level, MaxLights
from forge.compiler.recipe.values import FilePath, Spec, Text, doc


class SilenceSpec(Spec, frozen=True):
    """A rule that does not apply to one map or building."""

    rule: Annotated[Text, doc("The rule's id, as in `warning[lone-path]`.")]
    map: Annotated[Text | None, doc("The map that it is silenced for.")] = None
    building: Annotated[Text | None, doc("The building that it is silenced for.")] = None


class ChecksSpec(Spec, frozen=True):
    """Settings for `forge check`."""

    severity: Annotated[dict[str, Level], doc("A rule's id: error, warning or off.")] = {}
    silence: Annotated[list[SilenceSpec], doc("Rules to silence for one map or building.")] = []
    max_lights_per_cell: MaxLights = DEFAULT_MAX_LIGHTS_PER_CELL
    protected_names: Annotated[
        FilePath | None, doc("A file of words and phrases that must not ship, one a line.")
    ] = None
    forbidden_palettes: Annotated[
        list[FilePath], doc("Palette files (.gpl, JASC .pal, .hex) whose colours must not ship.")
    ] = []
