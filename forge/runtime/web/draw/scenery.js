/** The tiles of a view in their light, with their untinted overlays, the ground's cover and the walkers. */

import { cellsUnder, pixelsOf, touching } from "../areas.js";
import { loopedFrame } from "../sky/numbers.js";
import { lightTiles } from "./baked.js";

/** @import { Overlay, Place, Rect, Town, Variant } from "../types.js" */
/** @import { MapLight } from "../sky/map-light.js" */
/** @import { Patch } from "./blend.js" */
/** @import { Piles } from "./piles.js" */
/** @import { Surface } from "./surface.js" */

/** @typedef {{patch: Patch, x: number, y: number}} Figure Drawn between objects and overhead. */

/**
 * @param {Surface} surface
 * @param {Piles} piles
 * @param {{town: Town, place: Place, view: Rect, light: MapLight, seconds: number, shadows: boolean, figures: Figure[]}} scene
 */
export function drawScenery(surface, piles, { town, place, view, light, seconds, shadows, figures }) {
  const { layers, size } = place;
  const side = town.tile_size;
  const overlays = overlaysByCell(place, light, view, side);
  const standing = figuresByCell(place, figures, side);
  const showing = tileChooser(town, seconds, shadows);
  const roles = layers.map((layer) => layer.role);
  const overhead = [...roles, "overhead"].indexOf("overhead");
  const objects = [...roles.slice(0, overhead), "object"].indexOf("object");
  const { left, top, right, bottom } = cellsUnder(view, side);

  for (let y = Math.max(top, 0); y < Math.min(bottom, size[1]); y++) {
    for (let x = Math.max(left, 0); x < Math.min(right, size[0]); x++) {
      const lit = overlays.get(y * size[0] + x);
      let pile = piles.emptyUnder(lightTiles(place, light, x, y));
      for (let level = 0; ; level++) {
        if (level === objects) pile = piles.withCover(pile);
        if (level === overhead) {
          for (const figure of standing.get(y * size[0] + x) ?? []) {
            pile = piles.withPatch(pile, figure.patch, figure.x - x * side, figure.y - y * side);
          }
        }
        if (level === layers.length) break;
        const id = layers[level].rows[y][x];
        if (id) pile = piles.withTile(pile, showing(id));
        if (!lit) continue;
        for (const overlay of lit) {
          if (overlay.layer === layers[level].name) pile = piles.withOverlay(pile, showing(overlay.id), overlay.opacity);
        }
      }
      surface.put(piles.finished(pile), x * side, y * side, side);
    }
  }
}

/** Leads from an id in a layer to the tile that shows for it now.
 * @param {Town} town @param {number} seconds @param {boolean} shadows */
function tileChooser({ tiles }, seconds, shadows) {
  const chosen = new Int32Array(tiles.length);
  return (/** @type {number} */ id) => {
    if (!chosen[id]) {
      const moving = tiles[id].animation;
      const frame = moving ? moving.frames[loopedFrame(moving.ticks, seconds)] : id;
      chosen[id] = shadows ? frame : (tiles[frame].base ?? frame);
    }
    return chosen[id];
  };
}

/** @param {Place} place @param {MapLight} light @param {Rect} view @param {number} side */
function overlaysByCell({ lit, panes, size }, light, view, side) {
  /** @type {Map<number, {layer: string, id: number, opacity: number}[]>} */
  const found = new Map();
  const add = (/** @type {Overlay[]} */ list, /** @type {Variant} */ variant, /** @type {number} */ opacity) => {
    for (const overlay of touching(list, ({ at }) => pixelsOf(at, side), view)) {
      const { at, layer, goes_out: goesOut = "", [variant]: id } = overlay;
      if (id && !light.goneOut.includes(goesOut)) append(found, at[1] * size[0] + at[0], { layer, id, opacity });
    }
  };
  for (const [variant, opacity] of light.lit) add(lit, variant, opacity);
  add(panes, light.panes, 1);
  return found;
}

/** @param {Place} place @param {Figure[]} figures @param {number} side */
function figuresByCell({ size }, figures, side) {
  /** @type {Map<number, Figure[]>} */
  const found = new Map();
  for (const figure of figures) {
    const { width, height } = figure.patch;
    const { left, top, right, bottom } = cellsUnder([figure.x, figure.y, width, height], side);
    for (let y = top; y < bottom; y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, size[0]); x++) {
        append(found, y * size[0] + x, figure);
      }
    }
  }
  return found;
}

/** @template Item @param {Map<number, Item[]>} lists @param {number} key @param {Item} item */
function append(lists, key, item) {
  lists.set(key, [...(lists.get(key) ?? []), item]);
}
