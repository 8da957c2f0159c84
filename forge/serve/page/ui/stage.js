/** Puts the picture on the stage: a canvas pixel to an art pixel, enlarged by whole steps, or from afar. */

import { Distance } from "./distance.js";
import { contextSized, find } from "./dom.js";
import { drawMarks } from "./marks.js";

/** @import { Rect } from "../web/types.js" */
/** @import { Subject } from "./distance.js" */
/** @import { Session } from "./session.js" */

export const stage = find("stage", HTMLElement);
const picture = find("town", HTMLCanvasElement);
const marks = find("marks", HTMLCanvasElement);
const distance = new Distance();

/** In screen pixels. */
export function stageSize() {
  const { width, height } = stage.getBoundingClientRect();
  return [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
}

/** @param {Session} session */
export function drawStage(session) {
  const { camera, settings, build } = session;
  const { visible, origin, scale, reduction } = camera;
  const moves = reduction > 1 ? stage.ariaBusy === "true" : !(settings.still || settings.atlas);
  if (!session.changed && !moves) return;
  const size = visible.slice(2).map((side) => Math.ceil(side / reduction));
  const context = contextSized(picture, size[0], size[1]);
  let finished = true;
  if (reduction > 1) finished = distance.draw(context, subjectOf(session), visible, reduction);
  else if (settings.atlas) context.putImageData(build.sheets.pixels(visible), 0, 0);
  else build.painter.draw(context, shotOf(session, visible));
  if (stage.ariaBusy !== `${!finished}`) stage.ariaBusy = `${!finished}`;
  if (!session.changed) return;
  const onStage = [...origin.map((at, axis) => at + visible[axis] * scale), ...size.map((side) => side * reduction * scale)];
  const [left, top, width, height] = onStage.map((at) => `${at / devicePixelRatio}px`);
  Object.assign(picture.style, { left, top, width, height });
  picture.classList.toggle("chequered", settings.atlas);
  drawMarks(contextSized(marks, session.stageSize[0], session.stageSize[1]), session);
}

/** @param {Session} session @param {Rect} view */
function shotOf({ mapName, sky, walker, reduceMotion, settings }, view) {
  return { map: mapName, sky, view, walkers: [walker], reduceMotion, shadows: settings.shadows };
}

/** Nothing moves in it, or its squares would not fit together. @param {Session} session @returns {Subject} */
function subjectOf(session) {
  const { build, settings, mapName, camera } = session;
  const size = camera.picture;
  if (settings.atlas) return { name: `${size}`, look: build.id, size, paint: (area) => build.sheets.pixels(area) };
  const shot = { ...shotOf(session, []), sky: { ...session.stillSky, seconds: 0 }, walkers: [] };
  return {
    name: `${size} ${mapName}`,
    look: `${[build.id, Math.floor(settings.minute), session.season.name, session.state.name, settings.shadows]}`,
    size,
    paint: (view) => build.painter.paint({ ...shot, view }),
    sketch: build.overviews.of(mapName, session.season.name),
  };
}
