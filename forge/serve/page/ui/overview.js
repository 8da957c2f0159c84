/** A whole map at a pixel a cell, each in the mean colour of its tiles. */

import { inSeason } from "../web/forge.js";
import { contextSized } from "./dom.js";
import { Sheets } from "./sheets.js";

/** @import { Bundle } from "../web/types.js" */

export class Overviews {
  /** @type {Map<string, HTMLCanvasElement>} */
  #drawn = new Map();
  #bundle;

  /** @param {Bundle} bundle */
  constructor(bundle) {
    this.#bundle = bundle;
  }

  /** @param {string} map @param {string} season */
  of(map, season) {
    const key = `${season} ${map}`;
    const canvas = this.#drawn.get(key) ?? this.#draw(map, new Sheets(inSeason(this.#bundle, season)));
    this.#drawn.set(key, canvas);
    return canvas;
  }

  /** @param {string} map @param {Sheets} sheets */
  #draw(map, sheets) {
    const { size: [width, height], layers } = this.#bundle.town.maps[map];
    /** By tile id: red, green and blue, weighted by alpha, and the alpha from 0 to 1. @type {number[][]} */
    const means = [];
    const picture = new ImageData(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const at = (y * width + x) * 4;
        for (const { rows } of layers) {
          if (!rows[y][x]) continue;
          const mean = (means[rows[y][x]] ??= meanOf(sheets.tilePixels(rows[y][x])));
          for (let i = 0; i < 3; i++) picture.data[at + i] = mean[i] + picture.data[at + i] * (1 - mean[3]);
          picture.data[at + 3] = 255;
        }
      }
    }
    const context = contextSized(document.createElement("canvas"), width, height);
    context.putImageData(picture, 0, 0);
    return context.canvas;
  }
}

/** @param {ImageData} tile */
function meanOf({ data }) {
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    for (let i = 0; i < 4; i++) sums[i] += ((i < 3 ? data[at + i] : 1) * data[at + 3]) / 255;
  }
  return sums.map((sum) => sum / (data.length / 4));
}
