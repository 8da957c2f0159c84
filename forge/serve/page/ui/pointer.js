/** Hovering, clicking, dragging, pinching and the wheel. */

import { overlaps } from "../web/areas.js";
import { stage } from "./stage.js";

/** @import { Cell } from "../web/types.js" */
/** @import { Session } from "./session.js" */

/**
 * What a press does until it ends. Its points are in art pixels, and may lie off the picture.
 * @typedef {object} Drag
 * @property {(point: Cell) => void} [move]
 * @property {(point: Cell) => void} [end]
 * @property {() => void} [cancel]
 */

const WHEEL_A_STEP = 60; // a mouse sends that at a notch, and a trackpad in many small parts
const TRACKPAD_PINCH_GAIN = 3;
const SPREAD_A_STEP = 1.35;
const LONGEST_CLICK_PX = 4;

/** @param {Session} session */
export function wirePointer(session) {
  /** Where each pressed pointer is on the stage. @type {Map<number, Cell>} */
  const pressed = new Map();
  /** @type {Drag | undefined} */
  let drag;
  let turned = 0;

  const middle = () => [0, 1].map((axis) => [...pressed.values()].reduce((sum, at) => sum + at[axis], 0) / pressed.size);
  const pixelAt = (/** @type {MouseEvent} */ event) => session.camera.toPicture(onStage(event)).map(Math.floor);

  /** @param {MouseEvent} event */
  function point(event) {
    const pixel = pixelAt(event);
    session.hovered = overlaps([...pixel, 1, 1], [0, 0, ...session.camera.picture]) ? pixel : null;
    session.changed = true;
  }

  /** A press that goes nowhere is a click, which pins what it is on. @param {boolean} mayPin @returns {Drag} */
  function pan(mayPin) {
    const [start, held] = [middle(), session.camera.toPicture(middle())];
    return {
      move() {
        if (mayPin && distance(start, middle()) <= LONGEST_CLICK_PX * devicePixelRatio) return;
        mayPin = false;
        stage.classList.add("dragging");
        session.camera.hold(held, middle());
      },
      end: () => mayPin && session.togglePin(),
    };
  }

  /** @returns {Drag} */
  function pinch() {
    const spread = () => distance(.../** @type {[Cell, Cell]} */ ([...pressed.values()]));
    const held = session.camera.toPicture(middle());
    let reached = spread();
    return {
      move() {
        const steps = Math.trunc(Math.log(spread() / reached) / Math.log(SPREAD_A_STEP));
        if (Number.isFinite(steps) && steps) {
          session.camera.zoomBy(steps);
          reached *= SPREAD_A_STEP ** steps;
        }
        session.camera.hold(held, middle());
      },
    };
  }

  stage.addEventListener("contextmenu", (event) => session.tool && event.preventDefault());
  stage.addEventListener("pointerdown", (event) => {
    if (event.button === 2 && !session.tool) return;
    stage.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, onStage(event));
    point(event);
    drag?.cancel?.();
    const tool = event.button === 0 && !session.settings.atlas ? session.tool : null;
    drag = pressed.size > 1 ? pinch() : (session.hovered && tool?.press(session.hovered, event)) || pan(event.button === 0);
  });
  stage.addEventListener("pointermove", (event) => {
    if (pressed.has(event.pointerId)) {
      pressed.set(event.pointerId, onStage(event));
      drag?.move?.(pixelAt(event));
    }
    point(event);
  });
  stage.addEventListener("pointerleave", () => session.tool && Object.assign(session, { hovered: null, changed: true }));
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    stage.addEventListener(ending, (event) => {
      if (!pressed.delete(event.pointerId)) return;
      if (ending === "pointerup") drag?.end?.(pixelAt(event));
      else drag?.cancel?.();
      drag = pressed.size > 1 ? pinch() : pressed.size ? pan(false) : undefined;
      stage.classList.remove("dragging");
      session.changed = true;
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    drag?.cancel?.();
    drag = undefined;
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      turned += event.deltaY * (!inPixels ? WHEEL_A_STEP : event.ctrlKey ? TRACKPAD_PINCH_GAIN : 1);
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

/** @param {Cell} one @param {Cell} other */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
