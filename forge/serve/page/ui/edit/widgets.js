/** The controls that the tools' panels are made of. */

import { button, make } from "../dom.js";

/** @import { Cell } from "../../web/types.js" */
/** @import { Session } from "../session.js" */
/** @import { Part, Stamp } from "./types.js" */

/** @type {WeakMap<Stamp, {canvas: HTMLCanvasElement, corner: Cell}>} */
const pictures = new WeakMap();

/** A stamp on a canvas, and the cell of that canvas's top left. @param {Session} session @param {Stamp} stamp */
export function pictureOf({ build, town }, stamp) {
  let picture = pictures.get(stamp);
  if (!picture) {
    const corner = [0, 1].map((axis) => Math.min(0, ...stamp.map(({ at }) => at[axis])));
    const known = stamp.filter(({ id }) => id < town.tiles.length); // it may be of the build before
    const canvas = build.sheets.pile(known.map(({ id, at }) => ({ id, at: [at[0] - corner[0], at[1] - corner[1]] })));
    pictures.set(stamp, (picture = { canvas, corner }));
  }
  return picture;
}

/** One of several. @template Value
 * @param {string} name @param {[Value, string][]} options @param {Value} chosen @param {(value: Value) => void} choose */
export function choices(name, options, chosen, choose) {
  const buttons = options.map(([value, label]) =>
    Object.assign(button(label, () => choose(value)), { ariaPressed: `${value === chosen}` }),
  );
  return Object.assign(make("div.choices", ...buttons), { role: "group", ariaLabel: name });
}

/** @param {HTMLCanvasElement} picture @param {string} name @param {boolean} isChosen @param {() => void} choose @param {string} [letter] */
export function swatch(picture, name, isChosen, choose, letter) {
  const element = Object.assign(button("", choose), { className: "swatch", title: name, ariaLabel: name });
  element.ariaPressed = `${isChosen}`;
  element.append(picture, letter ? make("kbd", letter) : "");
  return element;
}

/** Under a heading, unless there are none. @param {string} title @param {HTMLElement[]} swatches */
export function shelf(title, swatches) {
  return swatches.length > 0 && make("div.shelf", make("h3", title), make("div", ...swatches));
}

/** @param {string} label @param {Partial<HTMLInputElement>} settings @param {(input: HTMLInputElement) => void} change */
export function field(label, settings, change) {
  const input = Object.assign(document.createElement("input"), { type: "text", autocomplete: "off" }, settings);
  input.addEventListener("change", () => input.reportValidity() && change(input));
  if (input.type === "checkbox") input.role = "switch";
  return make(input.type === "checkbox" ? "label.switch.plain" : "label.field", label, input);
}

/** @param {string} label @param {[string, string][]} options @param {string} chosen @param {(value: string) => void} choose */
export function list(label, options, chosen, choose) {
  const select = document.createElement("select");
  select.append(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  select.addEventListener("change", () => choose(select.value));
  return make("label.field", label, select);
}

/** @param {string} label @param {() => void} action @param {boolean} [isMain] */
export function action(label, action, isMain = false) {
  return Object.assign(button(label, action), { className: isMain ? "action main" : "action" });
}

/** @param {...Part} text */
export function advice(...text) {
  return make("p.muted", ...text);
}
