"""Properties as Tiled shows them: with their class's defaults, which a .tiled-project holds."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.report import Report
from forge.compiler.recipe.tiled import LayerKind
from forge.compiler.sources.tiled.document import (
    TiledElement,
    TiledProject,
    TiledProperty,
    TiledType,
)
from forge.compiler.sources.tiled.read import MAX_NESTING, read_document
from forge.diagnostics import Position, RecipePath, Refusal

MAX_VALUES = 2**16  # of one element, since classes that hold classes multiply


class CustomTypes:
    def __init__(self, types: Iterable[TiledType] = ()) -> None:
        self._types = {custom.name: custom for custom in types}
        self._values_left, self._with_references = 0, False

    def values(self, uses: set[str], *elements: TiledElement) -> dict[str, Any]:
        """The properties of the last of `elements`, which inherits from those before it.

        Only a class that is meant for one of `uses`, by Tiled's "Use as", gives defaults.
        """
        return {name: self._named(entry) for name, entry in self._merged(uses, elements).items()}

    def typed_values(
        self, uses: set[str], *elements: TiledElement
    ) -> tuple[dict[str, Any], dict[str, str]]:
        """As `values`, but with objects as references. Also the types that values do not tell."""
        merged = self._merged(uses, elements, with_references=True)
        types = {
            name: entry.custom_type or entry.type
            for name, entry in sorted(merged.items())
            if entry.custom_type or entry.type in ("float", "color", "file")
        }
        return {name: self._named(entry) for name, entry in merged.items()}, types

    def _merged(
        self, uses: set[str], elements: tuple[TiledElement, ...], with_references: bool = False
    ) -> dict[str, TiledProperty]:
        classed = [element for element in elements if element.own_class]
        custom = self._types.get(classed[-1].own_class) if classed else None
        is_meant = custom and (custom.use_as is None or uses.intersection(custom.use_as))
        merged = {member.name: member for member in custom.members} if custom and is_meant else {}
        for entry in (entry for element in elements for entry in element.entries):
            if under := merged.get(entry.name):
                typed = under if under.custom_type and not entry.custom_type else entry
                entry = replace(typed, value=_overlaid(under.value, entry.value))
            merged[entry.name] = entry
        self._values_left, self._with_references = MAX_VALUES, with_references
        return merged

    def _named(self, entry: TiledProperty) -> Any:
        """Where forge reads an enum's number, its name. A game gets the number that it chose."""
        custom = self._types.get(entry.custom_type)
        if custom and entry.name in ("kind", "to") and type(entry.value) is int:
            names = (
                name
                for index, name in enumerate(custom.values)
                if entry.value == (1 << index if custom.values_as_flags else index)
            )
            name = next(names, None)
            if name and (entry.name == "to" or name.lower() in get_args(LayerKind)):
                return name
        return self._plain(entry.value, entry.custom_type or entry.type, ())

    def _plain(self, value: Any, type_name: str, within: tuple[str, ...]) -> Any:
        """`within` holds the classes round it. Tiled drops a member that would repeat one."""
        self._values_left -= bool(within)
        if self._values_left < 0 or len(within) > MAX_NESTING:
            message = f"the class '{within[0]}' holds too many classes inside classes"
            raise Refusal("too-large", message, "give it fewer members, in Tiled's Custom Types")
        if type_name == "object" and self._with_references and type(value) is int:
            return {"entity": str(value)} if value else None
        if isinstance(value, list):
            items = (item if _is_typed(item) else {"value": item} for item in value)
            return [self._plain(item["value"], _type_of(item), within) for item in items]
        if not isinstance(value, dict):
            return value
        members = {}
        if custom := self._types.get(type_name):
            within = (*within, type_name)
            members = {one.name: one for one in custom.members if one.custom_type not in within}
        filled = _overlaid({name: member.value for name, member in members.items()}, value)
        types = {name: member.custom_type or member.type for name, member in members.items()}
        return {
            name: self._plain(item, types.get(name, ""), within) for name, item in filled.items()
        }


class TiledProjects:
    """Finds each map's project, and reads it once."""

    def __init__(self, files: ProjectFiles, report: Report) -> None:
        self._files, self._report = files, report
        self._read: dict[Path, CustomTypes] = {}
        self._no_types = CustomTypes()

    def named_at(self, path: RecipePath) -> CustomTypes:
        file = self._files.named_at(path)
        with self._report.refusals_at(Position(str(file))):
            return self._types_in(file)

    def nearest_to(self, map_file: Path) -> CustomTypes:
        """The nearest in the map's folder or above it. A map does not say that it needs one."""
        found = self._files.nearest(map_file.parent, ".tiled-project")
        try:
            if len(found) > 1:
                message = f"it lies beside '{found[1].name}'"
                hint = "say which is the map's, as `tiled: {map: ..., project: ...}`"
                raise Refusal("duplicate", message, hint)
            return self._types_in(found[0]) if found else self._no_types
        except Refusal as refusal:
            message = f"this project's classes and enums are left out: {refusal.message}"
            where = Position(str(found[0]))
            self._report.warning("tiled-not-understood", message, where, refusal.hint)
            return self._no_types

    def _types_in(self, file: Path) -> CustomTypes:
        if file not in self._read:
            self._read[file] = CustomTypes(read_document(file, TiledProject).property_types)
        return self._read[file]


def _overlaid(under: Any, over: Any) -> Any:
    """A class's value holds only the members that it changes."""
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {name: _overlaid(under.get(name), value) for name, value in over.items()}


def _is_typed(item: Any) -> bool:
    """Tiled writes each item of a list with its type."""
    return isinstance(item, dict) and "value" in item and "type" in item


def _type_of(item: dict[str, Any]) -> str:
    return str(item.get("propertytype") or item.get("propertyType") or item.get("type", ""))
