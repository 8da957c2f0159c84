/** Which part of a picture the stage shows. Art pixels and screen pixels never cover each other in part. */

/** @import { Cell, Rect } from "../web/types.js" */

export const ZOOMS = [1 / 128, 1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16];

/** @typedef {{zoom: number, x: number, y: number}} Aim The art pixel in the stage's middle. */

export class Camera {
  /**
   * @param {Aim} aim Changed in place.
   * @param {Cell} picture Its size, in art pixels.
   * @param {Cell} stage Its size, in screen pixels.
   */
  constructor(aim, picture, stage) {
    this.aim = aim;
    this.picture = picture;
    this.stage = stage;
  }

  /** Screen pixels to an art pixel: whole, also on a display scaled to 125%. */
  get scale() {
    return scaleAt(this.aim.zoom);
  }

  /** Art pixels to a screen pixel, and at least one. */
  get reduction() {
    return Math.max(1 / this.scale, 1);
  }

  /** There is no zooming out beyond the whole picture. */
  get leastZoom() {
    return Math.min(this.#fittingZoom, 1);
  }

  get #fittingZoom() {
    const room = Math.min(this.stage[0] / this.picture[0], this.stage[1] / this.picture[1]);
    return ZOOMS.findLast((zoom) => scaleAt(zoom) <= room) ?? ZOOMS[0];
  }

  /** Where the picture's top left corner is on the stage. @returns {Cell} */
  get origin() {
    return this.#middle.map((at, axis) => (this.stage[axis] >> 1) - Math.round(at * this.scale));
  }

  /** The art pixels that show. @returns {Rect} */
  get visible() {
    const [left, top] = this.toPicture([0, 0]).map((at) => Math.max(Math.floor(at), 0));
    const [right, bottom] = this.toPicture(this.stage).map((at, axis) =>
      Math.min(Math.ceil(at), this.picture[axis]),
    );
    return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
  }

  /** The aim stays as it is while a map is briefly smaller, in the middle of an edit. */
  get #middle() {
    const within = (/** @type {number} */ at, /** @type {number} */ side) =>
      Math.min(Math.max(Math.round(at), 0), side);
    return [within(this.aim.x, this.picture[0]), within(this.aim.y, this.picture[1])];
  }

  /** @param {Cell} point @returns {Cell} */
  toPicture([x, y]) {
    const [left, top] = this.origin;
    return [(x - left) / this.scale, (y - top) / this.scale];
  }

  /** Moves a point of the picture under a point of the stage. @param {Cell} held @param {Cell} at */
  hold(held, at) {
    this.centre(held.map((art, axis) => art + ((this.stage[axis] >> 1) - at[axis]) / this.scale));
  }

  /** @param {Cell} point */
  centre(point) {
    [this.aim.x, this.aim.y] = point;
    [this.aim.x, this.aim.y] = this.#middle;
  }

  /** @param {number} steps @param {Cell} [at] The point of the stage that stays still. */
  zoomBy(steps, at = [this.stage[0] >> 1, this.stage[1] >> 1]) {
    const held = this.toPicture(at);
    const now = ZOOMS.findLastIndex((zoom) => zoom <= this.aim.zoom);
    this.aim.zoom = Math.max(ZOOMS[Math.min(Math.max(now + steps, 0), ZOOMS.length - 1)], this.leastZoom);
    this.hold(held, at);
  }

  /** Shows all of the picture, as large as it fits. */
  fit() {
    this.aim.zoom = this.#fittingZoom;
    [this.aim.x, this.aim.y] = this.picture.map((side) => side >> 1);
  }

  /**
   * Fits a small picture, and shows a large one round a point.
   * @param {Cell} point @param {number} leastZoom @param {number} [zoom] Instead of what fits.
   */
  open(point, leastZoom, zoom) {
    this.fit();
    this.aim.zoom = zoom ?? Math.min(Math.max(this.aim.zoom, leastZoom), 6);
    this.follow(point, 0);
  }

  /**
   * Moves no further than it must to keep a point near the middle, and not past the picture's edge.
   * @param {Cell} point
   * @param {number} slack How far from the middle it may be, as a share of the way to the edge.
   */
  follow(point, slack = 0.5) {
    [this.aim.x, this.aim.y] = this.#middle.map((middle, axis) => {
      const half = Math.floor(this.stage[axis] / this.scale / 2);
      const [at, side] = [point[axis], this.picture[axis]];
      const [least, most] = [Math.min(half, side - half), Math.max(half, side - half)];
      const wanted = Math.min(Math.max(middle, at - half * slack), at + half * slack);
      if (side <= 2 * half) return Math.abs(at - middle) < half ? middle : side >> 1;
      // A view that was dragged past the edge is not pulled back, only kept from going further.
      return Math.round(Math.min(Math.max(wanted, Math.min(least, middle)), Math.max(most, middle)));
    });
  }
}

/** @param {number} zoom */
function scaleAt(zoom) {
  if (zoom < 1) return zoom * 2 ** Math.floor(Math.log2(Math.max(devicePixelRatio, 1)));
  return Math.max(Math.round(zoom * devicePixelRatio), 1);
}
