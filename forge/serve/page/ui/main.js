/** Joins the page's parts, and draws a frame whenever there is something new to show. */

import { showControls, wireControls } from "./controls.js";
import { showErrors } from "./diagnostics.js";
import { counted, find, setText } from "./dom.js";
import { follow } from "./feed.js";
import { showInspector } from "./inspector.js";
import { wireHelp, wireKeys } from "./keys.js";
import { wirePointer } from "./pointer.js";
import { Session, systemReducesMotion } from "./session.js";
import { readSettings, writeSettings } from "./settings.js";
import { drawStage, stage, stageSize } from "./stage.js";

/** @import { Bundle } from "../web/types.js" */
/** @import { Status } from "./feed.js" */

const LONGEST_FRAME_SECONDS = 0.1;
const SHORTEST_FRAME_MS = 12; // the town moves 60 times a second, whatever the screen can do
const ADDRESS_DELAY_MS = 350; // Safari allows 100 changes of address in 30 seconds

/** @type {Session | undefined} */
let session;
let addressTimer = 0;

/** @param {Bundle} bundle */
function onBundle(bundle) {
  if (session) session.load(bundle);
  else run((session = new Session(bundle, readSettings(location.hash))));
}

/** @param {Status} status */
function onStatus(status) {
  const { project, live, build_ms, error_count } = status;
  document.title = `${error_count ? "✖ " : ""}${project} · forge`;
  setText(find("project", HTMLElement), project);
  if (error_count) showMood("bad", counted(error_count, "error"));
  else if (!status.build) showMood("", "Building…");
  else showMood(live ? "good" : "", live ? `Live · built in ${build_ms} ms` : "Static copy");
  showErrors(status);
}

/** @param {unknown} why */
function onLost(why) {
  showMood("bad", why ? `${why}` : "Offline · is forge serve running?");
}

/** @param {string} mood @param {string} text */
function showMood(mood, text) {
  const light = find("status", HTMLElement);
  light.dataset.mood = mood;
  light.title = text;
  setText(light, text);
}

/** @param {Session} session */
function run(session) {
  const wayToWalk = wireKeys(session);
  wireControls(session);
  wirePointer(session);
  addEventListener("hashchange", ({ newURL }) => session.replaceSettings(readSettings(new URL(newURL).hash)));
  systemReducesMotion.addEventListener("change", () => (session.changed = true));
  document.body.classList.remove("waiting");
  stage.focus({ preventScroll: true });

  let last = performance.now();
  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    if (now - last < SHORTEST_FRAME_MS) return;
    const size = stageSize();
    session.changed ||= `${size}` !== `${session.stageSize}`;
    session.stageSize = size;
    session.advance(Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS), wayToWalk());
    last = now;
    if (session.changed || !(session.settings.still || session.settings.atlas)) drawStage(session);
    if (!session.changed) return;
    session.changed = false;
    showControls(session);
    showInspector(session);
    keepInAddress(session);
  }
  session.stageSize = stageSize();
  requestAnimationFrame(frame);
}

/** @param {Session} session */
function keepInAddress(session) {
  addressTimer ||= setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", writeSettings(session.settings));
  }, ADDRESS_DELAY_MS);
}

wireHelp();
follow({ onStatus, onBundle, onLost }).catch(onLost);
