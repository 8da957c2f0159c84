import numpy as np
import pytest

from tests.baking.plain_model import RandomTown
from tests.baking.towns import build, picture
from tests.support import forge

SEEDS = range(80)


@pytest.mark.parametrize("seed", SEEDS)
def test_equals_the_plain_model_and_passes_the_check(tmp_path, seed):
    model = RandomTown(seed)
    bundle = build(tmp_path, model.recipe())

    assert {cell.at: cell.building for cell in bundle.town.maps["town"].shadows} == model.band()
    for variant in ("day", "night" if seed % 2 else "dusk"):
        assert np.array_equal(picture(bundle, variant), model.picture(variant))
    assert forge("build", tmp_path).exit_code == 0
    checked = forge("check", "--bundle", tmp_path / "out")
    assert checked.exit_code == 0, checked.output


def test_the_seeds_reach_every_shadow_and_their_meeting():
    models = [RandomTown(seed) for seed in SEEDS]
    cells = [(m, x, y) for m in models for x in range(m.width) for y in range(m.height)]

    assert sum(len(model.band()) for model in models) > 80
    assert sum(bool(model.has_eave(x, y)) for model, x, y in cells) > 40
    assert sum(model.has_foot(*cell) for model in models for cell in model.band()) > 5
