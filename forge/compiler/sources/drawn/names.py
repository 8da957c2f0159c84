"""Names from an editor, which need not be unique or fit for a tile's name."""

_RESERVED = str.maketrans("+/", "--")


def free_name(name: str, taken: set[str]) -> str:
    """`name`, or `name~2` and so on. Adds it to `taken`."""
    free, count = name, 1
    while free in taken:
        count += 1
        free = f"{name}~{count}"
    taken.add(free)
    return free


def tileset_label(name: str, taken: set[str]) -> str:
    return free_name(name.translate(_RESERVED) or "tileset", taken)


def map_name(name: str) -> str:
    return "empty-map" if name == "empty" else name.translate(_RESERVED)
