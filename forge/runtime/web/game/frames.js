/** An engine's textures for the frames of the bundle's sprites. */

import { cut } from "../draw/blend.js";

/** @import { Picture, Rect } from "../types.js" */

/** @template Texture */
export class FrameTextures {
  #make;
  #free;
  /** @type {Map<string, {picture: Picture, texture: Texture}>} */
  #made = new Map();

  /** @param {(canvas: HTMLCanvasElement) => Texture} make @param {(texture: Texture) => void} free */
  constructor(make, free) {
    this.#make = make;
    this.#free = free;
  }

  /** A new season or build replaces a frame's texture. @param {Picture} picture @param {Rect} frame */
  of(picture, frame) {
    const known = this.#made.get(`${frame}`);
    if (known?.picture === picture) return known.texture;
    if (known) this.#free(known.texture);
    const { width, height, pixels } = cut(picture, frame);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const data = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer));
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(data, width, height), 0, 0);
    const texture = this.#make(canvas);
    this.#made.set(`${frame}`, { picture, texture });
    return texture;
  }

  destroy() {
    for (const { texture } of this.#made.values()) this.#free(texture);
    this.#made.clear();
  }
}
