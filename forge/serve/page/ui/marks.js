/** The overlays, drawn at the screen's resolution on a canvas of their own. */

import { cellsUnder, pixelsOf, touching } from "../web/areas.js";
import { Pen } from "./pen.js";

/** @import { Cell, Rect } from "../web/types.js" */
/** @import { Session } from "./session.js" */

const LEAST_LINE_GAP_PX = 4;
const LEAST_LABEL_GAP_PX = 28;

/** @type {Record<string, (pen: Pen, session: Session, view: Rect) => void>} */
const OVERLAYS = { collision, grid, band, rows, findings };

/** All that the marks on the canvas depend on. @type {unknown[]} */
let drawnFor = [];

/** @param {CanvasRenderingContext2D} context @param {Session} session */
export function drawMarks(context, session) {
  const { camera, settings, pointed, town, build, mapName } = session;
  const view = [camera.stage, camera.origin, camera.scale, settings.atlas, pointed, session.pinned, ...settings.overlays];
  const causes = [build, build.notes.findings, mapName, `${view}`];
  if (!session.tool && causes.every((cause, i) => cause === drawnFor[i])) return; // as while the day plays
  drawnFor = session.tool ? [] : causes;

  const pen = new Pen(context, camera);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const [name, draw] of Object.entries(OVERLAYS)) {
    if (settings.overlays.has(name) && !settings.atlas) draw(pen.use(name), session, camera.visible);
  }
  if (settings.overlays.has("grid") && !settings.atlas) rulers(pen.use("grid"), session, camera.visible);
  if (!settings.atlas) session.tool?.draw(pen);
  if (!pointed || (session.tool && !settings.atlas && !session.pinned)) return;
  const area = settings.atlas ? build.sheets.itemAt(pointed)?.area : pixelsOf(session.cellOf(pointed), town.tile_size);
  if (area) pen.use(session.pinned ? "accent" : "text").frame(area);
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function grid(pen, { town: { tile_size: side } }, view) {
  const { left, top, right, bottom } = cellsUnder(view, side);
  const strength = (/** @type {number} */ line) => (line % 5 ? 0.3 : 0.6);
  const every = cellsApart(pen, side, LEAST_LINE_GAP_PX);
  for (let x = left; x < right; x++) if (x % every === 0) pen.line([x * side, view[1], 0, view[3]], strength(x));
  for (let y = top; y < bottom; y++) if (y % every === 0) pen.line([view[0], y * side, view[2], 0], strength(y));
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function rulers(pen, { town: { tile_size: side } }, view) {
  const { left, top, right, bottom } = cellsUnder(view, side);
  const every = cellsApart(pen, side, LEAST_LABEL_GAP_PX);
  for (let x = left; x < right; x++) if (x % every === 0) pen.ruler(0, (x + 0.5) * side, `${x}`);
  for (let y = top; y < bottom; y++) if (y % every === 0) pen.ruler(1, (y + 0.5) * side, `${y}`);
}

/** The least round number of cells that spans a gap. @param {Pen} pen @param {number} side @param {number} gap */
function cellsApart(pen, side, gap) {
  return [1, 5, 10, 50, 100].find((cells) => cells * side * pen.camera.aim.zoom >= gap) ?? 500;
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function collision(pen, { survey, town: { tile_size: side } }, view) {
  const { left, top, right, bottom } = cellsUnder(view, side);
  const blocks = (/** @type {number} */ x, /** @type {number} */ y) => survey.map.blocked[y]?.[x] === "1";
  const edges = [];
  for (let y = top; y <= bottom; y++) {
    for (const run of (survey.map.blocked[y] ?? "").slice(left, right).matchAll(/1+/g)) {
      pen.fill(pixelsOf([left + run.index, y, run[0].length], side), 0.3);
    }
    for (let x = left; x <= right && pen.camera.reduction === 1; x++) {
      if (blocks(x, y) !== blocks(x - 1, y)) edges.push(pixelsOf([x, y, 0, 1], side));
      if (blocks(x, y) !== blocks(x, y - 1)) edges.push(pixelsOf([x, y, 1, 0], side));
    }
  }
  pen.outline(edges).use("good"); // a red wash alone is lost on a red roof
  for (const door of survey.within(survey.map.doors, view)) {
    if (door.to !== undefined) pen.fill(pixelsOf(door.at, side), 0.35).frame(pixelsOf(door.at, side));
  }
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function band(pen, { survey, town }, view) {
  for (const { at } of survey.within(survey.map.shadows, view)) pen.frame(pixelsOf(at, town.tile_size));
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function rows(pen, { survey, town }, view) {
  for (const { cell } of survey.blockedRows(view)) {
    const area = pixelsOf(cell, town.tile_size);
    pen.frame(area).slash(area);
  }
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function findings(pen, { build, mapName, town }, view) {
  const areaOf = (/** @type {Cell} */ cell) => pixelsOf(cell, town.tile_size);
  for (const { diagnostic, map, cells } of (build.notes.findings ?? []).toReversed()) {
    pen.use(diagnostic.severity === "error" ? "bad" : "findings");
    for (const cell of map === mapName ? touching(cells, areaOf, view) : []) {
      pen.fill(areaOf(cell), 0.3).frame(areaOf(cell));
    }
  }
}
