"""Writes pieces and scenes down as the bundle's tiles and maps."""

import numpy as np

from forge.bundle.model import Animation, BandCell, Cell, Door, LitIds, Map, PaneIds, Tile
from forge.compiler.bake.lights import Features
from forge.compiler.kit.pieces import Piece
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Mask


def in_id_order(pieces: list[Piece], tile_ids: list[int], count: int) -> list[Piece]:
    """Ids that a lock file holds for tiles that are gone get blank pieces."""
    by_id = dict(zip(tile_ids, pieces, strict=True))
    return [by_id.get(n) or Piece(f"+freed/{n}", pieces[0].paint) for n in range(count)]


def tile_record(piece: Piece, at: Cell, tile_ids: list[int]) -> Tile:
    tile_id = tile_ids.__getitem__
    frames = list(map(tile_id, piece.frames))
    return Tile(
        name=piece.name,
        kind=piece.kind,
        at=at,
        base=None if piece.base is None else tile_ids[piece.base],
        shades=list(piece.shades),
        ramps=piece.ramps_followed,
        band=piece.traits.band or piece.kind is None,
        blocks=piece.traits.blocks if piece.kind else None,
        animation=Animation(frames, list(piece.ticks)) if frames else None,
        lit=LitIds(*map(tile_id, piece.lit)) if piece.lit else None,
        panes=PaneIds(*map(tile_id, piece.panes)) if piece.panes else None,
        properties=piece.traits.properties,
    )


def map_record(
    scene: Scene,
    band: Mask,
    features: Features,
    doors: list[Door],
    blocked: Mask,
    splash: Mask,
) -> Map:
    spec = scene.spec
    ys, xs = np.nonzero(band)
    casters = zip(xs.tolist(), ys.tolist(), scene.owner[ys, xs - 1].tolist(), strict=True)
    return Map(
        size=scene.size,
        outdoors=spec.outdoors,
        arrival=spec.arrival,
        layers=scene.layers,
        buildings={building.name: building.record for building in scene.buildings},
        shadows=[BandCell((x, y), scene.buildings[owner].name) for x, y, owner in casters],
        lit=features.lit,
        panes=features.panes,
        pools=features.pools,
        chimneys=features.chimneys,
        anchors=features.anchors,
        doors=doors,
        places={name: (*at, 1, 1) if len(at) == 2 else at for name, at in spec.places.items()},
        fog=spec.fog,
        fireflies=spec.fireflies,
        blocked=blocked,
        splash=splash,
        expect=spec.expect,
        properties=spec.properties,
    )
