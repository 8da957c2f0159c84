/** Finds maps, places, buildings, entities, tiles and sprites by name, and goes to them. */

import { find, make } from "./dom.js";
import { showNotice } from "./notice.js";
import { recipeName } from "./survey.js";

/** @import { Cell, Town } from "../web/types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{name: string, what: string, go: () => void}} Match */

const MOST_LISTED = 40;

const box = find("search", HTMLInputElement);
const list = find("matches", HTMLElement);

/** @param {Session} session */
export function wireSearch(session) {
  /** @type {Match[]} */
  let matches = [];
  let chosen = 0;

  function show() {
    const rows = matches.map(({ name, what }, index) => {
      const row = make("li", make("span", name), make("small.muted", what));
      Object.assign(row, { id: `match-${index}`, role: "option", ariaSelected: `${index === chosen}` });
      row.addEventListener("click", () => go(index));
      return row;
    });
    list.replaceChildren(...(rows.length ? rows : [make("li.muted", "Nothing has that name")]));
    list.hidden = !box.value.trim() || document.activeElement !== box;
    box.ariaExpanded = `${!list.hidden}`;
    box.setAttribute("aria-activedescendant", rows[chosen]?.id ?? "");
    rows[chosen]?.scrollIntoView({ block: "nearest" });
  }

  function look() {
    [matches, chosen] = [ranked(everything(session), box.value), 0];
    show();
  }

  /** @param {number} index */
  function go(index) {
    matches[index]?.go();
    session.changed = true;
    find("stage", HTMLElement).focus({ preventScroll: true });
  }

  box.addEventListener("input", look);
  box.addEventListener("focus", () => {
    box.select();
    look();
  });
  box.addEventListener("blur", show);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
  box.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" || event.key === "Escape") go(event.key === "Enter" ? chosen : -1);
    else if (event.key === "ArrowDown") chosen = Math.min(chosen + 1, matches.length - 1);
    else if (event.key === "ArrowUp") chosen = Math.max(chosen - 1, 0);
    else return;
    event.preventDefault();
    show();
  });
}

/** Whole names first, then those that begin so. @param {Match[]} matches @param {string} text */
function ranked(matches, text) {
  const folded = (/** @type {string} */ words) => words.normalize("NFKC").toLowerCase().replace(/[\s_-]+/g, " ").trim();
  const wanted = folded(text);
  const names = new Map(matches.map((match) => [match, folded(match.name)]));
  const rank = (/** @type {Match} */ match) =>
    names.get(match) === wanted ? 0 : names.get(match)?.startsWith(wanted) ? 1 : 2;
  const found = matches.filter((match) => wanted && names.get(match)?.includes(wanted));
  return found.sort((a, b) => rank(a) - rank(b) || a.name.length - b.name.length).slice(0, MOST_LISTED);
}

/** @param {Session} session @returns {Match[]} */
function everything(session) {
  const { town, settings, build } = session;
  const tiles = [...new Set(town.tiles.slice(1).map(({ name }) => recipeName(name)))].map((name) => ({
    name,
    what: "tile",
    go: () => (settings.atlas ? showInAtlas(session, name) : showOnMap(session, name)),
  }));
  const sprites = Object.keys(town.sprites).map((name) => ({
    name,
    what: "sprite",
    go: () => session.goTo(null, build.sheets.spriteAreas(name)[0]),
  }));
  const named = mapsFrom(session).flatMap((map) => {
    const { buildings, places, entities = [] } = town.maps[map];
    /** @param {string} name @param {string} what @param {number[]} cells */
    const at = (name, what, [x, y, width = 1, height = 1]) => ({
      name,
      what: `${what} · ${map}`,
      go: () => session.goTo(map, [x + (width >> 1), y + (height >> 1)].map((at) => at * town.tile_size)),
    });
    return [
      { name: map, what: "map", go: () => session.show(map) },
      ...Object.entries(places).map(([name, area]) => at(name, "place", area)),
      ...entities.map(({ id, name, at_px }) => at(name || id, "entity", session.cellOf(at_px.map((px) => Math.max(px, 0))))),
      ...Object.entries(buildings).map(([name, { at: corner, plan }]) =>
        at(name, "building", [...corner, plan[0].length, plan.length]),
      ),
    ];
  });
  return settings.atlas ? [...tiles, ...sprites, ...named] : [...named, ...tiles, ...sprites];
}

/** The shown one first. @param {Session} session */
function mapsFrom({ town, mapName }) {
  return [...new Set([mapName, ...Object.keys(town.maps)])];
}

/** @param {Session} session @param {string} name */
function showInAtlas(session, name) {
  const id = session.town.tiles.findIndex((tile) => recipeName(tile.name) === name);
  session.goTo(null, session.build.sheets.tileArea(id));
}

/** Goes to its next cell after the pinned one. @param {Session} session @param {string} name */
function showOnMap(session, name) {
  for (const map of mapsFrom(session)) {
    const cells = cellsWith(session.town, map, name);
    if (!cells.length) continue;
    const next = (cells.findIndex((cell) => `${cell}` === `${session.pinned && session.cell}`) + 1) % cells.length;
    session.goTo(map, cells[next].map((at) => at * session.town.tile_size));
    if (cells.length > 1) showNotice(`${name}: ${next + 1} of ${cells.length}`, "Search again for the next.");
    return;
  }
  showInAtlas(session, name);
  showNotice(`No map shows ${name}.`);
}

/** @param {Town} town @param {string} map @param {string} name @returns {Cell[]} */
function cellsWith({ tiles, maps }, map, name) {
  const wanted = tiles.map((tile) => recipeName(tile.name) === name && !tile.name.includes("/cell-"));
  const { size: [width, height], layers } = maps[map];
  const cells = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (layers.some(({ rows }) => wanted[rows[y][x]])) cells.push([x, y]);
  }
  return cells;
}
