import json
import re
from urllib.parse import unquote

import pytest

from forge.cli import COMMANDS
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


def test_every_page_can_be_reached_from_the_readme():
    reached = [PAGES[0]]
    for page in reached:
        links = re.findall(r"\]\(([^)#:]+\.md)", prose(page))
        reached += {(page.parent / link).resolve() for link in links} - set(reached)
    assert set(PAGES) - set(reached) == set()
