/** Every number that lighting one map at one moment takes. A shader needs no others. */

import { mapNamed } from "../bundle.js";
import { MINUTES_A_DAY, lightBetween, phasesIn, presence } from "./daylight.js";
import { placeLight } from "./moment.js";
import { chance, luma, mix, modulo, rgba } from "./numbers.js";

/** @import { Light, LampHours, Phase, Place, Rgb, Rgba, Sun, Town, Variant } from "../types.js" */
/** @import { Sky } from "./moment.js" */

/**
 * @typedef {object} Sunlight What holds where the sun's light tiles are opaque.
 * @property {[string, number][]} shares By phase. A pixel's is the sum over the grids that cover it.
 * @property {Rgb} tint
 * @property {Rgb} walker
 * @property {boolean} shaded Whether the art there comes from the twin atlas.
 */

/**
 * @typedef {object} Lamps
 * @property {number} strength
 * @property {number} brightness
 * @property {LampHours} hours
 * @property {boolean} low Whether the cells of `flicker` show the tiles given there.
 */

/**
 * @typedef {object} Wetting What holds where the wet tiles are opaque, on the layers of the ground.
 * @property {number} damp How much of the art comes from the twin atlas.
 * @property {number} level A puddle shows where its depth is more than 1 less this.
 * @property {Rgb} sky What puddles mirror.
 */

/**
 * @typedef {object} MapLight
 * @property {Rgb} tint
 * @property {Rgb} walker
 * @property {Rgba} veil
 * @property {Variant} panes
 * @property {[Variant, number][]} lit The lit overlays' opacities, in drawing order.
 * @property {boolean} pools
 * @property {string[]} goneOut Lit cells whose `goes_out` is one of these are not drawn.
 * @property {Sunlight | null} sun
 * @property {Lamps | null} lamps
 * @property {Wetting | null} wet
 */

const WHITE = [1, 1, 1];
const HOLD = 4; // lamps go out over the last quarter of a fade
export const DARKNESS_GAIN = 2.5; // full strength from a luma of 0.6 down, so that dusk keeps its long shadows
const FLICKER_SECONDS = 0.25; // so at most two dips a second
const LOW_SHARE = 0.4;
const DAMP_GAIN = 1.5; // the ground is as dark as it gets before the puddles are full

/** @param {Town} town @param {string} mapName @param {Sky} sky @returns {MapLight} */
export function mapLightAt(town, mapName, sky, reduceMotion = false) {
  const place = mapNamed(town, mapName);
  const here = skyOver(town, place, sky);
  const { before, phase, fade, walker, veil } = here.light;
  const tint = placeLight(here, place.outdoors);
  /** @type {MapLight} */
  const light = {
    tint,
    walker,
    veil,
    panes: sky.light.phase.variant,
    lit: phase.variant === "day" ? [] : [[phase.variant, 1]],
    pools: phase.lamps,
    goneOut: [],
    sun: town.sun && !place.light ? sunlight(town, town.sun, place, sky) : null,
    lamps: null,
    wet: wetting(town, place, here),
  };
  if (!town.lamplight) return light;
  const { brightness, bedtime_minute: bedtime } = town.lamplight;
  const late = typeof bedtime === "number" && !place.light && isPast(bedtime, town.light, sky);
  const darkness = place.outdoors ? Math.min(DARKNESS_GAIN * (1 - luma(tint)), 1) : 1;
  const strength = held(before.lamps, phase.lamps, fade) * darkness;
  const hours = late && place.lamplight?.night ? "night" : "evening";
  const low = !reduceMotion && chance(Math.floor(sky.seconds / FLICKER_SECONDS + 0.001)) < LOW_SHARE;
  /** @type {MapLight["lit"]} */
  const lit = [...new Set([before.variant, phase.variant])].map((variant) => [
    variant,
    held(before.variant === variant, phase.variant === variant, fade),
  ]);
  return {
    ...light,
    lit: lit.filter(([variant, share]) => share && variant !== "day"),
    pools: false,
    goneOut: late ? ["always", "bedtime"] : ["always"],
    lamps: strength > 1e-9 && place.lamplight?.[hours] ? { strength, brightness, hours, low } : null,
  };
}

/** The sky as a map has it, which differs if it has a light of its own.
 * @param {Town} town @param {Place} place @param {Sky} sky @returns {Sky} */
export function skyOver(town, { light: own }, sky) {
  if (!own) return sky;
  return { ...sky, light: lightBetween(town.light, own, own, 1, { ...sky.light.season, cast: WHITE }) };
}

/** @param {Town} town @param {Sun} sun @param {Place} place @param {Sky} sky @returns {Sunlight | null} */
function sunlight(town, sun, { outdoors, sun: grids = {} }, sky) {
  const { light, weather } = sky;
  const [was, now] = [weather.before, weather.state].map(({ name }) =>
    Object.hasOwn(sun.weather, name) ? sun.weather[name] : 1,
  );
  /** @type {Sunlight["shares"]} */
  const shares = [];
  for (const name of new Set([light.before.name, light.phase.name])) {
    const share = mix(was, now, weather.fade) * presence(light, [name]);
    if (share && Object.hasOwn(grids, name)) shares.push([name, share]);
  }
  if (!shares.length) return null;

  const underMask = (/** @type {Phase} */ phase) =>
    Object.hasOwn(sun.phases, phase.name)
      ? { ...phase, tint: sun.phases[phase.name][outdoors ? "shade" : "patch"] }
      : phase;
  const masked = lightBetween(town.light, underMask(light.before), underMask(light.phase), light.fade, light.season);
  // A walker has no twin, so it is darkened as a colour on no ramp is.
  const step = outdoors ? rgba({ colour: town.shadows.off_ramp, alpha: 1 }) : WHITE;
  const walker = masked.walker.map((level, i) => level * step[i]);
  return { shares, tint: placeLight({ ...sky, light: masked }, outdoors), walker, shaded: outdoors };
}

/** @param {Town} town @param {Place} place @param {Sky} sky @returns {Wetting | null} */
function wetting({ wet }, place, { light, wetness: level }) {
  if (!(wet && level && place.wet && wet.seasons.includes(light.season.name))) return null;
  return { damp: Math.min(DAMP_GAIN * level, 1), level, sky: wet.sky };
}

/** Comes on with the fade, and stays on until the fade out is nearly over.
 * @param {boolean} before @param {boolean} now @param {number} fade */
function held(before, now, fade) {
  if (now) return before ? 1 : fade;
  return before ? Math.min(HOLD * (1 - fade), 1) : 0;
}

/** Whether bedtime has come since the lamps were last lit.
 * @param {number} bedtime @param {Light} light @param {Sky} sky */
function isPast(bedtime, light, { minute, light: { season } }) {
  if (minute === undefined) return false;
  const phases = phasesIn(light, season);
  const since = (/** @type {number} */ then) => modulo(minute - then, MINUTES_A_DAY);
  const lit = phases.filter(({ lamps }, n) => lamps && !phases.at(n - 1)?.lamps);
  return since(bedtime) <= Math.min(...(lit.length ? lit : [phases[0]]).map((phase) => since(phase.from_minute)));
}
