"""A project folder, built in memory: the compiler and the exporters, put together."""

import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.baked_light import SUN_FILE
from forge.bundle.checks import RecipeFacts
from forge.bundle.encode import encode_town
from forge.bundle.heights import HeightSource
from forge.bundle.model import TOWN_FILE, Bundle
from forge.compiler.memo import Memo
from forge.compiler.pack.lock import LOCK_FILE
from forge.compiler.pack.source_map import RecipeSourceMap
from forge.compiler.pack.workings import Workings
from forge.compiler.pipeline import compile_project
from forge.compiler.recipe.load import RECIPE_FOLDERS
from forge.diagnostics import Diagnostic
from forge.disk.ledger import checksum
from forge.disk.output import Update, write_file, write_output
from forge.raster.png_write import encode_mask_png, encode_png


class Build(Struct, frozen=True):
    bundle: Bundle
    files: dict[str, bytes]  # by their path in the output folder, with forward slashes
    warnings: list[Diagnostic]
    source_map: RecipeSourceMap
    facts: RecipeFacts
    heights: HeightSource
    lock_text: str | None  # what the lock file should hold now, if there is to be one
    inputs: frozenset[Path]
    workings: Workings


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
    memo = memo or Memo()
    compiled = compile_project(project, inputs, lock, memo, drafts)
    bundle = compiled.bundle
    masks = {SUN_FILE, *(images.get(SUN_FILE) for images in bundle.town.seasons.values())}
    files = {
        name: memo.call(encode_mask_png if name in masks else encode_png, pixels, about=name)
        for name, pixels in bundle.images.items()
    }
    files |= compiled.text_files
    if compiled.exports:
        from forge.export import export_files

        files |= export_files(bundle, compiled.exports)
    textures = {sprite.image for sprite in bundle.town.sprites.values()}
    lasting = {bundle.town.atlas.image, *(textures - {*bundle.town.atlas.pages})}
    checksums = {name: checksum(files[name]) for name in sorted(files.keys() - lasting)}
    bundle = replace(bundle, town=replace(bundle.town, files=sorted(files), checksums=checksums))
    files[TOWN_FILE] = encode_town(bundle.town)
    return Build(
        bundle,
        files,
        compiled.warnings,
        compiled.source_map,
        compiled.facts,
        compiled.heights,
        compiled.lock_text,
        frozenset(inputs),
        compiled.workings,
    )


def save_build(build: Build, project: Path, out: Path) -> Update:
    def save_lock() -> None:
        if build.lock_text is not None:
            # The build has read it as a lock, and keeps all its ids.
            write_file(project / LOCK_FILE, build.lock_text.encode(), is_own=lambda _: True)

    # The lock goes first: no game may see an id that the lock does not hold yet.
    return write_output(out, build.files, build.inputs, first=save_lock)


def project_round(folder: Path) -> Path | None:
    """The nearest project at or above a folder."""
    real = Path(os.path.realpath(folder))
    above = (real, *real.parents)
    return next((up for up in above if any(os.path.lexists(up / n) for n in RECIPE_FOLDERS)), None)
