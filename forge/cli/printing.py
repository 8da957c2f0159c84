"""Diagnostics and messages on a terminal."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import typer

from forge.cli.paths import plain_path
from forge.diagnostics import Diagnostic, Failure, Position, counted

_EXCERPT_WIDTH = 100
_MOST_OF_A_RULE = 20
_COLOURS = {"notice": "blue", "error": "red", "warning": "yellow"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def plain(text: str) -> str:
    """Spells out the characters that a terminal would obey instead of showing."""
    if text.isprintable():
        return text
    return "".join(ascii(letter)[1:-1] if _is_control(letter) else letter for letter in text)


def say(message: str, err: bool = False) -> None:
    typer.echo(plain(message), err=err)


def print_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    seen: dict[str, int] = {}
    for found in diagnostics:
        seen[found.rule] = seen.get(found.rule, 0) + 1
        if seen[found.rule] <= _MOST_OF_A_RULE:
            typer.echo(as_text(found) + "\n", err=True)
    for rule, count in seen.items():
        if count > _MOST_OF_A_RULE:
            say(f"... and {count - _MOST_OF_A_RULE:,} more of [{rule}]", err=True)


def tally(diagnostics: Iterable[Diagnostic]) -> str:
    severities = [found.severity for found in diagnostics]
    present = [name for name in ("error", "warning", "notice") if name in severities]
    return ", ".join(counted(sum(s == name for s in severities), name) for name in present)


@contextmanager
def failures_exit() -> Iterator[None]:
    """Turns a `Failure` into its diagnostics and exit code 1."""
    try:
        yield
    except Failure as failure:
        print_diagnostics(failure.diagnostics)
        say(f"Stopped: {tally(failure.diagnostics)}.", err=True)
        raise SystemExit(1) from None


def as_text(found: Diagnostic) -> str:
    label = typer.style(f"{found.severity}[{found.rule}]", fg=_COLOURS[found.severity], bold=True)
    lines = [
        f"{_location(found.position)}{label}: {plain(found.message)}",
        *_excerpt(found.position),
    ]
    for note in found.notes:
        lead = _location(note.position) or "  "
        lines += [f"{lead}note: {plain(note.message)}", *_excerpt(note.position)]
    if found.hint:
        lines.append(f"  {typer.style('hint', fg='cyan', bold=True)}: {plain(found.hint)}")
    return "\n".join(lines)


def _location(position: Position | None) -> str:
    if position is None:
        return ""
    return f"{plain(str(plain_path(position.file)))}:{position.line or 1}:{position.column or 1}: "


def _excerpt(position: Position | None) -> list[str]:
    if position is None or not position.source_line.strip():
        return []
    line, column = position.source_line.replace("\t", "→").rstrip(), max(position.column - 1, 0)
    start = max(column - _EXCERPT_WIDTH // 2, 0) if column >= _EXCERPT_WIDTH else 0
    before = ("…" if start else "") + plain(line[start:column])
    after = plain(line[column : start + _EXCERPT_WIDTH])
    after += "…" if len(line) > start + _EXCERPT_WIDTH else ""
    number = f"{position.line:>4}"
    indent = " " * sum(map(_width, before))
    return [f"{number} | {before}{after}", f"{' ' * len(number)} | {indent}^"]


def _width(letter: str) -> int:
    if unicodedata.combining(letter):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


def _is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(letter) in _REORDERING
    )
