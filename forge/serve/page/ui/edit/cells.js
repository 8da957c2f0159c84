/** The cells that a drag covers. */

/** @import { Cell, Rect } from "../../web/types.js" */

/** Both ends, and every cell between. @param {Cell} from @param {Cell} to @returns {Cell[]} */
export function lineBetween(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  return Array.from({ length: steps + 1 }, (_, step) => from.map((at, axis) => Math.round(at + ((to[axis] - at) * step) / steps)));
}

/** @param {Cell} from @param {Cell} to @returns {Rect} */
export function areaBetween(from, to) {
  return [...from.map((at, axis) => Math.min(at, to[axis])), ...from.map((at, axis) => Math.abs(to[axis] - at) + 1)];
}

/** @param {Rect} area @returns {Cell[]} */
export function cellsIn([left, top, width, height]) {
  return Array.from({ length: width * height }, (_, n) => [left + (n % width), top + Math.floor(n / width)]);
}

/** The nearest cell of a map. @param {Cell} cell @param {Cell} size */
export function keptWithin(cell, size) {
  return cell.map((at, axis) => Math.min(Math.max(at, 0), size[axis] - 1));
}
