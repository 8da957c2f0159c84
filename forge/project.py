"""A project folder, built in memory: the compiler and the exporters, put together."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.checks import RecipeFacts
from forge.bundle.encode import (
    TownWriter,
    encode_map,
    encode_town,
    grid_lines,
)
from forge.bundle.heights import HeightSource
from forge.bundle.map_files import MapHeader, listing_file, map_file
from forge.bundle.map_lights import joined_images, split_lights
from forge.bundle.model import TOWN_FILE, Bundle, Town, format_for
from forge.compiler.memo import Memo
from forge.compiler.pack.lock import LOCK_FILE
from forge.compiler.pack.source_map import RecipeSourceMap
from forge.compiler.pack.workings import Workings
from forge.compiler.pipeline import Compiled, compile_project
from forge.compiler.png_files import PngFiles
from forge.compiler.recipe.load import RECIPE_FOLDERS
from forge.diagnostics import Diagnostic
from forge.disk.ledger import checksum
from forge.disk.output import Update, write_file, write_output
from forge.raster.paletted import Image, pixels_by_name
from forge.steps import begin, counting


class Build(Struct, frozen=True, dict=True):
    town: Town
    images: dict[str, Image]
    files: dict[str, bytes]  # by their path in the output folder, with forward slashes
    warnings: list[Diagnostic]
    source_map: RecipeSourceMap
    facts: RecipeFacts
    heights: HeightSource
    lock_text: str | None  # what the lock file should hold now, if there is to be one
    inputs: frozenset[Path]
    workings: Workings

    @cached_property
    def bundle(self) -> Bundle:
        return Bundle(self.town, pixels_by_name(self.images))


def build_project(
    project: Path,
    inputs: set[Path] | None = None,
    lock: bool = False,
    memo: Memo | None = None,
    drafts: Mapping[Path, bytes] = {},
) -> Build:
    """Writes nothing, and raises `Failure` if the project has errors.

    Every file that the build reads or misses is added to `inputs`, also when it fails.
    `lock` starts a lock file if the project has none. Sharing a `memo` only saves time.
    `drafts` stand in for what recipe files hold, to try an edit before it is written.
    """
    inputs = set() if inputs is None else inputs
    memo = memo or Memo(lasts=False)
    with ThreadPoolExecutor(1) as thread:
        pngs = PngFiles(thread, memo)
        compiled = compile_project(project, inputs, lock, memo, drafts, ready=pngs.begin)
        town, images, files = _encoded(compiled, pngs, memo)
    return Build(
        town,
        images,
        files,
        compiled.warnings,
        compiled.source_map,
        compiled.facts,
        compiled.heights,
        compiled.lock_text,
        frozenset(inputs),
        compiled.workings,
    )


def _encoded(
    compiled: Compiled, pngs: PngFiles, memo: Memo
) -> tuple[Town, dict[str, Image], dict[str, bytes]]:
    """The town with its list of files filled in, its images, and those files."""
    whole, images, headers = compiled.town, compiled.images, dict[str, MapHeader]()
    town = whole
    if compiled.workings.recipe.map_files:
        whole = _with_map_files(whole)
        town, headers, own_images = split_lights(Bundle(whole, pixels_by_name(images)))
        pngs.begin_as_paletted(own_images)
        images = images | own_images
    stored = sorted(images.keys() - joined_images(whole))
    files = dict(compiled.text_files)
    if compiled.exports:
        from forge.export import export_files

        begin("Exporting")
        files |= export_files(Bundle(whole, pixels_by_name(images)), compiled.exports)
    textures = {sprite.image for sprite in town.sprites.values()}
    lasting = {town.atlas.image, *(textures - {*town.atlas.pages})}
    listed = sorted([*{*stored, *files}, *town.map_files.values()])
    town, writer = replace(town, files=listed), None
    if not headers:  # while the last images are still being compressed
        begin(f"Encoding {TOWN_FILE}")
        writer = TownWriter(town, lambda path, grid: memo.by_rows(grid_lines, grid, about=path))
    files = pngs.finish() | files
    checksums = {name: checksum(files[name]) for name in sorted(files.keys() - lasting)}
    if writer:
        files[TOWN_FILE] = writer.finish(checksums)
    else:
        files |= _map_by_map(replace(town, checksums=checksums), headers)
    return replace(whole, files=listed, checksums=checksums), images, files


def _with_map_files(town: Town) -> Town:
    from forge.export.names import file_stems

    files = {name: map_file(stem) for name, stem in file_stems(town.maps).items()}
    return replace(town, format=format_for(town.tiles, has_map_files=True), map_files=files)


def _map_by_map(town: Town, headers: dict[str, MapHeader]) -> dict[str, bytes]:
    """town.json and the maps' files. Each map takes the account of the files that are its alone."""
    shared, files = dict(town.checksums), {}
    own: dict[str | None, dict[str, str]] = {file: {} for file in town.map_files.values()}
    for path in town.checksums:
        if (file := listing_file(path)) in own:
            own[file][path] = shared.pop(path)
    for name, file in counting("Encoding maps", town.map_files.items()):
        header = replace(headers[name], files=list(own[file]), checksums=own[file])
        files[file] = encode_map(header, town.maps[name])
    listed = [path for path in town.files if path in shared or path not in town.checksums]
    return files | {TOWN_FILE: encode_town(replace(town, maps={}, files=listed, checksums=shared))}


def save_build(build: Build, project: Path, out: Path) -> Update:
    def save_lock() -> None:
        if build.lock_text is not None:
            # The build has read it as a lock, and keeps all its ids.
            write_file(project / LOCK_FILE, build.lock_text.encode(), is_own=lambda _: True)

    begin("Writing files")
    # The lock goes first: no game may see an id that the lock does not hold yet.
    return write_output(out, build.files, build.inputs, first=save_lock)


def project_round(folder: Path) -> Path | None:
    """The nearest project at or above a folder."""
    real = Path(os.path.realpath(folder))
    above = (real, *real.parents)
    return next((up for up in above if any(os.path.lexists(up / n) for n in RECIPE_FOLDERS)), None)
