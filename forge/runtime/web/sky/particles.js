/** Rain, snow, leaves and the like. A particle has no state: its place follows from the time. */

import { cellsUnder, pixelsOf, touching, widened } from "../areas.js";
import { presence } from "./daylight.js";
import { TICKS_PER_SECOND, TURN, chance, frameAt, hash32, mix, modulo, radians, whole } from "./numbers.js";
import { centred, stampRect } from "./stamp.js";

/** @import { Cell, Particles, Place, Rect, Town } from "../types.js" */
/** @import { Sky } from "./moment.js" */
/** @import { Stamp } from "./stamp.js" */

// A picture larger than both this and the game's view is several screens, each with the budget.
const SCREEN_PX = [640, 480];
const DENSITY_AREA_PX = 10_000;
const SMALL_PX = 32;
// What each of a particle's chances decides.
const [X, Y, SPEED, DEGREES, ALPHA, SWAY, FRAME] = [0, 1, 2, 3, 4, 5, 6];

/** One kind of particle on one map at one moment. */
export class Swarm {
  /** @param {Town} town @param {Place} place @param {string} name @param {Sky} sky @param {boolean} reduceMotion */
  constructor(town, place, name, sky, reduceMotion) {
    this.town = town;
    this.place = place;
    this.name = name;
    this.sky = sky;
    this.kind = town.air.particles[name];
    const falls = sky.weather.state.particles;
    this.fall = place.outdoors && Object.hasOwn(falls, name) ? falls[name] : null;
    const [thinned, reduced] = [this.kind.reduced === "thinned", town.air.reduce_motion];
    this.share = reduceMotion && thinned ? reduced.share : 1;
    this.pace = !reduceMotion ? 1 : thinned ? reduced.speed : 0;
  }

