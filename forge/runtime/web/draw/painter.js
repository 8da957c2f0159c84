/** A view in its light, weather and air. Its cost follows the view's size, not the map's. */

import { touching } from "../areas.js";
import { mapNamed } from "../bundle.js";
import { airAt, walkerFrame } from "../sky/air.js";
import { placeLight } from "../sky/moment.js";
import { NO_WASH } from "../sky/numbers.js";
import { cut, stretched, tintedPatch } from "./blend.js";
import { Piles } from "./piles.js";
import { drawScenery } from "./scenery.js";
import { Surface } from "./surface.js";

/** @import { Bundle, Picture, Place, Rect } from "../types.js" */
/** @import { Sky } from "../sky/moment.js" */
/** @import { Patch } from "./blend.js" */

/**
 * @typedef {object} Person
 * @property {number} x The middle of their feet, in pixels of the map.
 * @property {number} y
 * @property {string} [animation] One of the sprite `walker`'s. By default `idle-south`.
 * @property {Picture} [picture] Drawn instead of that sprite.
 */

/**
 * @typedef {object} Shot
 * @property {string} map
 * @property {Sky} sky
 * @property {Rect} view In pixels of the map.
 * @property {Person[]} [walkers]
 * @property {boolean} [reduceMotion]
 * @property {boolean} [shadows] False shows tiles as they were before baking.
 */

const MOST_PILES = 20_000;

export class Painter {
  #bundle;
  #surface = new Surface(1, 1);
  /** @type {{look: string, piles: Piles} | undefined} */
  #painted;
  /** @type {Map<string, Patch>} */
  #patches = new Map();

  /** @param {Bundle} bundle */
  constructor(bundle) {
    this.#bundle = bundle;
  }

  /** Replaces the pixels at the canvas's top left, one for each of the view's.
   * @param {CanvasImageData} context A 2D context. @param {Shot} shot */
  draw(context, shot) {
    const { data, width, height } = this.paint(shot);
    context.putImageData(new ImageData(data, width, height), 0, 0);
  }

  /** The view's pixels, which the next call overwrites. @param {Shot} shot */
  paint({ map, sky, view: given, walkers = [], reduceMotion = false, shadows = true }) {
    const { town } = this.#bundle;
    const [place, view] = [mapNamed(town, map), given.map(Math.floor)];
    const air = airAt(town, map, sky, view, reduceMotion);
    const surface = this.#surfaceFor(view);
    const figures = this.#figures(walkers, sky);
    const { seconds, light } = sky;
    const scene = { town, place, view, variant: light.phase.variant, seconds, shadows, figures };

    drawScenery(surface, this.#pilesFor(place, sky), scene);
    surface.wash(light.veil, true);
    if (light.phase.lamps) this.#addPools(surface, place, view);
    for (const shadow of air.clouds) surface.shade(this.#frame("cloud", 0), shadow);
    for (const { sprite, frame, x, y, alpha, added } of air.stamps) {
      surface.stamp(this.#frame(sprite, frame), x, y, alpha, added);
    }
    if (place.outdoors) surface.wash(sky.weather.overlay);
    surface.wash(air.flash);
    return { width: surface.width, height: surface.height, data: surface.data };
  }

  /** @param {Rect} view */
  #surfaceFor([left, top, width, height]) {
    if (this.#surface.width !== width || this.#surface.height !== height) {
      this.#surface = new Surface(width, height);
    }
    this.#surface.clearAt(left, top);
    return this.#surface;
  }

  /** @param {Place} place @param {Sky} sky */
  #pilesFor({ outdoors }, sky) {
    const [light, cover] = [placeLight(sky, outdoors), outdoors ? sky.weather.cover : NO_WASH];
    const look = `${light} ${cover}`;
    if (this.#painted?.look !== look || this.#painted.piles.count > MOST_PILES) {
      this.#painted = { look, piles: new Piles(this.#bundle, light, cover) };
    }
    return this.#painted.piles;
  }

  /** All shadows, then the walkers from north to south. @param {Person[]} walkers @param {Sky} sky */
  #figures(walkers, sky) {
    const shadow = this.#frame("walker-shadow", 0);
    const bodies = [...walkers].sort((a, b) => a.y - b.y).map(({ x, y, picture, animation }) => {
      const patch = picture
        ? cut(picture, [0, 0, picture.width, picture.height])
        : this.#frame("walker", walkerFrame(this.#bundle.town, animation ?? "idle-south", sky.seconds));
      return { patch, x, y: y - patch.height };
    });
    const shadows = walkers.map(({ x, y }) => ({ patch: shadow, x, y: y - (shadow.height >> 1) }));
    return [...shadows, ...bodies].map(({ patch, x, y }) => ({
      patch: tintedPatch(patch, sky.light.walker),
      x: Math.round(x) - (patch.width >> 1),
      y: Math.round(y),
    }));
  }

  /** @param {Surface} surface @param {Place} place @param {Rect} view */
  #addPools(surface, { pools }, view) {
    for (const pool of touching(pools, poolRect, view)) {
      const [x, y, width, height] = poolRect(pool);
      const glow = this.#remembered(`${pool.size_px} ${pool.colour}`, () =>
        tintedPatch(stretched(this.#frame("glow", 0), width, height), pool.colour),
      );
      surface.stamp(glow, x, y, 1, true);
    }
  }

  /** @param {string} name @param {number} frame */
  #frame(name, frame) {
    const { image, frames } = this.#bundle.town.sprites[name];
    return this.#remembered(`${name}/${frame}`, () => cut(this.#bundle.images[image], frames[frame]));
  }

  /** @param {string} key @param {() => Patch} makePatch */
  #remembered(key, makePatch) {
    const patch = this.#patches.get(key) ?? makePatch();
    this.#patches.set(key, patch);
    return patch;
  }
}

/** @param {Place["pools"][number]} pool */
function poolRect({ centre_px: [x, y], size_px: [width, height] }) {
  return [x - (width >> 1), y - (height >> 1), width, height];
}
