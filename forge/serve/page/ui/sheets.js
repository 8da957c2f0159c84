/** The bundle's images, laid side by side as one picture, and what lies where in it. */

import { overlaps } from "../web/areas.js";

/** @import { Bundle, Cell, Rect } from "../web/types.js" */

const GAP_PX = 16;

export class Sheets {
  /** @param {Bundle} bundle */
  constructor(bundle) {
    this.bundle = bundle;
    const atlasName = bundle.town.atlas.image;
    const atlas = bundle.images[atlasName];
    this.images = [{ name: atlasName, area: [0, 0, atlas.width, atlas.height] }];
    let top = 0;
    for (const [name, { width, height }] of Object.entries(bundle.images)) {
      if (name === atlasName) continue;
      this.images.push({ name, area: [atlas.width + GAP_PX, top, width, height] });
      top += height + GAP_PX;
    }
    this.size = [0, 1].map((i) => Math.max(...this.images.map(({ area }) => area[i] + area[i + 2])));
  }

  /** @param {CanvasRenderingContext2D} context @param {Rect} view */
  draw(context, [left, top, width, height]) {
    context.clearRect(0, 0, width, height);
    for (const { name, area } of this.images) {
      context.putImageData(/** @type {ImageData} */ (this.bundle.images[name]), area[0] - left, area[1] - top);
    }
  }

  /** @param {number} id @returns {Rect} */
  tileArea(id) {
    const { tiles, tile_size } = this.bundle.town;
    return [...tiles[id].at, tile_size, tile_size];
  }

  /** The tile or sprite frame under a pixel.
   * @param {Cell} point @returns {{area: Rect, id?: number, sprite?: string, frame?: number} | undefined} */
  itemAt(point) {
    const { tiles, sprites } = this.bundle.town;
    const isUnder = (/** @type {Rect} */ area) => overlaps(area, [...point, 1, 1]);
    const id = tiles.findIndex((_, id) => isUnder(this.tileArea(id)));
    if (id >= 0) return { area: this.tileArea(id), id };
    for (const [sprite, { image, frames }] of Object.entries(sprites)) {
      const [left, top] = this.images.filter(({ name }) => name === image)[0].area;
      const areas = frames.map(([x, y, width, height]) => [left + x, top + y, width, height]);
      const frame = areas.findIndex(isUnder);
      if (frame >= 0) return { area: areas[frame], sprite, frame };
    }
  }
}
