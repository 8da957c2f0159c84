/** What the server, or a static copy, tells the page: its builds and their errors. */

import { loadBundle, loadMap, mapNames } from "../web/forge.js";
import { Bell } from "./bell.js";

/** @import { Bundle } from "../web/types.js" */

/**
 * @typedef {{file: string, line: number, column: number}} Origin
 * @typedef {Origin & {source_line: string}} Position
 */

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning" | "notice"} severity
 * @property {string} rule
 * @property {string} message
 * @property {Position | null} position
 * @property {string | null} hint
 * @property {{message: string, position: Position | null}[]} notes
 */

/**
 * @typedef {object} Status
 * @property {string} project
 * @property {boolean} live
 * @property {string | null} build
 * @property {number} build_ms
 * @property {Diagnostic[]} errors
 * @property {number} error_count
 * @property {Diagnostic[]} deletions
 * @property {{undo: string | null, redo: string | null} | null} history Null unless the page may edit.
 */

const HEARTBEAT_MS = 1500;
const PATIENCE_MS = 4000;
const FRESH = /** @type {const} */ ({ cache: "no-cache" });

/**
 * Asks for the status at every build, and between builds often enough to notice a silent server.
 * @param {object} listener
 * @param {(status: Status) => void} listener.onStatus
 * @param {(bundle: Bundle, build: string, status: Status) => void} listener.onBundle
 * @param {(why: string) => void} listener.onLost
 */
export async function follow({ onStatus, onBundle, onLost }) {
  /** @type {Status | undefined} */
  let latest;
  /** @type {string | null} */
  let loaded = null;
  let loading = false;
  /** @type {Bell | undefined} */
  let bell;

  async function catchUp() {
    if (loading) return;
    loading = true;
    try {
      while (latest?.build && latest.build !== loaded) {
        const [status, build] = [latest, latest.build];
        const bundle = await loadWholeBundle();
        if (latest?.build !== build && loaded) continue; // its files may be of two builds
        onBundle(bundle, (loaded = build), status);
      }
      if (latest) onStatus(latest);
    } catch (fault) {
      onLost(whyLost(fault));
    }
    loading = false;
  }

  for (;;) {
    try {
      latest = await fetchJson("forge/status.json", AbortSignal.timeout(PATIENCE_MS));
      const caughtUp = catchUp();
      if (!latest?.live) {
        await caughtUp;
        if (loaded) return;
      } else (bell ??= new Bell()).listen();
    } catch (fault) {
      latest = undefined;
      onLost(whyLost(fault));
    }
    await (bell?.rung(HEARTBEAT_MS) ?? new Promise((wake) => setTimeout(wake, HEARTBEAT_MS)));
  }
}

async function loadWholeBundle() {
  const bundle = await loadBundle("town.json", FRESH);
  const load = async (/** @type {string} */ name) => [name, await loadMap(bundle, name)];
  bundle.town.maps = Object.fromEntries(await Promise.all(mapNames(bundle.town).map(load))); // in their order
  return bundle;
}

/** @param {string} path @param {AbortSignal} [signal] */
export async function fetchJson(path, signal) {
  const response = await fetch(path, { ...FRESH, signal });
  if (!response.ok) throw new Error(`cannot load ${path}: status ${response.status}`);
  return response.json();
}

/** @param {unknown} fault */
function whyLost(fault) {
  if (fault instanceof DOMException) return "No answer · is forge serve suspended?";
  const isRefusal = fault instanceof Error && !(fault instanceof TypeError);
  return `Offline · ${isRefusal ? fault.message : "is forge serve running?"}`;
}
