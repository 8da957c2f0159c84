/** The whole sky at an instant, and when it next changes. */

import { readClock } from "./calendar.js";
import { addDays, instantOf, localMinute } from "./clock.js";
import { boundaries, lightAt } from "./daylight.js";
import { changes, cloudDegrees, weatherAt, weatherBetween } from "./weather.js";
import { wetnessAt, wetnessIn } from "./wetness.js";

/** @import { Town } from "../types.js" */

/**
 * @typedef {object} Sky
 * @property {string} date
 * @property {number} seconds Real ones, since the date's noon: all that moves is a function of this.
 * @property {import("./daylight.js").Daylight} light
 * @property {import("./weather.js").Conditions} weather
 * @property {number} cloudDegrees
 * @property {number} [minute] On the zone's clock. Without it, it is never past bedtime.
 * @property {number} [wetness] Of the ground, up to 1.
 */

const NOON_MINUTE = 720;
const HAIR_SECONDS = 0.001; // on a game's calendar, rounding must not leave a change still to come

/**
 * @param {Town} town
 * @param {string} zone An IANA name. It is hashed, so every player must spell it alike.
 * @param {number} instant Unix time, in seconds.
 * @param {string} [state] A weather to show instead of the one that is drawn by lot.
 * @returns {Sky}
 */
export function skyAt(town, zone, instant, state) {
  const clock = readClock(town.light, zone, instant);
  const { date } = clock;
  const chosen = town.weather.states.find(({ name }) => name === state);
  if (state !== undefined && !chosen) throw new RangeError(`there is no weather called '${state}'`);
  return {
    date,
    seconds: (clock.instant - instantOf(clock.zone, date, NOON_MINUTE)) / clock.pace,
    light: lightAt(town.light, zone, instant),
    weather: chosen ? weatherBetween(chosen, chosen, 1) : weatherAt(town, zone, instant),
    cloudDegrees: cloudDegrees(zone, date),
    minute: localMinute(clock.zone, clock.instant),
    wetness: chosen ? wetnessIn(town, chosen.name) : wetnessAt(town, zone, clock),
  };
}

/** What tiles are multiplied by. @param {Sky} sky */
export function placeLight({ light, weather }, outdoors = true) {
  return light.day.map((level) => level * (outdoors ? weather.factor : 1));
}

/** The next boundary of a phase or of the weather, end of a fade, bedtime or midnight.
 * @param {Town} town @param {string} zone @param {number} instant */
export function nextChange(town, zone, instant) {
  const clock = readClock(town.light, zone, instant);
  const { date } = clock;
  const coming = [instantOf(clock.zone, addDays(date, 1))];
  for (const { start } of boundaries(town.light, clock.zone, date)) {
    coming.push(start, start + town.light.fade_minutes * 60);
  }
  const bedtime = town.lamplight?.bedtime_minute;
  if (typeof bedtime === "number") coming.push(instantOf(clock.zone, date, bedtime));
  changes(town, zone, clock).forEach(([start, state], index, listed) => {
    if (index && state !== listed[index - 1][1]) coming.push(start, start + town.weather.fade_seconds * clock.pace);
  });
  const soonest = Math.min(...coming.filter((change) => change > clock.instant));
  return town.light.calendar ? instant + (soonest - clock.instant) / clock.pace + HAIR_SECONDS : soonest;
}
