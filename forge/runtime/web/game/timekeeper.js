/** Runs a town's clock, and works out the sky and the light of each frame. */

import { onMap } from "../bundle.js";
import { mapLightAt } from "../sky/map-light.js";
import { skyAt } from "../sky/moment.js";
import { GameClock, instantAt } from "./clocks.js";

/** @import { Bundle, Place, Rgb, Town } from "../types.js" */
/** @import { Moment } from "../gpu/renderer.js" */
/** @import { Sky } from "../sky/moment.js" */
/** @import { Clock } from "./clocks.js" */

/** @typedef {{clock: Clock, weather?: string, reduceMotion?: boolean}} SkySettings The game may change them at any time. */

export class Timekeeper {
  #settings;
  #fail;
  #recover;
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {{time: string, day?: string} | undefined} */
  #wantedTime;
  /** @type {Sky | undefined} */
  #lastSky;
  #skyFailed = false;

  /** @param {SkySettings} settings @param {(error: Error) => void} fail @param {() => void} recover */
  constructor(settings, fail, recover) {
    this.#settings = settings;
    this.#fail = fail;
    this.#recover = recover;
  }

  /** It waits for the next frame, since it needs the town's calendar. @param {string} time @param {string} [day] */
  setTime(time, day) {
    this.#wantedTime = { time, day };
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { clock } = this.#settings;
    if (clock instanceof GameClock) clock.advance(seconds);
  }

  /** So that a good sky does not later clear an error that is not its own. */
  forgetError() {
    this.#skyFailed = false;
  }

  /** @param {{bundle: Bundle, map: string, place: Place}} here
   * @param {(tint: Rgb) => Moment["glows"]} glowsUnder @returns {Moment} */
  momentOf({ bundle, map, place }, glowsUnder) {
    this.#goToWantedTime(bundle.town);
    const sky = (this.#lastSky = this.#skyNow(bundle.town));
    const reduceMotion = this.#settings.reduceMotion ?? this.#calm.matches;
    const light = mapLightAt(bundle.town, map, sky, reduceMotion);
    const glows = glowsUnder(light.tint);
    return { bundle: onMap(bundle, place, sky.light.season.name), map, place, sky, light, glows, reduceMotion };
  }

  /** @param {Town} town */
  #goToWantedTime(town) {
    const [wanted, { clock }] = [this.#wantedTime, this.#settings];
    if (!wanted) return;
    this.#wantedTime = undefined;
    try {
      const instant = instantAt(town, clock, wanted.time, wanted.day);
      if (clock instanceof GameClock) Object.assign(clock, { instant, secondsAhead: 0 });
      else this.#settings.clock = new GameClock(clock.zone, instant);
      this.#recover();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** With an unknown weather or zone, the last sky stays. @param {Town} town */
  #skyNow(town) {
    const { clock, weather } = this.#settings;
    try {
      const sky = skyAt(town, clock.zone, clock.now(), weather);
      if (this.#skyFailed) this.#recover();
      return clock instanceof GameClock ? { ...sky, seconds: sky.seconds - clock.secondsAhead } : sky;
    } catch (error) {
      this.#skyFailed = true;
      this.#fail(/** @type {Error} */ (error));
      return this.#lastSky ?? skyAt(town, "UTC", Date.now() / 1000);
    }
  }
}
