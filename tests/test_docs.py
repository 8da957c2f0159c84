import json
import re
from urllib.parse import unquote

import pytest

from forge.cli import COMMANDS
from forge.project import build_project
from tests.support import ROOT, forge

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_every_command_is_listed():
    listed = re.findall(r"^\| `forge (\w+)", prose(ROOT / "docs/commands.md"), flags=re.M)
    assert sorted(listed) == sorted(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_listed(command):
    options = set(re.findall(r"--[a-z][a-z-]+", forge(command, "--help").stdout))
    assert "--help" in options
    assert options <= set(re.findall(r"--[a-z][a-z-]+", prose(ROOT / "docs/commands.md")))


def test_every_recipe_key_is_in_the_manual():
    schema = json.loads(forge("schema", "recipe").stdout)
    keys = {key for part in (schema, *schema["definitions"].values()) for key in part["properties"]}
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", manual, flags=re.S))
    assert keys - set(re.findall(r"\w+", code)) == set()


def test_the_readmes_town_builds_on_the_minimal_kit(tmp_path):
    recipe = re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1]
    forge("init", tmp_path, "--minimal")
    (tmp_path / "town/town.yaml").write_text(recipe, encoding="utf-8")

    assert len(build_project(tmp_path).bundle.town.maps["town"].shadows) == 3
