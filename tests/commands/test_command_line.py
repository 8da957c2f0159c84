"""What every command shares: help, completion, exit codes and lazy imports."""

import os
import subprocess
import sys

import pytest

from forge.cli import COMMANDS
from tests.support import ROOT, forge


def run(code, **variables):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | variables, text=True)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    result = forge(name, "-h")

    assert result.exit_code == 0 and f"forge {name}" in result.output


def test_a_misspelt_command_gets_a_suggestion():
    result = forge("biuld")

    assert result.exit_code == 2 and "'build'" in result.output


def test_ctrl_c_exits_with_1(monkeypatch):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr("forge.bundle.schema.town_schema", interrupted)

    assert forge("schema", "town").exit_code == 1


def test_the_shell_completes_options():
    asked = {"_FORGE_COMPLETE": "complete_bash", "COMP_WORDS": "forge build --w", "COMP_CWORD": "2"}

    assert run("from forge.cli import main; main()", **asked).split() == ["--watch"]


def test_only_the_command_that_runs_is_imported():
    code = "import sys; from forge.cli import forge"
    code += "; forge(['check', '--explain', 'unused'], standalone_mode=False)"
    loaded = set(run(f"{code}; print(*sys.modules)").split())

    assert {name for name in COMMANDS if f"forge.cli.{name}" in loaded} == {"check"}
    assert not loaded & {"rich", "watchfiles", "forge.compiler.pipeline"}
