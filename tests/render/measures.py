"""What the tests of pictures measure with."""

import numpy as np
from msgspec.structs import replace


def luma(pixels):
    return pixels[..., :3] @ np.array([0.299, 0.587, 0.114]) / 255


def without_air(bundle, pools=True):
    town = bundle.town
    air = replace(
        town.air,
        particles={},
        clouds=replace(town.air.clouds, phases=[]),
        fog=replace(town.air.fog, phases=[]),
        smoke=replace(town.air.smoke, puffs=0),
    )
    maps = {name: place if pools else replace(place, pools=[]) for name, place in town.maps.items()}
    return replace(bundle, town=replace(town, air=air, maps=maps))
