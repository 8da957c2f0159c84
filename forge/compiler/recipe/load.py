"""Reads a project's recipe files and merges them into one model."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from forge.compiler.recipe.files import read_file
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.nodes import Mapping, Node, Scalar, SourceFile
from forge.compiler.recipe.parse import ParsedLines, given_twice
from forge.compiler.recipe.source import Source
from forge.compiler.recipe.typed import read_typed
from forge.diagnostics import Diagnostic, Failure, Position, Refusal

RECIPE_FORMAT = 1
RECIPE_FOLDERS = ("recipes", "town")
MAX_RECIPE_BYTES = 32 * 2**20
SCRATCH_PREFIX = "x-"  # sections that only hold anchors


def load_recipes(
    project: Path, inputs: set[Path], parse: Callable[[Path, bytes], ParsedLines]
) -> tuple[Recipe, Source]:
    root = Mapping(SourceFile(project, [""]), 0, 0, {}, {}, False)
    faults: list[Diagnostic] = []
    for path in recipe_files(project):
        inputs.add(path.absolute())
        try:
            parsed = parse(path, read_file(path, MAX_RECIPE_BYTES))
        except Refusal as refusal:
            parsed = ParsedLines([], [refusal.at(Position(str(path)))])
        faults += parsed.faults
        for document in parsed.documents:
            faults += _merge(root, document)
    recipe, misfits = read_typed(root, Recipe)
    if faults := list(dict.fromkeys(faults + misfits)):
        raise Failure(*sorted(faults, key=lambda fault: fault.position or Position("")))
    return recipe, Source(root)


def recipe_files(project: Path) -> list[Path]:
    """Raises `Failure` if there are none."""
    try:
        folders = [entry for entry in project.iterdir() if entry.name.lower() in RECIPE_FOLDERS]
        files = sorted(file for folder in folders if folder.is_dir() for file in _below(folder))
    except OSError as error:
        message = f"cannot read '{error.filename}': {error.strerror}"
        raise Failure(Diagnostic("error", "unreadable-file", message)) from None
    if not files:
        message = f"there is no .yaml file below recipes/ or town/ in '{project.absolute()}'"
        hint = "name a project's folder, or start one with `forge init DIR`"
        raise Failure(Diagnostic("error", "no-recipes", message, None, hint))
    return files


def _below(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    real = folder.resolve()
    if real in above:  # a link back up
        return
    with os.scandir(folder) as entries:
        for entry in entries:
            is_hidden = entry.name.startswith(".")  # editors' drafts, and a Mac's `._` files
            if entry.is_dir():
                yield from _below(Path(entry), (*above, real))
            elif entry.name.lower().endswith((".yaml", ".yml")) and not is_hidden:
                yield Path(entry)


def _merge(root: Mapping, document: Node) -> Iterator[Diagnostic]:
    if isinstance(document, Scalar) and document.is_null:
        return
    if not isinstance(document, Mapping):
        message = "a recipe file holds sections, such as `tiles:` and `maps:`"
        hint = "begin each with its name and a colon, with no indentation"
        yield Diagnostic("error", "wrong-type", message, document.position, hint)
        return
    for name, value in document.values.items():
        key, section = document.keys[name], name.lower()
        if section == "format":
            _refuse_newer_format(value)
        earlier = root.values.get(section)
        if section.startswith(SCRATCH_PREFIX):
            continue
        if earlier is None or (isinstance(earlier, Scalar) and earlier.is_null):
            root.keys[section], root.values[section] = key, _own_copy(value)
        elif isinstance(earlier, Mapping) and isinstance(value, Mapping):
            for entry, entry_key in value.keys.items():
                if entry in earlier.keys:
                    yield given_twice(entry_key, earlier.keys[entry])
                else:
                    earlier.keys[entry], earlier.values[entry] = entry_key, value.values[entry]
        elif not _adds_nothing(value, earlier):
            yield given_twice(key, root.keys[section])


def _own_copy(node: Node) -> Node:
    """Other files' entries are added to a section, and must not reach its aliases."""
    if isinstance(node, Mapping):
        values, keys = dict(node.values), dict(node.keys)
        return Mapping(node.file, node.line, node.column, values, keys, node.in_brackets)
    return node


def _adds_nothing(value: Node, earlier: Node) -> bool:
    return isinstance(value, Scalar) and (
        value.is_null or (isinstance(earlier, Scalar) and earlier.text == value.text)
    )


def _refuse_newer_format(node: Node) -> None:
    """Alone and at once: a newer recipe's other keys would only be misreported."""
    if (
        isinstance(node, Scalar)
        and node.text[:9].isdecimal()
        and int(node.text[:9]) > RECIPE_FORMAT
    ):
        message = f"this recipe has format {node.text}, and this forge reads format {RECIPE_FORMAT}"
        raise Failure(Diagnostic("error", "newer-format", message, node.position, "upgrade forge"))
