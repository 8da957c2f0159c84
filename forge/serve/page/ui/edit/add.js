/** Puts new buildings, lamps, props and entities on a map. */

import { pixelsOf } from "../../web/areas.js";
import { make } from "../dom.js";
import { drawPlaced } from "./placed.js";
import { advice, choices, field, pictureOf, shelf, swatch } from "./widgets.js";

/** @import { Cell } from "../../web/types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Drag } from "../pointer.js" */
/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Palette, PaletteTile } from "./types.js" */

const SHELVES = { Buildings: "building", Lamps: "lamp", Props: "prop", Decor: "decor" };

const keyOf = (/** @type {PaletteTile} */ { name, like }) => `${like}/${name}`;

export class AddTool {
  #addsEntities = false;
  #key = "";
  #className = "";
  #offGrid = false;

  /** @param {Session} session @param {Desk} desk */
  constructor(session, desk) {
    this.session = session;
    this.desk = desk;
  }

  /** @returns {Palette | undefined} */
  get #palette() {
    return this.desk.ask({ type: "ShowPalette" });
  }

  get #tiles() {
    const { tiles = [], grid } = this.#palette ?? {};
    return tiles.filter(({ kind }) => Object.values(SHELVES).includes(kind) && (grid || kind !== "building"));
  }

  get #isEntity() {
    return this.#addsEntities || (this.#palette !== undefined && !this.#tiles.length);
  }

  get #chosen() {
    return this.#isEntity ? undefined : this.#tiles.find((tile) => keyOf(tile) === this.#key);
  }

  causes() {
    return [this.#palette, this.#addsEntities, this.#key, this.#offGrid];
  }

  panel() {
    const palette = this.#palette;
    if (!palette) return [];
    const which = this.#tiles.length > 0 && choices("What to add", [[false, "Art"], [true, "Entity"]], this.#addsEntities, (is) => (this.#addsEntities = is));
    if (this.#isEntity) {
      const named = field("Class", { value: this.#className, placeholder: "such as Npc" }, () => {});
      const input = /** @type {HTMLInputElement} */ (named.lastChild);
      input.addEventListener("input", () => (this.#className = input.value.trim()));
      const known = choices("Known classes", palette.classes.map((name) => [name, name]), "", (name) => (input.value = this.#className = name));
      return [which, named, palette.classes.length > 0 && known, advice("Click a cell to put an entity there: something for the game, such as a character or a chest.")];
    }
    /** @param {PaletteTile} tile */
    const item = (tile) => swatch(pictureOf(this.session, tile.stamp).canvas, tile.name, keyOf(tile) === this.#key, () => (this.#key = keyOf(tile)));
    return [
      which,
      make("p.chosen", this.#chosen?.name ?? "Choose one, then click the map"),
      palette.grid && field("Off the grid", { type: "checkbox", checked: this.#offGrid }, ({ checked }) => (this.#offGrid = checked)),
      ...Object.entries(SHELVES).map(([title, kind]) => shelf(title, this.#tiles.filter((tile) => tile.kind === kind).map(item))),
    ];
  }

  /** @returns {Drag | null} */
  press() {
    if (!this.#isEntity && !this.#chosen) return null;
    return { end: (pixel) => this.session.hovered && this.desk.edit(this.#request(pixel)) };
  }

  /** @param {Pen} pen */
  draw(pen) {
    const [{ session }, tile] = [this, this.#chosen];
    const side = session.town.tile_size;
    if (this.#isEntity) drawPlaced(pen, this.#palette?.placed ?? []);
    if (!session.hovered) return;
    if (tile) {
      const { canvas, corner } = pictureOf(session, tile.stamp);
      const home = this.#homeOf(tile, session.hovered);
      pen.image(canvas, home.map((at, axis) => at + corner[axis] * side), 0.85);
    }
    if (!tile || !this.#isFree(tile)) pen.use("text").frame(pixelsOf(session.cellOf(session.hovered), side));
  }

  /** @param {Cell} pixel */
  #request(pixel) {
    const [tile, side] = [this.#chosen, this.session.town.tile_size];
    if (!tile) return { type: "AddEntity", at: this.session.cellOf(pixel), class_name: this.#className };
    const home = this.#homeOf(tile, pixel);
    if (this.#isFree(tile)) return { type: "AddProp", tile: tile.name, at_px: home.map((at, axis) => at + tile.corner[axis] * side) };
    const cell = this.session.cellOf(home);
    return tile.kind === "building" ? { type: "AddBuilding", at: cell, tile: tile.name, like: tile.like } : { type: "AddProp", tile: tile.name, cell };
  }

  /** The top left pixel of the cell that it is put on. A building is held by the middle of its foot.
   * @param {PaletteTile} tile @param {Cell} pixel */
  #homeOf(tile, pixel) {
    const side = this.session.town.tile_size;
    if (this.#isFree(tile)) return pixel.map((at) => at - (side >> 1));
    const [right, bottom] = [0, 1].map((axis) => Math.max(...tile.stamp.map(({ at }) => at[axis])));
    const grip = tile.kind === "building" ? [right >> 1, bottom] : [0, 0];
    return this.session.cellOf(pixel).map((at, axis) => (at - grip[axis]) * side);
  }

  /** @param {PaletteTile} tile */
  #isFree({ kind }) {
    return kind !== "building" && (this.#offGrid || !this.#palette?.grid);
  }
}
