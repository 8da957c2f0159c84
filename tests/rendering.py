"""What `forge render` draws, for the tests that compare a browser's picture with it."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from forge.compiler.pipeline import compile_project
from tests.support import forge, read_picture


@cache
def compiled(project):
    """Of a project that never changes. Tests share the result, so none may change that either."""
    return compile_project(project, set(), False)


@cache
def rendered(project, *words):
    """The picture that the command writes, of a project that is compiled only once."""
    with (
        TemporaryDirectory() as folder,
        patch("forge.compiler.pipeline.compile_project", lambda *_: compiled(project)),
    ):
        file = Path(folder) / "seen.png"
        done = forge("render", project, *words, "-o", file)
        assert done.exit_code == 0, done.output
        return read_picture(file)
