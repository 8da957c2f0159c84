/** All that the viewer has chosen, and its form in the page's address. */

import { ZOOMS } from "./camera.js";

/** @import { Cell } from "../web/types.js" */
/** @import { Aim } from "./camera.js" */

export const OVERLAYS = ["grid", "band", "rows", "collision", "findings"];

/**
 * A season or weather is kept as it was asked for, even while the town lacks it: a save may bring it back.
 * @typedef {object} Settings
 * @property {string | null} map The session sees to it that the town has this one.
 * @property {boolean} atlas
 * @property {number} minute
 * @property {boolean} playing
 * @property {string | null} season
 * @property {string | null} weather
 * @property {boolean | null} reduceMotion Null follows the system.
 * @property {boolean} still
 * @property {boolean} shadows
 * @property {Set<string>} overlays
 * @property {Cell | null} walker
 * @property {Aim | null} aim
 */

/** Whatever it cannot read takes its default. @param {string} hash @returns {Settings} */
export function readSettings(hash) {
  const given = new URLSearchParams(hash.replace(/^#/, ""));
  const numbers = (/** @type {string} */ key, /** @type {RegExp} */ form) =>
    form.exec(given.get(key) ?? "")?.slice(1).map(Number) ?? null;
  const time = numbers("time", /^([01]?\d|2[0-3]):([0-5]\d)$/) ?? [12, 0];
  const at = numbers("at", /^(\d{1,7}),(\d{1,7})$/);
  const zoom = ZOOMS.find((zoom) => zoom >= Number(given.get("zoom") ?? 2)) ?? 2;
  const motion = given.get("motion");
  return {
    map: given.get("map"),
    atlas: given.get("view") === "atlas",
    minute: time[0] * 60 + time[1],
    playing: false,
    season: given.get("season"),
    weather: given.get("weather"),
    reduceMotion: motion === "reduced" ? true : motion === "full" ? false : null,
    still: given.get("animation") === "off",
    shadows: given.get("shadows") !== "off",
    overlays: new Set(OVERLAYS.filter((name) => given.get("show")?.split(",").includes(name))),
    walker: numbers("walker", /^(\d{1,4}),(\d{1,4})$/),
    aim: at || given.has("zoom") ? { zoom, x: at?.[0] ?? NaN, y: at?.[1] ?? NaN } : null,
  };
}

/** @param {Settings} settings */
export function writeSettings({ aim, ...settings }) {
  const parts = {
    map: settings.map,
    view: settings.atlas && "atlas",
    time: clockText(settings.minute),
    season: settings.season,
    weather: settings.weather,
    motion: settings.reduceMotion !== null && (settings.reduceMotion ? "reduced" : "full"),
    animation: settings.still && "off",
    shadows: !settings.shadows && "off",
    show: OVERLAYS.filter((name) => settings.overlays.has(name)).join(),
    walker: settings.walker?.join(),
    zoom: aim?.zoom,
    at: aim && `${aim.x},${aim.y}`,
  };
  const pairs = Object.entries(parts).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return `#${new URLSearchParams(pairs)}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** @param {number} minute */
export function clockText(minute) {
  return [minute / 60, minute % 60].map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}
