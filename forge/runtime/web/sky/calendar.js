/** A game's own calendar and pace. Its days are counted as dates from 1970-01-01, on UTC's clock. */

import { addDays, instantOf, localDate } from "./clock.js";
import { modulo, sum } from "./numbers.js";

/** @import { Light, Town } from "../types.js" */

/**
 * @typedef {object} Reading The town's clock at an instant.
 * @property {string} zone Whose wall clock it is.
 * @property {number} instant In the town's own seconds.
 * @property {number} pace How many of those pass in a real one.
 * @property {string} date
 */

export const MINUTES_A_DAY = 1440;
const DAY_SECONDS = 86400;
const FIRST_DAY = "1970-01-01";
const MOST_DAYS = 2_000_000; // then the count starts again, so that no date passes the year 9999
const GREGORIAN_CYCLE_DAYS = 146_097;
const SEASONS = ["spring", "summer", "autumn", "winter"];

/** @param {Light} light @param {string} zone @param {number} instant @returns {Reading} */
export function readClock({ calendar }, zone, instant) {
  if (!calendar) return { zone, instant, pace: 1, date: localDate(zone, instant) };
  const year = sum(calendar.season_days) || GREGORIAN_CYCLE_DAYS;
  const cycle = Math.floor(MOST_DAYS / year) * year * DAY_SECONDS;
  const rest = ((instant * DAY_SECONDS) / calendar.day_seconds) % cycle;
  const own = rest < 0 ? rest + cycle : rest;
  return { zone: "UTC", instant: own, pace: DAY_SECONDS / calendar.day_seconds, date: localDate("UTC", own) };
}

/** The instant at which the town's clock reads `minute` after 00:00 on `date`.
 * @param {Town} town @param {string} zone @param {string} date */
export function instantIn({ light: { calendar } }, zone, date, minute = 0) {
  if (!calendar) return instantOf(zone, date, Math.floor(minute)) + (minute % 1) * 60;
  // A hair late, or rounding could leave it in the minute before.
  return (dayNumber(date) + minute / MINUTES_A_DAY + 1e-8) * calendar.day_seconds;
}

/** A date's year, season and day of the season, from 1. Null if the seasons go by the months.
 * @param {{light: Light}} town @param {string} date */
export function gameDate({ light: { calendar } }, date) {
  const lengths = calendar?.season_days;
  if (!lengths?.length) return null;
  const [days, year] = [dayNumber(date), sum(lengths)];
  const left = modulo(days, year);
  const number = [1, 2, 3].filter((end) => left >= sum(lengths.slice(0, end))).length;
  return { year: Math.floor(days / year) + 1, season: SEASONS[number], day: left - sum(lengths.slice(0, number)) + 1 };
}

/** @param {Light} light @param {string} date */
export function seasonOf(light, date) {
  const [named, month] = [gameDate({ light }, date), Number(date.slice(5, 7))];
  const season = light.seasons.find(({ name, months }) => (named ? name === named.season : months.includes(month)));
  if (!season || Number.isNaN(named?.day)) throw new RangeError(`'${date}' is not a date of the form yyyy-mm-dd`);
  return season;
}

/** A fixed day in the middle of a season. Null if it has no days. @param {Town} town @param {string} name */
export function seasonDate({ light }, name) {
  const [lengths, number] = [light.calendar?.season_days, SEASONS.indexOf(name)];
  if (number < 0) throw new RangeError(`there is no season called '${name}'`);
  if (lengths?.length) {
    return lengths[number] ? addDays(FIRST_DAY, sum(lengths.slice(0, number)) + (lengths[number] >> 1)) : null;
  }
  const months = light.seasons.find((season) => season.name === name)?.months ?? [];
  return months.length ? `2027-${String(months[months.length >> 1]).padStart(2, "0")}-15` : null;
}

/** @param {string} date */
function dayNumber(date) {
  return Date.parse(date) / 1000 / DAY_SECONDS;
}
