"""The parts of a tile's name: `oak/cell-1-0+dusk` is a recipe's entry, a piece of it and a mark."""


def unmarked(name: str) -> str:
    """The name of the piece that a shaded tile or an overlay was made from."""
    return name.partition("+")[0]


def recipe_name(name: str) -> str:
    """The entry of the recipes' `tiles` that a piece, frame or overlay was made from."""
    return unmarked(name).partition("/")[0]
