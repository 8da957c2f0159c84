"""Puts pieces between the layers of a scene that is already laid out."""

from itertools import count

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import Layer, Role
from forge.compiler.scene.instances import OFF_MAP, Instances, Members, join_members
from forge.compiler.scene.model import Scene


class Restacker:
    """Layers are known by handles, which stay true as others are put between them."""

    def __init__(self, scene: Scene) -> None:
        self.order = list(range(len(scene.layers)))  # handles, from the bottom up
        self.layers = list(scene.layers)  # by handle
        self._scene = scene
        self._copied: set[int] = set()

    def add_layer(self, place: int, name: str, role: Role, parts: bool = False) -> int:
        taken = {layer.name for layer in self.layers}
        names = (f"{name}-{n}" if n > 1 else name for n in count(1))
        free = next(name for name in names if name not in taken)
        rows = np.zeros(self._scene.owner.shape, np.int32)
        self.layers.append(Layer(name=free, role=role, parts=parts, rows=rows))
        self.order.insert(place, len(self.layers) - 1)
        self._copied.add(self.order[place])
        return self.order[place]

    def writable(self, handle: int) -> Layer:
        if handle not in self._copied:
            self._copied.add(handle)
            self.layers[handle] = replace(self.layers[handle], rows=self.layers[handle].rows.copy())
        return self.layers[handle]

    def scene(self, instances: Instances, *more: Members) -> Scene:
        """The members' layers are handles."""
        members = join_members([instances.members, *more])
        on_map = members.layer != OFF_MAP
        members.layer[on_map] = np.argsort(self.order)[members.layer[on_map]]
        members = members.chosen(np.argsort(members.layer, kind="stable"))
        layers = [self.layers[handle] for handle in self.order]
        return self._scene.restacked(layers, replace(instances, members=members))
