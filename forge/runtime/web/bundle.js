/** Loads a bundle: town.json and the images that it names. */

/** @import { Bundle, Picture, Town } from "./types.js" */

const NEWEST_FORMAT = 2;

/**
 * @param {string | URL} url Where town.json is. Its images are looked for beside it.
 * @param {RequestInit} [options] Passed to every `fetch`.
 * @returns {Promise<Bundle>}
 */
export async function loadBundle(url, options) {
  const response = await fetchOk(url, options);
  /** @type {Town} */
  const town = await response.json().catch(() => undefined);
  if (typeof town?.format !== "number") throw new Error(`${url} is not a town.json that forge built`);
  if (town.format > NEWEST_FORMAT) throw new Error(`${url} has format ${town.format}: upgrade forge.js`);
  const users = [town.atlas, ...Object.values(town.sprites), town.sun, town.lamplight, town.wet];
  const names = new Set([...users.flatMap((user) => user?.image ?? []), ...Object.values(twinsOf(town))]);
  for (const page of town.atlas.pages ?? []) names.add(page);
  for (const others of Object.values(town.seasons ?? {})) for (const name of Object.values(others)) names.add(name);
  const images = [...names].map(async (name) => {
    const address = new URL(name.split("/").map(encodeURIComponent).join("/"), response.url);
    return /** @type {const} */ ([name, await decode(await fetchOk(address, options))]);
  });
  return { town, images: Object.fromEntries(await Promise.all(images)) };
}

/** The one way in which a game gets a map. @param {Bundle} bundle @param {string} name */
export async function loadMap({ town }, name) {
  return mapNamed(town, name);
}

/** @param {Town} town */
export function mapNames({ maps }) {
  return Object.keys(maps);
}

/** @type {WeakMap<Bundle, Map<string, Bundle>>} */
const seasonsOf = new WeakMap();

/** The bundle with a season's images under the names of summer's, twins and light tiles too.
 * @param {Bundle} bundle @param {string} season @returns {Bundle} */
export function inSeason(bundle, season) {
  const { town } = bundle;
  const others = town.seasons?.[season];
  if (!others) return bundle;
  const known = seasonsOf.get(bundle) ?? new Map();
  if (!known.has(season)) {
    const [images, twins] = [{ ...bundle.images }, twinsOf(town)];
    for (const [name, other] of Object.entries(others)) {
      images[name] = bundle.images[other];
      if (twins[name]) images[twins[name]] = bundle.images[twins[other]];
    }
    seasonsOf.set(bundle, known.set(season, { town, images }));
  }
  return known.get(season);
}

/** For each atlas image of every season, the one with every colour one step down. @param {Town} town */
export function twinsOf({ sun, wet }) {
  return (sun ?? wet)?.shaded ?? {};
}

/** The atlas image that holds a tile. @param {Town} town @param {number} id */
export function pageOf(town, id) {
  return town.atlas.pages?.[town.tiles[id].page ?? 0] ?? town.atlas.image;
}

/** @param {Town} town @param {string} name */
export function mapNamed({ maps }, name) {
  if (!Object.hasOwn(maps, name)) throw new RangeError(`there is no map called '${name}'`);
  return maps[name];
}

/** @param {string | URL} url @param {RequestInit} [options] */
async function fetchOk(url, options) {
  const response = await fetch(url, options).catch((cause) => {
    throw cause instanceof TypeError ? new TypeError(`cannot load ${url}: ${cause.message}`, { cause }) : cause;
  });
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return response;
}

/** @param {Response} response @returns {Promise<Picture>} */
async function decode(response) {
  const bitmap = await createImageBitmap(await response.blob(), { colorSpaceConversion: "none" }).catch((cause) => {
    throw new Error(`${response.url} is not an image`, { cause });
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`cannot decode ${response.url}`);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
