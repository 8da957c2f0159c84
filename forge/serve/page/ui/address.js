/** Keeps the view in the page's address. Each map, and the atlas, is a step that Back returns to. */

import { readSettings, writeSettings } from "./settings.js";

/** @import { Session } from "./session.js" */

const DELAY_MS = 350; // Safari allows 100 changes of address in 30 seconds

/** @param {Session} session @returns {() => void} To be called when the view has changed. */
export function wireAddress(session) {
  let timer = 0;
  let step = session.steps;
  let written = writeSettings(session.settings);

  addEventListener("hashchange", ({ newURL }) => {
    session.replaceSettings(readSettings(new URL(newURL).hash));
    written = writeSettings(session.settings);
  });

  return () => {
    const isNewStep = step !== session.steps;
    if (isNewStep) history.replaceState(null, "", written);
    written = writeSettings(session.settings);
    if (isNewStep) history.pushState(null, "", written);
    step = session.steps;
    timer ||= setTimeout(() => {
      timer = 0;
      history.replaceState(null, "", written);
    }, DELAY_MS);
  };
}
