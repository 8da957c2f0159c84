"""The images and palettes that sheets and ramps name, read before any art is made of them."""

from contextlib import suppress

from msgspec import Struct

from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.kit import PaletteRamp
from forge.compiler.recipe.kit_recipe import KitRecipe
from forge.compiler.recipe.report import AlreadyReported
from forge.diagnostics import RecipePath


class ArtFile(Struct, frozen=True):
    suffix: str
    data: bytes


class ArtFiles(Struct, frozen=True):
    by_path: dict[RecipePath, ArtFile]  # without those that could not be read

    def named_at(self, path: RecipePath) -> ArtFile:
        if path not in self.by_path:
            raise AlreadyReported
        return self.by_path[path]


def read_art_files(recipe: KitRecipe, files: ProjectFiles) -> ArtFiles:
    paths: list[RecipePath] = [
        ("ramps", name, "palette")
        for name, ramp in recipe.ramps.items()
        if isinstance(ramp, PaletteRamp)
    ]
    paths += [
        ("sheets", name, "image")
        for name, sheet in recipe.sheets.items()
        if sheet.image is not None and sheet.pixels is None
    ]
    by_path = {}
    for path in paths:
        with suppress(AlreadyReported):
            by_path[path] = ArtFile(files.named_at(path).suffix, files.read(path))
    return ArtFiles(by_path)
