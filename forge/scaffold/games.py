"""A starter game for a new project: its own few files, and forge's runtime in a sub-folder."""

from pathlib import Path

from msgspec import Struct

from forge.diagnostics import Refusal

GAME_FOLDER = "game"

_TEMPLATES = Path(__file__).parent / "templates" / "games"
_RUNTIMES = Path(__file__).parents[1] / "runtime"
_LEFT_BY_TOOLS = {"node_modules", "types", ".DS_Store"}


class Starter(Struct, frozen=True):
    templates: tuple[str, ...]  # folders of templates/games, whose files go in game/
    runtime: str  # a folder of forge/runtime
    runtime_at: str  # where that goes, within game/
    how_to_run: tuple[str, ...]


_WITH_VITE = (
    "To play, run these in that folder (they need Node.js 20.19+ or 22.12+):",
    "  forge build",
    "  npm --prefix game install",
    "  npm --prefix game start",
    "Open the address that it prints, and walk with the arrow keys.",
    "While `forge build --watch` runs too, the game shows each recipe that you save.",
)
_WITH_GODOT = (
    "To play, run these in that folder (`godot` is your Godot 4.4 or later):",
    "  forge build",
    "  godot --path game",
    "Walk with the arrow keys. Or open game/project.godot in Godot's editor, and press F5.",
    "While `forge build --watch` runs too, the editor and the game show each recipe that you save.",
)
STARTERS = {
    "phaser": Starter(("web", "phaser"), "web", "forge", _WITH_VITE),
    "pixi": Starter(("web", "pixi"), "web", "forge", _WITH_VITE),
    "godot": Starter(("godot",), "godot", "addons/forge", _WITH_GODOT),
}


def starter_named(engine: str) -> Starter:
    if starter := STARTERS.get(engine.strip().lower()):
        return starter
    hint = f"give one of {', '.join(STARTERS)}"
    raise Refusal("bad-option", f"--game '{engine}' is not an engine with a starter", hint)


def game_files(starter: Starter) -> dict[str, bytes]:
    files = _copies(_RUNTIMES / starter.runtime, f"{GAME_FOLDER}/{starter.runtime_at}")
    for template in starter.templates:
        files |= _copies(_TEMPLATES / template, GAME_FOLDER)
    return files


def _copies(source: Path, target: str) -> dict[str, bytes]:
    """Text files, with LF whatever the checkout has."""
    names = (path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file())
    return {
        f"{target}/{name.as_posix()}": (source / name).read_text(encoding="utf-8").encode()
        for name in names
        if _LEFT_BY_TOOLS.isdisjoint(name.parts) and name.suffix != ".tgz"
    }
