"""The lock file, which keeps every tile's id and place for games that store ids."""

import json
import re
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct
from msgspec.json import decode

from forge.compiler.recipe.files import decode_text, read_file
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.diagnostics import Note, Position, counted

LOCK_FILE = "forge.lock"
LOCK_FORMAT = 1
MOST_IDS = 2**20

_HEADER = """\
# Written by `forge build`. Commit it: it keeps each tile's id and place in the atlas.
# A tile that is gone keeps its line, so that its id is never given to another.
"""
_SETTING = re.compile(r"(format|columns)\s+([1-9][0-9]{0,8})")
_QUOTED = r'("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})+")'
_CLAIM = re.compile(r"([0-9]{1,9})\s+" + _QUOTED)
# A comment, so that releases which do not know it still read the lock.
_SHEET = re.compile(r"#\s*sheet\s+" + _QUOTED + r"\s+columns\s+([1-9][0-9]{0,8})")


class Lock(Struct, frozen=True):
    columns: int | None = None
    ids: dict[str, int] = {}
    columns_at: Position | None = None
    sheet_columns: dict[str, int] = {}  # of the sheets whose cells the recipes give by number


def read_lock(project: Path, inputs: set[Path], report: Report) -> Lock | None:
    """None if there is none, or if it cannot be read, which is reported."""
    file = project / LOCK_FILE
    inputs.add(file.absolute())
    with suppress(AlreadyReported):
        if file.exists():
            return _parse_lock(file, report)
    return None


def _parse_lock(file: Path, report: Report) -> Lock:
    with report.refusals_at(Position(str(file))):
        data = read_file(file)
    try:
        lines = decode_text(data).split("\n")
    except UnicodeDecodeError:
        message, hint = "this file is not UTF-8 text", "restore it from version control"
        raise report.error("encoding", message, Position(str(file)), hint) from None
    settings: dict[str, int] = {}
    columns_at = Position(str(file))
    ids: dict[str, int] = {"empty": 0}
    sheet_columns: dict[str, int] = {}
    claims: dict[int, tuple[str, Position | None]] = {0: ("empty", None)}
    for number, line in enumerate((line.strip() for line in lines), 1):
        here = Position(str(file), number, 1, line)
        if setting := _SETTING.fullmatch(line):
            settings[setting[1]] = int(setting[2])
            if setting[1] == "columns":
                columns_at = here
            if settings.get("format", 1) > LOCK_FORMAT:
                message = f"this lock has format {setting[2]}, and this forge reads {LOCK_FORMAT}"
                raise report.error("newer-format", message, here, "upgrade forge")
        elif (claim := _CLAIM.fullmatch(line)) and int(claim[1]) < MOST_IDS:
            _claim(int(claim[1]), _name(claim[2], here, report), here, ids, claims, report)
        elif sheet := _SHEET.fullmatch(line):
            sheet_columns.setdefault(_name(sheet[1], here, report), int(sheet[2]))
        elif line.startswith(("<<<<<<<", "|||||||", "=======", ">>>>>>>")):
            hint = "delete the conflict marks and keep both sides' lines"
            report.error("bad-lock", "the lock holds a merge conflict", here, hint)
        elif line and not line.startswith("#"):
            hint = f'a line reads 12 "lawn+band", with an id below {MOST_IDS:,}'
            report.error("bad-lock", "this line of the lock cannot be read", here, hint)
    return Lock(settings.get("columns"), ids, columns_at, sheet_columns)


def _name(quoted: str, here: Position, report: Report) -> str:
    try:
        return decode(quoted.encode(), type=str)
    except (
        DecodeError,
        UnicodeError,
    ):  # JSON can spell half of a surrogate pair, which is no character
        message = "this tile's name holds an escape that is no character"
        raise report.error("bad-lock", message, here, "restore the line, or delete it") from None


def _claim(
    tile_id: int,
    name: str,
    here: Position,
    ids: dict[str, int],
    claims: dict[int, tuple[str, Position | None]],
    report: Report,
) -> None:
    holder, held_at = claims.setdefault(tile_id, (name, here))
    if holder != name:
        message = f"the id {tile_id} is claimed by both '{holder}' and '{name}'"
        hint = "delete the line of the tile that no game has stored yet; it will get a new id"
        report.error("lock-conflict", message, here, hint, Note("the other claim", held_at))
    elif ids.setdefault(name, tile_id) != tile_id:
        message = f"the tile '{name}' has both the ids {ids[name]} and {tile_id}"
        hint = "delete the line of the id that no game has stored yet"
        report.error(
            "lock-conflict", message, here, hint, Note("its other id", claims[ids[name]][1])
        )


def hold_sheet_columns(now: dict[str, int], lock: Lock | None, report: Report) -> dict[str, int]:
    """The columns to lock. A changed sheet keeps its old ones, and so its warning, until mended."""
    held = {name: (lock or Lock()).sheet_columns.get(name, count) for name, count in now.items()}
    for name, old in held.items():
        if old != now[name]:
            report.warning(
                "sheet-columns",
                f"the sheet '{name}' had {counted(old, 'column')} and now has {now[name]}, "
                f"so {name}/{min(old, now[name])} and the cells after it show other art",
                ("sheets", name),
                f"restore its width; or renumber, and delete its `# sheet` line in {LOCK_FILE}",
            )
    return held


def lock_text(ids: dict[str, int], columns: int, sheet_columns: dict[str, int]) -> str:
    claims = sorted(
        (tile_id, json.dumps(name, ensure_ascii=False)) for name, tile_id in ids.items()
    )
    lines = [f"{tile_id} {name}\n" for tile_id, name in claims]
    sheets = [
        f"# sheet {json.dumps(name, ensure_ascii=False)} columns {count}\n"
        for name, count in sorted(sheet_columns.items())
    ]
    return f"{_HEADER}format {LOCK_FORMAT}\ncolumns {columns}\n{''.join(sheets + lines)}"
