"""Follows `like`, so that each tile and style has all its fields, each with its place."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict

from forge.compiler.recipe.kit import StyleSpec, TileSpec
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import RecipePath

_ART_FIELDS = ("art", "variants", "edges")

Swaps = tuple[tuple[dict[str, str], RecipePath], ...]  # in the order they apply


class ResolvedTile(Struct, frozen=True):
    name: str
    spec: TileSpec
    owners: dict[str, str]  # for each inherited field, the tile that spells it
    swaps: Swaps

    def path(self, field: str) -> RecipePath:
        return "tiles", self.owners.get(field, self.name), field


class ResolvedStyle(Struct, frozen=True):
    name: str
    legend: dict[str, tuple[str | list[str], RecipePath]]
    swaps: Swaps


def resolve_tiles(specs: dict[str, TileSpec], report: Report) -> dict[str, ResolvedTile]:
    done: dict[str, ResolvedTile] = {}

    def resolve(name: str, asked_at: RecipePath) -> ResolvedTile:
        if name not in specs:
            raise report.unknown("tile", name, specs, asked_at)
        if name not in done:
            spec = specs[name]
            swaps: Swaps = ((spec.swap, ("tiles", name, "swap")),) if spec.swap else ()
            tile = ResolvedTile(name, spec, {}, swaps)
            if spec.like is not None:
                with report.following("tiles", name, asked_at):
                    tile = _filled_in(tile, resolve(spec.like, ("tiles", name, "like")))
            done[name] = tile
        return done[name]

    for name in specs:
        with suppress(AlreadyReported):
            resolve(name, ("tiles", name))
    return {name: done[name] for name in specs if name in done}


def _filled_in(tile: ResolvedTile, parent: ResolvedTile) -> ResolvedTile:
    fields = asdict(tile.spec)
    redrawn = any(fields[field] is not None for field in _ART_FIELDS)
    owners = {}
    for field, value in asdict(parent.spec).items():
        if fields[field] is None and value is not None and not (redrawn and field in _ART_FIELDS):
            fields[field], owners[field] = value, parent.owners.get(field, parent.name)
    fields["properties"] = dict(sorted((parent.spec.properties | tile.spec.properties).items()))
    swaps = tile.swaps if redrawn else parent.swaps + tile.swaps
    return ResolvedTile(tile.name, TileSpec(**fields), owners, swaps)


def resolve_styles(specs: dict[str, StyleSpec], report: Report) -> dict[str, ResolvedStyle]:
    done: dict[str, ResolvedStyle] = {}

    def resolve(name: str, asked_at: RecipePath) -> ResolvedStyle:
        if name not in specs:
            raise report.unknown("style", name, specs, asked_at)
        if name not in done:
            spec, path = specs[name], ("styles", name)
            parent = ResolvedStyle("", {}, ())
            if spec.like is not None:
                with report.following("styles", name, asked_at):
                    parent = resolve(spec.like, (*path, "like"))
            legend = {key: (entry, (*path, "legend", key)) for key, entry in spec.legend.items()}
            swaps: Swaps = ((spec.swap, (*path, "swap")),) if spec.swap else ()
            done[name] = ResolvedStyle(name, parent.legend | legend, parent.swaps + swaps)
        return done[name]

    for name in specs:
        with suppress(AlreadyReported):
            resolve(name, ("styles", name))
    return {name: done[name] for name in specs if name in done}
