/** The page's state: one build, the viewer's settings, and what follows from the two. */

import { Painter, Walker, instantOf, skyAt } from "../web/forge.js";
import { MINUTES_A_DAY } from "../web/sky/daylight.js";
import { weatherBetween } from "../web/sky/weather.js";
import { Camera } from "./camera.js";
import { Notes } from "./feed.js";
import { Sheets } from "./sheets.js";
import { Survey } from "./survey.js";

/** @import { Bundle, Cell, State } from "../web/types.js" */
/** @import { Facing } from "../web/walker.js" */
/** @import { Aim } from "./camera.js" */
/** @import { Settings } from "./settings.js" */

// The days that `forge render` shows unless it is given a date.
const [ZONE, YEAR, DAY] = ["UTC", 2027, 15];
const PLAYED_MINUTES_A_SECOND = 45;
export const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Session {
  /** The stage's size, in screen pixels. */
  stageSize = [1, 1];
  /** The pixel of the picture that is being inspected. @type {Cell | null} */
  pointed = null;
  /** Whether anything but the passing of time needs showing. */
  changed = true;
  /** Where the camera was in each view that has been left. @type {Map<string | null, Aim | null>} */
  #aims = new Map();
  #seconds = 0;
  /** @type {{before: State, at: number} | null} */
  #weatherChange = null;
  /** @type {Survey | undefined} */
  #survey;

  /** @param {Bundle} bundle @param {Settings} settings */
  constructor(bundle, settings) {
    this.settings = settings;
    this.build = this.#open(bundle);
    this.walker = new Walker(bundle.town, this.mapName, settings.walker ?? undefined);
  }

  /** Takes a new build, and keeps all else. @param {Bundle} bundle */
  load(bundle) {
    const { facing } = this.walker;
    this.build = this.#open(bundle);
    this.#placeWalker();
    this.walker.facing = facing;
  }

  /** @param {Settings} settings */
  replaceSettings(settings) {
    this.settings = settings;
    this.pointed = null;
    this.#placeWalker();
  }

  /** @param {Partial<Settings>} change */
  set(change) {
    if (change.weather) this.#weatherChange = { before: this.state, at: this.#seconds };
    Object.assign(this.settings, change);
    this.changed = true;
  }

  /** @param {string} map @param {boolean} atlas */
  show(map, atlas = false) {
    const keyOf = (/** @type {Settings} */ settings) => (settings.atlas ? null : this.mapName);
    this.#aims.set(keyOf(this.settings), this.settings.aim);
    this.set({ map, atlas });
    this.set({ aim: this.#aims.get(keyOf(this.settings)) ?? null });
    this.pointed = null;
    if (this.walker.map !== map) {
      this.settings.walker = null;
      this.#placeWalker();
    }
  }

  /** @param {number} seconds @param {Facing} [wanted] */
  advance(seconds, wanted) {
    const { settings, walker } = this;
    this.#seconds += seconds;
    if (settings.playing) {
      this.set({ minute: (settings.minute + seconds * PLAYED_MINUTES_A_SECOND) % MINUTES_A_DAY });
    }
    if (!(wanted || walker.moving)) return;
    walker.advance(seconds, wanted);
    if (walker.map !== this.mapName) this.show(walker.map, settings.atlas);
    this.set({ walker: walker.cell });
    if (!settings.atlas) this.camera.follow([walker.x, walker.y]);
  }

  get town() {
    return this.build.bundle.town;
  }

  get mapName() {
    const names = Object.keys(this.town.maps);
    return [this.settings.map ?? "town", "town"].find((name) => names.includes(name)) ?? names[0];
  }

  get survey() {
    if (this.#survey?.town !== this.town || this.#survey.name !== this.mapName) {
      this.#survey = new Survey(this.town, this.mapName);
    }
    return this.#survey;
  }

  get seasons() {
    return this.town.light.seasons.filter(({ months }) => months.length);
  }

  get season() {
    return named(this.seasons, this.settings.season, "summer");
  }

  get state() {
    return named(this.town.weather.states, this.settings.weather, "clear");
  }

  get reduceMotion() {
    return this.settings.reduceMotion ?? systemReducesMotion.matches;
  }

  /** The light is the chosen minute's. The air keeps real time, however fast the day is played. */
  get sky() {
    const { town, settings, state, season } = this;
    const month = `${season.months[season.months.length >> 1]}`.padStart(2, "0");
    const instant = instantOf(ZONE, `${YEAR}-${month}-${DAY}`, Math.floor(settings.minute));
    const sky = skyAt(town, ZONE, instant, state.name);
    if (settings.still) return sky;
    const change = this.#weatherChange;
    const fade = change ? (this.#seconds - change.at) / town.weather.fade_seconds : 1;
    const weather = change && fade < 1 ? weatherBetween(change.before, state, fade) : sky.weather;
    return { ...sky, weather, seconds: this.#seconds };
  }

  get camera() {
    const { settings, town, walker } = this;
    const mapSize = town.maps[this.mapName].size.map((cells) => cells * town.tile_size);
    const picture = settings.atlas ? this.build.sheets.size : mapSize;
    const asked = settings.aim;
    if (asked && !Number.isNaN(asked.x)) return new Camera(asked, picture, this.stageSize);
    settings.aim = { zoom: 1, x: 0, y: 0 };
    const camera = new Camera(settings.aim, picture, this.stageSize);
    const leastZoom = Math.max(Math.round(32 / town.tile_size), 1);
    camera.open(settings.atlas ? [0, 0] : [walker.x, walker.y], leastZoom, asked?.zoom);
    return camera;
  }

  /** @param {Bundle} bundle */
  #open(bundle) {
    const notes = new Notes(bundle, () => (this.changed = true));
    return { bundle, notes, painter: new Painter(bundle), sheets: new Sheets(bundle) };
  }

  #placeWalker() {
    this.walker = new Walker(this.town, this.mapName, this.settings.walker ?? undefined);
    this.changed = true;
  }
}

/** @template {{name: string}} Item @param {Item[]} items @param {string | null} name @param {string} usual */
function named(items, name, usual) {
  return items.find((item) => item.name === name) ?? items.find((item) => item.name === usual) ?? items[0];
}
