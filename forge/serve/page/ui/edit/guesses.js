/** What forge takes a map's art for, as a list to accept or reject. */

import { button, make } from "../dom.js";
import { action, pictureOf } from "./widgets.js";

/** @import { Cell } from "../../web/types.js" */
/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Stamp } from "./types.js" */

/** @typedef {{id: string, title: string, detail: string, cells: Cell[], stamp: Stamp}} Guess */

export class Guesses {
  /** The cells of the guess that is pointed at. @type {Cell[]} */
  shown = [];
  /** A rejection changes no recipe, so it is the browser that remembers it. @type {string[]} */
  #rejected;
  #storeKey;

  /** @param {Session} session @param {Desk} desk @param {string} project */
  constructor(session, desk, project) {
    this.session = session;
    this.desk = desk;
    this.#storeKey = `rejected guesses of ${project}`;
    this.#rejected = JSON.parse(localStorage.getItem(this.#storeKey) ?? "[]");
  }

  /** @returns {Guess[] | undefined} */
  get #all() {
    return this.desk.ask({ type: "ListGuesses" });
  }

  causes() {
    return [this.#all, this.#rejected];
  }

  panel() {
    const all = this.#all ?? [];
    const open = all.filter(({ id }) => !this.#rejected.includes(id));
    const hidden = all.length - open.length;
    this.shown = [];
    if (!all.length) return [];
    return [
      make("div.heading", make("h3", "Guesses"), open.length > 1 && action(`Accept all ${open.length}`, () => this.#accept(open), true)),
      make("ul.guesses", ...open.map((guess) => this.#row(guess))),
      hidden > 0 && action(`Show ${hidden} rejected`, () => this.#remember(this.#rejected.filter((id) => all.every((one) => one.id !== id)))),
    ];
  }

  /** @param {Guess} guess */
  #row(guess) {
    const { session } = this;
    const verdict = (/** @type {string} */ mark, /** @type {string} */ word, /** @type {() => void} */ act) =>
      Object.assign(button(mark, act), { className: `icon ${word.toLowerCase()}`, title: word, ariaLabel: `${word}: ${guess.title}` });
    const about = make("div", guess.stamp.length > 0 && pictureOf(session, guess.stamp).canvas, make("span", guess.title, make("small.muted", guess.detail)));
    const row = make(
      "li",
      about,
      verdict("✓", "Accept", () => this.#accept([guess])),
      verdict("×", "Reject", () => this.#remember([...this.#rejected, guess.id])),
    );
    const show = (/** @type {Cell[]} */ cells) => () => ([this.shown, session.changed] = [cells, true]);
    for (const event of ["pointerenter", "focusin"]) row.addEventListener(event, show(guess.cells));
    for (const event of ["pointerleave", "focusout"]) row.addEventListener(event, show([]));
    about.addEventListener("click", () => guess.cells.length && session.camera.centre(guess.cells[0].map((at) => at * session.town.tile_size)));
    return row;
  }

  /** @param {Guess[]} guesses */
  #accept(guesses) {
    this.desk.edit({ type: "AcceptGuesses", ids: guesses.map(({ id }) => id) });
  }

  /** @param {string[]} rejected */
  #remember(rejected) {
    localStorage.setItem(this.#storeKey, JSON.stringify((this.#rejected = rejected)));
  }
}
