"""On a drawn map, mends what the layers have parted from a house or joined to a wall."""

import numpy as np
from msgspec.structs import replace

from forge.compiler.scene.instances import BUILDING, OFF_MAP, WALL, Indices, Members
from forge.compiler.scene.model import Scene
from forge.compiler.seasons.masks import moved
from forge.raster.arrays import Mask
from forge.raster.joins import matching_pairs

_SHORTEST_RIDGE = 3  # cells
_SPAN = 1 << 14


def whole_bodies(scene: Scene, is_floor: Mask) -> Members:
    """Each house with its ridge, and each wall without the floor that it stands on."""
    members, sort = scene.instances.members, scene.instances.sort
    if not scene.drawn_in:
        return members
    members = members.chosen(~(is_floor[members.piece] & (sort[members.instance] == WALL)))
    shown = members.chosen(members.layer != OFF_MAP)
    is_house = sort[shown.instance] == BUILDING
    house = np.full(np.add(scene.owner.shape, (1, 0)), -1, np.int32)
    np.maximum.at(house, (shown.y[is_house], shown.x[is_house]), shown.instance[is_house])
    # A ridge is often on a layer of its own, so that a walker can pass behind it.
    beneath = np.where(house[shown.y, shown.x] < 0, house[shown.y + 1, shown.x], -1)
    least, most = np.full(len(sort), len(sort), np.int32), np.full(len(sort), -1, np.int32)
    np.minimum.at(least, shown.instance, beneath)
    np.maximum.at(most, shown.instance, beneath)
    is_ridge = (least == most) & (most >= 0)
    is_ridge &= np.bincount(shown.instance, minlength=len(sort)) >= _SHORTEST_RIDGE
    own = members.instance
    return replace(members, instance=np.where(is_ridge[own], most[own], own))


def mere_fronts(guessed: Members, drawings: Members) -> Mask:
    """For each guessed member: whether a drawing as wide as its body also has a roof on it."""
    if not (len(guessed.x) and len(drawings.x)):
        return np.zeros(len(guessed.x), np.bool_)
    (left, right, top, foot), (start, end, ridge, base) = map(_bounds, (guessed, drawings))
    body, drawing = matching_pairs(_spans(left, right, foot), _spans(start, end, base))
    return np.isin(guessed.instance, body[ridge[drawing] < top[body] - 1])


def _bounds(members: Members) -> Indices:
    """By instance: its first and last column, and its first and last row."""
    bounds = np.repeat([[_SPAN - 1], [0]] * 2, int(members.instance.max()) + 1, axis=1)
    for (low, high), axis in ((bounds[:2], members.x), (bounds[2:], members.y)):
        np.minimum.at(low, members.instance, axis.astype(np.intp))
        np.maximum.at(high, members.instance, axis.astype(np.intp))
    return bounds


def _spans(left: Indices, right: Indices, foot: Indices) -> Indices:
    return (left * _SPAN + right) * _SPAN + foot


def mounted_pieces(scenes: list[Scene], is_backing: Mask, first: Indices) -> Mask:
    """Those that only ever lie on something that stands, as a door does on its wall."""
    on, off = np.zeros((2, len(first)), np.bool_)
    for scene in scenes:
        grids = [first.take(layer.rows) for layer in scene.layers]
        wall = np.zeros(scene.owner.shape, np.bool_)
        for ids in grids:
            wall |= is_backing.take(ids)
        backed = ~wall & moved(wall, 0, 1) & (moved(wall, 1, 0) | moved(wall, -1, 0))  # a doorway
        for ids in grids:
            on[ids[backed]] = off[ids[~backed]] = True
            backed |= is_backing.take(ids)
    mounted: Mask = on & ~off
    return mounted
