"""The add-on's sky against docs/sky-vectors.json."""

import json
from datetime import datetime

import pytest

from forge.sky.clock import load_zone
from tests.godot.support import probe
from tests.support import ROOT

VECTORS = json.loads((ROOT / "docs" / "sky-vectors.json").read_bytes())
CASES = {section: cases for section, cases in VECTORS.items() if section != "towns"}
GIVEN = {
    "hash": {"words"},
    "instants": {"zone", "date", "minute"},
    "days": {"town", "zone", "date"},
    "calendar": {"town", "zone", "date"},
    "skies": {"town", "zone", "instant"},
    "air": {"town", "zone", "instant", "state", "map", "view", "reduce_motion"},
    "lights": {"town", "zone", "instant", "state", "map", "reduce_motion"},
}
YEARS = range(1_672_531_200, 1_861_920_000, 1800)  # 2023 to 2028, by half hours


def offsets(name):
    """What a server would send: the zone's offset, and its changes."""
    zone = load_zone(name)

    def at(instant):
        return datetime.fromtimestamp(instant, zone).utcoffset().total_seconds()

    days = [day for day in YEARS[::48] if at(day) != at(day + 86400)]
    changes = [next(t for t in range(day, YEARS.stop, 1800) if at(t) != at(day)) for day in days]
    return [at(YEARS.start), [[instant, at(instant)] for instant in changes]]


def approximately(value):
    if isinstance(value, dict):
        return {key: approximately(part) for key, part in value.items()}
    if isinstance(value, list):
        return [approximately(part) for part in value]
    return pytest.approx(value, abs=1e-6, rel=0) if isinstance(value, float) else value


def test_the_sky_passes_every_vector(project):
    zones = {case["zone"] for cases in CASES.values() for case in cases if "zone" in case}
    questions = {
        section: [{key: case[key] for key in GIVEN[section]} for case in cases]
        for section, cases in CASES.items()
    }
    job = {"towns": VECTORS["towns"], "cases": questions, "zones": {z: offsets(z) for z in zones}}
    found, complaints = probe(project, "vectors.gd", job)
    assert complaints == []
    for section, cases in CASES.items():
        for case, question, answer in zip(cases, questions[section], found[section], strict=True):
            assert question | answer == approximately(case)
