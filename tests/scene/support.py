"""A project's scenes, as layout leaves them."""

from forge.compiler.kit.pieces import tabulate
from forge.compiler.pipeline import compile_project
from forge.compiler.scene.instances import SORTS
from forge.compiler.scene.pictures import place_pictures


def lay_out(folder):
    """The first scene, and where its pictures stand."""
    workings = compile_project(folder, set(), False).workings
    scene = next(iter(workings.scenes.values()))
    return scene, place_pictures(scene.instances, tabulate(workings.pieces))


def wholes(scene):
    """Each instance's sort, and the x, y, width and height of its cells."""
    members, found = scene.instances.members, []
    for number, sort in enumerate(scene.instances.sort):
        x, y = (axis[members.instance == number].tolist() for axis in (members.x, members.y))
        found.append((SORTS[sort], min(x), min(y), max(x) - min(x) + 1, max(y) - min(y) + 1))
    return sorted(found)
