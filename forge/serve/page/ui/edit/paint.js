/** Paints a grid's cells: brush, rectangle, fill and pick. */

import { pixelsOf } from "../../web/areas.js";
import { make } from "../dom.js";
import { areaBetween, cellsIn, keptWithin, lineBetween } from "./cells.js";
import { advice, choices, pictureOf, shelf, swatch } from "./widgets.js";

/** @import { Cell } from "../../web/types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Drag } from "../pointer.js" */
/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Palette, Stamp } from "./types.js" */

/** @type {[string, string][]} */
const MODES = [["brush", "Brush"], ["rectangle", "Rectangle"], ["fill", "Fill"], ["pick", "Pick"]];
const SHELVES = {
  "Ground and water": ["ground", "water", "empty"],
  Walls: ["wall", "window", "door", "roof"],
  Decor: ["decor"],
  Props: ["prop"],
};
const MOST_PREVIEWED = 3000;

export class PaintTool {
  #mode = "brush";
  /** @type {{symbol?: string, tile?: string}} */
  #paint = {};
  /** Those being drawn, and those that the picture does not show yet. @type {Set<{cells: Cell[], stamp: Stamp}>} */
  #strokes = new Set();

  /** @param {Session} session @param {Desk} desk */
  constructor(session, desk) {
    this.session = session;
    this.desk = desk;
  }

  /** @returns {Palette | undefined} */
  get #palette() {
    return this.desk.ask({ type: "ShowPalette" });
  }

  /** In the recipe's order. */
  get #legend() {
    return this.#palette?.legend.toSorted(({ place: one }, { place: other }) => one[0] - other[0] || one[1] - other[1]) ?? [];
  }

  /** The legend's first entry, on a map that lacks the chosen one. */
  get #chosen() {
    const [legend, tiles] = [this.#legend, this.#palette?.tiles ?? []];
    const tile = tiles.find(({ name, like }) => name === this.#paint.tile && !like);
    if (tile) return { paint: { tile: tile.name }, stamp: tile.stamp, name: tile.name };
    const entry = legend.find(({ symbol }) => symbol === this.#paint.symbol) ?? legend.at(0);
    return entry && { paint: { symbol: entry.symbol }, stamp: entry.stamp, name: entry.tiles.join(", ") || "empty" };
  }

  causes() {
    return [this.#palette, this.#mode, this.#paint];
  }

  panel() {
    const [palette, chosen] = [this.#palette, this.#chosen];
    if (!palette) return [];
    if (!palette.grid) return [advice("This map is drawn in Tiled or LDtk, and forge leaves their files alone. Paint it there: each save shows here.")];
    /** @param {Stamp} stamp @param {string} name @param {{symbol?: string, tile?: string}} paint */
    const pot = (stamp, name, paint) =>
      swatch(pictureOf(this.session, stamp).canvas, name, JSON.stringify(paint) === JSON.stringify(chosen?.paint), () => this.#choose(paint), paint.symbol);
    const listed = new Set(palette.legend.flatMap(({ tiles }) => tiles));
    const others = palette.tiles.filter(({ name, kind }) => !listed.has(name) && ["ground", "water", "wall"].includes(kind));
    return [
      choices("Way of painting", MODES, this.#mode, (mode) => (this.#mode = mode)),
      make("p.chosen", chosen?.name),
      ...Object.entries(SHELVES).map(([title, kinds]) => {
        const entries = this.#legend.filter(({ kind }) => kinds.includes(kind));
        return shelf(title, entries.map(({ stamp, tiles, symbol }) => pot(stamp, tiles.join(", ") || "empty", { symbol })));
      }),
      shelf("Not in the legend yet", others.map(({ stamp, name }) => pot(stamp, name, { tile: name }))),
      advice("Alt and a click picks. The right button pans."),
    ];
  }

  /** @param {Cell} pixel @param {PointerEvent} event @returns {Drag | null} */
  press(pixel, { altKey }) {
    const [{ session }, palette, chosen] = [this, this.#palette, this.#chosen];
    if (!palette?.grid || !chosen) return null;
    const start = session.cellOf(pixel);
    if (altKey || this.#mode === "pick") {
      this.#choose({ symbol: palette.legend[palette.grid[start[1]][start[0]]].symbol });
      return {};
    }
    const stroke = { cells: [start], stamp: chosen.stamp };
    const [mode, brushed] = [this.#mode, new Map([[`${start}`, start]])];
    let last = start;
    this.#strokes.add(stroke);
    return {
      move: (point) => {
        const cell = session.cellOf(point);
        if (mode === "rectangle") stroke.cells = cellsIn(areaBetween(start, keptWithin(cell, session.survey.map.size)));
        if (mode !== "brush") return;
        for (const passed of lineBetween(last, cell)) if (session.survey.holds(passed)) brushed.set(`${passed}`, passed);
        [last, stroke.cells] = [cell, [...brushed.values()]];
      },
      end: async () => {
        await this.desk.edit({ type: "Paint", cells: stroke.cells, fill: mode === "fill", ...chosen.paint });
        this.#strokes.delete(stroke);
      },
      cancel: () => this.#strokes.delete(stroke),
    };
  }

  /** @param {Pen} pen */
  draw(pen) {
    const [{ session }, chosen] = [this, this.#chosen];
    const side = session.town.tile_size;
    if (!this.#palette?.grid || !chosen) return;
    /** @param {Stamp} stamp @param {Cell} cell @param {number} alpha */
    const preview = (stamp, cell, alpha) => {
      const { canvas, corner } = pictureOf(session, stamp);
      pen.image(canvas, cell.map((at, axis) => (at + corner[axis]) * side), alpha);
    };
    for (const { cells, stamp } of this.#strokes) {
      if (cells.length <= MOST_PREVIEWED) for (const cell of cells) preview(stamp, cell, 1);
      pen.use("text").outlineCells(cells, side);
    }
    if (!session.hovered) return;
    const cell = session.cellOf(session.hovered);
    if (this.#mode !== "pick") preview(chosen.stamp, cell, 0.75);
    pen.use("text").frame(pixelsOf(cell, side));
  }

  /** @param {{symbol?: string, tile?: string}} paint */
  #choose(paint) {
    this.#paint = paint;
    if (this.#mode === "pick") this.#mode = "brush";
  }
}
