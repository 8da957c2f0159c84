/** Finds what lies in a view without looking at the rest of the map. */

/** @import { Rect } from "./types.js" */

const BUCKET_PX = 256;

/** @type {WeakMap<object, Map<string, number[]>>} */
const indexes = new WeakMap();

/** @param {Rect} one @param {Rect} other */
export function overlaps(one, other) {
  return [0, 1].every((i) => one[i] < other[i] + other[i + 2] && other[i] < one[i] + one[i + 2]);
}

/** @param {Rect} area @param {number} reach @returns {Rect} */
export function widened([x, y, width, height], reach) {
  return [x - reach, y - reach, width + 2 * reach, height + 2 * reach];
}

/** The pixels of a cell or a rectangle of cells. @param {number[]} cells @param {number} side */
export function pixelsOf([x, y, columns = 1, rows = 1], side) {
  return [x * side, y * side, columns * side, rows * side];
}

/** The cells that an area of pixels touches. @param {Rect} area @param {number} side */
export function cellsUnder([x, y, width, height], side) {
  const [left, top] = [Math.floor(x / side), Math.floor(y / side)];
  return { left, top, right: Math.ceil((x + width) / side), bottom: Math.ceil((y + height) / side) };
}

/**
 * The items that touch an area, in their order. A list is indexed the first time it is seen,
 * so neither it nor its items' bounds may change afterwards.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Rect} boundsOf In pixels.
 * @param {Rect} area
 */
export function touching(items, boundsOf, area) {
  const index = indexes.get(items) ?? indexOf(items.map(boundsOf));
  indexes.set(items, index);
  const near = new Set(bucketsUnder(area).flatMap((key) => index.get(key) ?? []));
  return [...near]
    .sort((a, b) => a - b)
    .map((number) => items[number])
    .filter((item) => overlaps(boundsOf(item), area));
}

/** @param {Rect[]} bounds */
function indexOf(bounds) {
  /** @type {Map<string, number[]>} */
  const index = new Map();
  bounds.forEach((area, number) => {
    for (const key of bucketsUnder(area)) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(number);
    }
  });
  return index;
}

/** @param {Rect} area */
function bucketsUnder(area) {
  const { left, top, right, bottom } = cellsUnder(area, BUCKET_PX);
  const keys = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) keys.push(`${x},${y}`);
  return keys;
}
