"""The findings of `forge check` as JSON, GitHub Actions annotations and SARIF 2.1.0."""

import json
from typing import Any
from urllib.parse import quote

from forge.check.catalogue import RULES
from forge.check.run import FindingGroup
from forge.cli.paths import from_here, from_repository
from forge.cli.printing import plain
from forge.diagnostics import Diagnostic, Position

_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_SARIF_LEVELS = {"error": "error", "warning": "warning", "notice": "note"}
_GITHUB_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_DATA | str.maketrans({":": "%3A", ",": "%2C"})


def as_json(entries: list[FindingGroup]) -> str:
    return _dump(
        [
            {
                "rule": entry.diagnostic.rule,
                "severity": entry.diagnostic.severity,
                "message": entry.diagnostic.message,
                **_json_position(entry.diagnostic.position),
                "hint": entry.diagnostic.hint,
                "count": entry.count,
                "map": entry.map,
                "cell": entry.cell,
                "notes": [
                    {"message": note.message, **_json_position(note.position)}
                    for note in entry.diagnostic.notes
                ],
            }
            for entry in entries
        ]
    )


def as_github(entries: list[FindingGroup]) -> str:
    lines = []
    for found in (entry.diagnostic for entry in entries):
        properties: dict[str, object] = {}
        text = _full_text(found)
        if position := found.position:
            properties = {
                "file": from_repository(position.file).as_posix(),
                "line": position.line or 1,
                "col": position.column or 1,
            }
            # GitHub shows only ten annotations. The log has the rest, but only their text.
            text = plain("{file}:{line}:{col}: ".format_map(properties)) + text
        properties["title"] = found.rule
        listed = ",".join(
            f"{key}={plain(str(value).translate(_GITHUB_PROPERTY))}"
            for key, value in properties.items()
        )
        lines.append(f"::{found.severity} {listed}::{text.translate(_GITHUB_DATA)}\n")
    return "".join(lines)


def as_sarif(entries: list[FindingGroup], whole: Position) -> str:
    """Code scanning refuses a result with no location, so those that have none get `whole`."""
    from importlib.metadata import version

    rule_ids = sorted({entry.diagnostic.rule for entry in entries})
    driver = {
        "name": "forge",
        "version": version("duskforge"),
        "rules": [_sarif_rule(rule_id) for rule_id in rule_ids],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(entry, rule_ids, whole) for entry in entries],
    }
    return _dump({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def _dump(document: object) -> str:
    # All ASCII, so that no control character reaches a terminal and no shell re-encodes it.
    return json.dumps(document, indent=2).replace("\x7f", "\\u007f") + "\n"


def _json_position(position: Position | None) -> dict[str, Any]:
    if position is None:
        return {"file": None, "line": None, "column": None}
    file = from_here(position.file).as_posix()
    return {"file": file, "line": position.line or 1, "column": position.column or 1}


def _full_text(found: Diagnostic) -> str:
    lines = [found.message]
    for note in found.notes:
        at = note.position
        lines.append(
            note.message
            + (f" ({from_repository(at.file).as_posix()}:{at.line})" if at and at.line else "")
        )
    if found.hint:
        lines.append(f"hint: {found.hint}")
    return "\n".join(map(plain, lines))


def _sarif_message(text: str) -> dict[str, str]:
    """Doubles the braces of placeholders, and breaks what would be read as a link."""
    if "](" in text:
        text = text.replace("[", "\\[").replace("]", "\\]")
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _sarif_rule(rule_id: str) -> dict[str, Any]:
    if rule_id not in RULES:
        return {"id": rule_id}
    rule = RULES[rule_id]
    reason = _sarif_message(" ".join(rule.reason.split()))
    return {
        "id": rule_id,
        "shortDescription": _sarif_message(rule.title),
        "fullDescription": reason,
        "help": reason,
        "defaultConfiguration": {"level": _SARIF_LEVELS[rule.severity]},
    }


def _sarif_location(position: Position) -> dict[str, Any]:
    path = from_repository(position.file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    region = {"startLine": position.line or 1, "startColumn": position.column or 1}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def _sarif_result(entry: FindingGroup, rule_ids: list[str], whole: Position) -> dict[str, Any]:
    found = entry.diagnostic
    return {
        "ruleId": found.rule,
        "ruleIndex": rule_ids.index(found.rule),
        "level": _SARIF_LEVELS[found.severity],
        "message": _sarif_message(_full_text(found)),
        "occurrenceCount": entry.count,
        "locations": [_sarif_location(found.position or whole)],
        "relatedLocations": [
            {"id": n, "message": _sarif_message(plain(note.message))} | _sarif_location(at)
            for n, note in enumerate(found.notes)
            if (at := note.position)
        ],
    }
