/** The pixels of a view, and the ways of drawing on them. Places are in pixels of the map. */

import { modulo, whole } from "../sky/numbers.js";
import { addedTo, laidOver, pixelOf, product, wordsOf } from "./blend.js";

/** @import { Rgba } from "../types.js" */
/** @import { CloudShadow } from "../sky/air.js" */
/** @import { Patch } from "./blend.js" */
/** @import { Pile } from "./piles.js" */

export class Surface {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.left = 0;
    this.top = 0;
    this.data = new Uint8ClampedArray(width * height * 4);
    this.pixels = wordsOf(this);
    /** How much of each pixel no cloud can dim, since it shines or is in the sun's shadow already. */
    this.spared = new Uint8Array(width * height);
  }

  /** @param {number} left @param {number} top */
  clearAt(left, top) {
    this.left = left;
    this.top = top;
    this.pixels.fill(0);
    this.spared.fill(0);
  }

  /** @param {Pile} pile @param {number} mapX @param {number} mapY @param {number} side */
  put({ pixels: source, spared: own }, mapX, mapY, side) {
    const { pixels, spared, width, height } = this;
    const left = mapX - this.left;
    const top = mapY - this.top;
    const first = Math.max(-left, 0);
    const end = Math.min(side, width - left);
    for (let y = Math.max(-top, 0), last = Math.min(side, height - top); y < last; y++) {
      const from = y * side;
      const to = (top + y) * width + left;
      for (let x = first; x < end; x++) pixels[to + x] = source[from + x];
      if (own) for (let x = first; x < end; x++) spared[to + x] = own[from + x];
    }
  }

  /** @param {Patch} patch @param {number} mapX @param {number} mapY @param {number} opacity @param {boolean} added */
  stamp(patch, mapX, mapY, opacity, added) {
    const { pixels, width, height } = this;
    const [left, top] = [mapX - this.left, mapY - this.top];
    for (let y = Math.max(-top, 0); y < Math.min(patch.height, height - top); y++) {
      for (let x = Math.max(-left, 0); x < Math.min(patch.width, width - left); x++) {
        const colour = patch.pixels[y * patch.width + x];
        if (!(colour >>> 24)) continue;
        const alpha = whole((colour >>> 24) * opacity);
        const at = (top + y) * width + left + x;
        pixels[at] = added ? addedTo(pixels[at], colour, alpha) : laidOver(pixels[at], colour, alpha);
      }
    }
  }

  /** @param {Rgba} wash */
  wash(wash) {
    const { pixels } = this;
    const colour = pixelOf(wash);
    const alpha = colour >>> 24;
    if (!alpha) return;
    for (let at = 0; at < pixels.length; at++) pixels[at] = laidOver(pixels[at], colour, alpha);
  }

  /** @param {Patch} cloud @param {CloudShadow} shadow */
  shade(cloud, shadow) {
    const { pixels, spared, width, height } = this;
    const { pixels: texture, width: period } = cloud;
    const depths = new Uint8Array(256).map((_, alpha) => whole(alpha * shadow.opacity));
    for (let y = 0; y < height; y++) {
      const row = (modulo(this.top + y - shadow.y, cloud.height) * period) | 0;
      let column = modulo(this.left - shadow.x, period) | 0;
      for (let at = y * width, end = at + width; at < end; at++) {
        const colour = texture[row + column];
        const depth = depths[colour >>> 24];
        if (++column === period) column = 0;
        if (depth) pixels[at] = laidOver(pixels[at], colour, spared[at] ? product(depth, 255 - spared[at]) : depth);
      }
    }
  }
}
