/** Moves the sun of each phase on a dial, and switches sun and lamplight. */

import { phaseMinute, worded } from "../controls.js";
import { make } from "../dom.js";
import { advice, choices, field } from "./widgets.js";

/** @import { Session } from "../session.js" */
/** @import { Desk } from "./desk.js" */

const DIAL_SLOPE = 2; // at its rim
const MOST_SLOPE = 4;
const STEP = 0.02;

export class SunTool {
  /** @param {Session} session @param {Desk} desk */
  constructor(session, desk) {
    this.session = session;
    this.desk = desk;
  }

  get #phase() {
    return this.session.sky.light.phase.name;
  }

  causes() {
    return [this.session.town, this.#phase];
  }

  panel() {
    const [{ session }, phase] = [this, this.#phase];
    const { sun, lamplight, light } = session.town;
    /** @param {string} section @param {unknown} isOn */
    const toggle = (section, isOn) =>
      field(worded(section), { type: "checkbox", checked: Boolean(isOn) }, ({ checked }) => this.desk.edit({ type: "Switch", section, on: checked }));
    const switches = [toggle("sun", sun), toggle("lamplight", lamplight)];
    if (!sun) return [...switches, advice("With the sun on, all that stands casts a shadow.")];
    const names = light.phases.map(({ name }) => name);
    const go = (/** @type {string} */ name) => session.set({ minute: phaseMinute(session, names.indexOf(name)), playing: false });
    const phases = choices("Phase", Object.keys(sun.phases).map((name) => [name, worded(name)]), phase, go);
    if (!Object.hasOwn(sun.phases, phase)) return [...switches, phases, advice(`There is no sun at ${phase}. Choose a phase that has one.`)];
    const { vector } = sun.phases[phase];
    const move = (/** @type {number[]} */ to) => this.desk.edit({ type: "MoveSun", phase, vector: to });
    const slope = (/** @type {string} */ name, /** @type {number} */ axis) =>
      field(name, { type: "number", min: `${-MOST_SLOPE}`, max: `${MOST_SLOPE}`, step: "any", required: true, value: `${vector[axis]}` }, (input) =>
        move(vector.with(axis, input.valueAsNumber)),
      );
    return [
      ...switches,
      phases,
      dial(vector, move),
      slope("Shadow east", 0),
      slope("Shadow south", 1),
      advice("Drag the sun. The further out it is, the longer the shadows."),
    ];
  }

  press() {
    return null;
  }

  draw() {}
}

/** A post seen from above, with the sun on one side and its shadow on the other.
 * @param {number[]} vector @param {(vector: number[]) => void} move */
function dial(vector, move) {
  const element = make("div.dial", make("i.shadow"), make("i.post"), make("i.sun"));
  const withinRim = (/** @type {number[]} */ slopes) => slopes.map((at) => at / Math.max(Math.hypot(...slopes) / DIAL_SLOPE, 1));

  /** @param {number[]} slopes */
  function show(slopes) {
    const [x, y] = withinRim(slopes).map((at) => at / DIAL_SLOPE);
    for (const [name, value] of Object.entries({ x, y, length: Math.hypot(x, y), angle: `${Math.atan2(y, x)}rad` })) {
      element.style.setProperty(`--${name}`, `${value}`);
    }
  }

  /** @param {PointerEvent} event */
  function slopesAt({ clientX, clientY }) {
    const { left, top, width } = element.getBoundingClientRect();
    const slopes = withinRim([clientX - left, clientY - top].map((at) => (1 - (2 * at) / width) * DIAL_SLOPE));
    return slopes.map((at) => Number((Math.round(at / STEP) * STEP).toFixed(2)));
  }

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    show(slopesAt(event));
  });
  element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && show(slopesAt(event)));
  element.addEventListener("pointerup", (event) => element.hasPointerCapture(event.pointerId) && move(slopesAt(event)));
  show(vector);
  return element;
}
