/** The counts in a map's `expect` that no longer hold, to be accepted. */

import { counted, make } from "../dom.js";
import { action } from "./widgets.js";

/** @import { Desk } from "./desk.js" */

/** @typedef {{keys: string[], pinned: number, found: number}} BrokenPin */

/** @param {BrokenPin[]} pins @param {Desk} desk */
export function pinList(pins, desk) {
  if (!pins.length) return [];
  const accept = (/** @type {BrokenPin[]} */ some) => () => desk.edit({ type: "AcceptPins", pins: some.map(({ keys }) => keys) });
  const rows = pins.map((pin) => {
    const [was, is] = [pin.pinned, pin.found].map((count) => count.toLocaleString("en-GB"));
    const mark = Object.assign(action("✓", accept([pin])), { className: "icon accept", ariaLabel: `Accept ${pin.keys.join(".")}`, title: "Accept" });
    return make("li", make("code", pin.keys.join(".")), make("span", make("s.muted", was), ` ${is}`), mark);
  });
  const title = make("b", `${counted(pins.length, "pin")} broken`);
  return [make("div.heading", title, pins.length > 1 && action("Accept all", accept(pins), true)), make("ul", ...rows)];
}
