/** Says what art is by pointing at it: its kind and body, its glass, its lamp. */

import { pixelsOf } from "../../web/areas.js";
import { phaseMinute, worded } from "../controls.js";
import { make } from "../dom.js";
import { areaBetween, keptWithin } from "./cells.js";
import { Guesses } from "./guesses.js";
import { drawHeights } from "./heights.js";
import { advice, choices, field } from "./widgets.js";

/** @import { Cell, Rect } from "../../web/types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Drag } from "../pointer.js" */
/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @typedef {object} Selected
 * @property {string} title
 * @property {Cell[]} cells
 * @property {boolean} is_drawn
 * @property {boolean} is_building
 * @property {Record<string, any>} fields
 * @property {number} believed_height
 * @property {number} rows
 */

/** @type {[string, string][]} */
const MODES = [["Select", "Select"], ["LightGlass", "Glass"], ["PlaceLamp", "Lamp"]];
/** @type {Record<string, string>} */
const ADVICE = {
  Select: "Click a house or a tree, or drag over cells, to say what it is. A label holds wherever those tiles are used.",
  LightGlass: "Click a window's glass to light it, and again to darken it. Lamplight leaves a share of all windows dark.",
  PlaceLamp: "Click where a lamp's light comes from. Click its tile again to take the lamp away.",
};
const KINDS = ["ground", "water", "decor", "prop", "wall", "window", "door", "roof"];
const SHORTEST_DRAG_PX = 6;

/** @param {string[]} names @returns {[string | null, string][]} */
const wordedOptions = (names) => names.map((name) => [name, worded(name)]);

export class LabelTool {
  #mode = "Select";
  /** @type {{map: string, selection: {pixel: Cell} | {area: Rect}} | null} */
  #choice = null;
  /** @type {Rect | null} */
  #dragged = null;
  #guesses;
  #showsHeights = false;

  /** @param {Session} session @param {Desk} desk @param {string} project */
  constructor(session, desk, project) {
    this.session = session;
    this.desk = desk;
    this.#guesses = new Guesses(session, desk, project);
  }

  /** @returns {Selected | undefined} */
  get #selected() {
    const isOn = this.#mode === "Select" && this.#choice?.map === this.session.mapName;
    return isOn ? this.desk.ask({ type: "Select", selection: this.#choice?.selection }) : undefined;
  }

  causes() {
    return [this.#mode, this.#selected, ...this.#guesses.causes()];
  }

  panel() {
    const selected = this.#selected;
    return [
      choices("What to point at", MODES, this.#mode, (mode) => this.#enter(mode)),
      ...(selected ? this.#form(selected) : [advice(ADVICE[this.#mode])]),
      field("Show heights", { type: "checkbox", checked: this.#showsHeights }, ({ checked }) => (this.#showsHeights = checked)),
      ...this.#guesses.panel(),
    ];
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "Escape") this.#choice = null;
    return false;
  }

  /** @param {Cell} pixel @returns {Drag} */
  press(pixel) {
    const { session } = this;
    if (this.#mode !== "Select") return { end: () => this.desk.edit({ type: this.#mode, pixel }) };
    return {
      move: (point) => {
        const reach = Math.hypot(point[0] - pixel[0], point[1] - pixel[1]) * session.camera.aim.zoom;
        if (!this.#dragged && reach < SHORTEST_DRAG_PX) return;
        this.#dragged = areaBetween(session.cellOf(pixel), keptWithin(session.cellOf(point), session.survey.map.size));
      },
      end: () => {
        this.#choice = { map: session.mapName, selection: this.#dragged ? { area: this.#dragged } : { pixel } };
        this.#dragged = null;
      },
      cancel: () => (this.#dragged = null),
    };
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { hovered, town: { tile_size: side } } = this.session;
    if (this.#showsHeights) drawHeights(pen, this.session, this.desk);
    pen.use("band").outlineCells(this.#guesses.shown, side);
    for (const cell of this.#guesses.shown) pen.fill(pixelsOf(cell, side), 0.3);
    if (this.#dragged) pen.use("text").frame(pixelsOf(this.#dragged, side));
    else pen.use("accent").outlineCells(this.#selected?.cells ?? [], side);
    if (hovered && this.#mode !== "Select") pen.use("text").frame([...hovered, 1, 1]);
  }

  /** Glass and lamps show only once it is dark. @param {string} mode */
  #enter(mode) {
    const { session } = this;
    const evening = session.town.light.phases.findLastIndex(({ lamps }) => lamps);
    if (mode !== "Select" && !session.sky.light.phase.lamps && evening >= 0) session.set({ minute: phaseMinute(session, evening) });
    this.#mode = mode;
  }

  /** @param {Selected} selected */
  #form({ title, is_drawn, is_building, fields, believed_height, rows }) {
    /** @param {string} field */
    const label = (field) => (/** @type {unknown} */ value) => this.desk.edit({ type: "Label", selection: this.#choice?.selection, field, value });
    /** @param {string} name @param {Partial<HTMLInputElement>} settings @param {string} key */
    const number = (name, settings, key) =>
      field(name, { type: "number", value: `${fields[key] ?? ""}`, ...settings }, (input) => label(key)(input.value ? input.valueAsNumber : null));
    const [body, forms] = is_building ? ["roof", ["pitched", "flat"]] : ["shape", ["round", "box", "thin", "flat"]];
    const kinds = is_drawn ? ["building", ...KINDS, "overhead"] : KINDS;
    return [
      make("p.chosen", title),
      (is_drawn || !is_building) && choices("Kind", wordedOptions(kinds), fields.kind === "house" ? "building" : fields.kind, label("kind")),
      is_drawn && is_building && number("Rows of roof", { min: "0", max: `${rows - 1}`, required: true }, "roof_rows"),
      number("Height in pixels", { min: "1", max: "1024", placeholder: `${believed_height || "flat"}` }, "height"),
      make("h3", worded(body)),
      choices(worded(body), [[null, "Auto"], ...wordedOptions(forms)], fields[body], label(body)),
      field("Casts a shadow", { type: "checkbox", checked: fields.casts !== false }, ({ checked }) => label("casts")(checked ? null : false)),
    ];
  }
}
