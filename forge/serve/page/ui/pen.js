/** Draws marks over the picture, at the screen's resolution. */

import { pixelsOf, widened } from "../web/areas.js";

/** @import { Cell, Rect } from "../web/types.js" */
/** @import { Camera } from "./camera.js" */

const INK = "#0d0f15";
const LEAST_FRAME_PX = 6;

/** Takes areas in art pixels. */
export class Pen {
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
    const inset = Math.min(this.#unit, (width - LEAST_FRAME_PX) / 2); // from afar it grows round the area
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

  /** Round the outside of them all. @param {Cell[]} cells @param {number} side */
  outlineCells(cells, side) {
    const inside = new Set(cells.map(String));
    const edges = cells.flatMap(([x, y]) => [
      ...[0, 1].flatMap((east) => (inside.has(`${x + 2 * east - 1},${y}`) ? [] : [[x + east, y, 0, 1]])),
      ...[0, 1].flatMap((south) => (inside.has(`${x},${y + 2 * south - 1}`) ? [] : [[x, y + south, 1, 0]])),
    ]);
    return this.outline(edges.map((edge) => pixelsOf(edge, side)));
  }

  /** @param {Rect} area */
  dashes(area) {
    const [x, y, width, height] = this.#onStage(area);
    this.context.setLineDash([4 * this.#unit]);
    Object.assign(this.context, { strokeStyle: this.#colour, lineWidth: this.#unit }).strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
    this.context.setLineDash([]);
    return this;
  }

  /** @param {HTMLCanvasElement | HTMLImageElement} picture @param {Cell} at @param {number} alpha */
  image(picture, at, alpha) {
    const [x, y, width, height] = this.#onStage([...at, picture.width, picture.height]);
    Object.assign(this.context, { globalAlpha: alpha, imageSmoothingEnabled: false }).drawImage(picture, x, y, width, height);
    this.context.globalAlpha = 1;
    return this;
  }

  /** A name in an area's top left corner. @param {Rect} area @param {string} text */
  tag(area, text) {
    const [[x, y], [width, height]] = [this.#onStage(area), this.#sizeOf(text)];
    this.#write([x + width / 2, y + height / 2], text);
  }

  /** @param {Rect} area */
  slash(area) {
    const [x, y, width, height] = this.#onStage(area);
    const inset = width / 4;
    return this.#stroke(new Path2D(`M${x + inset} ${y + height - inset}L${x + width - inset} ${y + inset}`));
  }

  /** A label beside the picture, or on the stage's edge. @param {0 | 1} axis @param {number} at @param {string} text */
  ruler(axis, at, text) {
    const size = this.#sizeOf(text);
    const middle = this.origin.map((edge, i) => Math.max(edge - size[i] / 2 - 2, size[i] / 2));
    middle[axis] = this.origin[axis] + at * this.camera.scale;
    this.#write(middle, text);
  }

  /** @param {string} text */
  #sizeOf(text) {
    return [this.context.measureText(text).width + 6 * this.#unit, 14 * this.#unit];
  }

  /** @param {Cell} middle On the stage. @param {string} text */
  #write(middle, text) {
    const size = this.#sizeOf(text);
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
