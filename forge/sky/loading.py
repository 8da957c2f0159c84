"""The way in for a program that has a built bundle."""

from pathlib import Path

from forge.bundle.model import Town


def read_town(folder: Path | str) -> Town:
    """Raises `forge.diagnostics.Failure` if the folder holds no sound bundle."""
    from forge.bundle.read import read_bundle

    return read_bundle(Path(folder)).town
