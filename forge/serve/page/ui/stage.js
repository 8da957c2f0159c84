/** Puts the picture on the stage, a canvas pixel to an art pixel, enlarged by whole steps. */

import { contextSized, find } from "./dom.js";
import { drawMarks } from "./marks.js";

/** @import { Session } from "./session.js" */

export const stage = find("stage", HTMLElement);
const picture = find("town", HTMLCanvasElement);
const marks = find("marks", HTMLCanvasElement);

/** In screen pixels. */
export function stageSize() {
  const { width, height } = stage.getBoundingClientRect();
  return [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
}

/** @param {Session} session */
export function drawStage(session) {
  const { camera, settings, build } = session;
  const { visible, origin, scale } = camera;
  const context = contextSized(picture, visible[2], visible[3]);
  if (settings.atlas) build.sheets.draw(context, visible);
  else {
    build.painter.draw(context, {
      map: session.mapName,
      sky: session.sky,
      view: visible,
      walkers: [session.walker],
      reduceMotion: session.reduceMotion,
      shadows: settings.shadows,
    });
  }
  if (!session.changed) return;
  const [left, top, width, height] = visible.map(
    (art, i) => `${(art * scale + (origin[i] ?? 0)) / devicePixelRatio}px`,
  );
  Object.assign(picture.style, { left, top, width, height });
  picture.classList.toggle("chequered", settings.atlas);
  drawMarks(contextSized(marks, session.stageSize[0], session.stageSize[1]), session);
}
