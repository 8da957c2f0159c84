/** The overlays, drawn at the screen's resolution on a canvas of their own. */

import { cellsUnder, pixelsOf, touching, widened } from "../web/areas.js";

/** @import { Cell, Rect } from "../web/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Session } from "./session.js" */

const INK = "#0d0f15";
const LEAST_LABEL_GAP_PX = 28;

/** @type {Record<string, (pen: Pen, session: Session, view: Rect) => void>} */
const OVERLAYS = { collision, grid, band, rows, findings };

/** All that the marks on the canvas depend on. @type {unknown[]} */
let drawnFor = [];

/** @param {CanvasRenderingContext2D} context @param {Session} session */
export function drawMarks(context, session) {
  const { camera, settings, pointed, town, build, mapName } = session;
  const view = [camera.stage, camera.origin, camera.scale, settings.atlas, pointed, ...settings.overlays];
  const causes = [build, build.notes.findings, mapName, `${view}`];
  if (causes.every((cause, i) => cause === drawnFor[i])) return; // as while the day plays
  drawnFor = causes;

  const pen = new Pen(context, camera);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const [name, draw] of Object.entries(OVERLAYS)) {
    if (settings.overlays.has(name) && !settings.atlas) draw(pen.use(name), session, camera.visible);
  }
  if (settings.overlays.has("grid") && !settings.atlas) rulers(pen.use("grid"), session, camera.visible);
  if (!pointed) return;
  const cell = pointed.map((at) => Math.floor(at / town.tile_size));
  const area = settings.atlas ? build.sheets.itemAt(pointed)?.area : pixelsOf(cell, town.tile_size);
  if (area) pen.use("text").frame(area);
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function grid(pen, { town: { tile_size: side } }, view) {
  const { left, top, right, bottom } = cellsUnder(view, side);
  const strength = (/** @type {number} */ line) => (line % 5 ? 0.3 : 0.6);
  for (let x = left; x < right; x++) pen.line([x * side, view[1], 0, view[3]], strength(x));
  for (let y = top; y < bottom; y++) pen.line([view[0], y * side, view[2], 0], strength(y));
}

/** @param {Pen} pen @param {Session} session @param {Rect} view */
function rulers(pen, { town: { tile_size: side } }, view) {
  const { left, top, right, bottom } = cellsUnder(view, side);
  const every = side * pen.camera.aim.zoom < LEAST_LABEL_GAP_PX ? 5 : 1;
  for (let x = left; x < right; x++) if (x % every === 0) pen.ruler(0, (x + 0.5) * side, `${x}`);
  for (let y = top; y < bottom; y++) if (y % every === 0) pen.ruler(1, (y + 0.5) * side, `${y}`);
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
    for (let x = left; x <= right; x++) {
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

/** Takes areas in art pixels. */
class Pen {
  #colour = "";
  #unit = Math.max(Math.round(devicePixelRatio), 1);

  /** @param {CanvasRenderingContext2D} context @param {Camera} camera */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
    this.origin = camera.origin;
    context.font = `${10 * this.#unit}px ${variable("mono")}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** @param {string} name A colour of the style sheet. */
  use(name) {
    this.#colour = variable(name);
    return this;
  }

  /** @param {Rect} area @param {number} alpha */
  fill(area, alpha) {
    return this.#box(this.#onStage(area), this.#colour, alpha);
  }

  /** @param {Rect} area With no width or no height. @param {number} alpha */
  line(area, alpha) {
    const [x, y, width, height] = this.#onStage(area);
    return this.#box([x, y, width || this.#unit, height || this.#unit], INK, alpha);
  }

  /** @param {Rect} area */
  frame(area) {
    const [x, y, width, height] = this.#onStage(area);
    const inset = this.#unit;
    const path = new Path2D();
    path.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    return this.#stroke(path);
  }

  /** @param {Rect[]} edges Each with no width or no height. */
  outline(edges) {
    // As boxes: a browser is slow to stroke one path of a thousand lines.
    const lines = edges.map((edge) => this.#onStage(edge));
    for (const line of lines) this.#box(widened(line, 2 * this.#unit), INK, 0.6);
    for (const line of lines) this.#box(widened(line, this.#unit), this.#colour, 1);
    return this;
  }

  /** @param {Rect} area */
  slash(area) {
    const [x, y, width, height] = this.#onStage(area);
    const inset = width / 4;
    return this.#stroke(new Path2D(`M${x + inset} ${y + height - inset}L${x + width - inset} ${y + inset}`));
  }

  /** A label beside the picture, or on the stage's edge. @param {0 | 1} axis @param {number} at @param {string} text */
  ruler(axis, at, text) {
    const size = [this.context.measureText(text).width + 6 * this.#unit, 14 * this.#unit];
    const middle = this.origin.map((edge, i) => Math.max(edge - size[i] / 2 - 2, size[i] / 2));
    middle[axis] = this.origin[axis] + at * this.camera.scale;
    this.#box([...middle.map((at, i) => Math.round(at - size[i] / 2)), ...size], INK, 0.75);
    this.context.fillStyle = this.#colour;
    this.context.fillText(text, middle[0], middle[1] + this.#unit);
  }

  /** With a dark rim, so that it shows on any art. @param {Path2D} path */
  #stroke(path) {
    const { context } = this;
    Object.assign(context, { strokeStyle: `${INK}99`, lineWidth: 4 * this.#unit }).stroke(path);
    Object.assign(context, { strokeStyle: this.#colour, lineWidth: 2 * this.#unit }).stroke(path);
    return this;
  }

  /** @param {Rect} area On the stage. @param {string} fillStyle @param {number} globalAlpha */
  #box([x, y, width, height], fillStyle, globalAlpha) {
    Object.assign(this.context, { fillStyle, globalAlpha }).fillRect(x, y, width, height);
    this.context.globalAlpha = 1;
    return this;
  }

  /** @param {Rect} area */
  #onStage(area) {
    return area.map((art, i) => art * this.camera.scale + (this.origin[i] ?? 0));
  }
}

/** @param {string} name */
function variable(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
