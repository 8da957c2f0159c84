/** A forge town in PixiJS 8. This file is the public API: see docs/engines/web-town.md. */

import { Container, RenderContainer, Sprite, State, Texture, WebGLRenderer } from "pixi.js";

import { FrameTextures } from "./game/frames.js";
import { World } from "./game/world.js";
import { seenIn, slicesAmong } from "./gpu/slices.js";

export { GameClock, realClock } from "./game/clocks.js";
export { AIR_DEPTH } from "./gpu/slices.js";
export { ServerClock } from "./sky/clock.js";

/** @import { Renderer, Ticker } from "pixi.js" */
/** @import { Engine } from "./game/cast.js" */
/** @import { TownOptions } from "./game/world.js" */
/** @import { Slice } from "./gpu/renderer.js" */

/** @typedef {RenderContainer & {slice: Slice}} SliceObject */

const NORMAL_BLENDING = State.for2d();

/** @extends {World<Container>} */
export class ForgeTown extends World {
  /** The map and its sprites, in pixels of the map. Add it to the stage; move or scale it as a camera.
   * @type {Container} */
  view;
  #app;
  #frames;
  /** @type {SliceObject[]} */
  #slices = [];
  #seconds = 0;

  /** @param {{renderer: Renderer, ticker: Ticker}} app An `Application`, after `init`. @param {TownOptions} [options] */
  constructor(app, options = {}) {
    const view = new Container({ label: "forge town", sortableChildren: true });
    const frames = new FrameTextures({
      make: (resource) => Texture.from({ resource, scaleMode: "nearest" }, true),
      refresh: (texture) => texture.source.update(),
      free: (texture) => texture.destroy(true),
    });
    super(pixiEngine(view, frames), app.renderer instanceof WebGLRenderer ? app.renderer.gl : undefined, options);
    this.view = view;
    this.#app = app;
    this.#frames = frames;
    app.ticker.add(this.#count, this);
    this.on("enter", () => this.#slices.splice(0).forEach((slice) => slice.destroy())); // their bounds are the last map's
    view.onRender = () => this.#arrange();
    view.once("destroyed", () => this.destroy());
  }

  destroy() {
    this.#app.ticker?.remove(this.#count, this);
    super.destroy();
    this.view.destroy({ children: true });
    this.#frames.destroy();
  }

  /** @param {Ticker} ticker */
  #count({ deltaMS }) {
    this.#seconds += deltaMS / 1000;
  }

  #arrange() {
    const { view } = this;
    this.advance(this.#seconds);
    this.#seconds = 0;
    const { width, height } = this.#app.renderer.screen;
    const centre = this.centreFor([width / view.scale.x, height / view.scale.y]);
    if (centre) {
      view.pivot.set(centre[0], centre[1]);
      view.position.set(width / 2, height / 2);
    }
    const wanted = slicesAmong(view.children.filter((child) => child.visible && !("slice" in child)).map(({ zIndex }) => zIndex));
    for (const spare of this.#slices.splice(wanted.length)) spare.destroy();
    wanted.forEach((slice, at) => Object.assign((this.#slices[at] ??= this.#newSlice(slice)), { slice, zIndex: slice.depth }));
  }

  /** @param {Slice} slice @returns {SliceObject} */
  #newSlice(slice) {
    const container = new RenderContainer({
      render: (renderer) => renderer instanceof WebGLRenderer && this.#render(renderer, object),
      addBounds: (bounds) => {
        const [columns, rows] = this.place?.size ?? [0, 0];
        const side = this.bundle?.town.tile_size ?? 0;
        Object.assign(bounds, { minX: 0, minY: 0, maxX: columns * side, maxY: rows * side });
      },
    });
    const object = Object.assign(container, { slice });
    return this.view.addChild(object);
  }

  /** @param {WebGLRenderer} renderer @param {SliceObject} object */
  #render(renderer, { slice, groupTransform }) {
    const { projectionMatrix, worldTransformMatrix, offset } = renderer.globalUniforms.globalUniformData;
    const toTarget = worldTransformMatrix.clone().translate(-offset.x, -offset.y).append(groupTransform);
    const toClip = projectionMatrix.clone().append(toTarget);
    if (slice.after === -Infinity) this.aim(seenIn([-1, -1, 2, 2], (x, y) => toClip.applyInverse({ x, y })));
    if (!this.shows(slice)) return;
    renderer.state.set(NORMAL_BLENDING);
    this.draw(slice, toClip);
  }
}

/** @param {Container} view @param {FrameTextures<Texture>} frames @returns {Engine<Container>} */
function pixiEngine(view, frames) {
  return {
    newSprite: () => view.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } })),
    adopt: (sprite) => sprite.parent === view || view.addChild(sprite),
    feetOf(sprite) {
      if (!(sprite instanceof Sprite)) return [sprite.x, sprite.y];
      const { x, y, anchor, scale, texture } = sprite;
      return [x + (0.5 - anchor.x) * texture.width * scale.x, y + (1 - anchor.y) * texture.height * scale.y];
    },
    shift: (sprite, x, y) => sprite.position.set(sprite.x + x, sprite.y + y),
    setFrame(sprite, bundle, name, frame) {
      if (!(sprite instanceof Sprite)) return;
      sprite.texture = frames.of(bundle, name, frame);
      sprite.anchor.set((sprite.texture.width >> 1) / sprite.texture.width, 1);
    },
    accompany: (part, { visible, alpha }) => Object.assign(part, { visible, alpha }),
    paint: (sprite, zIndex, tint) => Object.assign(sprite, { zIndex, tint }),
    mirror(echo, sprite) {
      if (!(sprite instanceof Sprite) || sprite.mask) return false;
      const { texture, anchor, position, scale, pivot, skew, rotation } = sprite;
      Object.assign(echo, { texture, anchor, position, scale, pivot, skew, rotation, blendMode: "add" });
      return true;
    },
    isDestroyed: (thing) => thing instanceof Container && thing.destroyed,
  };
}