  /** @param {Rect} view @returns {Stamp[]} */
  flying(view) {
    const { town, kind } = this;
    if (kind.area === "fireflies") return this.#inRectangles(view);
    if (!this.place.outdoors) return [];
    const screen = this.#screen(view);
    // A bank of mist must not vanish as its middle leaves the view. A flake may.
    const side = Math.max(...town.sprites[kind.sprite].frames.flatMap((frame) => frame.slice(2)));
    const near = widened(view, side > SMALL_PX ? side >> 1 : 0);
    return this.#lives(screen).flatMap(({ key, age }) => {
      const [frame, alpha] = [this.#frame(key), alphaOf(kind, key, age)];
      return wrapped(this.#position(key, age, screen), screen, near).map(([x, y]) =>
        centred(town, kind.sprite, frame, x, y, alpha, kind.added),
      );
    });
  }

  /** Where each particle's last flight ended, while that is recent. @param {Rect} view */
  splashes(view) {
    const { town, kind, pace } = this;
    if (!(kind.splashes && kind.area === "view" && this.place.outdoors && pace)) return [];
    const given = town.sprites.splash.ticks ?? town.air.splash_ticks;
    const ticks = town.sprites.splash.frames.map((_, frame) => given[Math.min(frame, given.length - 1)]);
    const screen = this.#screen(view);
    return this.#lives(screen).flatMap(({ lastKey, age }) => {
      const frame = frameAt(ticks, Math.floor((age / pace) * TICKS_PER_SECOND));
      if (frame < 0) return [];
      return wrapped(this.#position(lastKey, kind.life_seconds, screen), screen, view)
        .map(([x, y]) => centred(town, "splash", frame, x, y))
        .filter((stamp) => this.#maySplash(stampRect(town, stamp)));
    });
  }

  /** @param {Rect} view */
  #inRectangles(view) {
    const { town, kind } = this;
    const boundsOf = (/** @type {Rect} */ cells) => pixelsOf(cells, town.tile_size);
    return touching(this.place.fireflies, boundsOf, view).flatMap((cells) => {
      const [left, top, ...size] = boundsOf(cells);
      return this.#lives(size, cells[0], cells[1]).map(({ key, age }) => {
        const frame = this.#frame(key);
        const own = town.sprites[kind.sprite].frames[frame].slice(2);
        const [x, y] = this.#position(key, age, size).map((at, i) => bounced(at, size[i] - own[i]));
        const alpha = alphaOf(kind, key, age);
        return { sprite: kind.sprite, frame, x: left + x, y: top + y, alpha, added: kind.added };
      });
    });
  }

  /** Each particle's flight, its flight before, and its age. @param {Cell} size @param {...number} area */
  #lives(size, ...area) {
    const seed = hash32(...new TextEncoder().encode(this.name), ...area);
    const seconds = this.kind.life_seconds;
    return Array.from({ length: this.#count(size) }, (_, index) => {
      const flights = (this.sky.seconds * this.pace) / seconds + chance(seed, index);
      const flight = Math.floor(flights);
      const [key, lastKey] = [hash32(seed, index, flight), hash32(seed, index, flight - 1)];
      return { key, lastKey, age: (flights - flight) * seconds };
    });
  }

  /** @param {Cell} size */
  #count([width, height]) {
    const { kind, fall, sky } = this;
    const present = kind.seasons.includes(sky.light.season.name) ? presence(sky.light, kind.phases) : 0;
    const falling = fall ? (fall.density * width * height) / DENSITY_AREA_PX : 0;
    return whole(Math.min(whole(kind.count * present + falling), kind.budget) * this.share);
  }

  /** @param {number} key @param {number} age @param {Cell} size */
  #position(key, age, [width, height]) {
    const { kind } = this;
    const distance = mix(...kind.speed_px, chance(key, SPEED)) * (this.fall?.speed ?? 1) * age;
    const heading = radians(mix(...kind.degrees, chance(key, DEGREES)));
    const sway = kind.sway_px * Math.sin(TURN * (age / kind.sway_seconds + chance(key, SWAY)));
    return [
      Math.floor(chance(key, X) * width + distance * Math.cos(heading) + sway),
      Math.floor(chance(key, Y) * height + distance * Math.sin(heading)),
    ];
  }

  /** @param {number} key */
  #frame(key) {
    return hash32(key, FRAME) % this.town.sprites[this.kind.sprite].frames.length;
  }

  /** @param {Rect} view */
  #screen(view) {
    return SCREEN_PX.map((side, i) => Math.min(view[i + 2], Math.max(side, this.town.air.view_px[i])));
  }

  /** @param {Rect} area */
  #maySplash(area) {
    const { left, top, right, bottom } = cellsUnder(area, this.town.tile_size);
    const rows = this.place.splash.slice(Math.max(top, 0), Math.max(bottom, 0));
    return /^1+$/.test(rows.map((row) => row.substring(left, right)).join(""));
  }
}

/** @param {Particles} kind @param {number} key @param {number} age */
function alphaOf(kind, key, age) {
  let share = chance(key, ALPHA);
  if (kind.breath_seconds) share = 0.5 + 0.5 * Math.sin(TURN * (age / kind.breath_seconds + share));
  const nearestEnd = Math.min(age, kind.life_seconds - age);
  return mix(...kind.alpha, share) * (kind.fade_seconds ? Math.min(nearestEnd / kind.fade_seconds, 1) : 1);
}

/** The pattern repeats over the map, so it holds its place while the view scrolls.
 * @param {Cell} position @param {Cell} screen @param {Rect} view */
function wrapped(position, screen, [left, top, width, height]) {
  const places = [];
  for (let y = top + modulo(position[1] - top, screen[1]); y < top + height; y += screen[1]) {
    for (let x = left + modulo(position[0] - left, screen[0]); x < left + width; x += screen[0]) {
      places.push([x, y]);
    }
  }
  return places;
}

/** @param {number} position @param {number} room */
function bounced(position, room) {
  return room > 0 ? room - Math.abs(modulo(position, 2 * room) - room) : 0;
}
