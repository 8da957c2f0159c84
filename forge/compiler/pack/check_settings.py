"""The `checks` section and the files that it names, read for the checker."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from forge.bundle.checks import Checks, RecipeFacts, Silence
from forge.compiler.recipe.checks import ChecksSpec
from forge.compiler.recipe.files import ProjectFiles, decode_text
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import RecipePath

_COMMENT = re.compile(r"(^|\s)#.*")


def read_check_settings(
    recipe: Recipe, files: ProjectFiles, unused: list[RecipePath], report: Report
) -> tuple[Checks, RecipeFacts]:
    spec = recipe.checks
    checks = Checks(
        severity=dict(sorted(spec.severity.items())),
        silence=[Silence(entry.rule, entry.map, entry.building) for entry in spec.silence],
        max_lights_per_cell=spec.max_lights_per_cell,
    )
    names = [] if spec.protected_names is None else _protected_names(files, report)
    exits = {name: [way.at for way in one.exits or ()] for name, one in recipe.maps.items()}
    return checks, RecipeFacts(names, _forbidden_colours(spec, files, report), unused, exits)


def _protected_names(files: ProjectFiles, report: Report) -> list[str]:
    where = ("checks", "protected_names")
    with suppress(AlreadyReported), report.refusals_at(where):
        lines = decode_text(files.read(where)).splitlines()
        return [entry for line in lines if (entry := _COMMENT.sub("", line).strip())]
    return []


def _forbidden_colours(
    spec: ChecksSpec, files: ProjectFiles, report: Report
) -> dict[tuple[int, int, int], str]:
    if not spec.forbidden_palettes:
        return {}
    from forge.compiler.decode.palette_files import read_palette

    colours: dict[tuple[int, int, int], str] = {}
    for index, name in enumerate(spec.forbidden_palettes):
        where = ("checks", "forbidden_palettes", index)
        with suppress(AlreadyReported), report.refusals_at(where):
            for colour in read_palette(files.read(where), PurePosixPath(name).suffix):
                colours.setdefault(colour, name)
    return colours
