"""A saved file is read as a fresh one is, though only its changed entry may be parsed."""

import random
from pathlib import Path

import pytest

from forge.compiler.recipe.nodes import Mapping, Scalar
from forge.compiler.recipe.parse import parse_documents
from forge.compiler.recipe.reparse import SavedFiles

FILE = Path("town.yaml")
TOWN = """\
# A town
tile_size: 16
maps:
  town:
    legend:
      ".": lawn
      T: [lawn,
        tree]

    grid: |
      ..T.
      ....
    buildings:
      home: {style: cottage, at: [2, 1], plan: low}
      barn:
        style: "two
          lines"
        at:
        - 3
        - 4
    fog:
  room: {legend: {.: floor},
    grid: .}
notes: >+
  last

"""
TYPED = [
    *"#:-?|>&*![]{},'\" \t",
    *(
        "",
        "  ",
        "x",
        ": x",
        "&a ",
        "*a",
        "<<: {a: 1}",
        "---",
        "...",
        "home: 1",
        "[" * 29 + "]" * 29,
    ),
]


def spelled(node):
    own = type(node), node.position
    if isinstance(node, Scalar):
        return *own, node.text, node.style, node.last_line
    if isinstance(node, Mapping):
        entries = [(spelled(node.keys[key]), spelled(one)) for key, one in node.values.items()]
        return *own, node.in_brackets, entries
    return *own, node.in_brackets, [*map(spelled, node.items)]


@pytest.mark.parametrize("seed", range(4))
def test_a_saved_file_gives_the_tree_and_the_faults_of_a_fresh_one(seed):
    dice, saved, kept = random.Random(seed), SavedFiles(), 0
    text = TOWN
    for _ in range(400):
        before = saved.parse(FILE, text.encode())
        lines = text.split("\n")
        row = dice.randrange(len(lines))
        column = dice.choice([0, len(lines[row]), dice.randint(0, len(lines[row]))])
        rest = lines[row][column + dice.choice([0, 0, 1, 2, 99]) :]
        lines[row] = lines[row][:column] + dice.choice(TYPED) + rest
        edited = "\n".join(lines).encode()

        parsed, (documents, faults) = saved.parse(FILE, edited), parse_documents(FILE, edited)

        assert parsed.faults == faults, edited
        assert [*map(spelled, parsed.documents)] == [*map(spelled, documents)], edited
        kept += any(one.file is not parsed.documents[0].file for one in keys_of(parsed.documents))
        text = edited.decode() if not faults and dice.random() < 0.7 else TOWN
        assert not before.faults
    assert kept > 40


def keys_of(documents):
    return [key for one in documents if isinstance(one, Mapping) for key in one.keys.values()]


def test_a_moved_house_leaves_the_other_entries_their_nodes():
    saved = SavedFiles()

    def buildings(text):
        (root,) = saved.parse(FILE, text.encode()).documents
        return root.values["maps"].values["town"].values["buildings"].values

    before, after = buildings(TOWN), buildings(TOWN.replace("[2, 1]", "[12, 1]"))

    assert after["barn"] is before["barn"]
    assert after["home"].values["at"].items[0].text == "12"
