import json
import re

import pytest

from forge.check.catalogue import RULES, rules_page
from tests.check.village import findings
from tests.support import ROOT, forge

ODD_NAME = "[red]50%0A,a::b{0}[x](1)\x1b[2J\r\n::error::\u202e\x9b"


@pytest.fixture
def odd(project, monkeypatch):
    """A project in the current folder, with one warning that quotes an awkward text."""
    recipe = f"checks: {{protected_names: n.txt}}\nproperties: {{sign: {json.dumps(ODD_NAME)}}}"
    project.write("recipes/n.txt", "red").write("recipes/a, b%.yaml", recipe).build()
    monkeypatch.chdir(project.folder)
    return project


@pytest.mark.parametrize("form", ["text", "json", "github", "sarif"])
def test_no_format_passes_on_a_control_character(odd, form):
    result = forge("check", "--format", form)
    assert result.exit_code == 1
    assert "[red]" in result.output.replace("\\", "")
    assert result.output.replace("\n", "").isprintable()


def test_json_holds_the_text_itself(odd):
    (entry,) = findings(odd.folder)
    assert ODD_NAME in entry["message"]
    assert (entry["file"], entry["line"], entry["column"]) == ("recipes/a, b%.yaml", 2, 20)


def test_github_annotations_are_one_escaped_line(odd):
    (line,) = forge("check", "--format", "github").stdout.splitlines()
    assert line.startswith(
        "::error file=recipes/a%2C b%25.yaml,line=2,col=20,title=protected-name::"
        "recipes/a, b%25.yaml:2:20: "
    )
    assert "50%250A" in line
    assert "%0Ahint: " in line


def test_sarif(odd):
    log = json.loads(forge("check", "--format", "sarif").stdout)
    (run,) = log["runs"]
    (result,) = run["results"]
    assert (log["version"], result["level"]) == ("2.1.0", "error")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "protected-name"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "recipes/a%2C%20b%25.yaml"},
        "region": {"startLine": 2, "startColumn": 20},
    }
    assert "{{0}}\\[x\\](1)" in result["message"]["text"]


def test_build_errors_come_in_every_format(project):
    project.edit("kind: decor", "kind: deco")
    (entry,) = findings(project.folder)
    assert project.text_at(entry).startswith("deco,")
    github, sarif = (forge("check", project.folder, "--format", f) for f in ("github", "sarif"))
    assert (github.exit_code, sarif.exit_code) == (1, 1)
    assert f",line={entry['line']}," in github.stdout
    assert json.loads(sarif.stdout)["runs"][0]["results"][0]["ruleId"] == entry["rule"]


def test_a_clean_check_in_every_format(built):
    said = {
        f: forge("check", "--bundle", built, "--format", f) for f in ("text", "github", "sarif")
    }
    assert said["text"].stdout == "Check passed: nothing found.\n"
    assert said["github"].stdout == ""
    assert json.loads(said["sarif"].stdout)["runs"][0]["results"] == []


@pytest.mark.parametrize(
    "words", ["--explain lone-paht", "--format xml", "--bundle nowhere", "--bundle . --out out"]
)
def test_a_wrong_call(words):
    assert forge("check", *words.split()).exit_code == 2


def test_every_rule_explains_itself():
    for rule in RULES.values():
        title, blank, *why = rule.reason.split("\n")
        assert title.endswith(".") and not blank and why
    result = forge("check", "--explain", "cloud-seam")
    assert (result.exit_code, RULES["cloud-seam"].reason in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("asked", "said"),
    [("pin", "mean pin-mismatch?"), ("lone-paht", "mean lone-path?"), ("unknown-tile", "own hint")],
)
def test_explaining_what_is_no_rule(asked, said):
    assert said in forge("check", "--explain", asked).stderr


def test_the_rules_page_is_current():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    assert page == rules_page(), "run `python -m tests.check.write_rules_page`"


def test_every_warning_of_the_build_is_a_rule():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "forge/compiler").rglob("*.py"))
    warned = set(re.findall(r'\.warning\(\s*"([a-z-]+)"', source))
    assert "off-ramp" in warned
    assert warned - set(RULES) == set(), "describe it in forge/check/catalogue.py"
