import numpy as np

from tests.baking.towns import SIDE, build, flat, town


def light(bundle, file, grid, season=None):
    image = bundle.images[bundle.town.seasons[season].get(file, file) if season else file]
    tiles = image.reshape(-1, SIDE, image.shape[1] // SIDE, SIDE, 4).swapaxes(1, 2)
    return tiles.reshape(-1, SIDE, SIDE, 4)[grid]


def yard(folder, row):
    tiles = {
        "maize": {"kind": "prop", "art": flat("grey/2", 1, 2), "seasons": {"winter": "absent"}},
        "lamp": {"kind": "prop", "art": flat("grey/1"), "anchors": {"lamp": [4, 2]}},
    }
    sections = {"sun": True, "lamplight": True, "seasons": True}
    rows = "......", "......", row, "......"
    legend = {"m": "maize", "l": "lamp"}
    return build(folder, town(*rows, legend=legend, tiles=tiles, sections=sections))


def test_what_is_absent_in_winter_casts_no_shadow_then(tmp_path):
    grown, bare = yard(tmp_path / "grown", ".l.m.."), yard(tmp_path / "bare", ".l....")
    assert not {"sun.png", "lamplight.png"} & grown.town.seasons["autumn"].keys()
    for file, key, name in (("sun.png", "sun", "dusk"), ("lamplight.png", "lamplight", "evening")):
        grids = [getattr(bundle.town.maps["town"], key)[name] for bundle in (grown, bare)]
        without = light(bare, file, grids[1])
        assert np.array_equal(light(grown, file, grids[0], "winter"), without)
        assert not np.array_equal(light(grown, file, grids[0]), without)
