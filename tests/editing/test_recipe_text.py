"""A change of a value changes only the characters that it must."""

import codecs
import random
import textwrap
from pathlib import Path

import pytest
import yaml

from forge.diagnostics import Failure
from forge.serve.editing.recipe_text import RecipeText
from forge.serve.editing.spelling import as_read


def opened(text):
    return RecipeText(Path("town.yaml"), text.encode())


def changed(text, change, path, *arguments):
    recipe = opened(text)
    steps = tuple(int(step) if step.isdecimal() else step for step in path.split("."))
    getattr(recipe, change)(steps, *arguments)
    return recipe.data.decode()


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("a: [ 1,2 ]  # here\n", ("put", "a", [1, 30]), "a: [ 1,30 ]  # here\n"),
        ("a:\n- 1 # x\n- 2 # y\n", ("put", "a", [5, 2]), "a:\n- 5 # x\n- 2 # y\n"),
        ("é: '😀'\nb: {c: 1}  \n", ("put", "b.c", -0.5), "é: '😀'\nb: {c: -0.5}  \n"),
        ("a: &unused 1\n", ("put", "a", 2), "a: &unused 2\n"),
        ("A: {At: 1}\n", ("put", "a.at", 2), "A: {At: 2}\n"),
        ("legend: {T: a}\n", ("put", "legend.t", "b"), "legend: {T: a, t: b}\n"),
        (
            "a:\n    b: 1 # b\n\n# c\nc: 2",
            ("put", "a.#", 3),
            'a:\n    b: 1 # b\n    "#": 3\n\n# c\nc: 2',
        ),
        ("z: 0\na: 1", ("put", "b.c.d", {"e": True}), "z: 0\na: 1\nb:\n  c:\n    d: {e: true}"),
        ("a: |\n  x\n\n", ("put", "b", "p\nq\n"), "a: |\n  x\nb: |\n  p\n  q\n\n"),
        ("a: # none yet\nb: 1\n", ("put", "a.c", 2), "a: # none yet\n  c: 2\nb: 1\n"),
        ("a: true # on\n", ("put", "a.day", [1, 2]), "a: {day: [1, 2]} # on\n"),
        ("a: {}\n", ("put", "a.1, 2", "x\ny"), 'a: {"1, 2": "x\\ny"}\n'),
        ("a: {\n  b: 1 # b\n}\n", ("put", "a.c", 2), "a: {\n  b: 1, # b\n  c: 2\n}\n"),
        ("a: {\n  b: 1,\n}\n", ("put", "a.c", 2), "a: {\n  b: 1,\n  c: 2,\n}\n"),
        (
            "a:\n  - b: 1\n    c: 2\n",
            ("put", "a.1", {"b": 3}),
            "a:\n  - b: 1\n    c: 2\n  - {b: 3}\n",
        ),
        ("a: 1\n", ("put", "b.0", {"c": 3}), "a: 1\nb:\n  - {c: 3}\n"),
        ("# empty\n", ("put", "a", 1), "# empty\na: 1\n"),
        ("a: {b: 1}\n---\nc: 1\n", ("put", "a.d", 2), "a: {b: 1, d: 2}\n---\nc: 1\n"),
        ("a: {b: 1, c: 2, d: 3}\n", ("remove", "a.b"), "a: {c: 2, d: 3}\n"),
        ("a: {b: 1, c: 2, d: 3}\n", ("remove", "a.d"), "a: {b: 1, c: 2}\n"),
        ("a: {\n  b: 1, # b\n  c: 2 # c\n}\n", ("remove", "a.c"), "a: {\n  b: 1 # b\n}\n"),
        ("# top\na:\n  b: |\n    x\n\n# c\nc: 1\n", ("remove", "a"), "# top\n\n# c\nc: 1\n"),
        ("a: 1\nb: 2", ("remove", "b"), "a: 1"),
        ("a:\n- x: 1\n# two - 2\n- x: 2\n", ("remove", "a.1"), "a:\n- x: 1\n# two - 2\n"),
        ("a:\n  b: 1\nc: 2\n", ("remove", "a.b"), "a: {}\nc: 2\n"),
        ("a: {b: 1}  # b\n", ("rename", "a.b", "c d"), "a: {c d: 1}  # b\n"),
        ("a: 'x.tmx' # m\n", ("widen", "a", "map"), "a: {map: 'x.tmx'} # m\n"),
        ("a: x, y.tmx\n", ("widen", "a", "map"), 'a: {map: "x, y.tmx"}\n'),
        (
            "g: | # m\n  ab  \n  cd\n",
            ("redraw", "g", {0: ("ab", "a#")}),
            "g: | # m\n  a#  \n  cd\n",
        ),
        ("g: |\n  e\u0301e\u0301a\n", ("redraw", "g", {0: ("ééa", "ébc")}), "g: |\n  e\u0301bc\n"),
        (
            "g: |\n  abc\n\n  abc\n",
            ("redraw", "g", {1: ("   ", " x ")}),
            "g: |\n  abc\n   x\n  abc\n",
        ),
        ('g: "ab\\ncd"\n', ("redraw", "g", {1: ("cd", "cc")}), 'g: "ab\\ncc"\n'),
    ],
)
def test_only_what_must_change_does(before, change, after, line_break):
    before, after = (text.replace("\n", line_break) for text in (before, after))
    assert changed(before, *change) == after


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
    ],
)
def test_the_encoding_survives(mark, encoding):
    recipe = RecipeText(Path("town.yaml"), mark + "a: 1 # café 😀\r\nb: 2\n".encode(encoding))
    recipe.put(("a",), "é")
    assert recipe.data == mark + "a: é # café 😀\r\nb: 2\n".encode(encoding)


