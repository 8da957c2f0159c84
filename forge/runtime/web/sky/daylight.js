/** The phase, its fade and the season's cast. */

import { addDays, instantOf, localDate } from "./clock.js";
import { fadeAfter, mix, mixWashes, modulo, rgba } from "./numbers.js";

/** @import { Light, Phase, Rgb, Rgba, Season } from "../types.js" */

/**
 * @typedef {object} Daylight
 * @property {Phase} phase
 * @property {Phase} before
 * @property {number} fade From `before` at 0 to `phase` at 1.
 * @property {Season} season
 * @property {Rgb} day
 * @property {Rgb} walker
 * @property {Rgba} veil
 */

export const MINUTES_A_DAY = 1440;

/** @param {Light} light @param {string} date */
export function seasonOf(light, date) {
  const season = light.seasons.find(({ months }) => months.includes(Number(date.slice(5, 7))));
  if (!season) throw new RangeError(`'${date}' is not a date of the form yyyy-mm-dd`);
  return season;
}

/** The light on a day of 24 hours, with no zone.
 * @param {Light} light @param {number} minute @param {Season} season */
export function lightAtMinute(light, minute, season) {
  const elapsed = light.phases.map((phase) => modulo(minute - phase.from_minute, MINUTES_A_DAY));
  const least = Math.min(...elapsed);
  return afterBoundary(light, elapsed.indexOf(least), least, season);
}

/** @param {Light} light @param {string} zone @param {number} instant */
export function lightAt(light, zone, instant) {
  const date = localDate(zone, instant);
  const begun = boundaries(light, zone, date).filter(({ start }) => start <= instant);
  const { start, index } = begun[begun.length - 1];
  return afterBoundary(light, index, (instant - start) / 60, seasonOf(light, date));
}

/** Each phase that begins on `date` or the day before, in order.
 * @param {Light} light @param {string} zone @param {string} date */
export function boundaries(light, zone, date) {
  return [addDays(date, -1), date].flatMap((on) =>
    light.phases.map((phase, index) => ({ start: instantOf(zone, on, phase.from_minute), index })),
  );
}

/** How much shows of something that belongs to `phases`: it fades with the light.
 * @param {Daylight} daylight @param {string[]} phases */
export function presence({ before, phase, fade }, phases) {
  return mix(Number(phases.includes(before.name)), Number(phases.includes(phase.name)), fade);
}

/** @param {Light} light @param {number} index @param {number} minutes @param {Season} season
 * @returns {Daylight} */
function afterBoundary(light, index, minutes, season) {
  const [before, phase] = [index - 1, index].map((at) => light.phases[modulo(at, light.phases.length)]);
  return lightBetween(light, before, phase, fadeAfter(minutes, light.fade_minutes), season);
}

/** @param {Light} light @param {Phase} before @param {Phase} phase @param {number} fade @param {Season} season
 * @returns {Daylight} */
export function lightBetween(light, before, phase, fade, season) {
  const day = season.cast.map((cast, i) => mix(before.tint[i], phase.tint[i], fade) * cast);
  const walker = day.map((level) => mix(1, level, light.walker_share));
  const veil = mixWashes(rgba(before.veil), rgba(phase.veil), fade);
  return { phase, before, fade, season, day, walker, veil };
}
