/** Lights that the game moves, in the bands of the baked ones. */

import { luma } from "../sky/numbers.js";
import { DARKNESS_GAIN } from "../sky/map-light.js";

/** @import { Picture, Rgb } from "../types.js" */
/** @import { Moment } from "../gpu/renderer.js" */
/** @import { PointLight } from "../sky/point-light.js" */

/**
 * @template Sprite
 * @typedef {object} Lantern Change any field at any time.
 * @property {number} x In pixels of the map, or from the feet of `follow`.
 * @property {number} y
 * @property {number} radius In pixels, up to 512.
 * @property {number} colour As 0xRRGGBB.
 * @property {number} strength From 0 to 1.
 * @property {Sprite} [follow]
 */

const BANDS = [[0.34, 1], [0.57, 0.7], [0.79, 0.42], [0.98, 0.18]]; // each one's rim and share
const FLATNESS = 0.75; // a pool on the ground is less tall than wide
const MOST_RADIUS = 512;
const MOST_POOLS = 32;

/** @type {Map<number, Picture>} */
const pools = new Map();

/** Like a lamp, it shows as much as its surroundings are dark.
 * @param {Lantern<unknown>} lantern @param {number[]} from @param {Rgb} tint @returns {Moment["glows"][number]} */
export function glowOf({ x, y, radius, colour, strength }, from, tint) {
  const picture = poolOf(Math.min(Math.max(Math.round(radius), 1), MOST_RADIUS));
  const { width, height } = picture;
  const showing = Math.min(Math.max(DARKNESS_GAIN * (1 - luma(tint)), 0), 1) * Math.min(Math.max(strength, 0), 1);
  const area = [Math.round(from[0] + x) - width / 2, Math.round(from[1] + y) - height / 2, width, height];
  return { picture, area, colour: rgbOf(colour).map((level) => level * showing) };
}

/** The light on a sprite, with the glows that outshine the lamps there.
 * @param {PointLight} baked @param {Moment["glows"]} glows @param {number} brightness @param {number} x @param {number} y */
export function withGlows(baked, glows, brightness, x, y) {
  let light = baked;
  for (const { picture, area: [left, top, width, height], colour } of glows) {
    if (x < left || x >= left + width || y < top || y >= top + height) continue;
    const share = picture.data[4 * ((y - top) * width + x - left)] / 255;
    const lamp = Math.max(...colour) * share;
    if (lamp <= light.lamp) continue;
    const more = (lamp - light.lamp) / (1 - light.lamp);
    const walker = light.walker.map((level, i) => level * (1 - more) + ((colour[i] * share) / lamp) * brightness * more);
    light = { ...light, walker, lamp };
  }
  return light;
}

/** @param {number} colour As 0xRRGGBB. @returns {Rgb} */
export function rgbOf(colour) {
  return [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);
}

/** @param {number} radius */
function poolOf(radius) {
  const known = pools.get(radius);
  if (known) return known;
  const tall = Math.ceil(radius * FLATNESS);
  const [width, height] = [2 * radius, 2 * tall];
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const distance = Math.hypot((x + 0.5) / radius - 1, (y + 0.5) / tall - 1) * ((x + y) % 2 ? 1.05 : 1);
      const share = BANDS.find(([rim]) => distance < rim)?.[1] ?? 0;
      data.fill(share * 255, 4 * (y * width + x), 4 * (y * width + x) + 3);
    }
  }
  if (pools.size >= MOST_POOLS) pools.clear();
  const pool = { width, height, data };
  pools.set(radius, pool);
  return pool;
}
