/** A view in its light, weather and air. Its cost follows the view's size, not the map's. */

import { touching } from "../areas.js";
import { mapNamed, onMap } from "../bundle.js";
import { airAt, walkerFrame } from "../sky/air.js";
import { mapLightAt } from "../sky/map-light.js";
import { NO_WASH, whole } from "../sky/numbers.js";
import { pointLight } from "../sky/point-light.js";
import { cut, stretched, tintedPatch } from "./blend.js";
import { Piles } from "./piles.js";
import { drawScenery } from "./scenery.js";
import { Surface } from "./surface.js";

/** @import { Bundle, Picture, Place, Rect, Rgba } from "../types.js" */
/** @import { MapLight } from "../sky/map-light.js" */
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
 * @property {boolean} [shadows] False shows tiles as they were before baking, and no sun.
 */

const MOST_PILES = 20_000;
const PILES_A_CELL = 12; // under baked light few cells are alike, and a large view must still fit
const LIGHT_STEPS = 1024; // finer than a level, so that a slow fade need not repaint every frame

export class Painter {
  #bundle;
  #surface = new Surface(1, 1);
  /** @type {{bundle: Bundle, look: string, piles: Piles} | undefined} */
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
    const light = { ...mapLightAt(town, map, sky, reduceMotion), ...(shadows ? {} : { sun: null }) };
    const figures = this.#figures(walkers, place, light, sky);
    const scene = { town, place, view, light, seconds: sky.seconds, shadows, figures };

    drawScenery(surface, this.#pilesFor(place, light, sky, view), scene);
    if (light.pools) this.#addPools(surface, place, view);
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

  /** @param {Place} place @param {MapLight} light @param {Sky} sky @param {Rect} view */
  #pilesFor(place, light, sky, [, , width, height]) {
    const cover = place.outdoors ? sky.weather.cover : NO_WASH;
    const [bundle, look] = [onMap(this.#bundle, place, sky.light.season.name), lookOf(light, cover)];
    const most = Math.max(MOST_PILES, (PILES_A_CELL * width * height) / this.#bundle.town.tile_size ** 2);
    if (this.#painted?.bundle !== bundle || this.#painted.look !== look || this.#painted.piles.count > most) {
      this.#painted = { bundle, look, piles: new Piles(bundle, light, cover) };
    }
    return this.#painted.piles;
  }

  /** The walkers and their shadows, each in the light at its feet.
   * @param {Person[]} walkers @param {Place} place @param {MapLight} light @param {Sky} sky */
  #figures(walkers, place, light, sky) {
    const shadow = this.#frame("walker-shadow", 0);
    const figure = (/** @type {Person} */ walker, /** @type {Patch} */ patch, /** @type {number} */ above) => {
      const [x, y] = [Math.round(walker.x), Math.round(walker.y)];
      const atFeet = pointLight(onMap(this.#bundle, place, sky.light.season.name), place, light, x, y);
      return { patch: tintedPatch(patch, atFeet.walker), x: x - (patch.width >> 1), y: y - above, line: y };
    };
    const bodies = [...walkers].sort((a, b) => a.y - b.y).map((walker) => {
      const { picture, animation } = walker;
      const patch = picture
        ? cut(picture, [0, 0, picture.width, picture.height])
        : this.#frame("walker", walkerFrame(this.#bundle.town, animation ?? "idle-south", sky.seconds));
      return figure(walker, patch, patch.height);
    });
    // A shadow lies flat, so it sorts by its top: under the feet of anyone who stands on it.
    const shadows = walkers.map((walker) => figure(walker, shadow, shadow.height >> 1));
    return [...shadows.map((flat) => ({ ...flat, line: flat.y })), ...bodies];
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

/** All that a pile's pixels depend on, beside its tiles. @param {MapLight} light @param {Rgba} cover */
function lookOf({ tint, veil, sun, lamps, wet }, cover) {
  const even = [...tint, ...veil, ...cover];
  if (!sun && !lamps && !wet) return even.join();
  const baked = [sun?.shares.map(([, share]) => share), sun?.tint, [Number(sun?.shaded), lamps?.strength ?? 0]];
  return [even, ...baked, wet ? [wet.level, ...wet.sky] : []].map((numbers) => numbers?.map((value) => whole(value * LIGHT_STEPS))).join("|");
}

/** @param {Place["pools"][number]} pool */
export function poolRect({ centre_px: [x, y], size_px: [width, height] }) {
  return [x - (width >> 1), y - (height >> 1), width, height];
}
