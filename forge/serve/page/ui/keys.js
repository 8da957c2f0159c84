/** The keyboard: the arrows, the shortcuts, and the list that explains them. */

import { MINUTES_A_DAY } from "../web/sky/daylight.js";
import { modulo } from "../web/sky/numbers.js";
import { STEPS } from "../web/walker.js";
import { find, make } from "./dom.js";
import { stage } from "./stage.js";

/** @import { Facing } from "../web/walker.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, Facing | undefined>} */
const ARROWS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };
const NUDGE_MINUTES = 15;

const help = find("help", HTMLDialogElement);
const press = (/** @type {string} */ id) => () => find(id, HTMLElement).click();

/** @type {{keys: string[], does: string, action?: (session: Session, which: number) => void}[]} */
const SHORTCUTS = [
  { keys: ["←", "↑", "↓", "→"], does: "Walk" },
  { keys: ["Shift", "→"], does: "Inspect cells, and pan" },
  { keys: ["Escape"], does: "Stop inspecting", action: (session) => (session.pinned = session.hovered = null) },
  { keys: ["+", "-"], does: "Zoom", action: ({ camera }, which) => camera.zoomBy(which ? -1 : 1) },
  { keys: ["/"], does: "Search", action: () => find("search", HTMLInputElement).focus() },
  { keys: ["0"], does: "Fit the map", action: press("zoom-fit") },
  { keys: ["Space"], does: "Play the day", action: press("play") },
  { keys: [",", "."], does: "15 minutes back, on", action: nudgeTime },
  { keys: ["M"], does: "Next map", action: () => chooseNext("map") },
  { keys: ["A"], does: "Map or atlas", action: (session) => session.show(session.mapName, !session.settings.atlas) },
  { keys: ["N"], does: "Next season", action: () => chooseNext("season") },
  { keys: ["W"], does: "Next weather", action: () => chooseNext("weather") },
  { keys: ["R"], does: "Reduce Motion", action: press("reduce-motion") },
  { keys: ["P"], does: "Animation", action: press("animation") },
  { keys: ["S"], does: "Baked shadows", action: press("shadows") },
  { keys: ["G"], does: "Grid", action: press("grid") },
  { keys: ["B"], does: "Band cells", action: press("band") },
  { keys: ["X"], does: "Blocked rows", action: press("rows") },
  { keys: ["C"], does: "Collision", action: press("collision") },
  { keys: ["F"], does: "Findings", action: press("findings") },
  { keys: ["?"], does: "This list", action: press("help-open") },
];
/** @type {Record<string, string | undefined>} */
const ALIASES = { " ": "Space", "=": "+" };

export function wireHelp() {
  addHelp(SHORTCUTS);
  find("help-open", HTMLElement).addEventListener("click", () => help.showModal());
}

/** @param {{keys: string[], does: string}[]} shortcuts */
export function addHelp(shortcuts) {
  const rows = shortcuts.map(({ keys, does }) =>
    make("div", make("dt", ...keys.map((key) => make("kbd", key))), make("dd", does)),
  );
  find("help-keys", HTMLElement).append(...rows);
}

/** @param {KeyboardEvent} event */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("[type=search], [type=text], [type=number]");
}

/**
 * @param {Session} session
 * @returns {() => Facing | undefined} Asked once a frame for the way to walk.
 */
export function wireKeys(session) {
  /** The latest last. @type {Facing[]} */
  let held = [];
  /** A tap makes a step, even one that begins and ends between two frames or during a step.
   * @type {Facing[]} */
  let tapped = [];
  /** Whether the focus is where the keyboard put it. */
  let tabbed = false;

  addEventListener("keydown", (event) => {
    stage.classList.toggle("tabbed-to", event.key === "Tab");
    tabbed ||= event.key === "Tab";
    if (help.open || event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || belongsToControl(event, tabbed)) return;
    const way = ARROWS[event.key];
    const key = ALIASES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
    const shortcut = SHORTCUTS.find(({ keys, action }) => action && keys.includes(key));
    if (!way && !shortcut) return;
    event.preventDefault();
    if (!tabbed) stage.focus({ preventScroll: true });
    session.changed = true;
    if (!way) shortcut?.action?.(session, shortcut.keys.indexOf(key));
    else if (event.shiftKey || session.settings.atlas) inspectNext(session, way);
    else if (!held.includes(way)) [held, tapped] = [[...held, way], [...tapped.slice(-1), way]];
  });
  addEventListener("keyup", (event) => (held = held.filter((way) => way !== ARROWS[event.key])));
  addEventListener("blur", () => (held = []));
  addEventListener("pointerdown", () => (tabbed = false));

  return () => (session.walker.moving ? (tapped.length ? undefined : held.at(-1)) : (tapped.shift() ?? held.at(-1)));
}

/** A control keeps the arrows only if it was reached with Tab. @param {KeyboardEvent} event @param {boolean} tabbed */
function belongsToControl({ key, target }, tabbed) {
  if (!tabbed || !(target instanceof Element)) return false;
  if (key in ARROWS) return target.matches("select, [type=range], [type=radio], section");
  return target.matches(key === " " ? "button, input, select, section, summary" : "select");
}

/** @param {Session} session @param {Facing} way */
function inspectNext(session, way) {
  const { camera, pointed, settings, town, walker } = session;
  const { margin, spacing } = settings.atlas ? town.atlas : { margin: 0, spacing: 0 };
  const pitch = town.tile_size + spacing;
  const first = settings.atlas ? [0, 0] : walker.cell;
  const cell = pointed?.map((at, axis) => Math.floor(at / pitch) + STEPS[way][axis]) ?? first;
  session.hovered = cell.map((at, axis) => {
    const last = Math.ceil(camera.picture[axis] / pitch) - 1;
    return Math.min(Math.max(at, 0), last) * pitch + margin;
  });
  session.pinned &&= session.hovered;
  camera.follow(session.hovered, 0.7);
}

/** @param {Session} session @param {number} which */
function nudgeTime(session, which) {
  const nudges = session.settings.minute / NUDGE_MINUTES;
  const next = which ? Math.floor(nudges) + 1 : Math.ceil(nudges) - 1;
  session.set({ minute: modulo(next * NUDGE_MINUTES, MINUTES_A_DAY), playing: false });
}

/** @param {string} id */
function chooseNext(id) {
  const list = find(id, HTMLSelectElement);
  list.selectedIndex = (list.selectedIndex + 1) % list.length;
  list.dispatchEvent(new Event("change"));
}
