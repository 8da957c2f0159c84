"""What `forge check` is told: the settings that travel in town.json, and what stays at home."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from forge.diagnostics import Diagnostic, RecipePath, Severity, fold_repeats

Level = Literal["error", "warning", "off"]

DEFAULT_MAX_LIGHTS_PER_CELL = 4
MaxLights = Annotated[
    int, Meta(ge=0, le=2**24, description="The most pools of light that may reach one cell.")
]


class Silence(Struct, frozen=True, omit_defaults=True):
    rule: Annotated[str, Meta(description="The id of the rule that is silenced.")]
    map: Annotated[str | None, Meta(description="The map that it is silenced for.")] = None
    building: Annotated[str | None, Meta(description="The building it is silenced for.")] = None


class Checks(Struct, frozen=True):
    severity: Annotated[
        dict[str, Level], Meta(description="By rule id, where it differs from the rule's own.")
    ] = {}
    silence: Annotated[
        list[Silence], Meta(description="Rules that do not apply to one map or building.")
    ] = []
    max_lights_per_cell: MaxLights = DEFAULT_MAX_LIGHTS_PER_CELL

    def severity_of(self, rule: str, default: Severity) -> Severity | None:
        """None if the rule is off, or silenced everywhere."""
        level = self.severity.get(rule, default)
        return None if level == "off" or Silence(rule) in self.silence else level

    def reported(self, warnings: list[Diagnostic], maps: dict[Diagnostic, str]) -> list[Diagnostic]:
        """The build's warnings, less those that are off or silenced for their map in `maps`."""
        return fold_repeats(
            found
            for found in warnings
            if self.severity_of(found.rule, found.severity)
            and Silence(found.rule, maps.get(found)) not in self.silence
        )


class RecipeFacts(Struct, frozen=True):
    """What only the recipes know. A list of protected names must not ship in the bundle."""

    protected_names: list[str] = []  # words, phrases and prefixes that end in *
    forbidden_colours: dict[tuple[int, int, int], str] = {}  # with the palette file of each
    unused: list[RecipePath] = []  # such as ("tiles", "well")
    exits: dict[str, list[tuple[int, int]]] = {}  # each map's, in the order of its recipe
