/** What the server tells the editing tools (see editing/palette.py), and what a tool offers. */

/** @import { Cell, Rect } from "../../web/types.js" */
/** @import { Tool } from "../session.js" */

/**
 * @typedef {{id: number, at: Cell}[]} Stamp Tiles from the bottom up, by cell from where it is put.
 * @typedef {{symbol: string, tiles: string[], place: number[], kind: string, is_loose: boolean, stamp: Stamp}} LegendEntry
 * @typedef {{name: string, kind: string, stamp: Stamp, corner: Cell, like: string[] | null}} PaletteTile
 * @typedef {{key: string, name: string | number | Cell | null}} Handle
 * @typedef {{handle: Handle, name: string, area_px: Rect, by_pixel: boolean, fields: Record<string, string>}} Placed
 * @typedef {{legend: LegendEntry[], grid: number[][] | null, tiles: PaletteTile[], placed: Placed[], classes: string[]}} Palette
 * @typedef {Node | string | false | null | undefined} Part
 */

/**
 * @typedef {object} Panel
 * @property {() => unknown[]} causes The panel is made anew when one of these changes.
 * @property {() => Part[]} panel
 * @property {(key: string) => boolean} [onKey] True if it took the key.
 * @typedef {Tool & Panel} BenchTool
 */

export {};
