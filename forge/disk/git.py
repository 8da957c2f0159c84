"""What git knows of a folder. Without git or a repository, the answer is nothing."""

import os
import subprocess
from pathlib import Path


def repository_root(path: Path) -> Path | None:
    real = Path(os.path.realpath(path))
    return next((up for up in (real, *real.parents) if os.path.lexists(up / ".git")), None)


def ask_git(folder: Path, *words: str) -> str | None:
    """What the command prints, if it succeeds."""
    try:
        done = subprocess.run(["git", *words], cwd=folder, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(done.stdout).strip()


def ignoring_rule(path: Path) -> str | None:
    """The file and line that keep `path` out of commits, such as '.gitignore:3'."""
    real = Path(os.path.realpath(path))
    root = repository_root(real)
    # --verbose alone would also report a rule that lets the path back in.
    if root is None or ask_git(root, "check-ignore", "--quiet", str(real)) is None:
        return None
    answer = ask_git(root, "-c", "core.quotePath=off", "check-ignore", "--verbose", str(real))
    return answer and answer.partition("\t")[0].rpartition(":")[0]
