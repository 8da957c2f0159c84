/** A cell's picture, built a tile at a time. Each distinct pile is painted once. */

import { composited, cut, laidOver, pixelOf, product, tinted, tintedPatch } from "./blend.js";

/** @import { Bundle, Rgb, Rgba } from "../types.js" */
/** @import { Patch } from "./blend.js" */

/**
 * @typedef {object} Pile
 * @property {Int32Array} pixels
 * @property {Uint8Array | null} glass How much of each pixel is a lit overlay or a pane.
 * @property {Map<number, Pile>} above What it becomes: by tile id, negative for an overlay.
 */

const COVER = 0; // no tile has this key, because the empty one changes nothing

/** The piles of one light. */
export class Piles {
  #bundle;
  #light;
  #cover;
  #side;
  count = 0;

  /** @param {Bundle} bundle @param {Rgb} light @param {Rgba} cover */
  constructor(bundle, light, cover) {
    this.#bundle = bundle;
    this.#light = light;
    this.#cover = tinted(pixelOf(cover), light);
    this.#side = bundle.town.tile_size;
    /** @type {Pile} */
    this.empty = { pixels: new Int32Array(this.#side ** 2), glass: null, above: new Map() };
  }

  /** @param {Pile} pile @param {number} id @param {boolean} isOverlay An overlay is not tinted. */
  withTile(pile, id, isOverlay) {
    const key = isOverlay ? -id : id;
    const known = pile.above.get(key);
    if (known) return known;
    const { town, images } = this.#bundle;
    const art = cut(images[town.atlas.image], [...town.tiles[id].at, this.#side, this.#side]);
    const lit = isOverlay ? art : tintedPatch(art, this.#light);
    return this.#keep(pile, key, this.withPatch(pile, lit, 0, 0, isOverlay));
  }

  /** Under wet or snow. @param {Pile} pile */
  withCover(pile) {
    const [cover, alpha] = [this.#cover, this.#cover >>> 24];
    if (!alpha) return pile;
    const known = pile.above.get(COVER);
    if (known) return known;
    const pixels = pile.pixels.map((pixel) => laidOver(pixel, cover, alpha));
    return this.#keep(pile, COVER, { pixels, glass: pile.glass, above: new Map() });
  }

  /**
   * A new pile, which is not remembered.
   * @param {Pile} pile @param {Patch} patch @param {number} left In the cell. @param {number} top
   * @returns {Pile}
   */
  withPatch(pile, patch, left, top, isOverlay = false) {
    const [side, pixels] = [this.#side, pile.pixels.slice()];
    const glass = pile.glass?.slice() ?? (isOverlay ? new Uint8Array(side * side) : null);
    for (let y = Math.max(top, 0); y < Math.min(top + patch.height, side); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + patch.width, side); x++) {
        const at = y * side + x;
        const above = patch.pixels[(y - top) * patch.width + x - left];
        const alpha = above >>> 24;
        pixels[at] = composited(pixels[at], above);
        if (glass) glass[at] = product(glass[at], 255 - alpha) + (isOverlay ? alpha : 0);
      }
    }
    return { pixels, glass, above: new Map() };
  }

  /** @param {Pile} pile @param {number} key @param {Pile} next */
  #keep(pile, key, next) {
    this.count++;
    pile.above.set(key, next);
    return next;
  }
}
