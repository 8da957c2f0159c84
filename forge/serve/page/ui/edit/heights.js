/** Lays the heights that forge believes over the map, in the colours of `forge render --heights`. */

import { cellsUnder, pixelsOf } from "../../web/areas.js";

/** @import { Pen } from "../pen.js" */
/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */

const STEP_PX = 256; // the view is rounded out, so that a short pan asks for nothing

const picture = new Image();

/** @param {Pen} pen @param {Session} session @param {Desk} desk */
export function drawHeights(pen, session, desk) {
  if (pen.camera.reduction > 1) return;
  const { left, top, right, bottom } = cellsUnder(pen.camera.visible, STEP_PX);
  const view = pixelsOf([left, top, right - left, bottom - top], STEP_PX);
  const png = desk.ask({ type: "ShowHeights", view });
  if (!png) return;
  if (!picture.src.endsWith(png)) {
    picture.onload = () => (session.changed = true);
    picture.src = `data:image/png;base64,${png}`;
  }
  if (picture.complete) pen.image(picture, view.slice(0, 2), 0.75);
}
