"""Runs the rules under a project's settings, and folds what they find into diagnostics."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from forge.bundle.model import Cell
from forge.check.catalogue import FIXED, RULES, SETTINGS
from forge.check.rule import Detail, Finding, Rule
from forge.check.subject import Subject
from forge.diagnostics import (
    MOST_REPEATS_APART,
    MOST_REPEATS_LISTED,
    Diagnostic,
    Note,
    Position,
    RecipePath,
    Severity,
    SourceMap,
    did_you_mean,
)
from forge.steps import counting

_MOST_FINDINGS_KEPT = 4096


class FindingGroup(Struct, frozen=True):
    """A diagnostic, standing for `count` findings of which it describes the first."""

    diagnostic: Diagnostic
    count: int = 1
    map: str | None = None
    cells: tuple[Cell, ...] = ()  # of the first few thousand findings

    @property
    def cell(self) -> Cell | None:
        return self.cells[0] if self.cells else None


class OneFile(Struct, frozen=True):
    """The source map of a bundle without its recipes."""

    file: str

    def locate(self, path: RecipePath) -> Position:
        return Position(self.file)

    def locate_instance(self, map_name: str, cell: tuple[int, int]) -> None:
        return None

    def locate_cell(self, map_name: str, cell: tuple[int, int]) -> None:
        return None


def run_checks(
    subject: Subject, source: SourceMap, build_warnings: Iterable[Diagnostic] = ()
) -> list[FindingGroup]:
    """Errors come first."""
    checks = subject.town.checks
    entries = list(map(FindingGroup, _settings_faults(subject, source)))
    for rule in counting("Checking", RULES.values(), "rules"):
        if rule.find and (severity := checks.severity_of(rule.id, rule.severity)):
            findings = _unsilenced(subject, rule, rule.find(subject))
            groups = _folded(findings)
            if severity != "error":
                groups = _across_maps(groups)
            entries += [_entry(rule, severity, *group, source) for group in groups]
    for warning in build_warnings:
        if severity := checks.severity_of(warning.rule, warning.severity):
            entries.append(FindingGroup(replace(warning, severity=severity)))
    return sorted(entries, key=lambda entry: get_args(Severity).index(entry.diagnostic.severity))


def _unsilenced(subject: Subject, rule: Rule, findings: Iterable[Finding]) -> Iterator[Finding]:
    silences = {(s.map, s.building) for s in subject.town.checks.silence if s.rule == rule.id}
    casters = {
        (name, end.cell): end.building
        for name, geometry in (subject.geometries.items() if silences else ())
        for end in geometry.row_ends
    }
    for finding in findings:
        if silences and finding.map is not None:
            buildings: list[str | None] = [None, *finding.buildings]
            if finding.cell:
                owner = subject.geometries[finding.map].owner_at(finding.cell)
                buildings.append(owner or casters.get((finding.map, finding.cell)))
            if any((m, b) in silences for m in (finding.map, None) for b in buildings):
                continue
        yield finding


def _folded(findings: Iterable[Finding]) -> list[tuple[list[Finding], int]]:
    """For each map and topic: the first findings, and how many there are."""
    firsts: dict[tuple[str | None, str], list[Finding]] = {}
    counts: dict[tuple[str | None, str], int] = {}
    for finding in findings:
        key = finding.map, finding.topic
        counts[key] = counts.get(key, 0) + 1
        if counts[key] <= _MOST_FINDINGS_KEPT:
            firsts.setdefault(key, []).append(finding)
    return [(firsts[key], count) for key, count in counts.items()]


def _across_maps(groups: list[tuple[list[Finding], int]]) -> list[tuple[list[Finding], int]]:
    """Joins a topic that many maps have, so that it buries no other. Each map's first leads."""
    by_topic: dict[str, list[tuple[list[Finding], int]]] = {}
    for group in groups:
        by_topic.setdefault(group[0][0].topic, []).append(group)
    joined = []
    for findings, count in groups:
        alike = by_topic[findings[0].topic]
        if len(alike) <= MOST_REPEATS_APART:
            joined.append((findings, count))
        elif findings is alike[0][0]:
            firsts = [some[0] for some, _ in alike]
            joined.append((firsts + findings[1:], sum(number for _, number in alike)))
    return joined


def _entry(
    rule: Rule, severity: Severity, findings: list[Finding], count: int, source: SourceMap
) -> FindingGroup:
    first, *repeats = findings[: 1 + MOST_REPEATS_LISTED]
    notes = [
        _note(detail.message, _detail_position(source, first.map, detail))
        for detail in first.details
    ]
    position = _position(source, first)
    for repeat in repeats:
        own = _position(source, repeat)
        notes.append(_note(repeat.message, None if own == position else own))
    if unlisted := count - 1 - len(repeats):
        notes.append(Note(f"and {unlisted:,} more"))
    message = first.message + (f" (1 of {count:,})" if repeats else "")
    diagnostic = Diagnostic(severity, rule.id, message, position, first.hint, tuple(notes))
    cells = tuple(one.cell for one in findings if one.cell and one.map == first.map)
    return FindingGroup(diagnostic, count, first.map, cells)


def _note(message: str, position: Position | None) -> Note:
    """Without its source line, so that a list takes a line an item."""
    return Note(message, position and replace(position, source_line=""))


def _position(source: SourceMap, finding: Finding) -> Position | None:
    if isinstance(finding.where, Position):
        return finding.where
    if finding.where is not None:
        # A default is in no recipe; what made it a fault is.
        return source.locate(finding.where) or source.locate(("checks",))
    at_cell = _cell_position(source, finding.map, finding.cell)
    return at_cell or source.locate(("maps", finding.map or ""))


def _detail_position(source: SourceMap, map_name: str | None, detail: Detail) -> Position | None:
    placed = None
    if detail.standing and map_name is not None and detail.cell:
        placed = source.locate_instance(map_name, detail.cell)
    return placed or _cell_position(source, map_name, detail.cell)


def _cell_position(source: SourceMap, map_name: str | None, cell: Cell | None) -> Position | None:
    return None if map_name is None or cell is None else source.locate_cell(map_name, cell)


def _settings_faults(subject: Subject, source: SourceMap) -> Iterator[Diagnostic]:
    checks, maps = subject.town.checks, subject.town.maps
    named: list[tuple[str, str, Iterable[str], RecipePath]] = [
        ("rule", rule_id, RULES, ("severity", rule_id)) for rule_id in checks.severity
    ]
    for index, silence in enumerate(checks.silence):
        named.append(("rule", silence.rule, RULES, ("silence", index, "rule")))
        if silence.map is not None:
            named.append(("map", silence.map, maps, ("silence", index, "map")))
        named_maps = [tile_map for name, tile_map in maps.items() if silence.map in (None, name)]
        if silence.building is not None and named_maps:
            buildings = {name for tile_map in named_maps for name in tile_map.buildings}
            named.append(("building", silence.building, buildings, ("silence", index, "building")))
    for noun, name, known, path in named:
        if name not in known:
            message = f"there is no {noun} '{name}'"
            hint = did_you_mean(name, known) or "correct the setting, or remove it"
        elif noun == "rule" and name in FIXED:
            message, hint = f"the rule '{name}' is always an error", "remove the setting"
        else:
            continue
        yield Diagnostic("error", SETTINGS, message, source.locate(("checks", *path)), hint)
