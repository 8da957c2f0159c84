"""The way in for a program that has a built bundle."""

from pathlib import Path

from forge.bundle.model import Bundle, Town


def read_bundle(folder: Path | str) -> Bundle:
    """The town with its images. Raises `forge.diagnostics.Failure` unless the bundle is sound."""
    from forge.bundle import read

    return read.read_bundle(Path(folder))


def read_town(folder: Path | str) -> Town:
    """Raises `forge.diagnostics.Failure` if the folder holds no sound bundle."""
    return read_bundle(folder).town
