"""Turns an entry that names many maps into an entry for each.

This is done on the recipes' text, so that every message still points at what was written.
"""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.nodes import Mapping, Node, Scalar
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.recipe.typed import read_typed
from forge.compiler.sources.drawn.model import CollectedMap
from forge.diagnostics import Note

# By editor: the key that `editor: FILE` is short for, and the keys that tell one map from another.
FILE_KEYS = {"tiled": "map", "ldtk": "project"}
_NAMING_KEYS = {"map", "level"}


def expand_collections(
    recipe: Recipe,
    editors: dict[str, str],
    members_of: Callable[[str, str], list[CollectedMap] | None],
    report: Report,
) -> Recipe:
    """An entry with a member's name, and no file of its own, refines that member."""
    collections: dict[str, list[CollectedMap]] = {}
    unread = dict(editors)
    for name, editor in editors.items():
        collections[name] = []  # as it stays if the entry has a fault
        with suppress(AlreadyReported):
            if (members := members_of(name, editor)) is None:
                del collections[name]
            else:
                collections[name] = members
            del unread[name]
    if not collections:
        return recipe
    section = report.source.node_at(("maps",))
    assert isinstance(section, Mapping)
    entries = {name: node for name, node in section.values.items() if name not in collections}
    for editor in unread.values():  # what may refine its members is no map that lacks a grid
        entries = {
            n: own for n, own in entries.items() if _has_a_source(recipe.maps[n], own, editor)
        }
    keys, givers = dict(section.keys), dict[str, str]()
    for name, members in collections.items():
        for member in members:
            own = entries.get(member.name)
            if rival := givers.get(member.name):
                note = Note("the other is here", section.keys[rival].position)
                message = f"'{name}' and '{rival}' both hold a map named '{member.name}'"
                hint = "rename one of the two maps"
                report.error("duplicate", message, section.keys[name].position, hint, note)
                continue
            givers[member.name] = name
            if own is not None and _has_a_source(recipe.maps[member.name], own, editors[name]):
                continue  # it takes the member's place
            entry = _with_keys(section.values[name], editors[name], member.keys)
            entries[member.name] = entry if own is None else _overlaid(entry, own)
            keys.setdefault(member.name, section.keys[name])
    section = replace(section, values=entries, keys=keys)
    report.source = report.source.with_section("maps", section)
    maps, faults = read_typed(_named_plainly(section), dict[str, MapSpec])
    report.include(faults)
    return replace(recipe, maps=maps)


def _has_a_source(spec: MapSpec, entry: Node, editor: str) -> bool:
    if spec.grid is not None or any(getattr(spec, key, None) for key in {*FILE_KEYS} - {editor}):
        return True
    stated = _value(entry, editor)
    if isinstance(stated, Mapping):
        return any(key.lower() in _NAMING_KEYS for key in stated.values)
    return getattr(spec, editor) is not None


def _value(node: Node, key: str) -> Node | None:
    values = node.values if isinstance(node, Mapping) else {}
    return next((value for name, value in values.items() if name.lower() == key), None)


def _with_keys(entry: Node, editor: str, stated: dict[str, str]) -> Node:
    """The entry, with more keys under its editor's. They stand where its file is named."""
    setting, file_key = _value(entry, editor), FILE_KEYS[editor]
    file = setting if isinstance(setting, Scalar) else setting and _value(setting, file_key)
    assert isinstance(file, Scalar)

    def mapping(values: dict[str, Node]) -> Mapping:
        keys = {key: replace(file, text=key) for key in values}
        return Mapping(file.file, file.line, file.column, values, keys, False)

    texts = {key: replace(file, text=text, style='"') for key, text in stated.items()}
    return _overlaid(entry, mapping({editor: mapping({file_key: file, **texts})}))


def _overlaid(under: Node, over: Node) -> Node:
    if not isinstance(over, Mapping):
        return under if isinstance(over, Scalar) and over.is_blank else over
    if not isinstance(under, Mapping):
        return over
    values = under.values | {
        key: _overlaid(under.values[key], value) if key in under.values else value
        for key, value in over.values.items()
    }
    return replace(under, values=values, keys=under.keys | over.keys)


def _named_plainly(section: Mapping) -> Mapping:
    """A member is shown by its collection's key, and read by its own name."""
    keys = {name: replace(section.keys[name], text=name, style='"') for name in section.values}
    return replace(section, keys=keys)
