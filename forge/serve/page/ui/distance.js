/**
 * A picture from afar, where a screen pixel covers several of the art's. It is painted at full size
 * and reduced, a few squares in each frame, so that it shows the true light and the page stays quick.
 */

import { cellsUnder } from "../web/areas.js";

/** @import { Cell, Picture, Rect } from "../web/types.js" */

/**
 * @typedef {object} Subject
 * @property {string} name Squares of another name are of no use.
 * @property {string} look Squares of another look are shown until they are painted again.
 * @property {Cell} size
 * @property {(area: Rect) => Picture} paint
 * @property {HTMLCanvasElement} [sketch] Shown where nothing is painted yet.
 */

const SQUARE_PX = 256;
const PAINTING_MS = 12;
const MOST_SQUARES = 4096; // of a view with more, only the sketch is shown

export class Distance {
  /** @type {Map<string, {look: string, turn: number, pixels: ImageData}>} */
  #squares = new Map();
  #name = "";
  #turns = 0;

  /**
   * @param {CanvasRenderingContext2D} context @param {Subject} subject @param {Rect} view
   * @param {number} reduction A power of two, of which the view's corner is a multiple.
   * @returns {boolean} Whether the picture is finished.
   */
  draw(context, subject, view, reduction) {
    const name = `${reduction} ${subject.name}`;
    if (name !== this.#name || this.#squares.size > 2 * MOST_SQUARES) this.#squares.clear();
    this.#name = name;
    const corners = cornersUnder(view);
    const finished = this.#paintSome(subject, corners, reduction);

    const place = (/** @type {Cell} */ corner) => corner.map((at, axis) => (at - view[axis]) / reduction);
    const [[left, top], [width, height]] = [place([0, 0]), subject.size.map((side) => side / reduction)];
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (subject.sketch) context.drawImage(subject.sketch, left, top, width, height);
    for (const corner of corners) {
      const [square, [x, y]] = [this.#squares.get(`${corner}`), place(corner)];
      if (square) context.putImageData(square.pixels, x, y);
    }
    return finished;
  }

  /** The longest unpainted first. @param {Subject} subject @param {Cell[]} corners @param {number} reduction */
  #paintSome({ look, size, paint }, corners, reduction) {
    const turnOf = (/** @type {Cell} */ corner) => this.#squares.get(`${corner}`)?.turn ?? 0;
    const stale = corners.filter((corner) => this.#squares.get(`${corner}`)?.look !== look);
    const deadline = performance.now() + PAINTING_MS;
    for (const corner of stale.sort((a, b) => turnOf(a) - turnOf(b))) {
      if (performance.now() > deadline) return false;
      const area = [...corner, ...corner.map((at, axis) => Math.min(SQUARE_PX, size[axis] - at))];
      this.#squares.set(`${corner}`, { look, turn: ++this.#turns, pixels: reduced(paint(area), reduction) });
    }
    return true;
  }
}

/** @param {Rect} view */
function cornersUnder(view) {
  const { left, top, right, bottom } = cellsUnder(view, SQUARE_PX);
  const [columns, count] = [right - left, (right - left) * (bottom - top)];
  return Array.from({ length: count > MOST_SQUARES ? 0 : count }, (_, n) =>
    [left + (n % columns), top + Math.floor(n / columns)].map((at) => at * SQUARE_PX),
  );
}

/** Each pixel is the mean of those that it covers. @param {Picture} picture @param {number} reduction */
function reduced({ width, height, data }, reduction) {
  const small = new ImageData(Math.ceil(width / reduction), Math.ceil(height / reduction));
  for (let top = 0, to = 0; top < height; top += reduction) {
    for (let left = 0; left < width; left += reduction, to += 4) {
      const [right, bottom] = [Math.min(left + reduction, width), Math.min(top + reduction, height)];
      let red = 0, green = 0, blue = 0, alpha = 0;
      for (let y = top; y < bottom; y++) {
        for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
          red += data[at] * data[at + 3];
          green += data[at + 1] * data[at + 3];
          blue += data[at + 2] * data[at + 3];
          alpha += data[at + 3];
        }
      }
      small.data.set([red / alpha, green / alpha, blue / alpha, alpha / ((right - left) * (bottom - top))], to);
    }
  }
  return small;
}
