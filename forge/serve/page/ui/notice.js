/** A line over the stage that says what has just happened, and goes by itself. */

import { button, find, make, withCode } from "./dom.js";

const SHOWN_MS = 8000;

const card = find("notice", HTMLElement);
let timer = 0;

/** @param {string} text @param {string | null} [hint] @param {"" | "bad"} [mood] A bad one stays. */
export function showNotice(text, hint, mood = "") {
  const close = Object.assign(button("×", hideNotice), { className: "icon", ariaLabel: "Close" });
  card.replaceChildren(make("p", ...withCode(text), hint && make("small.muted", ...withCode(hint))), close);
  card.dataset.mood = mood;
  card.hidden = false;
  clearTimeout(timer);
  if (!mood) timer = setTimeout(hideNotice, SHOWN_MS);
}

export function hideNotice() {
  card.hidden = true;
}
