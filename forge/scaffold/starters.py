"""New projects, as {path: content}."""

from collections.abc import Callable
from pathlib import Path

SCHEMA_FILE = "recipe.schema.json"
PROJECT_FOLDERS = ("recipes", "town")

_TEMPLATES = Path(__file__).parent / "templates"
_GIT_ATTRIBUTES = """\
# Built files are compared byte for byte, so git must not convert their line ends.
out/** -text
"""
_EDITOR_SETTINGS = f"""\
{{
  "yaml.schemas": {{
    "./{SCHEMA_FILE}": ["recipes/**/*.yaml", "recipes/**/*.yml", "town/**/*.yaml", "town/**/*.yml"]
  }}
}}
"""


def sample_files() -> dict[str, bytes]:
    packaged = Path(__file__).parent / "sample"
    # An editable install has no copy in the package: the sample is the checkout's own.
    return _project_files(packaged if packaged.is_dir() else Path(__file__).parents[2])


def minimal_files() -> dict[str, bytes]:
    return _project_files(_TEMPLATES / "minimal")


def generated_files(
    width: int, height: int, seed: int, advance: Callable[[], None]
) -> dict[str, bytes]:
    """The sample's kit and rooms, with a generated map in place of its town."""
    from forge.scaffold.generate import generate

    return sample_files() | generate(width, height, seed, advance)


def with_schema(files: dict[str, bytes], schema: bytes) -> dict[str, bytes]:
    """Adds the schema, and the line that points yaml-language-server at it to every recipe."""
    wired = {SCHEMA_FILE: schema}
    for name, content in files.items():
        line = f"# yaml-language-server: $schema={'../' * name.count('/')}{SCHEMA_FILE}\n"
        wired[name] = line.encode() + content if name.endswith(".yaml") else content
    return wired


def tool_settings() -> dict[str, bytes]:
    """Files for git and editors, which a game's folder may have of its own already."""
    return {
        ".gitattributes": _GIT_ATTRIBUTES.encode(),
        ".vscode/settings.json": _EDITOR_SETTINGS.encode(),
    }


def _project_files(root: Path) -> dict[str, bytes]:
    return {
        path.relative_to(root).as_posix(): _read(path)
        for folder in PROJECT_FOLDERS
        for path in sorted((root / folder).rglob("*"))
        if path.suffix in (".yaml", ".txt") and not path.name.startswith(".")
    }


def _read(path: Path) -> bytes:
    return path.read_text(encoding="utf-8").encode()  # with LF, whatever the checkout has
