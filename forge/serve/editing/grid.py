"""A map's grid as stacks of tiles. A stack that the legend lacks gets a character of its own."""

import string
from itertools import chain, takewhile

import numpy as np

from forge.bundle.model import Cell
from forge.compiler.kit.brushes import FLOOR_KINDS, Brush
from forge.compiler.kit.model import Kit
from forge.compiler.scene.model import Scene
from forge.diagnostics import Refusal
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import require_on_map

Names = tuple[str, ...]  # of tiles, from the bottom up

# After ASCII come accented Latin letters, which every fixed-width font has.
_SPARE = string.ascii_letters + string.digits + "$%&*+-/<=>?@^_~!;()[]{}|"
_SPARE += "".join(filter(str.isalpha, map(chr, range(0xC0, 0x180))))


class Grid:
    def __init__(self, scene: Scene, kit: Kit) -> None:
        if scene.text is None:
            message = (
                f"the map '{scene.name}' is drawn in an editor, whose files forge leaves alone"
            )
            raise Refusal("not-editable", message, "change its tiles in that editor")
        self._scene, self._kit, self._block = scene, kit, scene.text
        self.symbols = list(scene.text.symbols)
        self.stacks = [self._on_ground(scene.spec.legend[symbol]) for symbol in self.symbols]
        self.cells = scene.text.cells.copy()

    def stack_at(self, cell: Cell) -> Names:
        require_on_map(self._scene, cell)
        return self.stacks[int(self.cells[cell[1], cell[0]])]

    def kinds(self, stack: Names) -> list[str]:
        return [brush_of(self._kit, name).kind for name in stack]

    def split(self, stack: Names) -> tuple[Names, Names]:
        """What stays on a cell, and what can be carried off: its props, or else its decor."""
        kinds = self.kinds(stack)
        floor = len(list(takewhile(FLOOR_KINDS.__contains__, kinds)))
        if not {"prop", "decor"}.issuperset(kinds[floor:]):
            return stack, ()
        first = kinds.index("prop") if "prop" in kinds else floor
        return stack[:first], stack[first:]

    def put(self, cell: Cell, stack: Names) -> None:
        if self.stack_at(cell) == stack:
            return
        if stack not in self.stacks:
            self.symbols.append(self._spare_symbol(stack))
            self.stacks.append(stack)
        self.cells[cell[1], cell[0]] = self.stacks.index(stack)

    def write(self, drafts: Drafts) -> None:
        block, ground = self._block, self._scene.spec.ground
        for number in range(len(block.symbols), len(self.symbols)):
            stack = self.stacks[number]
            if stack[1:] and stack[0] == ground and self._on_ground(list(stack[1:])) == stack:
                stack = stack[1:]
            entry = list(stack) if stack[1:] else stack[0] if stack else "empty"
            drafts.put(("maps", self._scene.name, "legend", self.symbols[number]), entry)
        spelled = np.array(self.symbols, object)
        changed = np.flatnonzero((self.cells != block.cells).any(axis=1)).tolist()
        rows = {
            y + block.blank_lines_above: ([*spelled[block.cells[y]]], [*spelled[self.cells[y]]])
            for y in changed
        }
        if rows:
            drafts.redraw(block.path, rows)

    def _on_ground(self, entry: str | list[str]) -> Names:
        names = tuple(entry) if isinstance(entry, list) else () if entry == "empty" else (entry,)
        ground = self._scene.spec.ground
        floats = names and self.kinds(names)[0] not in FLOOR_KINDS
        return (ground, *names) if floats and ground and ground != "empty" else names

    def _spare_symbol(self, stack: Names) -> str:
        """A letter of the top tile's name, if one is free."""
        letters = [letter for letter in "".join(stack[-1:]) if letter in _SPARE]
        wished = chain(*((letter, letter.swapcase()) for letter in letters), _SPARE)
        for symbol in wished:
            if symbol not in self.symbols:
                return symbol
        raise Refusal("too-large", "the legend has no character left", "remove unused entries")


def brush_of(kit: Kit, name: str) -> Brush:
    if not isinstance(brush := kit.tiles.get(name), Brush):
        raise Refusal("unknown-tile", f"there is no tile '{name}' that a grid can hold")
    return brush