SHARED = """\
x-house: &house {style: hut, at: [1, 2]}
copy: *house
merged: {<<: *house, to: inn}
"""


@pytest.mark.parametrize(
    ("change", "cause", "line"),
    [
        (("put", "copy.at", [3, 4]), "the alias *house", 2),
        (("put", "merged.at", [3, 4]), "the alias *house", 3),
        (("remove", "merged.style"), "the alias *house", 3),
        (("put", "x-house.at", [3, 4]), "the anchor &house", 1),
        (("remove", "x-house"), "the anchor &house", 1),
    ],
)
def test_a_shared_value_is_refused_with_the_cause(change, cause, line):
    with pytest.raises(Failure) as refusal:
        changed(SHARED, *change)
    (found,) = refusal.value.diagnostics
    assert (found.rule, found.position.line) == ("shared-value", line)
    assert cause in found.message


def test_what_is_beside_an_alias_may_change():
    assert changed(SHARED, "put", "merged.to", "hall") == SHARED.replace("inn", "hall")
    assert changed(SHARED, "remove", "copy") == SHARED.replace("copy: *house\n", "")


def test_a_change_that_yaml_would_read_otherwise_is_refused():
    recipe = opened("g: |\n  ab\n  cd\n")
    with pytest.raises(Failure, match="cannot change without harm"):
        recipe.redraw(("g",), {0: ("ab", " b")})  # it would set the block's indentation
    assert recipe.data == b"g: |\n  ab\n  cd\n"


WORDS = ["lawn", "a b", "#", "1, 2", "x: y", "null", "'", '"', "é", "-", "*", "", "{", "a\nb", "\\"]


def random_value(dice, depth):
    sort = dice.choice("tnlm" if depth else "tn")
    if sort == "l":
        return [random_value(dice, depth - 1) for _ in range(dice.randint(1, 3))]
    if sort == "m":
        return {key: random_value(dice, depth - 1) for key in dice.sample(WORDS[:11], 3)}
    return dice.choice(WORDS) if sort == "t" else str(dice.randint(-9, 9))


@pytest.mark.parametrize("seed", range(40))
def test_random_changes_mean_what_they_say_to_another_reader(seed):
    dice = random.Random(seed)
    data = {name: {"first": random_value(dice, 3), "second": "2"} for name in "abc"}
    style = {"default_flow_style": dice.choice([True, False, None]), "indent": dice.choice([2, 4])}
    text = yaml.safe_dump(data, allow_unicode=True, width=dice.choice([30, 999]), **style)
    recipe = opened(f"# above\n{textwrap.dedent(text)}# below\n")
    for _ in range(12):
        path, holder = (dice.choice("abc"),), data
        while isinstance(inner := holder[path[-1]], dict | list) and inner:
            steps = list(inner) if isinstance(inner, dict) else range(len(inner))
            path, holder = (*path, dice.choice(steps)), inner
            if dice.random() < 0.4:
                break
        if len(path) > 1 and dice.random() < 0.3:
            recipe.remove(path)
            del holder[path[-1]]
            continue
        if len(path) > 1 and dice.random() < 0.5:
            path = (
                *path[:-1],
                dice.choice(WORDS[:11]) if isinstance(holder, dict) else len(holder),
            )
        recipe.put(path, value := random_value(dice, 2))
        if path[-1] == len(holder):
            holder.append(None)
        holder[path[-1]] = value
    assert as_read(yaml.load(recipe.data, yaml.BaseLoader)) == data
    assert recipe.data.startswith(b"# above\n") and recipe.data.endswith(b"# below\n")
