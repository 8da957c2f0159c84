/** The bundle's images, laid side by side as one picture, and what lies where in it. */

import { overlaps } from "../web/areas.js";
import { contextSized } from "./dom.js";

/** @import { Bundle, Cell, Rect } from "../web/types.js" */

const GAP_PX = 16;

export class Sheets {
  /** @param {Bundle} bundle */
  constructor(bundle) {
    this.bundle = bundle;
    const { image, pages = [image] } = bundle.town.atlas;
    const step = bundle.images[image].width + GAP_PX;
    this.images = pages.map((name, page) => {
      const { width, height } = bundle.images[name];
      return { name, area: [page * step, 0, width, height] };
    });
    let top = 0;
    for (const [name, { width, height }] of Object.entries(bundle.images)) {
      if (pages.includes(name)) continue;
      this.images.push({ name, area: [pages.length * step, top, width, height] });
      top += height + GAP_PX;
    }
    this.size = [0, 1].map((i) => Math.max(...this.images.map(({ area }) => area[i] + area[i + 2])));
  }

  /** @param {Rect} view */
  pixels([left, top, width, height]) {
    const picture = new ImageData(width, height);
    for (const { name, area: [x, y, across, down] } of this.images) {
      const [from, to] = [Math.max(left, x), Math.min(left + width, x + across)];
      for (let row = Math.max(top, y); from < to && row < Math.min(top + height, y + down); row++) {
        const start = (row - y) * across - x;
        const pixels = this.bundle.images[name].data.subarray((start + from) * 4, (start + to) * 4);
        picture.data.set(pixels, ((row - top) * width + from - left) * 4);
      }
    }
    return picture;
  }

  /** @param {number} id */
  tilePixels(id) {
    return this.pixels(this.tileArea(id));
  }

  /** Tiles put together on a canvas.
   * @param {{id: number, at?: Cell}[]} tiles From the bottom up, each at a cell that counts from 0. */
  pile(tiles) {
    const side = this.bundle.town.tile_size;
    const [columns, rows] = [0, 1].map((axis) => Math.max(0, ...tiles.map(({ at }) => at?.[axis] ?? 0)) + 1);
    const pile = contextSized(document.createElement("canvas"), columns * side, rows * side);
    const one = contextSized(document.createElement("canvas"), side, side);
    for (const { id, at: [x, y] = [0, 0] } of tiles) {
      one.putImageData(this.tilePixels(id), 0, 0);
      pile.drawImage(one.canvas, x * side, y * side);
    }
    return pile.canvas;
  }

  /** Of each frame. @param {string} name @returns {Rect[]} */
  spriteAreas(name) {
    const { image, frames } = this.bundle.town.sprites[name];
    const [left, top] = this.images.filter(({ name }) => name === image)[0].area;
    return frames.map(([x, y, width, height]) => [left + x, top + y, width, height]);
  }

  /** @param {number} id @returns {Rect} */
  tileArea(id) {
    const { tiles, tile_size } = this.bundle.town;
    const { at: [x, y], page = 0 } = tiles[id];
    return [this.images[page].area[0] + x, y, tile_size, tile_size];
  }

  /** The tile or sprite frame under a pixel.
   * @param {Cell} point @returns {{area: Rect, id?: number, sprite?: string, frame?: number} | undefined} */
  itemAt(point) {
    const { tiles, sprites } = this.bundle.town;
    const isUnder = (/** @type {Rect} */ area) => overlaps(area, [...point, 1, 1]);
    const id = tiles.findIndex((_, id) => isUnder(this.tileArea(id)));
    if (id >= 0) return { area: this.tileArea(id), id };
    for (const sprite of Object.keys(sprites)) {
      const areas = this.spriteAreas(sprite);
      const frame = areas.findIndex(isUnder);
      if (frame >= 0) return { area: areas[frame], sprite, frame };
    }
  }
}
