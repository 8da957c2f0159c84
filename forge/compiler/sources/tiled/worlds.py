"""The maps of a folder or of a .world file."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from forge.bundle.game_data import Point, tidy_point
from forge.compiler.recipe.files import ProjectFiles, read_file
from forge.compiler.sources.drawn.model import CollectedMap
from forge.compiler.sources.drawn.names import map_name
from forge.compiler.sources.tiled.document import TiledWorld, TiledWorldPattern
from forge.compiler.sources.tiled.read import read_document
from forge.diagnostics import Refusal

_MAP_SUFFIXES = (".tmx", ".tmj", ".json")  # of one map saved several ways, the first is read
_DEEPEST_FOLDER = 8
_SAYS_MAP = re.compile(rb'"type"\s*:\s*"map"')


def maps_in_folder(folder: Path, files: ProjectFiles) -> list[str]:
    """Their paths from it. Those of the folders below come too, but not forge's own output."""
    found: dict[PurePosixPath, str] = {}
    paths = (path for path in _files_below(folder, files) if path.suffix.lower() in _MAP_SUFFIXES)
    for path in sorted(paths, key=lambda path: _MAP_SUFFIXES.index(path.suffix.lower())):
        if path.with_suffix("") not in found and (
            path.suffix.lower() != ".json"
            or _SAYS_MAP.search(read_file(files.find(folder, str(path))))
        ):
            found[path.with_suffix("")] = str(path)
    if not found:
        message = f"the folder '{folder.name}' holds no .tmx or .tmj file"
        raise Refusal("missing-file", message, "name the folder that your maps are in")
    return sorted(found.values())


def maps_in_world(file: Path, files: ProjectFiles) -> dict[str, Point]:
    """By its path from the world's folder, where each lies."""
    world = read_document(file, TiledWorld)
    found = {one.file_name.replace("\\", "/"): tidy_point(one.x, one.y) for one in world.maps}
    for pattern in world.patterns:
        for name in files.names_in(file.parent):
            if name.lower().endswith(_MAP_SUFFIXES) and (at := _matched(pattern, name)):
                found.setdefault(name, at)
    if not found:
        raise Refusal("missing-file", "this world holds no map", "add its maps to it in Tiled")
    return found


def collected(folder: str, paths: list[str]) -> list[CollectedMap]:
    """Each is named as its file, and where two would be named alike, after its folders too."""
    stems = Counter(PurePosixPath(path).stem for path in paths)
    names = (
        path.stem if stems[path.stem] == 1 else str(path.with_suffix("")).replace("../", "")
        for path in map(PurePosixPath, paths)
    )
    return [
        CollectedMap(map_name(name), {"map": str(PurePosixPath(folder) / path)})
        for name, path in zip(names, paths, strict=True)
    ]


def _files_below(folder: Path, files: ProjectFiles, depth: int = 0) -> Iterator[PurePosixPath]:
    names = files.names_in(folder)
    if depth and {"town.json", "town.png"} <= set(names):
        return
    for name in names:
        if not (entry := folder / name).is_dir():
            yield PurePosixPath(name)
        elif depth < _DEEPEST_FOLDER and not entry.is_symlink():
            yield from (name / path for path in _files_below(entry, files, depth + 1))


def _matched(pattern: TiledWorldPattern, name: str) -> Point | None:
    try:
        found = re.search(pattern.regexp, name)
        if not found:
            return None
        x, y = (int(found[group][:9]) for group in (1, 2))
    except (re.error, IndexError, TypeError, ValueError) as error:
        message = f"the pattern '{pattern.regexp}' does not give two numbers: {error}"
        hint = "give it two groups of digits, as in `map-(\\d+)-(\\d+)\\.tmx`"
        raise Refusal("tiled-damaged", message, hint) from None
    at = x * pattern.multiplier_x + pattern.offset_x, y * pattern.multiplier_y + pattern.offset_y
    if max(map(abs, at)) > 2**31:
        message = f"the pattern '{pattern.regexp}' puts '{name}' too far out"
        raise Refusal("too-large", message, "give it smaller multipliers")
    return at
