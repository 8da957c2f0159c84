"""Lights the glass that a designer clicks, and puts lamps on tiles."""

import numpy as np

from forge.compiler.art.picture import RGB_BITS
from forge.compiler.scene.instances import NO_INSTANCE, Members
from forge.diagnostics import Refusal, counted
from forge.project import Build
from forge.serve.editing import glass
from forge.serve.editing.drafts import Drafts
from forge.serve.editing.edit import Edit
from forge.serve.editing.labels import Labels
from forge.serve.editing.map_art import MapArt, Pixel


class LightGlass(Edit, frozen=True):
    """Lights the glass at a pixel, all over its building. Glass that is lit goes dark."""

    pixel: Pixel

    def apply(self, build: Build, drafts: Drafts) -> str:
        art, labels = MapArt(build, self.scene(build)), Labels(build)
        one = art.seen_at(self.pixel)
        _refuse_floor(art, one, "glass")
        collage = art.collage(art.with_overlays(_body_behind(art, self.pixel)))
        x, y = (self.pixel[axis] - collage.corner_px[axis] for axis in (0, 1))
        if collage.piece[y, x] != one.piece[0]:
            collage = art.collage(one)
            x, y = (at % art.side for at in self.pixel)
        same = (collage.paint ^ collage.paint[y, x]) & RGB_BITS == 0
        tiles = glass.tiles_showing(art, collage, same & collage.solid)
        overlays = art.pieces[int(one.piece[0])].lit
        if overlays and art.pieces[overlays[-1]].paint[y % art.side, x % art.side]:
            labels.give([tile for tile in tiles if glass.lit_swap(labels, tile)], "lit", None)
            done = "darkening"
        else:
            colours = glass.colours_of(collage.paint[glass.pane_at(collage, self.pixel)])
            glass.light(labels, tiles, colours, art.scene.spec.outdoors)
            done = "lighting"
        labels.write(drafts)
        return f"{done} the glass of {counted(len(tiles), 'tile')}"


class PlaceLamp(Edit, frozen=True):
    """Every use of the tile gets the lamp. A tile that has one loses it."""

    pixel: Pixel

    def apply(self, build: Build, drafts: Drafts) -> str:
        art, labels = MapArt(build, self.scene(build)), Labels(build)
        one = art.seen_at(self.pixel)
        _refuse_floor(art, one, "a lamp")
        (tile,) = art.tiles_of(one)
        anchors = dict(labels.stated(tile, "anchors") or {})
        had_lamp = anchors.pop("lamp", None) is not None
        if had_lamp:
            labels.give([tile], "anchors", anchors or None)
        else:
            place_lamp(art, labels, self.pixel)
        labels.write(drafts)
        return f"{'taking the lamp from' if had_lamp else 'placing a lamp on'} {tile}"


def place_lamp(art: MapArt, labels: Labels, pixel: Pixel) -> None:
    one = art.seen_at(pixel)
    (tile,), collage = art.tiles_of(one), art.collage(one)
    anchors = dict(labels.stated(tile, "anchors") or {})
    labels.give([tile], "anchors", anchors | {"lamp": art.art_pixel(pixel)})
    colours = glass.colours_of(collage.paint[glass.pane_at(collage, pixel)])
    shining = np.isin(collage.paint & RGB_BITS, colours) & collage.solid
    # On a bare wall there is no glass to light, and the whole wall would shine.
    if labels.stated(tile, "lit") is None and shining.sum() * 2 <= shining.size:
        glass.light(labels, [tile], colours, outdoors=False)


def _body_behind(art: MapArt, pixel: Pixel) -> Members:
    """A window may be a tile of its own that is part of no body, on a house that is one."""
    one = art.seen_at(pixel)
    if art.instance_of(one) == NO_INSTANCE:
        instance = art.scene.instances.topmost_at((int(one.x[0]), int(one.y[0])))
        if instance != NO_INSTANCE:
            return art.members_of(instance)
    return art.whole_at(pixel)


def _refuse_floor(art: MapArt, one: Members, what: str) -> None:
    if (kind := art.pieces[int(one.piece[0])].kind) in ("ground", "water"):
        message = f"this is {kind}, and every cell with its tile would get {what}"
        raise Refusal("not-editable", message, "click something that stands, or label this first")
