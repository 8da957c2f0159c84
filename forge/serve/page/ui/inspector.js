/** Says what is under the pointer: a cell of the map, or a tile or sprite of the atlas. */

import { pageOf } from "../web/bundle.js";
import { pixelsOf } from "../web/areas.js";
import { doorAt, isOpen } from "../web/walker.js";
import { placeText } from "./diagnostics.js";
import { button, counted, find, make } from "./dom.js";

/** @import { Cell } from "../web/types.js" */
/** @import { Origin } from "./feed.js" */
/** @import { Session } from "./session.js" */

/** @typedef {[string, string | Node | false | null | undefined]} Fact Left out without a value. */

const panel = find("inspector", HTMLElement);
/** @type {object | undefined} */
let shownTown;

/** @param {Session} session */
export function showInspector(session) {
  const { pointed, cell, settings, survey, town } = session;
  const parts = settings.atlas
    ? (pointed && atlasItem(session, pointed)) || atlasSummary(session)
    : cell && survey.holds(cell)
      ? mapCell(session, cell)
      : mapSummary(session);
  // Left alone while it says the same, so that its text can be selected, and is read out once.
  const text = parts.map((part) => part.textContent).join("");
  if (shownTown !== town || panel.textContent !== text) panel.replaceChildren(...parts);
  shownTown = town;
}

/** @param {Session} session */
function mapSummary({ survey: { map, name } }) {
  return [
    make("h2", map.outdoors ? "Map" : "Room"),
    title(null, name, `${map.size.join(" × ")} cells`),
    facts([
      ["Buildings", `${Object.keys(map.buildings).length}`],
      ["Lit cells", `${map.lit.length}`],
      ["Light pools", `${map.pools.length}`],
    ]),
    make("p.muted", "Point at a cell to see its tiles and its recipe line, and click to pin it. The arrow keys walk."),
  ];
}

/** @param {Session} session @param {Cell} cell */
function mapCell(session, cell) {
  const { survey, town, build, mapName } = session;
  const [tiles, building] = [survey.tilesAt(cell), survey.buildingAt(cell)];
  const isHere = (/** @type {Cell} */ other) => `${other}` === `${cell}`;
  const blocked = survey.blockedRows(pixelsOf(cell, town.tile_size));
  const row = blocked.find(({ cell: [x, y] }) => isHere([Math.min(x, survey.map.size[0] - 1), y]));
  const door = doorAt(town, mapName, cell);
  const found = build.notes.findings?.filter(({ map, cells }) => map === mapName && cells.some(isHere));
  const passage = isOpen(survey.map, cell) ? "walkable" : "blocks";
  return [
    heading(session, "Cell"),
    title(thumbnail(session, tiles.map(({ id }) => id)), cell.join(", "), `${survey.kindAt(cell)} · ${passage}`),
    facts([
      ...recipeLines(session, cell, building),
      ["Shaded", whyShaded(session, cell, building)],
      ["No band", row && `for ${row.building}: ${row.why}`],
      ["Door", door && (door.to === undefined ? "leads nowhere" : `to ${door.to}${Object.hasOwn(town.maps, door.to) ? "" : ", which is no map"}`)],
      ["Lit", survey.at(survey.map.lit, cell).length > 0 && "at dusk and night"],
      ["Panes", survey.at(survey.map.panes, cell).length > 0 && "show the hour outside"],
      ["Findings", found?.map(({ diagnostic }) => diagnostic.rule).join(", ")],
    ]),
    make("ul", ...tiles.toReversed().map(({ id, tile, layer }) => {
      const origin = build.notes.tileOrigin(tile.name);
      const detail = [layer, origin && placeText(origin)].filter(Boolean).join(" · ");
      return make("li", thumbnail(session, [id]), make("span", tile.name, make("small", detail)));
    })),
  ];
}

/** What is seen on a cell may have been put on another.
 * @param {Session} session @param {Cell} cell @param {string | null} building @returns {Fact[]} */
