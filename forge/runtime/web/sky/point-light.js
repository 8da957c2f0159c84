/** The light tiles of a cell, and the light at one pixel of a map, for whatever stands there. */

import { mapNamed, onMap } from "../bundle.js";
import { mapLightAt } from "./map-light.js";
import { mix } from "./numbers.js";

/** @import { Bundle, Flicker, Picture, Place, Rgb } from "../types.js" */
/** @import { MapLight } from "./map-light.js" */
/** @import { Sky } from "./moment.js" */

/**
 * @typedef {object} PointLight
 * @property {Rgb} walker What to multiply a sprite by. Lamplight can take it above 1.
 * @property {number} sun The share in the sun's shadow or, in a room, in a patch of sun.
 * @property {number} lamp How much of the light is lamplight.
 */

/** @type {WeakMap<Place, Map<number, Flicker>>} */
const flickerByCell = new WeakMap();

/** `x` and `y` are in pixels of the map. Beyond its edge there is no shadow and no lamp.
 * @param {Bundle} bundle @param {string} mapName @param {Sky} sky @param {number} x @param {number} y */
export function lightAtPoint(bundle, mapName, sky, x, y, reduceMotion = false) {
  const light = mapLightAt(bundle.town, mapName, sky, reduceMotion);
  const place = mapNamed(bundle.town, mapName);
  return pointLight(onMap(bundle, place, sky.light.season.name), place, light, Math.floor(x), Math.floor(y));
}

/** @param {Bundle} bundle @param {Place} place @param {MapLight} light @param {number} x @param {number} y
 * @returns {PointLight} */
export function pointLight({ town, images }, place, light, x, y) {
  const side = town.tile_size;
  const column = Math.floor(x / side);
  let row = Math.floor(y / side);
  let [walker, share, lamp] = [light.walker, 0, 0];
  if (!(column >= 0 && column < place.size[0] && row >= 0 && row < place.size[1])) return { walker, sun: share, lamp };
  // Behind a building the light tiles hold its roof's light, so take the ground's beyond it.
  const roofs = place.layers.filter(({ parts, role }) => parts && role === "overhead");
  while (row && roofs.some(({ rows }) => rows[row][column])) y = --row * side;

  const pixel = (/** @type {string} */ name, /** @type {number} */ tile) => {
    const { data, width } = images[name];
    const [left, top] = lightTileCorner(images[name], tile, side);
    const at = 4 * ((top + (y % side)) * width + left + (x % side));
    return data[at + 3] ? [...data.subarray(at, at + 3)].map((level) => level / 255) : null;
  };
  const { sun, lamps } = light;
  if (town.sun && sun) {
    for (const [phase, weight] of sun.shares) {
      if (pixel(town.sun.image, place.sun?.[phase][row][column] ?? 0)) share += weight;
    }
    walker = walker.map((level, i) => mix(level, sun.walker[i], share));
  }
  if (town.lamplight && lamps) {
    const colour = pixel(town.lamplight.image, lampTile(place, lamps, column, row)) ?? [0, 0, 0];
    lamp = Math.max(...colour) * lamps.strength;
    walker = walker.map((level, i) => level * (1 - lamp) + colour[i] * (lamps.brightness * lamps.strength));
  }
  return { walker, sun: share, lamp };
}

/** @param {Picture} image @param {number} tile @param {number} side */
export function lightTileCorner({ width }, tile, side) {
  const columns = Math.floor(width / side);
  return [(tile % columns) * side, Math.floor(tile / columns) * side];
}

/** @param {Place} place @param {import("./map-light.js").Lamps} lamps @param {number} column @param {number} row */
export function lampTile(place, { hours, low }, column, row) {
  const steady = place.lamplight?.[hours]?.[row][column] ?? 0;
  if (!low || !place.flicker) return steady;
  const [width] = place.size;
  if (!flickerByCell.has(place)) {
    flickerByCell.set(place, new Map(place.flicker.map((cell) => [cell.at[1] * width + cell.at[0], cell])));
  }
  return flickerByCell.get(place)?.get(row * width + column)?.[hours] ?? steady;
}
