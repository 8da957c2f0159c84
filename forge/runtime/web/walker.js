/** Someone who walks from cell to cell, stops at what blocks, and goes through doors. */

import { pixelsOf, touching } from "./areas.js";
import { mapNamed } from "./bundle.js";

/** @import { Cell, Place, Town } from "./types.js" */

/** @typedef {"north" | "east" | "south" | "west"} Facing */

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export class Walker {
  /** @type {Facing} */
  facing = "south";
  /** How far it still is from `cell`, in pixels. */
  #behind = 0;

  /** @param {Town} town @param {string} map @param {Cell} [cell] By default the map's arrival. */
  constructor(town, map, cell) {
    this.town = town;
    this.map = map;
    /** Where it stands, or is stepping to. */
    this.cell = standingPlace(mapNamed(town, map), cell);
  }

  get moving() {
    return this.#behind > 0;
  }

  get animation() {
    return `${this.moving ? "walk" : "idle"}-${this.facing}`;
  }

  /** The middle of its feet, in pixels of the map. */
  get x() {
    const side = this.town.tile_size;
    return this.cell[0] * side + (side >> 1) - Math.round(STEPS[this.facing][0] * this.#behind);
  }

  get y() {
    const side = this.town.tile_size;
    return (this.cell[1] + 1) * side - (side >> 3) - Math.round(STEPS[this.facing][1] * this.#behind);
  }

  /**
   * A step that has begun is finished first.
   * @param {number} seconds Since the last call.
   * @param {Facing} [wanted] The way to walk, if any.
   */
  advance(seconds, wanted) {
    let distance = seconds * this.town.air.walker.speed_px;
    while (distance > 0) {
      if (!this.moving && !(wanted && this.#beginStep(wanted))) return;
      const covered = Math.min(distance, this.#behind);
      distance -= covered;
      this.#behind -= covered;
      if (!this.moving && this.#passDoor()) return;
    }
  }

  /** @param {Facing} way */
  #beginStep(way) {
    this.facing = way;
    const next = this.cell.map((at, axis) => at + STEPS[way][axis]);
    if (!isOpen(this.town.maps[this.map], next)) return false;
    this.cell = next;
    this.#behind = this.town.tile_size;
    return true;
  }

  #passDoor() {
    const door = doorAt(this.town, this.map, this.cell);
    // A door whose map is gone leads nowhere. `forge check` reports it.
    if (door?.to === undefined || !Object.hasOwn(this.town.maps, door.to)) return false;
    this.map = door.to;
    this.cell = standingPlace(this.town.maps[door.to], door.arrive);
    return true;
  }
}

/** @param {Place} place @param {Cell} cell */
export function isOpen({ blocked }, [x, y]) {
  return blocked[y]?.[x] === "0";
}

/** @param {Town} town @param {string} map @param {Cell} cell */
export function doorAt({ maps, tile_size: side }, map, cell) {
  return touching(maps[map].doors, ({ at }) => pixelsOf(at, side), pixelsOf(cell, side)).at(0);
}

/** The open cell nearest to the wanted one, which an edit may have blocked or cut off.
 * @param {Place} place @param {Cell} [cell] */
export function standingPlace(place, cell) {
  const wanted = cell ?? place.arrival ?? place.size.map((side) => side >> 1);
  if (isOpen(place, wanted)) return wanted;
  let best = { cell: [0, 0], distance: Infinity };
  place.blocked.forEach((row, y) => {
    for (const x of [row.lastIndexOf("0", wanted[0]), row.indexOf("0", wanted[0])]) {
      const distance = Math.hypot(x - wanted[0], y - wanted[1]);
      if (x >= 0 && distance < best.distance) best = { cell: [x, y], distance };
    }
  });
  return best.cell;
}
