/** The whole map in a corner, while the stage shows less than half of it. A click goes there. */

import { contextSized, find } from "./dom.js";

/** @import { Session } from "./session.js" */

const LONGEST_SIDE_PX = 160;

const card = find("minimap", HTMLElement);
const canvas = find("minimap-picture", HTMLCanvasElement);
const frame = find("minimap-view", HTMLElement);
/** @type {HTMLCanvasElement | undefined} */
let shown;

/** @param {Session} session */
export function wireMinimap(session) {
  /** @param {PointerEvent} event */
  function go({ clientX, clientY, pointerId }) {
    if (!card.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const { camera } = session;
    camera.centre([((clientX - left) / width) * camera.picture[0], ((clientY - top) / height) * camera.picture[1]]);
    session.changed = true;
  }
  card.addEventListener("pointerdown", (event) => {
    card.setPointerCapture(event.pointerId);
    go(event);
  });
  card.addEventListener("pointermove", go);
}

/** @param {Session} session */
export function showMinimap({ camera, settings, build, mapName, season }) {
  const { picture, stage, scale, visible } = camera;
  const fitting = picture.map((side, axis) => Math.min(stage[axis] / scale / side, 1));
  card.hidden = settings.atlas || fitting[0] * fitting[1] >= 0.5;
  if (card.hidden) return;
  const overview = build.overviews.of(mapName, season.name);
  if (overview !== shown) {
    const fit = LONGEST_SIDE_PX / Math.max(...picture);
    const [width, height] = picture.map((side) => Math.ceil(side * fit * devicePixelRatio));
    const context = contextSized(canvas, width, height);
    context.imageSmoothingEnabled = width < overview.width;
    context.clearRect(0, 0, width, height);
    context.drawImage((shown = overview), 0, 0, width, height);
    card.style.width = `${picture[0] * fit}px`;
  }
  const [left, top, width, height] = visible.map((at, i) => `${(100 * at) / picture[i % 2]}%`);
  Object.assign(frame.style, { left, top, width, height });
}
