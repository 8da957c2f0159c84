/** The header's word on the server and the latest build, and the card of what went wrong. */

import { entry, remainder } from "./diagnostics.js";
import { button, counted, find, make, setText } from "./dom.js";

/** @import { Status } from "./feed.js" */

const light = find("status", HTMLButtonElement);
const card = find("errors", HTMLElement);
let shownFaults = "";

light.addEventListener("click", () => (card.hidden = !card.hidden || !card.hasChildNodes()));

/** @param {Status} status */
export function showStatus(status) {
  const { project, live, build, build_ms, error_count, deletions } = status;
  document.title = `${error_count ? "✖ " : ""}${project} · forge`;
  setText(find("project", HTMLElement), project);
  const faults = [deletions[0]?.message, error_count && counted(error_count, "error")].filter(Boolean);
  if (faults.length) showMood(error_count ? "bad" : "wary", faults.join(" · "));
  else if (!build) showMood("", "Building…");
  else showMood(live ? "good" : "", live ? `Live · built in ${build_ms} ms` : "Static copy");
  showFaults(status);
}

/** @param {string} mood @param {string} text */
export function showMood(mood, text) {
  light.dataset.mood = mood;
  light.title = text;
  setText(light, text);
}

/** A card that was closed stays so until it has something new to say. @param {Status} status */
function showFaults({ errors, error_count, deletions, build }) {
  const faults = [...deletions, ...errors];
  if (shownFaults === (shownFaults = JSON.stringify([faults, error_count]))) return;
  card.hidden = !faults.length;
  if (!faults.length) return card.replaceChildren();
  const close = Object.assign(button("×", () => (card.hidden = true)), { className: "icon", ariaLabel: "Close" });
  const title = error_count ? counted(error_count, "error") : "Deleted";
  const shown = !error_count ? "This is the town without it." : build ? "This is the last town that built." : "The town appears once it builds.";
  card.dataset.mood = error_count ? "bad" : "wary";
  card.replaceChildren(
    make("p.lead", make("b", title), make("span.muted", shown), close),
    ...faults.map((fault) => entry(fault)),
    ...remainder(error_count - errors.length),
  );
}
