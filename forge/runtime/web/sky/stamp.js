/** A sprite's frame, put somewhere on a map. */

/** @import { Rect, Town } from "../types.js" */

/**
 * @typedef {object} Stamp
 * @property {string} sprite
 * @property {number} frame
 * @property {number} x Of its top left pixel, in pixels of the map.
 * @property {number} y
 * @property {number} alpha
 * @property {boolean} added True if it is added to the picture, as light.
 */

/**
 * @param {Town} town @param {string} sprite @param {number} frame @param {number} x @param {number} y
 * @returns {Stamp}
 */
export function centred(town, sprite, frame, x, y, alpha = 1, added = false) {
  const [, , width, height] = town.sprites[sprite].frames[frame];
  return { sprite, frame, x: x - (width >> 1), y: y - (height >> 1), alpha, added };
}

/** @param {Town} town @param {Stamp} stamp @returns {Rect} */
export function stampRect(town, { sprite, frame, x, y }) {
  return [x, y, ...town.sprites[sprite].frames[frame].slice(2)];
}
