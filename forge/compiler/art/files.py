"""The images and palettes that sheets and ramps name, read before any art is made of them."""

from contextlib import suppress

from msgspec import Struct

from forge.bundle.seasons import PAINTED_SEASONS
from forge.compiler.recipe.files import ProjectFiles
from forge.compiler.recipe.kit import PaletteRamp
from forge.compiler.recipe.kit_recipe import KitRecipe
from forge.compiler.recipe.report import AlreadyReported
from forge.compiler.recipe.seasons import YearSpec, year_spec
from forge.diagnostics import RecipePath


class ArtFile(Struct, frozen=True):
    suffix: str
    data: bytes


class SecondSheetFile(Struct, frozen=True):
    name: str
    data: bytes
    named_at: RecipePath


class ArtFiles(Struct, frozen=True):
    by_path: dict[RecipePath, ArtFile]  # without those that could not be read
    second_sheets: dict[tuple[str, str], SecondSheetFile] = {}  # by season and first sheet
    are_traced: bool = False  # each piece is to know where in its sheet its pixels lie

    def named_at(self, path: RecipePath) -> ArtFile:
        if path not in self.by_path:
            raise AlreadyReported
        return self.by_path[path]


def read_art_files(recipe: KitRecipe, files: ProjectFiles, are_traced: bool = False) -> ArtFiles:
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
    year = year_spec(recipe.seasons)
    return ArtFiles(by_path, _read_second_sheets(year, files) if year else {}, are_traced)


def _read_second_sheets(
    year: YearSpec, files: ProjectFiles
) -> dict[tuple[str, str], SecondSheetFile]:
    found = {}
    path: RecipePath = ("seasons", "folder")
    for season in PAINTED_SEASONS if year.folder is not None else ():
        with suppress(AlreadyReported):
            for name, data in files.read_folder(path, ending := f"-{season}.png").items():
                found[str(season), name[: -len(ending)]] = SecondSheetFile(name, data, path)
    for season in PAINTED_SEASONS:
        for name in year.of(season).sheets:
            path = ("seasons", season, "sheets", name)
            with suppress(AlreadyReported):
                file = files.named_at(path).name
                found[season, name] = SecondSheetFile(file, files.read(path), path)
    return found
