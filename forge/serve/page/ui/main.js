/** Joins the page's parts, and draws a frame whenever there is something new to show. */

import { wireAddress } from "./address.js";
import { showControls, wireControls } from "./controls.js";
import { find } from "./dom.js";
import { Bench } from "./edit/bench.js";
import { follow } from "./feed.js";
import { showInspector } from "./inspector.js";
import { wireHelp, wireKeys } from "./keys.js";
import { showMinimap, wireMinimap } from "./minimap.js";
import { wirePointer } from "./pointer.js";
import { wireSearch } from "./search.js";
import { Session, systemReducesMotion } from "./session.js";
import { readSettings } from "./settings.js";
import { drawStage, stage, stageSize } from "./stage.js";
import { showMood, showStatus } from "./status.js";

/** @import { Bundle } from "../web/types.js" */
/** @import { Status } from "./feed.js" */

const LONGEST_FRAME_SECONDS = 0.1;
const SHORTEST_FRAME_MS = 12; // the town moves 60 times a second, whatever the screen can do

/** @type {Session | undefined} */
let session;
/** @type {Bench | undefined} */
let bench;
/** @type {Status} */
let status;

/** @param {Status} latest */
function onStatus(latest) {
  if (session && JSON.stringify(latest) !== JSON.stringify(status)) session.changed = true;
  showStatus((status = latest));
  find("bench", HTMLElement).hidden = !(status.history && status.build);
}

/** @param {Bundle} bundle @param {string} build @param {Status} status */
function onBundle(bundle, build, status) {
  onStatus(status); // first, since the tools take room from the stage
  if (session) session.load(bundle, build);
  else run((session = new Session(bundle, build, readSettings(location.hash))));
}

/** @param {Session} session */
function run(session) {
  const wayToWalk = wireKeys(session);
  const keepInAddress = wireAddress(session);
  wireControls(session);
  wirePointer(session);
  wireMinimap(session);
  wireSearch(session);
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
    if (status.history) bench ??= new Bench(session, status.project);
    if (session.changed) bench?.show(status.history);
    drawStage(session);
    if (!session.changed) return;
    session.changed = false;
    showControls(session);
    showInspector(session);
    showMinimap(session);
    keepInAddress();
  }
  session.stageSize = stageSize();
  requestAnimationFrame(frame);
}

wireHelp();
follow({ onStatus, onBundle, onLost: (why) => showMood("bad", why) });
