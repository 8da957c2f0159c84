/** The light that the sun's and the lamps' light tiles give each pixel of a cell. */

import { lampTile, lightTileCorner } from "../sky/point-light.js";
import { squareOf } from "./blend.js";

/** @import { Bundle, Place, Rgb } from "../types.js" */
/** @import { MapLight, Wetting } from "../sky/map-light.js" */

/**
 * @typedef {object} PixelLight
 * @property {Rgb} factors What the art is multiplied by.
 * @property {number} shade How much of the art comes from the twin atlas.
 * @property {number} lamp How much of the light is lamplight.
 */

const WET_SHADE = 0.2; // the twin is one step for both, so a shadow on wet ground is darker by this

/** A cell's light tiles: one for each of the sun's shares, then the lamps' if they burn.
 * @param {Place} place @param {MapLight} light @param {number} column @param {number} row */
export function lightTiles(place, { sun, lamps }, column, row) {
  const tiles = sun?.shares.map(([phase]) => place.sun?.[phase][row][column] ?? 0) ?? [];
  if (lamps) tiles.push(lampTile(place, lamps, column, row));
  return tiles;
}

/** The light fields of one light. It has few distinct values, so pixels share them. */
export class LightFields {
  #bundle;
  #light;
  #keys;
  /** @type {Map<number, PixelLight>} By the lamp's colour, with a bit above it for each sun grid. */
  #known = new Map();

  /** @param {Bundle} bundle @param {MapLight} light */
  constructor(bundle, light) {
    this.#bundle = bundle;
    this.#light = light;
    this.#keys = new Int32Array(bundle.town.tile_size ** 2);
  }

  /** @param {number[]} tiles From `lightTiles`. @returns {PixelLight[]} */
  of(tiles) {
    const { town, images } = this.#bundle;
    const side = town.tile_size;
    const keys = this.#keys.fill(0);
    tiles.forEach((tile, grid) => {
      const isSun = grid < (this.#light.sun?.shares.length ?? 0);
      const source = isSun ? town.sun : town.lamplight;
      if (!tile || !source) return;
      const image = images[source.image];
      const pixels = squareOf(image, lightTileCorner(image, tile, side), side);
      for (let at = 0; at < keys.length; at++) {
        if (pixels[at] >>> 24) keys[at] |= isSun ? 1 << (24 + grid) : pixels[at] & 0xffffff;
      }
    });
    const field = new Array(keys.length);
    for (let at = 0; at < keys.length; at++) {
      field[at] = at && keys[at] === keys[at - 1] ? field[at - 1] : this.#pixelLight(keys[at]);
    }
    return field;
  }

  /** @param {number} key */
  #pixelLight(key) {
    const known = this.#known.get(key);
    if (known) return known;
    const { tint, sun, lamps } = this.#light;
    let [factors, share, lamp] = [tint, 0, 0];
    if (sun) {
      sun.shares.forEach(([, weight], grid) => (share += ((key >> (24 + grid)) & 1) * weight));
      factors = factors.map((level, i) => level * (1 - share) + sun.tint[i] * share);
    }
    if (lamps) {
      const colour = [0, 8, 16].map((shift) => (key >> shift) & 255);
      lamp = Math.max(...colour) * (lamps.strength / 255);
      factors = factors.map((level, i) => level * (1 - lamp) + colour[i] * ((lamps.brightness * lamps.strength) / 255));
    }
    const light = { factors, shade: sun?.shaded ? share : 0, lamp };
    this.#known.set(key, light);
    return light;
  }
}

/** @param {number} pixel @param {number} twin The same, one step down. @param {PixelLight} light */
export function inLight(pixel, twin, { factors, shade }) {
  let result = pixel & (0xff << 24);
  for (let channel = 0; channel < 3; channel++) {
    const own = (pixel >> (8 * channel)) & 255;
    const level = own + (((twin >> (8 * channel)) & 255) - own) * shade;
    result |= Math.min(level * factors[channel] + 0.5, 255) << (8 * channel);
  }
  return result;
}

/** As `inLight`, for the layers that rain wets.
 * @param {number} pixel @param {number} twin @param {PixelLight} light @param {number} texel Of the wet tile.
 * @param {Wetting} wet */
export function inRain(pixel, twin, { factors, shade, lamp }, texel, wet) {
  const isPuddle = ((texel >> 8) & 255) / 255 > 1 - wet.level;
  const [damp, mirror] = isPuddle ? [1, ((texel >> 16) & 255) / 255] : [wet.damp, 0];
  const [step, dimmed] = [Math.max(shade, damp), 1 - WET_SHADE * Math.min(shade, damp)];
  let result = pixel & (0xff << 24);
  for (let channel = 0; channel < 3; channel++) {
    const own = (pixel >> (8 * channel)) & 255;
    const sky = wet.sky[channel];
    let level = (own + (((twin >> (8 * channel)) & 255) - own) * step) * dimmed;
    level += ((sky + (1 - sky) * lamp) * 255 - level) * mirror;
    result |= Math.min(level * factors[channel] + 0.5, 255) << (8 * channel);
  }
  return result;
}
