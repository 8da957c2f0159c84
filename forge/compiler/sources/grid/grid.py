"""Lays out a map that is written as a grid of characters."""

from contextlib import suppress

import numpy as np

from forge.bundle.model import MAX_MAP_SIDE
from forge.compiler.kit.brushes import FLOOR_KINDS
from forge.compiler.kit.late_pieces import LatePieces
from forge.compiler.kit.model import Kit, Stack
from forge.compiler.memo import Memo
from forge.compiler.recipe.character_blocks import Alphabet, CharacterBlock, read_block
from forge.compiler.recipe.maps import MapSpec
from forge.compiler.recipe.report import AlreadyReported, Report
from forge.compiler.scene.model import Scene
from forge.compiler.sources.grid.buildings import BuildingPlacer
from forge.compiler.sources.grid.choose import StackGrid
from forge.compiler.sources.grid.dual import settle_dual_grids
from forge.compiler.sources.grid.stamp import PiledUp, stamp


def lay_out_grid(
    name: str,
    spec: MapSpec,
    kit: Kit,
    placer: BuildingPlacer,
    late: LatePieces,
    memo: Memo,
    report: Report,
) -> Scene:
    text = stacks = None
    with suppress(AlreadyReported):
        text = _read_grid(name, spec, report)
    with suppress(AlreadyReported):
        stacks = _read_legend(name, spec, kit, report)
    placed = placer.place_all(name, None if text is None else text.cells.shape[::-1])
    if text is None or stacks is None:
        raise AlreadyReported
    _warn_of_floating_cells(name, text, stacks, report)
    corners = np.array([building.record.at for building in placed.buildings], np.int32)
    grid = settle_dual_grids(StackGrid(stacks, text.cells), placed.parts, late)
    try:
        stamped = memo.call(
            stamp, name, grid, placed.parts, placed.owner, corners, memo, about=name
        )
    except PiledUp as pile:
        raise report.error(pile.rule, pile.message, ("tiles", pile.tile), pile.hint) from None
    for stray in stamped.strays:
        building = placed.buildings[placed.owner[stray.home[::-1]]].name
        message = f"the footprint of '{stray.tile}' reaches out of the building '{building}'"
        hint = "mark the cells outside it with ^ or _"
        report.error("footprint", message, ("maps", name, "buildings", building), hint)
    return Scene(
        name, spec, stamped.layers, lambda: stamped.instances, placed.buildings, placed.owner, text
    )


def _read_grid(name: str, spec: MapSpec, report: Report) -> CharacterBlock:
    if spec.grid is None:
        hint = "add `grid: |` with its rows indented below"
        raise report.error("missing-key", f"the map '{name}' has no grid", ("maps", name), hint)
    alphabet = Alphabet(list(spec.legend), "the map's legend", ("maps", name, "legend"))
    return read_block(spec.grid, alphabet, ("maps", name, "grid"), report, MAX_MAP_SIDE)


def _read_legend(name: str, spec: MapSpec, kit: Kit, report: Report) -> list[Stack]:
    path = ("maps", name)
    floor: Stack | None = None
    with suppress(AlreadyReported):
        floor = _read_ground(name, spec, kit, report)
    stacks = report.each(
        lambda key: kit.stack(spec.legend[key], (*path, "legend", key), report), spec.legend
    )
    if floor is None:
        raise AlreadyReported
    return [floor + stack if _needs_floor(stack) else stack for stack in stacks]


def _read_ground(name: str, spec: MapSpec, kit: Kit, report: Report) -> Stack:
    path = ("maps", name, "ground")
    floor = () if spec.ground is None else kit.stack(spec.ground, path, report)
    if _needs_floor(floor):
        message = f"'{spec.ground}' is of kind {floor[0].kind}, so nothing can stand on it"
        raise report.error("no-ground", message, path, "name a tile of kind ground or water")
    return floor


def _needs_floor(stack: Stack) -> bool:
    return bool(stack) and stack[0].kind not in FLOOR_KINDS


def _warn_of_floating_cells(
    name: str, text: CharacterBlock, stacks: list[Stack], report: Report
) -> None:
    """Walls and roofs fill their cell; a prop or decor with no ground shows a hole round it."""
    for symbol, stack in enumerate(stacks):
        if stack and stack[0].kind in ("prop", "decor") and (text.cells == symbol).any():
            report.warning(
                "no-ground",
                f"'{stack[0].tile}' stands on nothing, since the map '{name}' has no `ground`",
                ("maps", name, "legend", text.symbols[symbol]),
                "give the map a `ground`, or begin this entry with a ground tile",
            )
