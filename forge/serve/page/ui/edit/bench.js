/** The panel of editing tools, which only `forge serve --edit` shows. */

import { find, make } from "../dom.js";
import { addHelp, isTyping } from "../keys.js";
import { AddTool } from "./add.js";
import { Desk } from "./desk.js";
import { LabelTool } from "./label.js";
import { MoveTool } from "./move.js";
import { PaintTool } from "./paint.js";
import { pinList } from "./pins.js";
import { SunTool } from "./sun.js";
import { advice } from "./widgets.js";

/** @import { Status } from "../feed.js" */
/** @import { Session } from "../session.js" */
/** @import { BenchTool, Part } from "./types.js" */

const bench = find("bench", HTMLElement);
const tabs = [...find("tools", HTMLElement).querySelectorAll("button")];

export class Bench {
  #chosen = "look";
  /** What each part of the panel was made from. @type {Map<HTMLElement, unknown[]>} */
  #causes = new Map();

  /** @param {Session} session @param {string} project */
  constructor(session, project) {
    const desk = (this.desk = new Desk(session));
    this.session = session;
    /** @type {Record<string, BenchTool | undefined>} */
    this.tools = {
      paint: new PaintTool(session, desk),
      move: new MoveTool(session, desk),
      add: new AddTool(session, desk),
      label: new LabelTool(session, desk, project),
      sun: new SunTool(session, desk),
    };
    if (!session.town.sun && !Object.keys(session.survey.map.buildings).length) this.#chosen = "label";
    for (const tab of tabs) tab.addEventListener("click", () => (this.#chosen = tab.value));
    for (const type of ["Undo", "Redo"]) find(type.toLowerCase(), HTMLElement).addEventListener("click", () => desk.edit({ type }));
    for (const event of ["click", "change"]) bench.addEventListener(event, () => (session.changed = true));
    addEventListener("keydown", (event) => this.#onKey(event));
    addHelp([
      { keys: ["1", "…", `${tabs.length}`], does: "Choose a tool" },
      { keys: ["Ctrl", "Z"], does: "Undo; with Shift, redo" },
      { keys: ["Delete"], does: "Remove what is selected" },
    ]);
  }

  /** @param {Status["history"]} history Null if the server takes no edits. */
  show(history) {
    const [{ session, desk }, tool] = [this, this.tools[this.#chosen]];
    session.tool = (history && tool) ?? null;
    if (!history) return;
    bench.ariaBusy = `${desk.pending > 0}`;
    find("stage", HTMLElement).dataset.tool = this.#chosen;
    for (const tab of tabs) tab.ariaPressed = `${tab.value === this.#chosen}`;
    for (const [id, word] of /** @type {const} */ ([["undo", "Undo"], ["redo", "Redo"]])) {
      Object.assign(find(id, HTMLElement), { ariaDisabled: `${!history[id]}`, title: `${word} ${history[id] ?? ""}` });
    }
    const looking = () => [advice("Drag to pan, and click to pin a cell. The other tools change the recipes as you work, and there the right button pans.")];
    this.#fill("tool", [tool, ...(tool?.causes() ?? [])], () => tool?.panel() ?? looking());
    const pins = desk.ask({ type: "ListBrokenPins" });
    this.#fill("pins", [pins], () => pinList(pins ?? [], desk));
  }

  /** The control at the same place keeps the focus. @param {string} id @param {unknown[]} causes @param {() => Part[]} parts */
  #fill(id, causes, parts) {
    const element = find(id, HTMLElement);
    const before = this.#causes.get(element);
    if (before?.length === causes.length && causes.every((cause, i) => cause === before[i])) return;
    this.#causes.set(element, causes);
    const controls = () => [...element.querySelectorAll("button, input, select")];
    const [focused, scrolled] = [controls().findIndex((one) => one === document.activeElement), element.scrollTop];
    element.replaceChildren(...make("div", ...parts()).childNodes);
    element.scrollTop = before?.[0] === causes[0] ? scrolled : 0;
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (bench.hidden || isTyping(event) || event.altKey) return;
    const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    const tab = /^[1-9]$/.test(key) && tabs[Number(key) - 1];
    this.session.changed = true;
    if (isCommand && (key === "z" || key === "y")) this.desk.edit({ type: key === "y" || event.shiftKey ? "Redo" : "Undo" });
    else if (!isCommand && tab) this.#chosen = tab.value;
    else if (isCommand || !this.tools[this.#chosen]?.onKey?.(event.key)) return;
    event.preventDefault();
  }
}
