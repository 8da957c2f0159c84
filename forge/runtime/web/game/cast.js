/** The game's sprites in a town: where their feet are, their depth and their light. */

import { walkerFrame } from "../sky/air.js";
import { rgbOf } from "./lanterns.js";

/** @import { Bundle, Rgb } from "../types.js" */

/**
 * @template Sprite
 * @typedef {object} Engine What a town asks of Phaser or PixiJS.
 * @property {() => Sprite} newSprite
 * @property {(sprite: Sprite) => void} adopt Makes it one of the things that are sorted by depth.
 * @property {(sprite: Sprite) => number[]} feetOf The middle of its lower edge.
 * @property {(sprite: Sprite, x: number, y: number) => void} shift
 * @property {(sprite: Sprite, bundle: Bundle, name: string, frame: number) => void} setFrame With its feet as its origin.
 * @property {(part: Sprite, sprite: Sprite) => void} accompany Shows a shadow or an echo as much as its sprite.
 * @property {(sprite: Sprite, depth: number, tint: number) => void} paint
 * @property {(echo: Sprite, sprite: Sprite) => boolean} mirror Makes `echo` a copy that is added as light, if it can.
 * @property {(thing: object) => boolean} isDestroyed
 */

/**
 * @typedef {object} Role
 * @property {number} [tint] As 0xRRGGBB: the town sets the sprite's own.
 * @property {boolean} [flat] It lies on the ground, under all that stands.
 */

/**
 * @template Sprite
 * @typedef {object} Member
 * @property {Role} role
 * @property {number[]} rest The part of a pixel that it has still to move.
 * @property {string} facing
 * @property {number} walkedSeconds 0 while it stands.
 * @property {Sprite} [shadow] Only forge's own walker has one.
 * @property {Sprite} [echo]
 */

const ORDER_STEP = 2 ** -16; // keeps a sprite and its echo together among others on their foot line

/** @template {{visible: boolean, destroy(): void}} Sprite */
export class Cast {
  #engine;
  /** @type {Map<Sprite, Member<Sprite>>} */
  #members = new Map();

  /** @param {Engine<Sprite>} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {Sprite} sprite @param {Role} role @param {Sprite} [shadow] */
  add(sprite, role, shadow) {
    this.#engine.adopt(sprite);
    this.#members.set(sprite, { rest: [0, 0], facing: "south", walkedSeconds: 0, shadow, ...this.#members.get(sprite), role });
  }

  /** @param {Sprite} sprite */
  member(sprite) {
    if (!this.#members.has(sprite)) this.add(sprite, {});
    return /** @type {Member<Sprite>} */ (this.#members.get(sprite));
  }

  /** @param {Sprite} sprite */
  remove(sprite) {
    const { shadow, echo } = this.#members.get(sprite) ?? {};
    shadow?.destroy();
    echo?.destroy();
    this.#members.delete(sprite);
  }

  clear() {
    for (const sprite of this.#members.keys()) this.remove(sprite);
  }

  /** In whole pixels. @param {Sprite} sprite */
  feetOf(sprite) {
    const [x, y] = this.#engine.feetOf(sprite);
    return [Math.floor(x + 0.01), Math.round(y)];
  }

  /** @param {Sprite} sprite @param {number[]} feet */
  put(sprite, [x, y]) {
    const from = this.feetOf(sprite);
    if (x !== from[0] || y !== from[1]) this.#engine.shift(sprite, x - from[0], y - from[1]);
  }

  /** @param {Bundle} bundle @param {number} seconds @param {(x: number, y: number) => Rgb} lightAt */
  show(bundle, seconds, lightAt) {
    const [engine, { town }] = [this.#engine, bundle];
    let order = 0;
    for (const [sprite, member] of this.#members) {
      if (engine.isDestroyed(sprite)) {
        this.remove(sprite);
        continue;
      }
      const { role, shadow, facing, walkedSeconds } = member;
      const [x, y] = this.feetOf(sprite);
      const light = lightAt(x, y);
      if (shadow) {
        const frame = walkerFrame(town, `${walkedSeconds ? "walk" : "idle"}-${facing}`, walkedSeconds || seconds);
        const height = town.sprites["walker-shadow"].frames[0][3];
        engine.setFrame(sprite, bundle, "walker", frame);
        engine.setFrame(shadow, bundle, "walker-shadow", 0);
        this.put(shadow, [x, y - (height >> 1) + height]);
        engine.paint(shadow, y - (height >> 1), packed(light));
        engine.accompany(shadow, sprite);
      }
      const own = rgbOf(role.tint ?? 0xffffff);
      const tint = light.map((level, i) => level * own[i]);
      const depth = role.flat ? 0 : Math.max(y, 0) + ORDER_STEP * (order += 2);
      engine.paint(sprite, depth, packed(tint));
      this.#brighten(sprite, member, depth + ORDER_STEP, packed(tint.map((level) => level - 1)));
    }
  }

  /** A tint only darkens, so lamplight beyond white is added by a copy of the sprite.
   * @param {Sprite} sprite @param {Member<Sprite>} member @param {number} depth @param {number} excess */
  #brighten(sprite, member, depth, excess) {
    if (excess) member.echo ??= this.#engine.newSprite();
    const { echo } = member;
    if (!echo) return;
    if (excess && this.#engine.mirror(echo, sprite)) this.#engine.accompany(echo, sprite);
    else echo.visible = false;
    this.#engine.paint(echo, depth, excess);
  }
}

/** @param {Rgb} colour */
function packed(colour) {
  return colour.reduce((word, level) => (word << 8) | Math.round(Math.min(Math.max(level, 0), 1) * 255), 0);
}
