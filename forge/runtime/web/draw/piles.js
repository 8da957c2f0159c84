/** A cell's picture, built a tile at a time. Each distinct pile is painted once. */

import { pageOf, twinsOf } from "../bundle.js";
import { whole } from "../sky/numbers.js";
import { lightTileCorner } from "../sky/point-light.js";
import { LightFields, inLight, inRain } from "./baked.js";
import { composited, faded, laidOver, pixelOf, product, squareOf, tinted } from "./blend.js";

/** @import { Bundle, Rgba } from "../types.js" */
/** @import { MapLight } from "../sky/map-light.js" */
/** @import { PixelLight } from "./baked.js" */
/** @import { Patch } from "./blend.js" */

/**
 * @typedef {object} Pile
 * @property {Int32Array} pixels
 * @property {Uint8Array | null} spared How much of each pixel is glass, so that no veil dims it.
 *   A finished pile adds what is lamplit or in the sun's shadow, which no cloud dims either.
 * @property {PixelLight[] | null} field The baked light on it.
 * @property {Int32Array} [wet] Its wet tile: once the ground is done, only what is red in it.
 * @property {Map<number, Pile>} above What it becomes: by tile id, negative for an overlay.
 */

const COVER = 0; // no tile has this key, because the empty one changes nothing
const FINISHED = -1; // nor has any overlay this one
const SLAB_PIXELS = 1 << 16;

/** The piles of one light. */
export class Piles {
  #bundle;
  #light;
  #cover;
  #veil;
  #side;
  #fields;
  /** @type {Pile} */
  #empty;
  /** @type {Map<string, Pile>} */
  #emptyUnder = new Map();
  #room = new Int32Array(0);
  count = 0;

  /** @param {Bundle} bundle @param {MapLight} light @param {Rgba} cover */
  constructor(bundle, light, cover) {
    this.#bundle = bundle;
    this.#light = light;
    this.#cover = pixelOf(cover);
    this.#veil = pixelOf(light.veil);
    this.#side = bundle.town.tile_size;
    this.#fields = new LightFields(bundle, light);
    this.#empty = { pixels: new Int32Array(this.#side ** 2), spared: null, field: null, above: new Map() };
  }

