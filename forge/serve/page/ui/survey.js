/** What a map holds at a cell, and which rows of its buildings cast no band. */

import { overlaps, pixelsOf, touching } from "../web/areas.js";

/** @import { Cell, Rect, Town } from "../web/types.js" */

/** @typedef {{cell: Cell, building: string, why: string}} BlockedRow `cell` is east of the row. */

export class Survey {
  #side;
  #buildings;

  /** @param {Town} town @param {string} name */
  constructor(town, name) {
    this.town = town;
    this.name = name;
    this.map = town.maps[name];
    this.#side = town.tile_size;
    this.#buildings = Object.entries(this.map.buildings).map(([name, building]) => {
      const plan = building.plan.map((row) => [...row]);
      return { ...building, name, plan, cells: [...building.at, plan[0].length, plan.length] };
    });
    const rows = this.#buildings.flatMap(({ plan }) => plan.filter((row) => row.some(isPart)));
    this.blockedRowCount = rows.length - this.map.shadows.length;
  }

  /** @param {Cell} cell */
  holds(cell) {
    return overlaps([...cell, 1, 1], [0, 0, ...this.map.size]);
  }

  /** From the bottom up. @param {Cell} cell */
  tilesAt([x, y]) {
    return this.map.layers
      .filter(({ rows }) => rows[y][x])
      .map(({ name, rows }) => ({ layer: name, id: rows[y][x], tile: this.town.tiles[rows[y][x]] }));
  }

  /** The top tile's, except that decor on anything but ground leaves it as it was. @param {Cell} cell */
  kindAt(cell) {
    let found = "";
    for (const { tile } of this.tilesAt(cell)) {
      if (tile.kind && (tile.kind !== "decor" || !found || found === "ground")) found = tile.kind;
    }
    return found || "empty";
  }

  /** @param {Cell} cell */
  buildingAt([x, y]) {
    const near = this.#buildingsIn(pixelsOf([x, y], this.#side));
    return near.find(({ at, plan }) => isPart(plan[y - at[1]][x - at[0]]))?.name ?? null;
  }

  /** @template {{at: Cell}} Item @param {Item[]} items @param {Rect} area In pixels. */
  within(items, area) {
    return touching(items, ({ at }) => pixelsOf(at, this.#side), area);
  }

  /** @template {{at: Cell}} Item @param {Item[]} items @param {Cell} cell */
  at(items, cell) {
    return this.within(items, pixelsOf(cell, this.#side));
  }

  /** Those of the buildings that touch an area, or end just west of it.
   * @param {Rect} area In pixels. @returns {BlockedRow[]} */
  blockedRows([left, top, width, height]) {
    const buildings = this.#buildingsIn([left - this.#side, top, width + this.#side, height]);
    return buildings.flatMap(({ name, at, plan, band }) =>
      plan.flatMap((row, y) => {
        const cell = [at[0] + row.findLastIndex(isPart) + 1, at[1] + y];
        if (!row.some(isPart) || this.at(this.map.shadows, cell).length) return [];
        const why = band === false ? "the building has band: false" : this.#whyNoBand(cell);
        return [{ cell, building: name, why }];
      }),
    );
  }

  /** @param {Cell} cell */
  #whyNoBand(cell) {
    if (!this.town.shadows.band) return "the recipes turn the band off, with band: 0";
    const optedOut = this.tilesAt([cell[0] - 1, cell[1]]).find(({ tile }) => tile.band === false);
    if (optedOut) return `its last tile, ${optedOut.tile.name}, has band: false`;
    if (!this.holds(cell)) return "the map ends";
    const neighbour = this.buildingAt(cell);
    return neighbour ? `${neighbour} stands east of it` : `the cell east of it is ${this.kindAt(cell)}, not ground`;
  }

  /** @param {Rect} area */
  #buildingsIn(area) {
    return touching(this.#buildings, ({ cells }) => pixelsOf(cells, this.#side), area);
  }
}

/** @param {string} letter */
function isPart(letter) {
  return letter !== ".";
}

/** The entry of the recipes that a tile of the bundle was made from. @param {string} tileName */
export function recipeName(tileName) {
  return tileName.split(/[+/]/)[0];
}
