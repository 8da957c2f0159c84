/** Fades, frames and chance, with the same results as forge.sky. */

/** @import { Rgb, Rgba, Wash } from "../types.js" */

export const TICKS_PER_SECOND = 60;
export const TURN = 2 * Math.PI;
export const NO_WASH = [0, 0, 0, 0];

/** Never negative, unlike `%`. @param {number} value @param {number} size */
export function modulo(value, size) {
  const rest = value % size;
  return rest < 0 ? rest + size : rest + 0;
}

/** @param {number} value */
export const whole = (value) => Math.floor(value + 0.5);

/** @param {number} degrees */
export const radians = (degrees) => degrees * (Math.PI / 180);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number} start @param {number} end @param {number} share */
export const mix = (start, end, share) => (share >= 1 ? end : start + (end - start) * share);

/** @param {Rgb} colour */
export const luma = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue;

/** @param {number} elapsed @param {number} length */
export const fadeAfter = (elapsed, length) => (elapsed >= length ? 1 : elapsed / length);

/** @param {Wash | null} wash @returns {Rgba} */
export function rgba(wash, intensity = 1) {
  if (!wash) return NO_WASH;
  const colour = [0, 2, 4].map((at) => parseInt(wash.colour.slice(at, at + 2), 16) / 255);
  return [...colour, Math.min(wash.alpha * intensity, 1)];
}

/**
 * Colours count by their alpha, so the picture beneath moves in a straight line.
 * @param {Rgba} start @param {Rgba} end @param {number} share
 */
export function mixWashes(start, end, share) {
  const alpha = mix(start[3], end[3], share);
  if (!alpha) return NO_WASH;
  return [...[0, 1, 2].map((i) => mix(start[i], end[i], (end[3] * share) / alpha)), alpha];
}

/** The place in an animation that lasts `totalTicks`. @param {number} seconds @param {number} totalTicks */
export function tickAt(seconds, totalTicks) {
  // An instant holds 1/60 s only roughly.
  return modulo(Math.floor(seconds * TICKS_PER_SECOND + 0.001), totalTicks);
}

/** The frame that shows at `tick`, or -1 after the last. @param {number[]} ticks @param {number} tick */
export function frameAt(ticks, tick) {
  let end = 0;
  return ticks.findIndex((length) => tick < (end += length));
}

/** @param {number[]} ticks @param {number} seconds */
export const loopedFrame = (ticks, seconds) => frameAt(ticks, tickAt(seconds, sum(ticks)));

/** @param {...number} words */
export function hash32(...words) {
  let state = 0x9e3779b9;
  for (const word of words) {
    state = (state + word) | 0;
    state = Math.imul(state ^ (state >>> 16), 0x7feb352d);
    state = Math.imul(state ^ (state >>> 15), 0x846ca68b);
    state ^= state >>> 16;
  }
  return state >>> 0;
}

/** From 0 up to, but not including, 1. @param {...number} words */
export const chance = (...words) => hash32(...words) / 2 ** 32;
