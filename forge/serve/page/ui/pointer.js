/** Dragging, the wheel and hovering. */

import { overlaps } from "../web/areas.js";
import { stage } from "./stage.js";

/** @import { Cell } from "../web/types.js" */
/** @import { Session } from "./session.js" */

const WHEEL_A_STEP = 60; // a mouse sends that at a notch, and a trackpad in many small parts
const PINCH_GAIN = 3;

/** @param {Session} session */
export function wirePointer(session) {
  /** The art pixel that is being dragged. @type {Cell | null} */
  let held = null;
  let turned = 0;

  /** @param {MouseEvent} event */
  function point(event) {
    const { camera } = session;
    const pixel = camera.toPicture(onStage(event)).map(Math.floor);
    session.pointed = overlaps([...pixel, 1, 1], [0, 0, ...camera.picture]) ? pixel : null;
    session.changed = true;
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button === 2 || !event.isPrimary) return;
    stage.setPointerCapture(event.pointerId);
    held = session.camera.toPicture(onStage(event));
    point(event);
  });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (held) session.camera.hold(held, onStage(event));
    stage.classList.toggle("dragging", held !== null);
    point(event);
  });
  stage.addEventListener("lostpointercapture", () => {
    held = null;
    stage.classList.remove("dragging");
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      turned += event.deltaY * (!inPixels ? WHEEL_A_STEP : event.ctrlKey ? PINCH_GAIN : 1);
      if (Math.abs(turned) < WHEEL_A_STEP) return;
      session.camera.zoomBy(-Math.sign(turned), onStage(event));
      turned = 0;
      point(event);
    },
    { passive: false },
  );
}

/** In screen pixels. @param {MouseEvent} event */
function onStage({ clientX, clientY }) {
  const { left, top } = stage.getBoundingClientRect();
  return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
}
