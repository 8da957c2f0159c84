/**
 * The 8-bit arithmetic of drawing, as `forge render` does it. A canvas would round differently,
 * and cannot tint what lies between two untinted things.
 *
 * A pixel is one word, 0xAABBGGRR, which is how `ImageData` lies in little-endian memory.
 */

import { whole } from "../sky/numbers.js";

/** @import { Picture, Rect, Rgb, Rgba } from "../types.js" */

/** @typedef {{width: number, height: number, pixels: Int32Array}} Patch */

const ALPHA = 0xff << 24;
const RED_AND_BLUE = 0x00ff00ff;

/** @param {number} one @param {number} other */
export const product = (one, other) => ((one * other + 127) / 255) | 0;

/** `colour` laid over `beneath`, which keeps its own alpha.
 * @param {number} beneath @param {number} colour @param {number} alpha */
export function laidOver(beneath, colour, alpha) {
  const rest = 255 - alpha;
  // Red and blue share one multiplication; (t + (t >> 8)) >> 8 divides by 255.
  const outer =
    (Math.imul(beneath & RED_AND_BLUE, rest) + Math.imul(colour & RED_AND_BLUE, alpha) + 0x800080) | 0;
  const green = ((beneath >> 8) & 255) * rest + ((colour >> 8) & 255) * alpha + 128;
  return (
    (beneath & ALPHA) |
    (((outer + ((outer >>> 8) & RED_AND_BLUE)) >>> 8) & RED_AND_BLUE) |
    ((green + (green >> 8)) & 0xff00)
  );
}

/** @param {number} beneath @param {number} colour @param {number} alpha */
export function addedTo(beneath, colour, alpha) {
  let result = beneath & ALPHA;
  for (let shift = 0; shift < 24; shift += 8) {
    const level = ((beneath >> shift) & 255) + product((colour >> shift) & 255, alpha);
    result |= Math.min(level, 255) << shift;
  }
  return result;
}

/** Source-over, where both may be transparent. @param {number} beneath @param {number} above */
export function composited(beneath, above) {
  const alpha = above >>> 24;
  if (alpha === 255 || alpha === 0) return alpha ? above : beneath;
  const showing = ((beneath >>> 24) * (255 - alpha)) / 255;
  let result = whole(alpha + showing) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const total = ((above >> shift) & 255) * alpha + ((beneath >> shift) & 255) * showing;
    result |= whole(total / (alpha + showing)) << shift;
  }
  return result;
}

/** @param {number} pixel @param {Rgb} light */
export function tinted(pixel, light) {
  return (
    (pixel & ALPHA) |
    Math.min(whole((pixel & 255) * light[0]), 255) |
    (Math.min(whole(((pixel >> 8) & 255) * light[1]), 255) << 8) |
    (Math.min(whole(((pixel >> 16) & 255) * light[2]), 255) << 16)
  );
}

/** @param {Rgba} wash */
export function pixelOf(wash) {
  return wash.reduce((pixel, share, channel) => pixel | (whole(share * 255) << (8 * channel)), 0);
}

/** The picture's own memory, a word a pixel. @param {Picture} picture */
export function wordsOf({ data }) {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** A copy of a part of a picture. @param {Picture} picture @param {Rect} area @returns {Patch} */
export function cut(picture, [left, top, width, height]) {
  const [source, pixels] = [wordsOf(picture), new Int32Array(width * height)];
  for (let y = 0; y < height; y++) {
    const start = (top + y) * picture.width + left;
    pixels.set(source.subarray(start, start + width), y * width);
  }
  return { width, height, pixels };
}

/** @type {WeakMap<Picture, Map<number, Int32Array>>} */
const squares = new WeakMap();

/** A tile's pixels, which are cut once and must not be changed.
 * @param {Picture} picture @param {number[]} corner @param {number} side */
export function squareOf(picture, [left, top], side) {
  let known = squares.get(picture);
  if (!known) squares.set(picture, (known = new Map()));
  const key = top * picture.width + left;
  let pixels = known.get(key);
  if (!pixels) known.set(key, (pixels = cut(picture, [left, top, side, side]).pixels));
  return pixels;
}

/** @param {Patch} patch @param {Rgb} light @returns {Patch} */
export function tintedPatch(patch, light) {
  return { ...patch, pixels: patch.pixels.map((pixel) => tinted(pixel, light)) };
}

/** @param {Patch} patch @param {number} opacity @returns {Patch} */
export function faded(patch, opacity) {
  return { ...patch, pixels: patch.pixels.map((pixel) => (pixel & ~ALPHA) | (whole((pixel >>> 24) * opacity) << 24)) };
}

/** Each new pixel is the one under its centre.
 * @param {Patch} patch @param {number} width @param {number} height @returns {Patch} */
export function stretched(patch, width, height) {
  const pixels = new Int32Array(width * height).map((_, at) => {
    const row = Math.floor(((2 * Math.floor(at / width) + 1) * patch.height) / (2 * height));
    const column = Math.floor(((2 * (at % width) + 1) * patch.width) / (2 * width));
    return patch.pixels[row * patch.width + column];
  });
  return { width, height, pixels };
}
