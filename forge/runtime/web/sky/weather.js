/** A day's weather, drawn by lot from the zone's name and the date, and its fades. */

import { readClock, seasonOf } from "./calendar.js";
import { addDays, instantOf } from "./clock.js";
import { fadeAfter, mix, mixWashes, rgba } from "./numbers.js";
import { sha256 } from "./sha256.js";

/** @import { Rgba, State, Town } from "../types.js" */
/** @import { Reading } from "./calendar.js" */

/**
 * @typedef {object} Conditions
 * @property {State} state
 * @property {State} before
 * @property {number} fade From `before` at 0 to `state` at 1.
 * @property {number} factor
 * @property {Rgba} overlay
 * @property {Rgba} cover
 * @property {number} cloudOpacity
 */

/** @typedef {{fromHour: number, toHour: number, state: State}} Spell */

const HOURS_A_DAY = 24;
const NOON = 12;
const TOTAL_WEIGHT = 100;

/** The clouds' heading, counter-clockwise from east. @param {string} zone @param {string} date */
export function cloudDegrees(zone, date) {
  return (draw(`${zone}|${date}`).byte * 360) / 256;
}

/** `state` is the day's, which under an hourly schedule is that of noon.
 * @param {Town} town @param {string} zone @param {string} date */
export function forecastFor({ light, weather }, zone, date) {
  const season = seasonOf(light, date).name;
  const daily = weather.schedule === "daily";
  /** @type {Spell[]} */
  const spells = [];
  for (let fromHour = 0; fromHour < HOURS_A_DAY; fromHour = spells[spells.length - 1].toHour) {
    const { roll, byte } = draw(daily ? `${zone}|${date}` : `${zone}|${date}|${spells.length}`);
    let total = 0;
    const state = weather.states.find(({ weights }) => (total += weights[season]) > roll);
    if (!state) throw new RangeError(`the weights of ${season} add up to ${total}`);
    const [least, most] = state.hours;
    const hours = daily ? HOURS_A_DAY : least + (byte % (most - least + 1));
    spells.push({ fromHour, toHour: Math.min(fromHour + hours, HOURS_A_DAY), state });
  }
  const [{ state }] = spells.filter(({ toHour }) => toHour > NOON);
  return { date, season, state, spells, cloudDegrees: cloudDegrees(zone, date) };
}

/** @param {State} before @param {State} state @param {number} fade @returns {Conditions} */
export function weatherBetween(before, state, fade) {
  const [from, to] = [before, state].map(({ overlay, intensity }) => rgba(overlay, intensity));
  return {
    state,
    before,
    fade,
    factor: mix(before.factor, state.factor, fade),
    overlay: mixWashes(from, to, fade),
    cover: mixWashes(rgba(before.cover), rgba(state.cover), fade),
    cloudOpacity: mix(before.cloud_opacity, state.cloud_opacity, fade),
  };
}

/** @param {Town} town @param {string} zone @param {number} instant */
export function weatherAt(town, zone, instant) {
  const clock = readClock(town.light, zone, instant);
  const begun = changes(town, zone, clock).filter(([start]) => start <= clock.instant);
  const [[, before], [start, state]] = begun.slice(-2);
  return weatherBetween(before, state, fadeAfter((clock.instant - start) / clock.pace, town.weather.fade_seconds));
}

/** When each spell of the clock's day begins, after those of the day before.
 * @param {Town} town @param {string} zone @param {Reading} clock @returns {[number, State][]} */
export function changes(town, zone, clock) {
  /** A spell that daylight saving skips gives way to the next. @type {Map<number, State>} */
  const starts = new Map();
  for (const on of [addDays(clock.date, -1), clock.date]) {
    for (const { fromHour, state } of forecastFor(town, zone, on).spells) {
      starts.set(instantOf(clock.zone, on, fromHour * 60), state);
    }
  }
  const [[first, state]] = starts;
  return [[first - 1, state], ...starts]; // the zone may skip a whole date
}

/** @param {string} text */
function draw(text) {
  const [first, second] = sha256(text);
  return { roll: first % TOTAL_WEIGHT, byte: second >>> 24 };
}
