"""The comparison must be able to fail. `make portability` is the real run."""

from types import SimpleNamespace

import pytest

from tools.portability.__main__ import matches
from tools.portability.environments import crlf_checkout, lowest_dependencies
from tools.portability.workshop import Fingerprint, run

FACTS = {"python": "3", "machine": "any", "packages": {"numpy": "2", "pillow": "11"}, "crlf": False}
REFERENCE = Fingerprint({"a.png": "1", "b.json": "2"}, FACTS)
SHOP = SimpleNamespace(
    reference=REFERENCE,
    requirements=["numpy>=2", "rich"],
    python="python",
    checkout=lambda crlf: None,
    fingerprint=lambda *_: REFERENCE,
)


def test_equal_hashes_pass():
    assert matches(lambda _: REFERENCE, SHOP)


@pytest.mark.parametrize(
    ("hashes", "named"),
    [
        ({"a.png": "9", "b.json": "2"}, "a.png"),
        ({"a.png": "1"}, "b.json"),
        ({"a.png": "1", "b.json": "2", "c.tmx": "3"}, "c.tmx"),
    ],
)
def test_a_changed_missing_or_extra_file_fails(capsys, hashes, named):
    assert not matches(lambda _: Fingerprint(hashes, FACTS), SHOP)
    assert capsys.readouterr().out.splitlines()[1:] == [f"  {named}"]


@pytest.mark.parametrize(
    ("environment", "said"),
    [
        (lambda _: run("forge-has-no-such-program"), "is not installed"),
        (crlf_checkout, "its crlf is False"),
        (lowest_dependencies, "no lowest version of rich"),
    ],
)
def test_an_environment_that_cannot_be_had_fails(capsys, environment, said):
    assert not matches(environment, SHOP)
    assert said in capsys.readouterr().out
