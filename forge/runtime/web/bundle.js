/** Loads a bundle: town.json and the images that it names. */

/** @import { Bundle, Picture, Place, Town } from "./types.js" */

const NEWEST_FORMAT = 2;

/** @type {WeakMap<Town, {url: string, options?: RequestInit, loading: Map<string, Promise<Place>>}>} */
const origins = new WeakMap();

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
  const lights = town.map_files ? [] : [town.sun, town.lamplight, town.wet];
  const users = [town.atlas, ...Object.values(town.sprites), ...lights];
  const names = new Set([...users.flatMap((user) => user?.image ?? []), ...Object.values(twinsOf(town))]);
  for (const page of town.atlas.pages ?? []) names.add(page);
  for (const others of Object.values(town.seasons ?? {})) for (const name of Object.values(others)) names.add(name);
  origins.set(town, { url: response.url, options, loading: new Map() });
  return { town, images: await loadImages([...names], response.url, options) };
}

/** The one way in which a game gets a map. One that has its own file is fetched once, into `town.maps`.
 * @param {Bundle} bundle @param {string} name @returns {Promise<Place>} */
export async function loadMap({ town, images }, name) {
  const [origin, files] = [origins.get(town), town.map_files ?? {}];
  if (!origin || !Object.hasOwn(files, name)) return mapNamed(town, name);
  const { url, options, loading } = origin;
  const load = async () => {
    const address = beside(url, files[name]);
    const place = await (await fetchOk(address, options)).json().catch(() => undefined);
    if (place?.name !== name) throw new Error(`${address} is not the map '${name}' that forge built`);
    const own = [place.images ?? {}, ...Object.values(place.seasons ?? {})].flatMap(Object.values);
    Object.assign(images, await loadImages(own, url, options));
    town.maps = { ...town.maps, [name]: place };
    return place;
  };
  const promise = loading.get(name) ?? load();
  loading.set(name, promise);
  promise.catch(() => loading.delete(name)); // so that the game may try again
  return promise;
}

/** Loaded or not. @param {Town} town */
export function mapNames({ maps, map_files }) {
  return Object.keys(map_files ?? maps);
}

/** Where the loaded maps' own files are. An edit to a map changes its file alone. @param {Town} town */
export function loadedMapUrls(town) {
  const [origin, files] = [origins.get(town), town.map_files];
  return origin && files ? Object.keys(town.maps).map((name) => beside(origin.url, files[name])) : [];
}

/** @type {WeakMap<Place, Map<string, Bundle>>} */
const seasonsOfMap = new WeakMap();

/** As `inSeason`, and with a map's own light images under the names that the town gives them.
 * @param {Bundle} bundle @param {Place} place @param {string} season @returns {Bundle} */
export function onMap(bundle, place, season) {
  if (!place.images) return inSeason(bundle, season);
  const known = seasonsOfMap.get(place) ?? new Map();
  if (!known.has(season)) {
    const images = { ...inSeason(bundle, season).images };
    const files = { ...place.images, ...place.seasons?.[season] };
    for (const [name, file] of Object.entries(files)) images[name] = bundle.images[file];
    seasonsOfMap.set(place, known.set(season, { town: bundle.town, images }));
  }
  return known.get(season);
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
export function mapNamed({ maps, map_files = {} }, name) {
  if (Object.hasOwn(maps, name)) return maps[name];
  if (Object.hasOwn(map_files, name)) throw new RangeError(`the map '${name}' is not loaded: await loadMap() first`);
  throw new RangeError(`there is no map called '${name}'`);
}

/** @param {string} townUrl @param {string} path As the bundle spells it. */
function beside(townUrl, path) {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), townUrl);
}

/** @param {string[]} names @param {string} townUrl @param {RequestInit} [options] */
async function loadImages(names, townUrl, options) {
  const load = async (/** @type {string} */ name) =>
    /** @type {const} */ ([name, await decode(await fetchOk(beside(townUrl, name), options))]);
  return Object.fromEntries(await Promise.all(names.map(load)));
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
