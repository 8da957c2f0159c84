"""Writes docs/rules.md from the rules' docstrings."""

from forge.check.catalogue import rules_page
from tests.support import ROOT

if __name__ == "__main__":
    (ROOT / "docs" / "rules.md").write_text(rules_page(), encoding="utf-8", newline="\n")
