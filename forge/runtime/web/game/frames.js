/** An engine's textures for the frames of the bundle's sprites. */

import { cut } from "../draw/blend.js";

/** @import { Bundle, Picture } from "../types.js" */

/** @template Texture @typedef {{make(canvas: HTMLCanvasElement): Texture, refresh(texture: Texture): void, free(texture: Texture): void}} Textures */

/** @template Texture */
export class FrameTextures {
  #textures;
  /** @type {Map<string, {picture: Picture, canvas: HTMLCanvasElement, texture: Texture}>} */
  #made = new Map();

  /** @param {Textures<Texture>} textures */
  constructor(textures) {
    this.#textures = textures;
  }

  /** A new season or build repaints a texture, since sprites may still hold it.
   * @param {Bundle} bundle @param {string} sprite @param {number} frame */
  of({ town, images }, sprite, frame) {
    const [picture, area] = [images[town.sprites[sprite].image], town.sprites[sprite].frames[frame]];
    const key = `${sprite} ${frame} ${area.slice(2)}`;
    const known = this.#made.get(key);
    if (known?.picture === picture) return known.texture;
    const { width, height, pixels } = cut(picture, area);
    const canvas = known?.canvas ?? Object.assign(document.createElement("canvas"), { width, height });
    const data = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer));
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(data, width, height), 0, 0);
    if (known) this.#textures.refresh(known.texture);
    const texture = known?.texture ?? this.#textures.make(canvas);
    this.#made.set(key, { picture, canvas, texture });
    return texture;
  }

  destroy() {
    for (const { texture } of this.#made.values()) this.#textures.free(texture);
    this.#made.clear();
  }
}
