/** The quads of a block of cells: its tiles from back to front, and its light tiles. */

import { pixelsOf } from "../areas.js";
import { pageOf, twinsOf } from "../bundle.js";
import { firstLayers, footOf } from "../draw/depth.js";
import { overlaysByCell } from "../draw/scenery.js";
import { loopedFrame } from "../sky/numbers.js";
import { lampTile, lightTileCorner } from "../sky/point-light.js";
import { Quads } from "./quads.js";

/** @import { Bundle, Place, Rect, Rgba } from "../types.js" */
/** @import { MapLight } from "../sky/map-light.js" */

/** @typedef {{id: number, target: Rect, line: number, order: number, paint: Rgba}} Placed */

const [GLASS, OPAQUE] = [[1, 0, 0], [0, 0, 0]];

/** It is kept from frame to frame, and makes anew only what has changed. */
export class TileQuads {
  tiles = new Quads();
  /** The overlays, and whatever covers them. */
  glass = new Quads();
  /** One for each of the sun's shares. */
  sun = [new Quads(), new Quads()];
  lamps = new Quads();
  wet = new Quads();
  /** @type {Placed[]} */
  #placed = [];
  /** @type {Placed[]} */
  #overGlass = [];
  /** @type {number[]} */
  #animated = [];
  /** @type {Map<object, unknown[]>} What each list was last made from. */
  #inputs = new Map();

  /** Places are in pixels from the corner of `cells`.
   * @param {Bundle} bundle @param {Place} place @param {Rect} cells @param {MapLight} light @param {number} seconds */
  update(bundle, place, cells, light, seconds) {
    const { town, images } = bundle;
    const { sun, lamps, wet } = light;
    const block = [bundle, place, ...cells];
    if (this.#isStale(this, [...block, `${light.lit} ${light.panes} ${light.goneOut}`])) this.#place(bundle, place, cells, light);

    const showing = new Map(this.#animated.map((id) => [id, frameOf(bundle, id, seconds)]));
    if (this.#isStale(this.tiles, [this.#placed, ...showing.values()])) {
      fill(this.tiles, bundle, this.#placed, showing);
      fill(this.glass, bundle, this.#overGlass, showing);
    }

    /** @type {(quads: Quads, source: {image: string} | undefined, key: unknown, tileAt: (x: number, y: number) => number | undefined) => void} */
    const lightTiles = (quads, source, key, tileAt) => {
      if (!this.#isStale(quads, [...block, key])) return;
      quads.clear();
      if (!source || !key) return;
      const [image, side] = [images[source.image], town.tile_size];
      eachCell(cells, side, (x, y, target) => {
        const tile = tileAt(x, y);
        if (tile) quads.add(image, [...lightTileCorner(image, tile, side), side, side], target);
      });
    };
    this.sun.forEach((quads, number) => {
      const grid = sun?.shares[number] && place.sun?.[sun.shares[number][0]];
      lightTiles(quads, town.sun, grid, (x, y) => grid?.[y][x]);
    });
    lightTiles(this.lamps, town.lamplight, lamps && `${lamps.hours} ${lamps.low}`, (x, y) => (lamps ? lampTile(place, lamps, x, y) : 0));
    lightTiles(this.wet, town.wet, Boolean(wet), (x, y) => place.wet?.[y][x]);
  }

  /** How many of `tiles` are drawn before a sprite on this foot line. @param {number} line */
  countBehind(line) {
    let [low, high] = [0, this.#placed.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#placed[middle].line <= line) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {object} made @param {unknown[]} inputs */
  #isStale(made, inputs) {
    const last = this.#inputs.get(made);
    this.#inputs.set(made, inputs);
    return last?.length !== inputs.length || inputs.some((input, at) => input !== last[at]);
  }

  /** @param {Bundle} bundle @param {Place} place @param {Rect} cells @param {MapLight} light */
  #place({ town }, place, cells, light) {
    const side = town.tile_size;
    const overlays = overlaysByCell(place, light, pixelsOf(cells, side), side);
    const { objects, overhead } = firstLayers(place);
    /** @type {Placed[][]} */
    const [placed, overGlass] = [[], []];
    eachCell(cells, side, (x, y, target) => {
      const lit = overlays.get(y * place.size[0] + x);
      place.layers.forEach(({ name, rows }, level) => {
        if (!rows[y][x] && !lit) return;
        const foot = footOf(place, name, x, y);
        const line = foot ? y * side + foot : level < overhead ? -Infinity : Infinity;
        const put = (/** @type {number} */ id, /** @type {number} */ over, /** @type {number} */ opacity) => {
          const order = level + over / (over + 1);
          placed.push({ id, target, line, order, paint: [Number(level < objects), Math.sign(over), 0, opacity] });
          if (lit) overGlass.push({ id, target, line, order, paint: [...(over ? GLASS : OPAQUE), opacity] });
        };
        if (rows[y][x]) put(rows[y][x], 0, 1);
        lit?.forEach(({ layer, id, opacity }, number) => layer === name && put(id, number + 1, opacity));
      });
    });
    const pageNumber = (/** @type {Placed} */ { id }) => town.tiles[id].page ?? 0;
    /** @type {(one: Placed, other: Placed) => number} */
    const backToFront = (one, other) => one.line - other.line || one.order - other.order || pageNumber(one) - pageNumber(other);
    this.#placed = placed.sort(backToFront);
    this.#overGlass = overGlass.sort(backToFront);
    this.#animated = [...new Set(placed.map(({ id }) => id))].filter((id) => town.tiles[id].animation);
  }
}

/** @param {Rect} cells @param {number} side @param {(x: number, y: number, target: Rect) => void} visit */
function eachCell([left, top, columns, rows], side, visit) {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) visit(left + x, top + y, [x * side, y * side, side, side]);
  }
}

/** @param {Bundle} bundle @param {number} id @param {number} seconds */
function frameOf({ town }, id, seconds) {
  const moving = town.tiles[id].animation;
  return moving ? moving.frames[loopedFrame(moving.ticks, seconds)] : id;
}

/** @param {Quads} quads @param {Bundle} bundle @param {Placed[]} placed @param {Map<number, number>} showing */
function fill(quads, { town, images }, placed, showing) {
  const [side, twins] = [town.tile_size, twinsOf(town)];
  quads.clear();
  for (const { id, target, paint } of placed) {
    const shown = showing.get(id) ?? id;
    const [page, { at }] = [pageOf(town, shown), town.tiles[shown]];
    quads.add(images[page], [at[0], at[1], side, side], target, paint, images[twins[page] ?? page]);
  }
}
