/** The phase, its fade and the season's cast. */

import { MINUTES_A_DAY, readClock, seasonOf } from "./calendar.js";
import { addDays, instantOf } from "./clock.js";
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

export { MINUTES_A_DAY, seasonOf };

/** The phases, with the times at which they begin in a season. @param {Light} light @param {Season} season */
export function phasesIn({ phases }, { from_minutes: moved = {} }) {
  return phases.map((phase) => (Object.hasOwn(moved, phase.name) ? { ...phase, from_minute: moved[phase.name] } : phase));
}

/** The light on a day of 24 hours, with no zone.
 * @param {Light} light @param {number} minute @param {Season} season */
export function lightAtMinute(light, minute, season) {
  const elapsed = phasesIn(light, season).map((phase) => modulo(minute - phase.from_minute, MINUTES_A_DAY));
  const least = Math.min(...elapsed);
  return afterBoundary(light, elapsed.indexOf(least), least, season);
}

/** @param {Light} light @param {string} zone @param {number} instant */
export function lightAt(light, zone, instant) {
  const clock = readClock(light, zone, instant);
  const begun = boundaries(light, clock.zone, clock.date).filter(({ start }) => start <= clock.instant);
  const { start, index } = begun[begun.length - 1];
  return afterBoundary(light, index, (clock.instant - start) / 60, seasonOf(light, clock.date));
}

/** Each phase that begins on `date` or the day before, in order.
 * @param {Light} light @param {string} zone @param {string} date */
export function boundaries(light, zone, date) {
  return [addDays(date, -1), date].flatMap((on) =>
    phasesIn(light, seasonOf(light, on)).map((phase, index) => ({ start: instantOf(zone, on, phase.from_minute), index })),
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
  const phases = phasesIn(light, season);
  const [before, phase] = [index - 1, index].map((at) => phases[modulo(at, phases.length)]);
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
