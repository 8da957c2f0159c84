"""The page and the web module on a bundle with a file for each map."""

import numpy as np

from tests.output.test_map_files import build, make
from tests.serve.running import hosted, served
from tests.support import forge

ON_DEMAND = """async () => {
  const { loadBundle, loadMap, mapNames } = await import("./forge/web/forge.js");
  const bundle = await loadBundle("town.json");
  const before = [mapNames(bundle.town), Object.keys(bundle.town.maps)];
  const [first, again] = await Promise.all([loadMap(bundle, "west"), loadMap(bundle, "west")]);
  return [...before, Object.keys(bundle.town.maps), first === again];
}"""


def test_the_page_shows_each_map_as_it_does_from_one_file(viewer, tmp_path):
    views = [f"animation=off&map={m}&time={t}" for m in ("east", "west") for t in ("9:00", "22:00")]
    for layout in (True, False):
        make(tmp_path / str(layout), map_files=layout)
    assert forge("serve", tmp_path / "True", "--static", tmp_path / "site").exit_code == 0
    with served(tmp_path / "False") as whole, hosted(tmp_path / "site") as split:
        due = [viewer.open(whole.address, view).picture() for view in views]
        assert not np.array_equal(due[0], due[2])
        for view, picture in zip(views, due, strict=True):
            assert np.array_equal(viewer.open(split, view).picture(), picture)
        viewer.page.goto("about:blank")  # before its servers stop


def test_a_game_fetches_only_the_map_that_it_asks_for(viewer, tmp_path):
    build(make(tmp_path))
    with viewer.serving(tmp_path) as server:
        viewer.open(server.address, "animation=off")
        asked = []
        viewer.page.on("request", lambda request: asked.append(request.url))
        assert viewer.page.evaluate(ON_DEMAND) == [["east", "west"], [], ["west"], True]
    files = sorted(url.rpartition("/")[2] for url in asked if "/maps/" in url)
    assert files == ["west.json", "west.lamplight.png", "west.sun.png"]
