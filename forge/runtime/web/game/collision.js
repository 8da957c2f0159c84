/** Moves a pair of feet among the cells that block. */

import { cellsUnder } from "../areas.js";
import { isOpen } from "../walker.js";

/** @import { Cell, Place } from "../types.js" */

/** Where the feet of someone in a cell are. @param {Cell} cell @param {number} side */
export function feetIn([column, row], side) {
  return [column * side + (side >> 1), (row + 1) * side - (side >> 3)];
}

/** The cell that feet stand in. @param {number[]} feet @param {number} side */
export function cellUnder([x, y], side) {
  return [Math.floor(x / side), Math.floor((y - 1) / side)];
}

/**
 * Where feet end up. They slide along a wall, and round a corner that they only brush.
 * @param {Place} place @param {number} side @param {number[]} feet @param {number[]} by In whole pixels.
 */
export function moved(place, side, feet, by) {
  const [reach, depth] = [Math.max(side >> 2, 1), Math.max(side >> 2, 1)];
  const fits = (/** @type {number[]} */ [x, y]) => {
    const { left, top, right, bottom } = cellsUnder([x - reach, y - depth, 2 * reach, depth], side);
    return [left, right - 1].every((column) => [top, bottom - 1].every((row) => isOpen(place, [column, row])));
  };
  /** @type {(from: number[], axis: number, pixels: number) => number[]} */
  const step = (from, axis, pixels) => from.map((value, at) => (at === axis ? value + pixels : value));

  let here = feet;
  for (const axis of [0, 1]) {
    for (let left = Math.abs(by[axis]); left > 0; left--) {
      const next = step(here, axis, Math.sign(by[axis]));
      // Feet that were put partly in a wall may still walk out of it.
      if (fits(next) || (!fits(here) && isOpen(place, cellUnder(next, side)))) {
        here = next;
        continue;
      }
      const sideways = Array.from({ length: reach }, (_, at) => [at + 1, -at - 1]).flat();
      const gap = by[1 - axis] ? undefined : sideways.find((pixels) => fits(step(next, 1 - axis, pixels)));
      if (!gap || !fits(step(here, 1 - axis, gap))) break;
      here = step(here, 1 - axis, Math.sign(gap));
    }
  }
  return here;
}
