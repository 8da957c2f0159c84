/** The clocks that a town can follow, beside a `ServerClock`. */

import { instantIn, readClock, seasonDate } from "../sky/calendar.js";

/** @import { Town } from "../types.js" */

/** @typedef {{zone: string, now(): number}} Clock An IANA zone, and Unix time in seconds. */

/** The device's own time. @returns {Clock} */
export function realClock(zone = Intl.DateTimeFormat().resolvedOptions().timeZone) {
  return { zone, now: () => Date.now() / 1000 };
}

/** A clock that runs only while the game does. Save `now()`, and start from it again. */
export class GameClock {
  /** Stops the rain and the smoke as well as the hour. */
  paused = false;
  /** How far the hour has run ahead of the rain and the smoke, which keep their pace. */
  secondsAhead = 0;

  /** @param {string} zone @param {number} instant @param {number} speed 60 is an hour a minute; 0 holds the hour. */
  constructor(zone, instant, speed = 1) {
    this.zone = zone;
    this.instant = instant;
    this.speed = speed;
  }

  now() {
    return this.instant;
  }

  /** A town calls this once a frame. @param {number} seconds */
  advance(seconds) {
    if (this.paused) return;
    this.instant += seconds * this.speed;
    this.secondsAhead += seconds * (this.speed - 1);
  }
}

/** The instant of `HH:MM` on a date, in a season, or on the clock's own day.
 * @param {Town} town @param {Clock} clock @param {string} time @param {string} [day] */
export function instantAt(town, clock, time, day = readClock(town.light, clock.zone, clock.now()).date) {
  const read = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(time);
  if (!read) throw new RangeError(`'${time}' is not a time of the form HH:MM`);
  const date = /^\d/.test(day) ? day : seasonDate(town, day);
  if (!date) throw new RangeError(`${day} has no days in this town`);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !(Date.parse(date) > -Infinity)) {
    throw new RangeError(`'${date}' is not a date of the form yyyy-mm-dd`);
  }
  return instantIn(town, clock.zone, date, 60 * Number(read[1]) + Number(read[2]));
}
