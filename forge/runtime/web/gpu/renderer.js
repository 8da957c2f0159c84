/**
 * Draws a map on the GPU, in slices between which the engine draws the game's sprites. The first
 * slice paints the fields that light the view, and the last adds the air.
 */

import { cellsUnder, overlaps, pixelsOf, touching, widened } from "../areas.js";
import { poolRect } from "../draw/painter.js";
import { airAt } from "../sky/air.js";
import { NO_WASH, modulo } from "../sky/numbers.js";
import { Device } from "./device.js";
import { PLAIN, Quads } from "./quads.js";
import { TileQuads } from "./tiles.js";

/** @import { Bundle, Picture, Place, Rect, Rgb, Rgba } from "../types.js" */
/** @import { MapLight } from "../sky/map-light.js" */
/** @import { Sky } from "../sky/moment.js" */
/** @import { Gl, Uniforms } from "./device.js" */

/**
 * @typedef {object} Moment All that one frame shows.
 * @property {Bundle} bundle In its season.
 * @property {string} map
 * @property {Place} place
 * @property {Sky} sky
 * @property {MapLight} light
 * @property {{picture: Picture, area: Rect, colour: Rgb}[]} glows The game's own lights.
 * @property {boolean} reduceMotion
 */

/**
 * @typedef {{after: number, upTo: number}} Slice The tiles whose foot lines are in this range.
 * @typedef {{a: number, b: number, c: number, d: number, tx: number, ty: number}} Transform
 */

const BLOCK_CELLS = 4; // the tiles are listed anew only when the view crosses into another block
const MARGIN_PX = 8; // for a camera's shake
const MOST_VIEW_PX = 3584; // with its margins, a field then fits any GPU
const WHITE = { width: 1, height: 1, data: new Uint8ClampedArray([255, 255, 255, 255]) };
const WHITE_PIXEL = [0, 0, 1, 1];

export class MapRenderer {
  #device;
  /** @type {Map<unknown, TileQuads>} */
  #byCamera = new Map();
  #quads = { area: new Quads(), glows: new Quads(), pools: new Quads(), cloud: new Quads(), stamps: new Quads() };
  /** @type {Set<Picture>} */
  #glowPictures = new Set();
  /** @type {{moment: Moment, view: Rect, area: Rect, tiles: TileQuads} | undefined} */
  #shot;

  /** @param {Gl} gl */
  constructor(gl) {
    this.#device = new Device(gl);
  }

