/** The tiles of a view in their light, with their untinted overlays, the ground's cover and the walkers. */

import { cellsUnder, pixelsOf, touching } from "../areas.js";
import { loopedFrame } from "../sky/numbers.js";
import { lightTiles } from "./baked.js";
import { firstLayers, footLines } from "./depth.js";

/** @import { Overlay, Place, Rect, Town, Variant } from "../types.js" */
/** @import { MapLight } from "../sky/map-light.js" */
/** @import { Patch } from "./blend.js" */
/** @import { Piles } from "./piles.js" */
/** @import { Surface } from "./surface.js" */

/** @typedef {{patch: Patch, x: number, y: number, line: number}} Figure It sorts by its `line`. */

/** @type {Figure[]} */
const NOBODY = [];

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
  const { objects } = firstLayers(place);
  const { left, top, right, bottom } = cellsUnder(view, side);

  for (let y = Math.max(top, 0); y < Math.min(bottom, size[1]); y++) {
    for (let x = Math.max(left, 0); x < Math.min(right, size[0]); x++) {
      const lit = overlays.get(y * size[0] + x);
      const here = standing.get(y * size[0] + x) ?? NOBODY;
      const lines = here.length ? footLines(place, x, y, side) : null;
      let pile = piles.emptyUnder(lightTiles(place, light, x, y), light.wet ? place.wet?.[y][x] : 0);
      // Each turn draws the tiles that are behind the next figure, and then that figure.
      for (let turn = 0; turn <= here.length; turn++) {
        for (let level = 0; level <= layers.length; level++) {
          if (level === objects && !turn) pile = piles.withCover(pile);
          if (level === layers.length || (lines && turnOf(lines[level], here) !== turn)) continue;
          const id = layers[level].rows[y][x];
          if (id) pile = piles.withTile(pile, showing(id));
          if (!lit) continue;
          for (const overlay of lit) {
            if (overlay.layer === layers[level].name) pile = piles.withOverlay(pile, showing(overlay.id), overlay.opacity);
          }
        }
        const figure = here[turn];
        if (figure) pile = piles.withPatch(pile, figure.patch, figure.x - x * side, figure.y - y * side);
      }
      surface.put(piles.finished(pile), x * side, y * side, side);
    }
  }
}

/** How many of the figures are behind a tile. @param {number} line @param {Figure[]} figures */
function turnOf(line, figures) {
  return figures.filter((figure) => figure.line < line).length;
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
export function overlaysByCell({ lit, panes, size }, light, view, side) {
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

/** From back to front. @param {Place} place @param {Figure[]} figures @param {number} side */
function figuresByCell({ size }, figures, side) {
  /** @type {Map<number, Figure[]>} */
  const found = new Map();
  for (const figure of [...figures].sort((a, b) => a.line - b.line)) {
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
