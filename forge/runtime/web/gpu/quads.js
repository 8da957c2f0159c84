/** A list of rectangles of pictures, as vertices. */

import { sum } from "../sky/numbers.js";
import { ATTRIBUTES } from "./shaders.js";

/** @import { Picture, Rect, Rgba } from "../types.js" */

/** @typedef {{picture: Picture, twin: Picture, start: number, end: number}} Run One draw call. */

const CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];
export const VERTEX_FLOATS = sum(Object.values(ATTRIBUTES));
export const QUAD_VERTICES = CORNERS.length / 2;
export const PLAIN = [1, 1, 1, 1];
const QUAD_FLOATS = QUAD_VERTICES * VERTEX_FLOATS;

let changes = 0;

export class Quads {
  #floats = new Float32Array(QUAD_FLOATS);
  count = 0;
  /** @type {Run[]} */
  runs = [];
  /** Changes with its content, and no other list has the same. */
  version = 0;

  get vertices() {
    return this.#floats.subarray(0, this.count * QUAD_FLOATS);
  }

  clear() {
    this.count = 0;
    this.runs = [];
    this.version = ++changes;
    return this;
  }

  /** @param {Picture} picture @param {Rect} source @param {Rect} target @param {Rgba} paint */
  add(picture, source, target, paint = PLAIN, twin = picture) {
    let at = this.count * QUAD_FLOATS;
    if (at === this.#floats.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.#floats);
      this.#floats = larger;
    }
    const floats = this.#floats;
    for (let corner = 0; corner < CORNERS.length; corner += 2, at += VERTEX_FLOATS) {
      floats[at] = CORNERS[corner];
      floats[at + 1] = CORNERS[corner + 1];
      for (let i = 0; i < 4; i++) {
        floats[at + 2 + i] = target[i];
        floats[at + 6 + i] = source[i];
        floats[at + 10 + i] = paint[i];
      }
    }
    const last = this.runs.at(-1);
    if (last?.picture === picture) last.end++;
    else this.runs.push({ picture, twin, start: this.count, end: this.count + 1 });
    this.count++;
    this.version = ++changes;
    return this;
  }
}
