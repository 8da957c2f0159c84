/** What the server, or a static copy, tells the page: builds, errors, findings and recipe lines. */

import { loadBundle } from "../web/forge.js";

/** @import { Bundle, Cell } from "../web/types.js" */

/**
 * @typedef {{file: string, line: number, column: number}} Origin
 * @typedef {Origin & {x: number, y: number, building: string | null}} RowOrigin
 * @typedef {Origin & {source_line: string}} Position
 * @typedef {{diagnostic: Diagnostic, map: string | null, cells: Cell[]}} Finding
 */

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning"} severity
 * @property {string} rule
 * @property {string} message
 * @property {Position | null} position
 * @property {string | null} hint
 * @property {{message: string, position: Position | null}[]} notes
 */

/**
 * @typedef {object} Status
 * @property {string} project
 * @property {boolean} live
 * @property {string | null} build
 * @property {number} build_ms
 * @property {Diagnostic[]} errors
 * @property {number} error_count
 */

const ROWS_A_FILE = 64; // as in origins.py
const FRESH = /** @type {const} */ ({ cache: "no-cache" });

/**
 * @param {object} listener
 * @param {(status: Status) => void} listener.onStatus
 * @param {(bundle: Bundle) => void} listener.onBundle
 * @param {(why: unknown) => void} listener.onLost
 */
export async function follow({ onStatus, onBundle, onLost }) {
  /** @type {Status} */
  let latest;
  /** @type {string | null} */
  let loaded = null;
  let queue = Promise.resolve();

  async function catchUp() {
    const status = latest;
    if (status.build && status.build !== loaded) {
      const bundle = await loadBundle("town.json", FRESH);
      // Its files may be of two builds, and the newer one is next in the queue.
      if (latest.build !== status.build && loaded) return;
      onBundle(bundle);
      loaded = status.build;
    }
    onStatus(status);
  }

  /** @param {Status} status */
  function receive(status) {
    latest = status;
    return (queue = queue.then(catchUp).catch(onLost));
  }

  /** @type {Status} */
  const first = await fetchJson("forge/status.json");
  await receive(first);
  if (!first.live) return;

  /** @type {EventSource | undefined} */
  let events;
  // A browser allows a host six connections, so tabs out of sight give theirs up.
  function listenIfVisible() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("forge/events");
    events.onmessage = (event) => receive(JSON.parse(event.data));
    events.onerror = () => onLost(null);
  }
  document.addEventListener("visibilitychange", listenIfVisible);
  listenIfVisible();
}

/** The notes on one build. Each is fetched when first wanted, and is undefined until it arrives. */
export class Notes {
  /** @type {Map<string, any>} */
  #files = new Map();
  #mapNames;
  #onArrival;

  /** @param {Bundle} bundle @param {() => void} onArrival */
  constructor({ town }, onArrival) {
    this.#mapNames = Object.keys(town.maps).sort();
    this.#onArrival = onArrival;
  }

  /** @returns {Finding[] | undefined} */
  get findings() {
    return this.#get("findings");
  }

  /** @param {string} tileName @returns {Origin | undefined} */
  tileOrigin(tileName) {
    const [origins, [name]] = [this.#get("origins/tiles") ?? {}, tileName.split(/[+/]/)];
    return Object.hasOwn(origins, name) ? origins[name] : undefined;
  }

  /** @param {string} map @param {Cell} cell @param {string | null} building @returns {Origin | undefined} */
  cellOrigin(map, [x, y], building) {
    /** @type {RowOrigin[] | undefined} */
    const rows = this.#get(`origins/${this.#mapNames.indexOf(map)}-${y - (y % ROWS_A_FILE)}`);
    const row = rows?.find((row) => row.y === y && row.building === building);
    return row && { ...row, column: row.column && row.column + x - row.x };
  }

  /** @param {string} name */
  #get(name) {
    if (!this.#files.has(name)) {
      this.#files.set(name, undefined);
      fetchJson(`forge/${name}.json`).then(
        (content) => {
          this.#files.set(name, content);
          this.#onArrival();
        },
        () => {}, // the server has gone or moved on, which the status shows
      );
    }
    return this.#files.get(name);
  }
}

/** @param {string} path */
async function fetchJson(path) {
  const response = await fetch(path, FRESH);
  if (!response.ok) throw new Error(`cannot load ${path}: status ${response.status}`);
  return response.json();
}
