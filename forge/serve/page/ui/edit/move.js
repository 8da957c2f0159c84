/** Takes hold of buildings, props, entities and places: to drag, rename or remove them. */

import { overlaps, pixelsOf } from "../../web/areas.js";
import { make } from "../dom.js";
import { cellsIn } from "./cells.js";
import { drawPlaced } from "./placed.js";
import { action, advice, field, list, pictureOf } from "./widgets.js";

/** @import { Cell } from "../../web/types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Drag } from "../pointer.js" */
/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Handle, Palette, Placed, Stamp } from "./types.js" */

/** @typedef {Placed & {cells?: Cell[], stamp?: Stamp}} Held */

/** @type {Record<string, string>} */
const NOUNS = { buildings: "Building", entities: "Entity", places: "Place", arrival: "Where a walker starts", props: "Prop off the grid", grid: "On the grid" };

export class MoveTool {
  /** @type {{map: string, handle: Handle} | null} */
  #selection = null;
  /** @type {{held: Held, by: Cell} | null} */
  #dragged = null;

  /** @param {Session} session @param {Desk} desk */
  constructor(session, desk) {
    this.session = session;
    this.desk = desk;
  }

  /** @returns {Palette | undefined} */
  get #palette() {
    return this.desk.ask({ type: "ShowPalette" });
  }

  get #selected() {
    return this.#selection?.map === this.session.mapName ? this.#find(this.#selection.handle) : undefined;
  }

  causes() {
    return [this.#palette, this.#selection];
  }

  panel() {
    const held = this.#selected;
    if (!held) {
      const what = this.#palette?.grid ? "a building, prop, lamp, entity or place" : "an entity, prop or place that the recipes put on this map";
      return [advice(`Drag ${what}. Click one to rename or remove it.`)];
    }
    const { handle, name, fields } = held;
    /** @param {string} field @param {string} value */
    const describe = (field, value) => this.desk.edit({ type: "Describe", handle, field, value });
    const rename = async (/** @type {string} */ name) => (await describe("name", name)) && this.#select({ ...handle, name });
    const maps = [...new Set(["", ...Object.keys(this.session.town.maps), fields.to])];
    return [
      make("p.chosen", name, make("small.muted", NOUNS[handle.key])),
      typeof handle.name === "string" && field("Name", { value: name, required: true }, ({ value }) => rename(value.trim())),
      "class" in fields && field("Class", { value: fields.class }, ({ value }) => describe("class", value.trim())),
      "to" in fields && list("Door to", maps.map((map) => [map, map || "Nowhere"]), fields.to, (map) => describe("to", map)),
      action("Remove", () => this.#remove()),
      advice("Delete removes it too."),
    ];
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "Escape") this.#selection = null;
    if (!["Delete", "Backspace"].includes(key) || !this.#selected) return false;
    this.#remove();
    return true;
  }

  /** @param {Cell} pixel @returns {Drag | null} */
  press(pixel) {
    const held = this.#at(pixel);
    this.#selection = null;
    if (!held) return null;
    const [{ handle }, side] = [held, this.session.town.tile_size];
    const [dragged, unit] = [{ held, by: [0, 0] }, held.by_pixel ? 1 : side];
    const drop = () => this.#dragged === dragged && (this.#dragged = null);
    this.#select(handle);
    this.#dragged = dragged;
    return {
      move: (point) => (dragged.by = point.map((at, axis) => Math.round((at - pixel[axis]) / unit) * unit)),
      end: async () => {
        const moved = dragged.by.some(Boolean) && (await this.desk.edit({ type: "Move", handle, by_px: dragged.by }));
        const { key, name } = handle;
        if (moved && Array.isArray(name)) this.#select({ key, name: name.map((at, axis) => at + dragged.by[axis] / side) });
        drop();
      },
      cancel: drop,
    };
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { session } = this;
    drawPlaced(pen, this.#palette?.placed ?? []);
    const hovered = !this.#dragged && session.hovered && this.#at(session.hovered);
    if (hovered) this.#outline(pen.use("text"), hovered, [0, 0]);
    const { held, by } = this.#dragged ?? { held: this.#selected, by: [0, 0] };
    if (held?.stamp && by.some(Boolean)) {
      const { canvas, corner } = pictureOf(session, held.stamp);
      pen.image(canvas, corner.map((at, axis) => held.area_px[axis] + at * session.town.tile_size + by[axis]), 0.85);
    }
    if (held) this.#outline(pen.use("accent"), held, by);
  }

  /** @param {Pen} pen @param {Held} held @param {Cell} by */
  #outline(pen, { cells, area_px }, by) {
    const side = this.session.town.tile_size;
    if (cells) pen.outlineCells(cells.map((cell) => cell.map((at, axis) => at + by[axis] / side)), side);
    else pen.frame(area_px.map((at, i) => at + (by[i] ?? 0)));
  }

  /** Small marks first, then the art that is seen, then large areas by their top left cell. @param {Cell} pixel */
  #at(pixel) {
    const { session } = this;
    const [side, cell] = [session.town.tile_size, session.cellOf(pixel)];
    const grip = (/** @type {Placed} */ { handle, area_px }) => (handle.key === "props" ? area_px : [...area_px.slice(0, 2), side, side]);
    const mark = this.#palette?.placed.findLast((one) => one.handle.key !== "buildings" && overlaps(grip(one), [...pixel, 1, 1]));
    const thing = session.build.notes.thingAt(session.mapName, cell);
    const building = thing ? thing.building : session.survey.buildingAt(cell);
    return this.#find(mark?.handle ?? (building === null ? { key: "grid", name: thing?.home ?? cell } : { key: "buildings", name: building }));
  }

  /** @param {Handle} handle @returns {Held | undefined} */
  #find(handle) {
    const [palette, { session }] = [this.#palette, this];
    const side = session.town.tile_size;
    if (Array.isArray(handle.name)) {
      const [x, y] = handle.name;
      const entry = palette?.legend[palette.grid?.[y]?.[x] ?? -1];
      const stamp = entry?.is_loose && palette?.tiles.find(({ name, like }) => !like && name === entry.tiles.at(-1))?.stamp;
      if (!entry || !stamp) return undefined;
      const cells = entry.stamp.map(({ at }) => [x + at[0], y + at[1]]);
      return { handle, name: entry.tiles.at(-1) ?? "", area_px: pixelsOf([x, y], side), by_pixel: false, fields: {}, cells, stamp };
    }
    const placed = palette?.placed.find((one) => one.handle.key === handle.key && one.handle.name === handle.name);
    if (placed?.handle.key !== "buildings") return placed;
    const [left, top, width, height] = placed.area_px.map((at) => at / side);
    const cells = cellsIn([left, top, width, height]).filter((cell) => session.survey.buildingAt(cell) === handle.name);
    const layers = session.survey.map.layers.filter(({ parts }) => parts);
    const stamp = layers.flatMap(({ rows }) => cells.map(([x, y]) => ({ id: rows[y][x], at: [x - left, y - top] })));
    return { ...placed, cells, stamp: stamp.filter(({ id }) => id) };
  }

  /** @param {Handle} handle */
  #select(handle) {
    this.#selection = { map: this.session.mapName, handle };
    this.session.changed = true;
  }

  #remove() {
    this.desk.edit({ type: "Remove", handle: this.#selection?.handle });
    this.#selection = null;
  }
}