  /** Where a cell's pile begins. @param {number[]} lightTiles */
  emptyUnder(lightTiles, wetTile = 0) {
    if (!wetTile && !lightTiles.some(Boolean)) return this.#empty;
    const key = `${lightTiles} ${wetTile}`;
    let pile = this.#emptyUnder.get(key);
    if (!pile) {
      const [field, wet] = [this.#fields.of(lightTiles), this.#wet(wetTile)];
      pile = { pixels: this.#empty.pixels, spared: null, field, wet, above: new Map() };
      this.#emptyUnder.set(key, pile);
      this.count++;
    }
    return pile;
  }

  /** @param {Pile} pile @param {number} id */
  withTile(pile, id) {
    return pile.above.get(id) ?? this.#keep(pile, id, this.#litOver(pile, id));
  }

  /** It takes no light. @param {Pile} pile @param {number} id @param {number} opacity */
  withOverlay(pile, id, opacity) {
    const key = -(id * 256 + whole(opacity * 255));
    const known = pile.above.get(key);
    if (known) return known;
    const patch = faded({ width: this.#side, height: this.#side, pixels: this.#art(id) }, opacity);
    return this.#keep(pile, key, this.withPatch(pile, patch, 0, 0, true));
  }

  /** With the ground done, and under any wash of wet or snow. @param {Pile} pile */
  withCover(pile) {
    const [cover, alpha] = [this.#cover, this.#cover >>> 24];
    if (!alpha && !pile.wet) return pile;
    const known = pile.above.get(COVER);
    if (known) return known;
    const { spared, field } = pile;
    const wet = pile.wet?.some((texel) => texel & 255) ? pile.wet.map((texel) => (texel & 255 ? texel : 0)) : undefined;
    if (!alpha) return this.#keep(pile, COVER, { pixels: pile.pixels, spared, field, wet, above: new Map() });
    const even = tinted(cover, this.#light.tint);
    const pixels = pile.pixels.map((pixel, at) => laidOver(pixel, field ? inLight(cover, cover, field[at]) : even, alpha));
    return this.#keep(pile, COVER, { pixels, spared, field, wet, above: new Map() });
  }

  /**
   * A new pile, which is not remembered.
   * @param {Pile} pile @param {Patch} patch @param {number} left In the cell. @param {number} top
   * @returns {Pile}
   */
  withPatch(pile, patch, left, top, isOverlay = false) {
    const [side, pixels] = [this.#side, pile.pixels.slice()];
    const spared = pile.spared?.slice() ?? (isOverlay ? new Uint8Array(side * side) : null);
    for (let y = Math.max(top, 0); y < Math.min(top + patch.height, side); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + patch.width, side); x++) {
        const at = y * side + x;
        const above = patch.pixels[(y - top) * patch.width + x - left];
        const alpha = above >>> 24;
        pixels[at] = composited(pixels[at], above);
        if (spared) spared[at] = product(spared[at], 255 - alpha) + (isOverlay ? alpha : 0);
      }
    }
    return { pixels, spared, field: pile.field, wet: pile.wet, above: new Map() };
  }

  /** Under the veil, and ready to show. @param {Pile} pile */
  finished(pile) {
    const [veil, alpha, { field }] = [this.#veil, this.#veil >>> 24, pile];
    if (!alpha && !field) return pile;
    const known = pile.above.get(FINISHED);
    if (known) return known;
    const pixels = alpha ? pile.pixels.slice() : pile.pixels;
    const spared = pile.spared?.slice() ?? new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      const light = field?.[at];
      if (light?.lamp) spared[at] = sparedMore(spared[at], light.lamp);
      if (alpha) pixels[at] = laidOver(pixels[at], veil, product(alpha, 255 - spared[at]));
      if (light?.shade) spared[at] = sparedMore(spared[at], light.shade);
    }
    return this.#keep(pile, FINISHED, { pixels, spared, field, above: new Map() });
  }

  /** This is most of the work while the light changes, so it lights and lays in one pass.
   * @param {Pile} pile @param {number} id @returns {Pile} */
  #litOver(pile, id) {
    const [{ field, wet }, { tint, sun, wet: rain }] = [pile, this.#light];
    const art = this.#art(id);
    const twin = field && (sun?.shaded || wet) ? this.#art(id, true) : art;
    const pixels = this.#copyOf(pile.pixels);
    const spared = pile.spared?.slice() ?? null;
    for (let at = 0; at < art.length; at++) {
      const own = art[at];
      const alpha = own >>> 24;
      if (!alpha) continue;
      let lit;
      if (!field) lit = tinted(own, tint);
      else if (rain && wet && wet[at]) lit = inRain(own, twin[at], field[at], wet[at], rain);
      else lit = inLight(own, twin[at], field[at]);
      pixels[at] = alpha === 255 ? lit : composited(pixels[at], lit);
      if (spared) spared[at] = product(spared[at], 255 - alpha);
    }
    return { pixels, spared, field, wet, above: new Map() };
  }

  /** A small array of its own costs more than painting it. @param {Int32Array} source */
  #copyOf(source) {
    if (this.#room.length < source.length) this.#room = new Int32Array(Math.max(SLAB_PIXELS, source.length));
    const pixels = this.#room.subarray(0, source.length);
    this.#room = this.#room.subarray(source.length);
    pixels.set(source);
    return pixels;
  }

  /** @param {number} tile */
  #wet(tile) {
    const { town, images } = this.#bundle;
    if (!tile || !town.wet) return undefined;
    const image = images[town.wet.image];
    return squareOf(image, lightTileCorner(image, tile, this.#side), this.#side);
  }

  /** @param {number} id @param {boolean} shaded From the twin, with every colour one step down. */
  #art(id, shaded = false) {
    const { town, images } = this.#bundle;
    const page = pageOf(town, id);
    const name = shaded ? twinsOf(town)[page] : page;
    return squareOf(images[name], town.tiles[id].at, this.#side);
  }

  /** @param {Pile} pile @param {number} key @param {Pile} next */
  #keep(pile, key, next) {
    this.count++;
    pile.above.set(key, next);
    return next;
  }
}

/** @param {number} spared @param {number} share */
function sparedMore(spared, share) {
  const level = whole(share * 255);
  return product(spared, 255 - level) + level;
}
