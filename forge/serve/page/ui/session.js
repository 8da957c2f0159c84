/** The page's state: one build, the viewer's settings, and what follows from the two. */

import { Painter, Walker, instantIn, seasonDate, skyAt } from "../web/forge.js";
import { MINUTES_A_DAY } from "../web/sky/daylight.js";
import { weatherBetween } from "../web/sky/weather.js";
import { Camera } from "./camera.js";
import { Notes } from "./notes.js";
import { hideNotice, showNotice } from "./notice.js";
import { Overviews } from "./overview.js";
import { Sheets } from "./sheets.js";
import { Survey } from "./survey.js";

/** @import { Bundle, Cell, State, Town } from "../web/types.js" */
/** @import { Facing } from "../web/walker.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Drag } from "./pointer.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Tool
 * @property {(pixel: Cell, event: PointerEvent) => Drag | null} press Null leaves the press to pan.
 * @property {(pen: Pen) => void} draw
 */

// The days that `forge render` shows unless it is given a date.
const ZONE = "UTC";
const PLAYED_MINUTES_A_SECOND = 45;
export const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Session {
  /** The stage's size, in screen pixels. */
  stageSize = [1, 1];
  /** The pixel of the picture that the pointer was last over. @type {Cell | null} */
  hovered = null;
  /** The pixel that is inspected wherever the pointer goes. @type {Cell | null} */
  pinned = null;
  /** What a press on the map does, instead of panning. @type {Tool | null} */
  tool = null;
  /** Whether anything but the passing of time needs showing. */
  changed = true;
  /** How often the viewer has gone to another map, or to the atlas and back. */
  steps = 0;
  /** The camera and the walker in each view that has been left. @type {Map<string | null, Partial<Settings>>} */
  #left = new Map();
  /** A map that was shown or asked for, and that a save may bring back. @type {string | null} */
  #missed = null;
  #seconds = 0;
  /** The air's time when the still picture was last not playing. @type {number | undefined} */
  #stillSeconds;
  /** @type {{before: State, at: number} | null} */
  #weatherChange = null;
  /** @type {Survey | undefined} */
  #survey;

  /** @param {Bundle} bundle @param {string} id @param {Settings} settings */
  constructor(bundle, id, settings) {
    this.settings = settings;
    this.build = this.#open(bundle, id);
    this.#settleOnAMap();
    this.walker = this.#newWalker();
  }

  /** Takes a new build, and keeps all else. @param {Bundle} bundle @param {string} id */
  load(bundle, id) {
    const [{ facing }, before, shown] = [this.walker, this.town, this.mapName];
    this.build = this.#open(bundle, id);
    const renamed = newNameOf(shown, before, this.town);
    if (renamed) {
      this.settings.map = renamed;
      showNotice(`The map ${shown} is now called ${renamed}.`);
    } else if (this.#missed && Object.hasOwn(this.town.maps, this.#missed)) {
      this.#enter(this.#missed, this.settings.atlas);
      hideNotice();
    }
    this.#settleOnAMap();
    this.walker = Object.assign(this.#newWalker(), { facing });
  }

  /** @param {Settings} settings */
  replaceSettings(settings) {
    this.#enter(this.mapName, this.settings.atlas);
    this.settings = settings;
    this.#settleOnAMap();
    this.walker = this.#newWalker();
  }

  /** @param {Partial<Settings>} change */
  set(change) {
    if (change.weather) this.#weatherChange = { before: this.state, at: this.#seconds };
    Object.assign(this.settings, change);
    this.changed = true;
  }

  /** @param {string} map @param {boolean} atlas */
  show(map, atlas = false) {
    if (map === this.mapName && atlas === this.settings.atlas) return;
    this.#enter(map, atlas);
    this.steps++;
    if (this.walker.map !== map) this.walker = this.#newWalker();
  }

  /** Shows a pixel from near by, and pins it. @param {string | null} map Null is the atlas. @param {Cell} pixel */
  goTo(map, pixel) {
    this.show(map ?? this.mapName, map === null);
    const { camera } = this;
    camera.aim.zoom = Math.max(camera.aim.zoom, this.#leastZoom);
    camera.centre((this.pinned = pixel.slice(0, 2)));
    this.changed = true;
  }

  /** Pins the cell under the pointer, or lets it go if it is pinned. */
  togglePin() {
    const before = this.pinned && this.cell;
    this.pinned = this.hovered;
    if (`${before}` === `${this.cell}`) this.pinned = null;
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
    return /** @type {string} */ (this.settings.map);
  }

  /** The pixel that is being inspected. */
  get pointed() {
    return this.pinned ?? this.hovered;
  }

  get cell() {
    return this.pointed && this.cellOf(this.pointed);
  }

  /** @param {Cell} pixel */
  cellOf(pixel) {
    return pixel.map((at) => Math.floor(at / this.town.tile_size));
  }

  get survey() {
    if (this.#survey?.town !== this.town || this.#survey.name !== this.mapName) {
      this.#survey = new Survey(this.town, this.mapName);
    }
    return this.#survey;
  }

  get seasons() {
    return this.town.light.seasons.filter(({ name }) => seasonDate(this.town, name));
  }

  /** Until one is chosen: summer, or as in `forge render`, the first that has this weather. */
  get season() {
    const fitting = this.seasons.filter(({ name }) => this.state.weights[name]);
    const usual = named(fitting.length ? fitting : this.seasons, null, "summer");
    return named(this.seasons, this.settings.season, usual.name);
  }

  get state() {
    return named(this.town.weather.states, this.settings.weather, "clear");
  }

  get reduceMotion() {
    return this.settings.reduceMotion ?? systemReducesMotion.matches;
  }

  /** That of `forge render` at the chosen minute. */
  get stillSky() {
    const { town, settings, state, season } = this;
    const instant = instantIn(town, ZONE, seasonDate(town, season.name) ?? "", Math.floor(settings.minute));
    return skyAt(town, ZONE, instant, state.name);
  }

  /** The light is the chosen minute's. The air keeps real time or stands, however fast the day is played. */
  get sky() {
    const { town, settings, state, stillSky: sky } = this;
    if (!settings.playing || this.#stillSeconds === undefined) this.#stillSeconds = sky.seconds;
    if (settings.still) return { ...sky, seconds: this.#stillSeconds };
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
    camera.open(settings.atlas ? [0, 0] : [walker.x, walker.y], this.#leastZoom, asked?.zoom);
    return camera;
  }

  get #leastZoom() {
    return Math.max(Math.round(32 / this.town.tile_size), 1);
  }

  /** @param {Bundle} bundle @param {string} id */
  #open(bundle, id) {
    const [notes, sheets] = [new Notes(bundle, () => (this.changed = true)), new Sheets(bundle)];
    return { id, bundle, notes, sheets, painter: new Painter(bundle), overviews: new Overviews(bundle) };
  }

  /** Each view has a camera of its own, and each map a walker. @param {string} map @param {boolean} atlas */
  #enter(map, atlas) {
    const { settings, mapName } = this;
    this.#left.set(mapName, { ...this.#left.get(mapName), walker: settings.walker });
    const view = settings.atlas ? null : mapName;
    this.#left.set(view, { ...this.#left.get(view), aim: settings.aim });
    const [aim, walker] = [this.#left.get(atlas ? null : map)?.aim, this.#left.get(map)?.walker];
    this.set({ map, atlas, aim: aim ?? null, walker: walker ?? null });
    this.hovered = this.pinned = this.#missed = null;
  }

  #settleOnAMap() {
    const wanted = this.settings.map;
    if (wanted === null) this.settings.map = firstMap(this.town);
    else if (!Object.hasOwn(this.town.maps, wanted)) {
      this.#enter(firstMap(this.town), this.settings.atlas);
      this.#missed = wanted;
      showNotice(`There is no map called ${wanted} now. This is ${this.mapName}.`, null, "bad");
    }
  }

  #newWalker() {
    this.changed = true;
    return new Walker(this.town, this.mapName, this.settings.walker ?? undefined);
  }
}

/** `town`, or else the largest map, and a room only if all are rooms. @param {Town} town */
function firstMap({ maps }) {
  const area = (/** @type {string} */ name) => maps[name].size[0] * maps[name].size[1];
  const names = Object.keys(maps).sort((a, b) => Number(maps[b].outdoors) - Number(maps[a].outdoors) || area(b) - area(a));
  return names.includes("town") ? "town" : names[0];
}

/** A map that has gone as one of its size came was renamed. @param {string} name @param {Town} before @param {Town} now */
function newNameOf(name, before, now) {
  if (Object.hasOwn(now.maps, name)) return undefined;
  const isAlike = (/** @type {string} */ other) => `${now.maps[other].size}` === `${before.maps[name].size}`;
  const arrivals = Object.keys(now.maps).filter((other) => !Object.hasOwn(before.maps, other) && isAlike(other));
  return arrivals.length === 1 ? arrivals[0] : undefined;
}

/** @template {{name: string}} Item @param {Item[]} items @param {string | null} name @param {string} usual */
function named(items, name, usual) {
  return items.find((item) => item.name === name) ?? items.find((item) => item.name === usual) ?? items[0];
}
