"""Writes pieces and scenes down as the bundle's tiles and maps."""

import numpy as np
from msgspec.structs import replace

from forge.bundle.model import (
    Animation,
    BandCell,
    Cell,
    Layer,
    LitCell,
    LitIds,
    Map,
    PaneCell,
    PaneIds,
    Tile,
)
from forge.bundle.sky import Phase
from forge.compiler.bake.doors import Passage
from forge.compiler.bake.shadows import Shadows
from forge.compiler.kit.pieces import Piece
from forge.compiler.light.model import BakedMap
from forge.compiler.pack.feet import Feet
from forge.compiler.pack.numbering import Numbering
from forge.compiler.scene.model import Scene
from forge.raster.arrays import Mask, Rows


def tile_records(numbering: Numbering, places: list[tuple[int, Cell]]) -> list[Tile]:
    return [
        _tile_record(piece, page, at, numbering.tile_ids)
        for piece, (page, at) in zip(numbering.pieces, places, strict=True)
    ]


def _tile_record(piece: Piece, page: int, at: Cell, tile_ids: list[int]) -> Tile:
    tile_id = tile_ids.__getitem__
    frames = list(map(tile_id, piece.frames))
    return Tile(
        name=piece.name,
        kind=piece.kind,
        at=at,
        page=page,
        base=None if piece.base is None else tile_ids[piece.base],
        shades=list(piece.shades),
        ramps=piece.ramps_followed,
        band=piece.traits.band or piece.kind is None,
        blocks=piece.traits.blocks if piece.kind else None,
        stands=_stands(piece),
        animation=Animation(frames, list(piece.ticks)) if frames else None,
        lit=LitIds(*map(tile_id, piece.lit)) if piece.lit else None,
        panes=PaneIds(*map(tile_id, piece.panes)) if piece.panes else None,
        properties=piece.traits.properties,
    )


def _stands(piece: Piece) -> bool | None:
    body = piece.traits.body
    if piece.kind in ("ground", "water", "decor"):
        return body.raises_decor or None
    return False if piece.kind and body.shape == "flat" else None


def map_records(
    scenes: list[Scene],
    shadows: Shadows,
    lights: list[BakedMap],
    own_lights: dict[str, Phase],
    passages: list[Passage],
    feet: dict[str, Feet],
    wet: dict[str, Rows],
    numbering: Numbering,
) -> dict[str, Map]:
    ids = np.array(numbering.tile_ids, np.int32)
    maps = {}
    for scene, shading, light, passage in zip(
        scenes, shadows.shadings, lights, passages, strict=True
    ):
        layers = [
            replace(layer, rows=rows)
            for layer, rows in zip(
                scene.layers, shadows.tile_rows(scene, shading, ids), strict=True
            )
        ]
        maps[scene.name] = _map_record(
            scene,
            layers,
            shading.band,
            light,
            own_lights.get(scene.name),
            passage,
            feet.get(scene.name, {}),
            numbering.tile_ids,
        )
    return {name: replace(record, wet=wet.get(name)) for name, record in maps.items()}


def _map_record(
    scene: Scene,
    layers: list[Layer],
    band: Mask,
    light: BakedMap,
    own_light: Phase | None,
    passage: Passage,
    feet: Feet,
    tile_ids: list[int],
) -> Map:
    spec, features, tile_id = scene.spec, light.features, tile_ids.__getitem__
    game = scene.game
    ys, xs = np.nonzero(band)
    casters = zip(xs.tolist(), ys.tolist(), scene.owner[ys, xs - 1].tolist(), strict=True)
    return Map(
        size=scene.size,
        outdoors=spec.outdoors,
        arrival=spec.arrival,
        layers=layers,
        buildings={building.name: building.record for building in scene.buildings},
        shadows=[BandCell((x, y), scene.buildings[owner].name) for x, y, owner in casters],
        lit=[
            LitCell(c.at, c.layer, tile_id(c.overlays[0]), tile_id(c.overlays[1]), c.goes_out)
            for c in features.lit
        ],
        panes=[PaneCell(c.at, c.layer, *map(tile_id, c.overlays)) for c in features.panes],
        pools=features.pools,
        chimneys=features.chimneys,
        anchors=features.anchors,
        doors=passage.doors,
        places={name: (*at, 1, 1) if len(at) == 2 else at for name, at in spec.places.items()},
        fog=spec.fog,
        fireflies=spec.fireflies,
        blocked=passage.blocked,
        splash=passage.splash,
        expect=spec.expect,
        light=own_light,
        bodies=light.bodies,
        sun=light.sun,
        lamplight=light.lamplight,
        flicker=light.flicker,
        feet=feet,
        closed=[] if game.closed is None else _digit_rows(game.closed),
        class_name=game.class_name,
        entities=game.entities,
        grids=game.grids,
        layer_properties=game.layer_properties,
        world=game.world,
        properties=spec.properties,
    )


def _digit_rows(mask: Mask) -> list[str]:
    return [row.tobytes().decode() for row in mask.view(np.uint8) + np.uint8(ord("0"))]
