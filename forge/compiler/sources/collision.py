"""Closes the cells that a map's own collision data covers, if its recipe asks for that."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from forge.bundle.game_data import Entity
from forge.compiler.recipe.report import Report
from forge.compiler.scene.game_data import CollisionSource
from forge.compiler.scene.model import Scene
from forge.compiler.sources.outlines import cells_under, outline
from forge.diagnostics import Position, counted, did_you_mean
from forge.raster.arrays import Mask

_SAYS_COLLISION = re.compile(r"collision|collider|collide|obstacle|solid|blocker|\bwalls?\b", re.I)


def says_collision(*names: str) -> bool:
    return any(_SAYS_COLLISION.search(name.replace("_", " ")) for name in names)


class CollisionChooser:
    """Sees all maps before it reports, since one setting may serve a folder of them."""

    def __init__(self, side: int, report: Report) -> None:
        self._side, self._report = side, report
        self._unused: dict[str, CollisionSource] = {}  # by map, the first
        self._known: dict[tuple[str, Position | None], set[str]] = defaultdict(set)
        self._is_served: dict[Position | None, bool] = defaultdict(bool)  # each `true`

    def closed(self, scene: Scene) -> Mask | None:
        sources, asked = (
            [*scene.game.collision_sources, *self._of_entities(scene)],
            scene.spec.collision,
        )
        chosen = [source for source in sources if source.is_evident]
        if asked is None and chosen and not scene.game.has_collision_layer:
            self._unused[scene.name] = chosen[0]
        if not asked:
            return None
        if asked is True:
            where = self._report.source.locate(("maps", scene.name, "collision"))
            self._is_served[where] |= bool(chosen) or scene.game.has_collision_layer
        else:
            names = [asked] if isinstance(asked, str) else asked
            chosen = [source for source in sources if set(source.names) & set(names)]
            for index, name in enumerate(names):
                where = self._report.source.locate(("maps", scene.name, "collision", index))
                self._known[name, where].update(*(source.names for source in sources))
        closed = np.zeros(scene.owner.shape, np.bool_)
        for source in chosen:
            closed |= source.closed()
        return closed if closed.any() else None

    def report(self) -> None:
        for (name, where), known in self._known.items():
            if name not in known:
                listed = ", ".join(map(repr, sorted(known)[:20])) or "none"
                message = f"there is no layer or class '{name}' to take collision from"
                hint = did_you_mean(name, known) or f"there are {listed}"
                self._report.error("unknown-layer", message, where, hint)
        for where in (where for where, is_served in self._is_served.items() if not is_served):
            message = "nothing on this entry's maps is evidently collision, so it blocks no cell"
            hint = "name the layers or classes that block, as in `collision: [Fences, Water]`"
            self._report.notice("collision-unused", message, where, hint)
        if self._unused:
            (name, source), *others = self._unused.items()
            more = f", and so do {counted(len(others), 'more map')}" if others else ""
            self._report.notice(
                "collision-unused",
                f"the map '{name}' has collision data that blocks nothing, such as "
                f"{source.called}{more}",
                ("maps", name),
                "write `collision: true` in the map's entry to block its cells, "
                "or `collision: false` if your game takes care of it",
            )

    def _of_entities(self, scene: Scene) -> Iterator[CollisionSource]:
        groups: dict[tuple[str, str], list[Entity]] = defaultdict(list)
        for entity in scene.game.entities:
            groups["layer", entity.layer].append(entity)
            groups["class", entity.class_name].append(entity)
        for (noun, name), entities in groups.items():
            # A layer of pictures that is called "Obstacles" says nothing of where they stand.
            is_evident = says_collision(name) and any(one.shape != "tile" for one in entities)
            closed = partial(cells_covered, entities, scene.owner.shape, self._side)
            if name:
                names = (name, *name.split("/"))
                yield CollisionSource(names, f"the {noun} '{name}'", is_evident, closed)


def cells_covered(entities: list[Entity], shape: tuple[int, int], side: int) -> Mask:
    """A point covers its cell."""
    closed = np.zeros(shape, np.bool_)
    for entity in entities:
        corners = outline(entity) / side
        if entity.shape == "point":
            corners = np.floor(corners) + np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
        closed[cells_under(corners, entity.shape == "polyline", (0, 0, *shape[::-1]))] = True
    return closed
