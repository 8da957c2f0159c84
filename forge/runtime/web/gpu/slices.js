/** Where a map's tiles go in an engine's list of things sorted by depth. */

/** @import { Rect } from "../types.js" */
/** @import { Slice } from "./renderer.js" */

/** The depth of roofs and weather. What has a greater one, such as a score, is drawn over them. */
export const AIR_DEPTH = 1e9;
const GROUND_DEPTH = -0.5;

/**
 * A slice under the first sprite, one between each two on different foot lines, and one over all.
 * @param {number[]} depths Of the game's things. One below 0 is under the map.
 * @returns {(Slice & {depth: number})[]}
 */
export function slicesAmong(depths) {
  const sorted = [0, ...depths.filter((depth) => depth >= 0 && depth < AIR_DEPTH)].sort((a, b) => a - b);
  const slices = [{ after: -Infinity, upTo: 0, depth: GROUND_DEPTH }];
  sorted.forEach((depth, at) => {
    const next = sorted[at + 1] ?? Infinity;
    const [after, upTo] = [Math.floor(depth), Math.floor(next)];
    if (after < upTo) slices.push({ after, upTo, depth: Math.min((depth + next) / 2, AIR_DEPTH) });
  });
  return slices;
}

/** The pixels of the map that a screen shows, however it is turned.
 * @param {Rect} screen @param {(x: number, y: number) => {x: number, y: number}} toMap @returns {Rect} */
export function seenIn([x, y, width, height], toMap) {
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((down) => toMap(across, down)));
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}
