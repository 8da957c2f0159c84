/** A town in a running game, whichever engine draws it. No fault in its files stops the game's loop. */

import { loadMap, mapNames } from "../bundle.js";
import { MapRenderer, lampBrightness } from "../gpu/renderer.js";
import { pointLight } from "../sky/point-light.js";
import { doorAt, isOpen, standingPlace } from "../walker.js";
import { Cast } from "./cast.js";
import { realClock } from "./clocks.js";
import { cellUnder, feetIn, moved } from "./collision.js";
import { glowOf, withGlows } from "./lanterns.js";
import { showNotice } from "./notice.js";
import { BundleSource } from "./source.js";
import { Timekeeper } from "./timekeeper.js";

/** @import { Bundle, Cell, Door, Entity, Place, Rect, Rgb } from "../types.js" */
/** @import { Gl } from "../gpu/device.js" */
/** @import { Moment, Slice, Transform } from "../gpu/renderer.js" */
/** @import { Sky } from "../sky/moment.js" */
/** @import { PointLight } from "../sky/point-light.js" */
/** @import { Engine, Role } from "./cast.js" */
/** @import { Clock } from "./clocks.js" */
/** @import { Lantern } from "./lanterns.js" */
/** @import { LoadOptions } from "./source.js" */

/**
 * @typedef {object} TownOptions
 * @property {string} [map] The first map. By default `town`, or else the bundle's first.
 * @property {Clock} [clock] By default the device's.
 * @property {string} [weather] A state to show instead of the day's.
 * @property {boolean} [reduceMotion] By default the device's setting.
 * @property {boolean} [followDoors] False leaves it to the game to call `enter` at a door.
 */

/** @typedef {{enter: string, leave: string, door: Door, error: Error}} TownEvents What each listener is given. */

const LONGEST_STEP_SECONDS = 0.1; // after a pause, nobody leaps

/** @template {{visible: boolean, destroy(): void}} Sprite */
export class World {
  /** @type {Clock} */
  clock;
  /** @type {string | undefined} */
  weather;
  /** Undefined follows the device. @type {boolean | undefined} */
  reduceMotion;
  followDoors;
  /** The sprite that is put at each map's arrival, and that opens doors. @type {Sprite | undefined} */
  player;
  /** What last went wrong, until it is put right. @type {Error | undefined} */
  error;

  #engine;
  #cast;
  #gl;
  #firstMap;
  #timekeeper = new Timekeeper(this, (error) => this.fail(error), () => this.#recover());
  #alive = new AbortController();
  #watching = new AbortController();
  /** @type {{bundle: Bundle, map: string, place: Place} | undefined} */
  #here;
  /** @type {Bundle | undefined} */
  #bundle;
  /** @type {Moment | undefined} */
  #moment;
  /** @type {MapRenderer | undefined} */
  #renderer;
  /** @type {Set<Lantern<Sprite>>} */
  #lanterns = new Set();
  /** @type {{[Name in keyof TownEvents]: Set<(value: TownEvents[Name]) => void>}} */
  #listeners = { enter: new Set(), leave: new Set(), door: new Set(), error: new Set() };
  /** @type {HTMLElement | undefined} */
  #notice;
  /** @type {{x: number, y: number} | undefined} */
  #followed;
  #journeys = 0;
  #playerCell = "";

