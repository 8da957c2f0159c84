/** Between instants (Unix time, in seconds) and the wall clock of a zone. A date is "yyyy-mm-dd". */

import { modulo } from "./numbers.js";

const DAY_SECONDS = 86400;

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** A server's time and zone, carried on by a monotonic clock. The device's date plays no part. */
export class ServerClock {
  /** @param {string} zone @param {number} serverInstant */
  constructor(zone, serverInstant, monotonicSeconds = performance.now() / 1000) {
    this.zone = zone;
    this.serverInstant = serverInstant;
    this.monotonicSeconds = monotonicSeconds;
  }

  now(monotonicSeconds = performance.now() / 1000) {
    return this.serverInstant + (monotonicSeconds - this.monotonicSeconds);
  }
}

/** @param {string} zone @param {number} instant */
export function localDate(zone, instant) {
  return dateText(wallClock(zone, instant));
}

/** What the zone's clock reads, in whole minutes after 00:00. @param {string} zone @param {number} instant */
export function localMinute(zone, instant) {
  return Math.floor(modulo(wallClock(zone, instant), DAY_SECONDS) / 60);
}

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return dateText(Date.parse(date) / 1000 + days * DAY_SECONDS);
}

/**
 * The first instant at which the zone's clock reads `minute` after 00:00 on `date`, or later.
 * So a time that occurs twice is the first of the two, and one that is skipped is the jump.
 * @param {string} zone @param {string} date
 */
export function instantOf(zone, date, minute = 0) {
  const wall = Date.parse(date) / 1000 + minute * 60;
  const guesses = [wall - DAY_SECONDS, wall + DAY_SECONDS].map(
    (near) => wall - (wallClock(zone, near) - near),
  );
  let [early, late] = [Math.min(...guesses), Math.max(...guesses)];
  if (wallClock(zone, early) === wall) return early;
  while (early < late) {
    const middle = Math.floor((early + late) / 2);
    if (wallClock(zone, middle) < wall) early = middle + 1;
    else late = middle;
  }
  return late;
}

/** @param {number} wall */
function dateText(wall) {
  return new Date(wall * 1000).toISOString().slice(0, 10);
}

/** What the zone's clock reads, as the instant at which UTC reads the same.
 * @param {string} zone @param {number} instant */
function wallClock(zone, instant) {
  const second = Math.floor(instant);
  if (zone === "UTC") return second;
  const format =
    formats.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  formats.set(zone, format);
  const offset = /GMT(\D)(\d+):(\d+):?(\d*)/.exec(format.format(second * 1000));
  if (!offset) return second; // a plain "GMT"
  const [hours, minutes, seconds] = offset.slice(2).map(Number);
  return second + (offset[1] === "+" ? 1 : -1) * (hours * 3600 + minutes * 60 + seconds);
}
