/** What the server, or a static copy, knows of one build: findings and recipe lines. */

import { fetchJson } from "./feed.js";
import { recipeName } from "./survey.js";

/** @import { Bundle, Cell } from "../web/types.js" */
/** @import { Diagnostic, Origin } from "./feed.js" */

/**
 * @typedef {Origin & {x: number, y: number, building: string | null}} RowOrigin
 * @typedef {{diagnostic: Diagnostic, map: string | null, cells: Cell[]}} Finding
 * @typedef {{sort: string | null, home: Cell, building: string | null, cells: Cell[], origin: Origin | null}} Thing
 */

const ROWS_A_FILE = 64; // as in origins.py

/** Each note is fetched when first wanted, and is undefined until it arrives. */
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
    const [origins, name] = [this.#get("origins/tiles") ?? {}, recipeName(tileName)];
    return Object.hasOwn(origins, name) ? origins[name] : undefined;
  }

  /** @param {string} map @param {Cell} cell @param {string | null} building @returns {Origin | undefined} */
  cellOrigin(map, [x, y], building) {
    /** @type {RowOrigin[] | undefined} */
    const rows = this.#get(`origins/${this.#rowsName(map, y)}`);
    const row = rows?.find((row) => row.y === y && row.building === building);
    return row && { ...row, column: row.column && row.column + x - row.x };
  }

  /** The building, prop or wide tile that is seen on a cell. @param {string} map @param {Cell} cell */
  thingAt(map, [x, y]) {
    /** @type {Thing[] | undefined} */
    const things = this.#get(`origins/things-${this.#rowsName(map, y)}`);
    return things?.find(({ cells }) => cells.some((cell) => cell[0] === x && cell[1] === y));
  }

  /** @param {string} map @param {number} y */
  #rowsName(map, y) {
    return `${this.#mapNames.indexOf(map)}-${y - (y % ROWS_A_FILE)}`;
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
