/** The header, the side panel and the time slider: wired to the session, and kept in step with it. */

import { MINUTES_A_DAY, lightAtMinute, phasesIn } from "../web/sky/daylight.js";
import { ZOOMS } from "./camera.js";
import { showFindings } from "./diagnostics.js";
import { button, find, setText } from "./dom.js";
import { OVERLAYS, clockText } from "./settings.js";

/** @import { Finding } from "./notes.js" */
/** @import { Session } from "./session.js" */

const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);
const element = (/** @type {string} */ id) => find(id, HTMLElement);
const viewChoices = [...element("view").querySelectorAll("input")];

// What the slider's track is painted in, before the light of each minute.
const TRACK_COLOUR = [226, 214, 190];

/** @type {Finding[] | undefined} */
let listedFindings;
/** @type {object | undefined} */
let listedSeason;

/** @param {Session} session */
export function wireControls(session) {
  /** @param {string} id @param {string} event @param {() => void} action */
  function on(id, event, action) {
    element(id).addEventListener(event, () => {
      action();
      session.changed = true;
    });
  }
  showFindingCount(session); // its list takes room, which the first camera must know of
  on("map", "change", () => session.show(select("map").value));
  on("view", "change", () => session.show(session.mapName, viewChoices[1].checked));
  on("season", "change", () => session.set({ season: select("season").value }));
  on("weather", "change", () => session.set({ weather: select("weather").value }));
  on("reduce-motion", "change", () => session.set({ reduceMotion: input("reduce-motion").checked }));
  on("animation", "change", () => session.set({ still: !input("animation").checked }));
  on("shadows", "change", () => session.set({ shadows: input("shadows").checked }));
  on("time", "input", () => session.set({ minute: input("time").valueAsNumber, playing: false }));
  on("play", "click", () => session.set({ playing: !session.settings.playing }));
  on("zoom-in", "click", () => session.camera.zoomBy(1));
  on("zoom-out", "click", () => session.camera.zoomBy(-1));
  on("zoom-fit", "click", () => session.camera.fit());
  on("overlays", "change", () =>
    session.set({ overlays: new Set(OVERLAYS.filter((name) => input(name).checked)) }),
  );
}

/** @param {Session} session */
export function showControls(session) {
  const { settings, survey, camera } = session;
  if (listedSeason !== session.season) showChoices(session); // each build has its own seasons
  listedSeason = session.season;

  select("map").value = session.mapName;
  select("season").value = session.season.name;
  select("weather").value = session.state.name;
  viewChoices[Number(settings.atlas)].checked = true;
  input("reduce-motion").checked = session.reduceMotion;
  input("animation").checked = !settings.still;
  input("shadows").checked = settings.shadows;
  for (const name of OVERLAYS) input(name).checked = settings.overlays.has(name);
  setText(countOf("band"), survey.map.shadows.length.toLocaleString("en-GB"));
  setText(countOf("rows"), survey.blockedRowCount.toLocaleString("en-GB"));

  const { zoom } = camera.aim;
  setText(element("zoom-fit"), zoom < 1 ? `1/${1 / zoom}` : `${zoom}×`);
  element("zoom-out").ariaDisabled = `${zoom <= camera.leastZoom}`;
  element("zoom-in").ariaDisabled = `${zoom === ZOOMS.at(-1)}`;

  const [time, phase] = [clockText(settings.minute), session.sky.light.phase.name];
  input("time").valueAsNumber = Math.floor(settings.minute);
  input("time").ariaValueText = `${time}, ${phase}`;
  element("play").ariaPressed = `${settings.playing}`;
  setText(element("clock-time"), time);
  setText(element("clock-phase"), phase);
  showFindingCount(session);
}

/** The minute at which a phase has fully faded in. @param {Session} session @param {number} index */
export function phaseMinute({ town: { light }, season }, index) {
  const phases = phasesIn(light, season);
  const { from_minute } = phases[index];
  const next = phases[index + 1]?.from_minute ?? phases[0].from_minute + MINUTES_A_DAY;
  return Math.min(from_minute + light.fade_minutes, next - 1) % MINUTES_A_DAY;
}

/** @param {Session} session */
function showChoices(session) {
  const { maps, weather, light } = session.town;
  fill(select("map"), Object.keys(maps), (name) => name);
  fill(select("season"), session.seasons.map(({ name }) => name), worded);
  fill(select("weather"), weather.states.map(({ name }) => name), worded);

  const share = (/** @type {number} */ minutes) => `${(100 * minutes) / MINUTES_A_DAY}%`;
  const phases = phasesIn(light, session.season);
  const buttons = phases.map(({ name, from_minute }, index) => {
    const jump = button(name, () => session.set({ minute: phaseMinute(session, index), playing: false }));
    jump.style.width = share((phases[index + 1]?.from_minute ?? MINUTES_A_DAY) - from_minute);
    jump.style.marginLeft = share(index ? 0 : from_minute);
    jump.title = `${name} begins at ${clockText(from_minute)}`;
    return jump;
  });
  element("phases").replaceChildren(...buttons);

  const stops = Array.from({ length: 97 }, (_, quarter) => {
    const { day } = lightAtMinute(light, quarter * 15, { ...session.season, cast: [1, 1, 1] });
    // Squared, because a tint that suits a town is too faint for a thin strip.
    return `rgb(${day.map((level, i) => Math.round(level ** 2 * TRACK_COLOUR[i]))})`;
  });
  input("time").style.setProperty("--day", `linear-gradient(to right, ${stops})`);
}

/** @param {Session} session */
function showFindingCount(session) {
  const { findings } = session.build.notes;
  element("finding-list").hidden = !session.settings.overlays.has("findings");
  if (!findings || findings === listedFindings) return;
  listedFindings = findings;
  const has = (/** @type {string} */ severity) => findings.some(({ diagnostic }) => diagnostic.severity === severity);
  setText(countOf("findings"), findings.length ? `${findings.length}` : "none");
  countOf("findings").dataset.mood = has("error") ? "bad" : has("warning") ? "wary" : "good";
  showFindings(findings, ({ map, cells }) =>
    session.goTo(map ?? session.mapName, cells[0].map((at) => at * session.town.tile_size)),
  );
}

/** Leaves an unchanged list alone, so that a save does not close it.
 * @param {HTMLSelectElement} list @param {string[]} names @param {(name: string) => string} label */
function fill(list, names, label) {
  const listed = [...list.options].map(({ value }) => value);
  if (listed.join("/") !== names.join("/")) {
    list.replaceChildren(...names.map((name) => new Option(label(name), name)));
  }
}

/** @param {string} name */
export function worded(name) {
  return name.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());
}

/** @param {string} overlay */
function countOf(overlay) {
  return /** @type {HTMLElement} */ (document.querySelector(`#${overlay} + span b`));
}
