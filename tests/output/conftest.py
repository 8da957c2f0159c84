import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.output.versions import contents, output_files, write_new, write_old
from tests.support import forge


class Version(NamedTuple):
    project: Path
    files: dict
    everything: dict

    def put_in(self, out):
        shutil.rmtree(out, ignore_errors=True)
        return shutil.copytree(self.project / "out", out)


def built(project):
    result = forge("build", project)
    assert result.exit_code == 0, result.output
    return Version(project, output_files(project / "out"), contents(project / "out"))


@pytest.fixture(scope="session")
def old(tmp_path_factory):
    return built(write_old(tmp_path_factory.mktemp("old")))


@pytest.fixture(scope="session")
def new(tmp_path_factory):
    return built(write_new(tmp_path_factory.mktemp("new")))


@pytest.fixture
def out(old, tmp_path):
    """An output folder that holds the old version."""
    return old.put_in(tmp_path / "out")
