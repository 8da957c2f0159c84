"""A project with two maps that differ only in their number of lamps."""

from pathlib import Path

from tests.support import forge, write_project

SIZE = (60, 51)
MIDDLE = (30, 25)


def write_lamp_fields(folder: Path) -> None:
    """The sample, with the maps `lamps-10` and `lamps-1000`."""
    forge("init", folder)
    write_project(folder, {"recipes/post.yaml": "tiles: {post: {like: lamp-post, anchors: {}}}"})
    write_project(folder, {f"town/lamps-{count}.yaml": _field(count) for count in (10, 1000)})


def _field(count: int) -> str:
    """Both maps have the same 1,000 posts to draw. Those nearest the middle give light."""
    width, height = SIZE
    cells = [(x, y) for y in range(height) for x in range(width) if (x + y) % 3 == 0]
    cells.sort(key=lambda at: abs(at[0] - MIDDLE[0]) + abs(at[1] - MIDDLE[1]))
    posts = dict.fromkeys(cells[:1000], "p") | dict.fromkeys(cells[:count], "l")
    rows = ["".join(posts.get((x, y), ".") for x in range(width)) for y in range(height)]
    grid, legend = "\\n".join(rows), "{.: lawn, l: lamp-post, p: post}"
    fields = f'ground: lawn, arrival: {list(MIDDLE)}, legend: {legend}, grid: "{grid}"'
    return f"maps: {{lamps-{count}: {{{fields}}}}}"