  /** Chooses what the next slices show. @param {Moment} moment @param {Rect} given @param {unknown} camera */
  aim(moment, given, camera) {
    const { bundle, place, light, sky } = moment;
    const side = bundle.town.tile_size;
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const length = Math.min(given[axis + 2], MOST_VIEW_PX);
      return [Math.round(given[axis] + (given[axis + 2] - length) / 2), Math.round(length)];
    });
    const view = [x, y, width, height];
    const blocks = cellsUnder(widened(view, MARGIN_PX), side * BLOCK_CELLS);
    const [left, top, right, bottom] = [blocks.left, blocks.top, blocks.right, blocks.bottom].map((edge, at) =>
      Math.min(Math.max(edge * BLOCK_CELLS, 0), place.size[at % 2]),
    );
    const cells = [left, top, right - left, bottom - top];
    this.#shot = undefined;
    if (!(cells[2] > 0 && cells[3] > 0)) return;
    const tiles = this.#byCamera.get(camera) ?? new TileQuads();
    this.#byCamera.set(camera, tiles);
    tiles.update(bundle, place, cells, light, sky.seconds);
    this.#shot = { moment, view, area: pixelsOf(cells, side), tiles };
  }

  /** Whether a slice has anything to draw. @param {Slice} slice */
  shows({ after, upTo }) {
    if (!this.#shot) return false;
    const { tiles } = this.#shot;
    return after === -Infinity || upTo === Infinity || tiles.countBehind(after) < tiles.countBehind(upTo);
  }

  /** @param {Slice} slice @param {Transform} toClip From pixels of the map. */
  draw({ after, upTo }, { a, b, c, d, tx, ty }) {
    if (!this.#shot) return;
    const { moment, view, area, tiles } = this.#shot;
    const { place, sky, light, bundle } = moment;
    const [x, y, ...size] = area;
    this.#device.borrow(() => {
      if (after === -Infinity) this.#paintFields(moment, area, tiles);
      const common = {
        uToClip: [a, b, 0, c, d, 0, tx + a * x + c * y, ty + b * x + d * y, 1],
        uAreaSize: size,
        uFieldSize: this.#device.fieldSize,
        uShaded: Number(light.sun?.shaded ?? 0),
      };
      const uniforms = {
        ...common,
        uTint: light.tint,
        uSunTint: light.sun?.tint ?? light.tint,
        uBrightness: lampBrightness(bundle),
        uCover: place.outdoors ? sky.weather.cover : NO_WASH,
        uDamp: light.wet?.damp ?? 0,
        uWetLevel: light.wet?.level ?? 0,
        uWetSky: light.wet?.sky ?? light.tint,
      };
      const start = after === -Infinity ? 0 : tiles.countBehind(after);
      this.#device.draw("tile", "over", uniforms, tiles.tiles, start, tiles.countBehind(upTo));
      if (upTo === Infinity) this.#drawAir(moment, view, area, common);
    });
  }

  destroy() {
    this.#device.destroy();
  }

  /** @param {Moment} moment @param {Rect} area @param {TileQuads} tiles */
  #paintFields({ light, glows }, area, tiles) {
    const device = this.#device;
    const size = area.slice(2);
    const whole = this.#quads.area.clear().add(WHITE, WHITE_PIXEL, [0, 0, ...size]);
    const shining = this.#quads.glows.clear();
    for (const { picture, area: lit, colour } of glows) {
      if (overlaps(lit, area)) shining.add(picture, [0, 0, picture.width, picture.height], within(area, lit), [...colour, 1]);
    }
    const pictures = new Set(glows.map(({ picture }) => picture));
    for (const picture of this.#glowPictures) if (!pictures.has(picture)) device.forget(picture);
    this.#glowPictures = pictures;

    const uToClip = [2 / size[0], 0, 0, 0, 2 / size[1], 0, -1, -1, 1];
    /** @type {(blend: import("./device.js").Blend, quads: Quads, uPaint?: Rgba, uStencil?: number) => void} */
    const paint = (blend, quads, uPaint = PLAIN, uStencil = 0) =>
      device.draw("stamp", blend, { uToClip, uAreaSize: size, uPaint, uStencil }, quads);
    const clear = () => paint("replace", whole, NO_WASH);
    const paintLight = () => {
      clear();
      light.sun?.shares.forEach(([, share], number) => paint("sum", tiles.sun[number], [0, 0, 0, share]));
      paint("brightest", tiles.lamps, [1, 1, 1, light.lamps?.strength ?? 0]);
      paint("brightest", shining);
    };
    const lights = [tiles.lamps, ...tiles.sun].map(({ version }) => version);
    const levels = [light.lamps?.strength, light.sun?.shares, glows.map(({ area: lit, colour }) => [lit, colour])];
    device.paintFields(size, [
      ["uLightField", `${lights} ${levels.join(" ")}`, paintLight],
      ["uWetField", `${tiles.wet.version}`, () => (clear(), paint("replace", tiles.wet))],
      ["uGlassField", `${tiles.glass.version}`, () => (clear(), paint("over", tiles.glass, PLAIN, 1))],
    ]);
  }

  /** @param {Moment} moment @param {Rect} view @param {Rect} area @param {Uniforms} common */
  #drawAir({ bundle: { town, images }, map, place, sky, light, reduceMotion }, view, area, common) {
    const device = this.#device;
    const { area: whole, pools, cloud, stamps } = this.#quads;
    const air = airAt(town, map, sky, view, reduceMotion);
    const frame = (/** @type {string} */ name, number = 0) =>
      /** @type {const} */ ([images[town.sprites[name].image], town.sprites[name].frames[number]]);
    /** @type {(quads: Quads, uPaint?: Rgba) => void} */
    const stamp = (quads, uPaint = PLAIN) => device.draw("stamp", "atop", { ...common, uPaint, uStencil: 0 }, quads);

    if (light.veil[3]) device.draw("dimming", "atop", { ...common, uPaint: light.veil, uOffset: [0, 0], uShaded: 0 }, whole);
    pools.clear();
    for (const pool of light.pools ? touching(place.pools, poolRect, view) : []) {
      pools.add(...frame("glow"), within(area, poolRect(pool)), [...pool.colour, -1]);
    }
    stamp(pools);
    for (const { x, y, opacity } of air.clouds) {
      const [picture, source] = frame("cloud");
      const uOffset = [modulo(area[0] - x, source[2]), modulo(area[1] - y, source[3])];
      cloud.clear().add(picture, source, within(area, area));
      device.draw("dimming", "atop", { ...common, uPaint: [1, 1, 1, opacity], uOffset }, cloud);
    }
    stamps.clear();
    for (const { sprite, frame: number, x, y, alpha, added } of air.stamps) {
      const [picture, source] = frame(sprite, number);
      stamps.add(picture, source, within(area, [x, y, source[2], source[3]]), [1, 1, 1, added ? -alpha : alpha]);
    }
    stamp(stamps);
    for (const wash of [place.outdoors ? sky.weather.overlay : NO_WASH, air.flash]) if (wash[3]) stamp(whole, wash);
  }
}

/** What the brightest lamplight multiplies the art by. @param {Bundle} bundle */
export function lampBrightness({ town }) {
  return town.lamplight?.brightness ?? 1;
}

/** A rectangle of the map, measured from the corner of `area`. @param {Rect} area @param {Rect} rect */
function within([left, top], [x, y, width, height]) {
  return [x - left, y - top, width, height];
}
