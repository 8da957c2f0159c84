/** Foot lines, by which sprites are sorted among a map's tiles. */

/** @import { Place } from "../types.js" */

/** The places of the first layer above the ground's cover, and of the first over walkers.
 * @param {Place} place */
export function firstLayers({ layers }) {
  const roles = layers.map((layer) => layer.role);
  const overhead = [...roles, "overhead"].indexOf("overhead");
  return { objects: [...roles.slice(0, overhead), "object"].indexOf("object"), overhead };
}

/** How far below the top of its cell a layer's tile stands, or 0 if it is not sorted.
 * @param {Place} place @param {string} layer @param {number} x @param {number} y */
export function footOf({ feet }, layer, x, y) {
  const pairs = feet?.[layer]?.[y] ?? [];
  let [low, high] = [0, pairs.length >> 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (pairs[2 * middle] <= x) low = middle + 1;
    else high = middle;
  }
  return low ? pairs[2 * low - 1] : 0;
}

/** What each layer's tile in a cell sorts by. It hides a sprite whose feet are at a lesser y.
 * @param {Place} place @param {number} x @param {number} y @param {number} side */
export function footLines(place, x, y, side) {
  const { overhead } = firstLayers(place);
  return place.layers.map(({ name }, level) => {
    const foot = footOf(place, name, x, y);
    return foot ? y * side + foot : level < overhead ? -Infinity : Infinity;
  });
}
