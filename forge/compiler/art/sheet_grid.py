"""Where a sheet's cells lie."""

from msgspec import Struct


class SheetGrid(Struct, frozen=True):
    """In pixels."""

    tile_size: int
    margin: int
    spacing: int

    def starts(self, length: int) -> range:
        """Where each whole cell begins along one side of the sheet."""
        return range(self.margin, length - self.tile_size + 1, self.tile_size + self.spacing)

    def fits(self, width: int, height: int) -> bool:
        """Tools differ on whether a margin or a gap follows the last cell, so any will do."""
        ends = {0, self.margin, self.spacing, self.margin + self.spacing}
        return self._spare(width) in ends and self._spare(height) in ends

    def refitted(self, width: int, height: int) -> "SheetGrid | None":
        """The narrowest margin and spacing with which cells of this size fill the sheet."""
        grids = (
            SheetGrid(self.tile_size, margin, spacing)
            for margin in range(3)
            for spacing in range(5)
        )
        return next((c for c in grids if c._spare(width) == c._spare(height) == c.margin), None)

    def _spare(self, length: int) -> int:
        return (length - self.margin + self.spacing) % (self.tile_size + self.spacing)