function recipeLines({ build: { notes }, mapName }, cell, building) {
  const [own, thing] = [notes.cellOrigin(mapName, cell, building), notes.thingAt(mapName, cell)];
  const placing = thing?.origin && !(own && placeText(own) === placeText(thing.origin)) ? thing.origin : null;
  const isOwnBuilding = building !== null && thing?.building === building;
  return [
    ["Recipe", source(placing && !isOwnBuilding ? placing : own)],
    ["Under it", placing && !isOwnBuilding && source(own)],
    ["Building", building ?? thing?.building],
    ["Placed by", isOwnBuilding && source(placing)],
  ];
}

/** @param {Session} session @param {Cell} cell @param {string | null} building */
function whyShaded({ survey, town: { shadows } }, cell, building) {
  const shades = new Set(survey.tilesAt(cell).flatMap(({ tile }) => tile.shades ?? []));
  const caster = survey.at(survey.map.shadows, cell).at(0)?.building;
  const reasons = [
    shades.has("foot") && `wall foot: ${shadows.wall_foot} px south of the wall at ${cell[0]}, ${cell[1] - 1}`,
    shades.has("eave") && `eave: ${shadows.eave} px below the roof of ${building}`,
    caster && `ground band: ${shadows.band} px east of ${caster}`,
  ];
  return reasons.filter(Boolean).join("; ");
}

/** @param {Session} session */
function atlasSummary({ town, build }) {
  const { width, height } = build.bundle.images[town.atlas.image];
  return [
    make("h2", "Atlas"),
    title(null, town.atlas.image, `${width} × ${height} pixels`),
    facts([
      ["Tiles", `${town.tiles.length}, ${town.tiles.filter(({ shades }) => shades).length} of them shaded`],
      ["Pages", town.atlas.pages?.join(", ")],
      ["Sprites", `${Object.keys(town.sprites).length}`],
    ]),
    make("p.muted", "Point at a tile to see its name, its id and its recipe line."),
  ];
}

/** @param {Session} session @param {Cell} point */
function atlasItem(session, point) {
  const { town, build } = session;
  const { id, sprite, frame = 0 } = build.sheets.itemAt(point) ?? {};
  if (sprite !== undefined) {
    const { image, frames } = town.sprites[sprite];
    const [x, y, width, height] = frames[frame];
    return [
      heading(session, "Sprite"),
      title(null, sprite, `frame ${frame} · ${counted(frames.length, "frame")}`),
      facts([["Image", image], ["At", `${x}, ${y}`], ["Size", `${width} × ${height}`]]),
    ];
  }
  if (id === undefined) return null;
  const { name, kind, at, base, shades, animation } = town.tiles[id];
  return [
    heading(session, "Tile"),
    title(thumbnail(session, [id]), name, [`id ${id}`, kind].filter(Boolean).join(" · ")),
    facts([
      ["Recipe", source(build.notes.tileOrigin(name))],
      ["Image", town.atlas.pages && pageOf(town, id)],
      ["At", at.join(", ")],
      ["Baked from", base !== undefined && town.tiles[base].name],
      ["Shaded", shades?.join(", ")],
      ["Frames", animation?.frames.join(", ")],
    ]),
  ];
}

/** @param {Node | null} picture @param {string} name @param {string} detail */
function title(picture, name, detail) {
  return make("div.title", picture, make("p", make("b", name), make("span.muted", detail)));
}

/** @param {Fact[]} listed */
function facts(listed) {
  return make("dl", ...listed.flatMap(([term, value]) => (value ? [make("dt", term), make("dd", value)] : [])));
}

/** @param {Origin | null} [origin] */
function source(origin) {
  return origin && make("code", placeText(origin));
}

/** @param {Session} session @param {number[]} ids From the bottom up. */
function thumbnail({ build }, ids) {
  return build.sheets.pile(ids.map((id) => ({ id })));
}

/** @param {Session} session @param {string} text */
function heading(session, text) {
  const unpin = () => Object.assign(session, { pinned: null, hovered: null, changed: true });
  return make("div.heading", make("h2", text), session.pinned && button("Pinned ×", unpin));
}