  /** @param {Engine<Sprite>} engine @param {Gl | undefined} gl @param {TownOptions} options */
  constructor(engine, gl, { map, clock = realClock(), weather, reduceMotion, followDoors = true }) {
    this.clock = clock;
    this.weather = weather;
    this.reduceMotion = reduceMotion;
    this.followDoors = followDoors;
    this.#engine = engine;
    this.#cast = new Cast(engine);
    this.#gl = gl;
    this.#firstMap = map;
    gl?.canvas.addEventListener("webglcontextlost", () => (this.#renderer = undefined), { signal: this.#alive.signal });
  }

  /** @returns {Bundle | undefined} */
  get bundle() {
    return this.#bundle;
  }

  /** The name of the map that shows. @returns {string | undefined} */
  get map() {
    return this.#here?.map;
  }

  /** That map's record in town.json. @returns {Place | undefined} */
  get place() {
    return this.#here?.place;
  }

  /** @returns {Entity[]} */
  get entities() {
    return this.#here?.place.entities ?? [];
  }

  /** As of the last frame. @returns {Sky | undefined} */
  get sky() {
    return this.#moment?.sky;
  }

  /**
   * @template {keyof TownEvents} Name
   * @param {Name} name @param {(value: TownEvents[Name]) => void} listener
   */
  on(name, listener) {
    this.#listeners[name].add(listener);
    return this;
  }

  /**
   * @template {keyof TownEvents} Name
   * @param {Name} name @param {(value: TownEvents[Name]) => void} listener
   */
  off(name, listener) {
    this.#listeners[name].delete(listener);
    return this;
  }

  /** Loads town.json and enters the first map. False, after an `error`, if it cannot.
   * @param {string | URL} url @param {LoadOptions} [options] @returns {Promise<boolean>} */
  async load(url, options) {
    const source = new BundleSource(url, options);
    await source.load();
    return this.open(source);
  }

  /** Shows another map, with the player on `cell` or at its arrival. False, after an `error`, if it cannot.
   * @param {string} map @param {Cell} [cell] @returns {Promise<boolean>} */
  async enter(map, cell) {
    if (this.#bundle) return this.#travel(this.#bundle, map, (place) => standingPlace(place, cell));
    return this.fail(new Error(`cannot enter '${map}' before town.json has loaded`));
  }

  /** Sets a game clock to `HH:MM`, on a date or in a season, or else today. @param {string} time @param {string} [day] */
  setTime(time, day) {
    this.#timekeeper.setTime(time, day);
  }

  /**
   * Sorts and lights a sprite by its feet, until it is removed or destroyed.
   * @template {Sprite} Given
   * @param {Given} sprite @param {Role & {player?: boolean}} [options] @returns {Given}
   */
  add(sprite, { player = false, ...role } = {}) {
    this.#cast.add(sprite, role);
    if (player) this.player = sprite;
    if (player && this.#here) this.#putPlayer(standingPlace(this.#here.place));
    return sprite;
  }

  /** The bundle's own walker, with its shadow. @param {Role & {player?: boolean}} [options] @returns {Sprite} */
  addWalker(options) {
    const walker = this.#engine.newSprite();
    this.#cast.add(walker, {}, this.#engine.newSprite());
    return this.add(walker, { player: !this.player, ...options });
  }

  /** @param {Sprite} sprite */
  remove(sprite) {
    this.#cast.remove(sprite);
    if (sprite === this.player) this.player = undefined;
  }

  /** Moves a sprite by some pixels, as far as what blocks allows. @param {Sprite} sprite @param {number} x @param {number} y */
  move(sprite, x, y) {
    if (!this.#here) return;
    const member = this.#cast.member(sprite);
    const wanted = [x + member.rest[0], y + member.rest[1]].map((pixels) => pixels || 0);
    const by = wanted.map(Math.round);
    member.rest = wanted.map((pixels, axis) => pixels - by[axis]);
    this.#cast.put(sprite, moved(this.#here.place, this.#here.bundle.town.tile_size, this.#cast.feetOf(sprite), by));
  }

  /** Moves it at the bundle's walking speed. `east` and `south` are from -1 to 1.
   * @param {Sprite} sprite @param {number} east @param {number} south @param {number} seconds */
  walk(sprite, east, south, seconds) {
    const [member, push] = [this.#cast.member(sprite), Math.hypot(east, south)];
    member.walkedSeconds = push ? member.walkedSeconds + seconds : 0;
    if (!push || !this.#here) return;
    if (Math.abs(east) >= Math.abs(south)) member.facing = east > 0 ? "east" : "west";
    else member.facing = south > 0 ? "south" : "north";
    const pixels = (this.#here.bundle.town.air.walker.speed_px * Math.min(seconds, LONGEST_STEP_SECONDS)) / Math.max(push, 1);
    this.move(sprite, east * pixels, south * pixels);
  }

  /** Keeps the camera on a sprite or a point, as far as the map's edges allow. With none, it stops.
   * @param {{x: number, y: number}} [target] */
  follow(target) {
    this.#followed = target;
  }

  /** Whether a pixel of the map is in a cell that blocks, or off the map. @param {number} x @param {number} y */
  blocks(x, y) {
    const side = this.#here?.bundle.town.tile_size ?? 1;
    return !this.#here || !isOpen(this.#here.place, [Math.floor(x / side), Math.floor(y / side)]);
  }

  /** @param {Partial<Lantern<Sprite>>} [options] @returns {Lantern<Sprite>} */
  addLight(options) {
    const lantern = { x: 0, y: 0, radius: 48, colour: 0xffcc99, strength: 1, ...options };
    this.#lanterns.add(lantern);
    return lantern;
  }

  /** @param {Lantern<Sprite>} lantern */
  removeLight(lantern) {
    this.#lanterns.delete(lantern);
  }

  /** The light at a pixel of the map, as of the last frame. @param {number} x @param {number} y @returns {PointLight} */
  lightAt(x, y) {
    if (!this.#moment) return { walker: [1, 1, 1], sun: 0, lamp: 0 };
    const { bundle, place, light, glows } = this.#moment;
    const [column, row] = [Math.floor(x), Math.floor(y)];
    return withGlows(pointLight(bundle, place, light, column, row), glows, lampBrightness(bundle), column, row);
  }

  destroy() {
    this.#alive.abort();
    this.#watching.abort();
    this.#cast.clear();
    this.#renderer?.destroy();
    this.#notice?.remove();
    this.#here = this.#moment = this.#renderer = undefined;
  }

  /** @protected @param {BundleSource} source */
  async open(source) {
    if (this.#alive.signal.aborted) return false;
    this.#watching.abort();
    this.#watching = new AbortController();
    await null; // so that the game can listen first
    if (!this.#gl) return this.fail(new Error("the town is drawn with WebGL, which this game's renderer is not"));
    source.follow(() => this.#show(source), this.#watching.signal);
    return this.#show(source);
  }

  /** Call once a frame, before drawing. @protected @param {number} seconds Since the last. */
  advance(seconds) {
    this.#timekeeper.advance(seconds);
    if (!this.#here) return;
    if (this.player && this.#engine.isDestroyed(this.player)) this.player = undefined;
    this.#watchDoors(this.#here);
    this.#guarded(() => {
      if (!this.#here) return;
      const moment = (this.#moment = this.#timekeeper.momentOf(this.#here, (tint) => this.#glows(tint)));
      this.#cast.show(moment.bundle, moment.sky.seconds, (x, y) => this.lightAt(x, y).walker);
    });
  }

  /** Where the middle of a following camera goes. A map smaller than its view is centred.
   * @protected @param {number[]} size Of the view, in pixels of the map. @returns {number[] | undefined} */
  centreFor(size) {
    const [target, here] = [this.#followed, this.#here];
    if (!target || !here || this.#engine.isDestroyed(target)) return undefined;
    return [target.x, target.y].map((wanted, axis) => {
      const [half, spare] = [size[axis] / 2, here.place.size[axis] * here.bundle.town.tile_size - size[axis]];
      return half + Math.round(spare < 0 ? spare / 2 : Math.min(Math.max(wanted - half, 0), spare));
    });
  }

  /** Call before a camera's slices. @protected @param {Rect} view @param {unknown} [camera] */
  aim(view, camera) {
    this.#guarded(() => {
      if (!this.#moment || !this.#gl || this.#gl.isContextLost()) return;
      this.#renderer ??= new MapRenderer(this.#gl);
      this.#renderer.aim(this.#moment, view, camera);
    });
  }

  /** @protected @param {Slice} slice */
  shows(slice) {
    return this.#renderer?.shows(slice) ?? false;
  }

  /** @protected @param {Slice} slice @param {Transform} toClip */
  draw(slice, toClip) {
    this.#guarded(() => this.#renderer?.draw(slice, toClip));
  }

  /** @protected @param {Error} error @returns {false} */
  fail(error) {
    const isNew = error.message !== this.error?.message;
    this.error = error;
    if (!isNew) return false;
    this.#notice?.remove();
    if (this.#listeners.error.size) this.#emit("error", error);
    else this.#notice = showNotice(error);
    return false;
  }

  #recover() {
    this.error = undefined;
    this.#timekeeper.forgetError();
    this.#notice?.remove();
  }

  /** An engine's loop ends at the first exception. @param {() => void} work */
  #guarded(work) {
    try {
      work();
    } catch (error) {
      if (this.#gl?.isContextLost()) return;
      this.fail(/** @type {Error} */ (error));
    }
  }

  /** After a rebuild the player stays where it is, if it can. @param {BundleSource} source */
  async #show({ bundle, error }) {
    if (error || !bundle) return this.fail(error ?? new Error("town.json has not loaded"));
    this.#bundle = bundle;
    const names = mapNames(bundle.town);
    const { map } = this;
    if (map === undefined || !names.includes(map)) {
      return this.enter(this.#firstMap ?? (names.includes("town") ? "town" : names[0]));
    }
    return this.#travel(bundle, map, (place) => {
      const cell = this.player && cellUnder(this.#cast.feetOf(this.player), bundle.town.tile_size);
      return cell && !isOpen(place, cell) ? standingPlace(place, cell) : undefined;
    });
  }

  /** @param {Bundle} bundle @param {string} map @param {(place: Place) => Cell | undefined} playerCell */
  async #travel(bundle, map, playerCell) {
    const journey = ++this.#journeys;
    const place = await loadMap(bundle, map).catch((error) => this.fail(error));
    if (!place || journey !== this.#journeys || this.#alive.signal.aborted) return false;
    if (this.#here) this.#emit("leave", this.#here.map);
    if (bundle !== this.#here?.bundle) {
      this.#renderer?.destroy();
      this.#renderer = undefined;
    }
    this.#here = { bundle, map, place };
    this.#recover();
    const cell = playerCell(place);
    if (cell) this.#putPlayer(cell);
    this.advance(0);
    this.#emit("enter", map);
    return true;
  }

  /** @param {Cell} cell */
  #putPlayer(cell) {
    if (!this.player || !this.#here || this.#engine.isDestroyed(this.player)) return;
    this.#cast.put(this.player, feetIn(cell, this.#here.bundle.town.tile_size));
    this.#playerCell = `${cell}`; // arriving on a door does not open it
  }

  /** @param {{bundle: Bundle, map: string}} here */
  #watchDoors({ bundle: { town }, map }) {
    if (!this.player) return;
    const cell = cellUnder(this.#cast.feetOf(this.player), town.tile_size);
    const door = `${cell}` === this.#playerCell ? undefined : doorAt(town, map, cell);
    this.#playerCell = `${cell}`;
    if (!door) return;
    if (this.followDoors && door.to !== undefined) this.enter(door.to, door.arrive);
    this.#emit("door", door);
  }

  /** Those that follow a destroyed sprite are dropped. @param {Rgb} tint */
  #glows(tint) {
    for (const lantern of this.#lanterns) {
      if (lantern.follow && this.#engine.isDestroyed(lantern.follow)) this.#lanterns.delete(lantern);
    }
    return [...this.#lanterns].map((lantern) =>
      glowOf(lantern, lantern.follow ? this.#cast.feetOf(lantern.follow) : [0, 0], tint),
    );
  }

  /**
   * @template {keyof TownEvents} Name
   * @param {Name} name @param {TownEvents[Name]} value
   */
  #emit(name, value) {
    for (const listener of [...this.#listeners[name]]) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
