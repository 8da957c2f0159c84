"""Spells the paths in diagnostics, and says when git would leave the output out."""

import os
from pathlib import Path


def plain_path(file: str) -> Path:
    """Without the `town/../` that a recipe's relative path leaves, which CI services miss."""
    path = Path(file)
    if ".." not in path.parts:
        return path
    short = Path(os.path.normpath(path))
    try:
        real = Path(os.path.realpath(path))
    except FileNotFoundError:  # the working folder was deleted
        return short
    return short if Path(os.path.realpath(short)) == real else real  # `..` after a link


def from_here(file: str) -> Path:
    path, here = plain_path(file), Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def from_repository(file: str) -> Path:
    """CI services match a path against the checkout, whichever folder the command ran in."""
    from forge.disk.git import repository_root

    path = Path(os.path.normpath(plain_path(file).absolute()))
    for spelling in (path, Path(os.path.realpath(path))):
        for root in (repository_root(Path()), repository_root(spelling)):
            if root and spelling.is_relative_to(root):
                return spelling.relative_to(root)
    return from_here(file)


def ignored_output(out: Path) -> str | None:
    """A sentence for the user, if git ignores the output folder."""
    from forge.bundle.model import TOWN_FILE
    from forge.disk.git import ignoring_rule

    if rule := ignoring_rule(out / TOWN_FILE):
        return (
            f"git ignores {out} ({rule}), so `forge check` in CI will not find it; "
            f"to commit it, add the line `!/{out.name}/` to {out.parent / '.gitignore'}"
        )
    return None
