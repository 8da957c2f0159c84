/** Marks what a map holds but does not show: its entities, its places and its arrival. */

/** @import { Pen } from "../pen.js" */
/** @import { Placed } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const COLOURS = { entities: "rows", places: "band", arrival: "good" };

/** @param {Pen} pen @param {Placed[]} placed */
export function drawPlaced(pen, placed) {
  for (const { handle, name, area_px } of placed) {
    const colour = COLOURS[handle.key];
    if (!colour) continue;
    pen.use(colour);
    if (handle.key === "places") pen.dashes(area_px);
    else pen.fill(area_px, 0.25).frame(area_px);
    if (pen.camera.reduction === 1) pen.tag(area_px, name);
  }
}
