/** A forge town in Phaser 3 or 4. This file is the public API: see docs/engines/web-town.md. */

import * as Phaser from "phaser";

import { FrameTextures } from "./game/frames.js";
import { BundleSource } from "./game/source.js";
import { World } from "./game/world.js";
import { seenIn, slicesAmong } from "./gpu/slices.js";

export { GameClock, realClock } from "./game/clocks.js";
export { AIR_DEPTH } from "./gpu/slices.js";
export { ServerClock } from "./sky/clock.js";

/** @import { Engine } from "./game/cast.js" */
/** @import { LoadOptions } from "./game/source.js" */
/** @import { TownOptions } from "./game/world.js" */
/** @import { Slice } from "./gpu/renderer.js" */

/**
 * @typedef {Phaser.GameObjects.Sprite | Phaser.GameObjects.Image | Phaser.GameObjects.Container} Actor
 * @typedef {Phaser.GameObjects.Extern & {slice: Slice}} SliceObject
 * @typedef {Phaser.Cameras.Scene2D.Camera} Camera
 */

const CACHE = "forge";
const SCENE_ENDS = ["shutdown", "destroy"];
let texturesMade = 0;

/** A global plugin. It adds `this.load.forge(key, url)` and `this.add.forgeTown(key)` to every scene. */
export class ForgePlugin extends Phaser.Plugins.BasePlugin {
  /** @param {Phaser.Plugins.PluginManager} manager */
  constructor(manager) {
    super(manager);
    manager.registerFileType("forge", loadForge);
    manager.registerGameObject("forgeTown", addForgeTown);
  }
}

/** @this {Phaser.Loader.LoaderPlugin} @param {string} key @param {string} [url] @param {LoadOptions} [options] */
function loadForge(key, url = "town.json", options = {}) {
  const cache = this.cacheManager.addCustom(CACHE);
  const file = new Phaser.Loader.File(this, { type: "forge", cache, key, url });
  file.load = async () => {
    file.src = Phaser.Loader.GetURL(file, this.baseURL);
    const source = new BundleSource(file.src, options);
    await source.load();
    cache.add(file.key, source); // even after a failure, so that the town can say why
    this.nextFile(file, !source.error);
  };
  this.addFile(file);
  return this;
}

/** @this {Phaser.GameObjects.GameObjectFactory} @param {string} key @param {TownOptions} [options] */
function addForgeTown(key, options) {
  return new ForgeTown(this.scene, key, options);
}

/** A scene's town. It ends when the scene does. @extends {World<Actor>} */
export class ForgeTown extends World {
  #scene;
  #frames;
  /** @type {SliceObject[]} */
  #slices = [];
  /** @type {Camera | undefined} */
  #aimedAt;
  /** @type {Phaser.Tilemaps.TilemapLayer[] | undefined} */
  #walls;
  #seconds = 0;

  /** @param {Phaser.Scene} scene @param {string} key As given to `this.load.forge`. @param {TownOptions} [options] */
  constructor(scene, key, options = {}) {
    const { renderer, textures, cache, events } = scene.sys;
    const frames = new FrameTextures({
      make: (canvas) => nearest(textures.addCanvas(`forge/${texturesMade++}`, canvas)),
      refresh: (texture) => nearest(texture.refresh()),
      free: (texture) => textures.remove(texture),
    });
    super(phaserEngine(scene, frames), "gl" in renderer ? renderer.gl : undefined, options);
    this.#scene = scene;
    this.#frames = frames;
    events.on("update", this.#count, this).on("prerender", this.#arrange, this);
    for (const end of SCENE_ENDS) events.once(end, this.destroy, this);
    this.on("enter", () => this.#buildWalls());
    const source = cache.addCustom(CACHE).get(key);
    if (source) this.open(source);
    else queueMicrotask(() => this.fail(new Error(`nothing is loaded as '${key}': call this.load.forge in preload`)));
  }

  /** What blocks on whichever map shows, for `this.physics.add.collider`. @returns {Phaser.Tilemaps.TilemapLayer[]} */
  get walls() {
    if (!this.#walls) {
      this.#walls = [];
      this.#buildWalls();
    }
    return this.#walls;
  }

  /** Keeps a camera, such as one for the score, from drawing the map. @param {Camera} camera */
  hideFrom(camera) {
    camera.ignore((this.#slices[0] ??= this.#newSlice({ after: 0, upTo: 0 })));
  }

  destroy() {
    const { events } = this.#scene.sys;
    events.off("update", this.#count, this).off("prerender", this.#arrange, this);
    for (const end of SCENE_ENDS) events.off(end, this.destroy, this);
    super.destroy();
    for (const slice of this.#slices.splice(0)) slice.destroy();
    this.#walls?.pop()?.tilemap?.destroy();
    this.#frames.destroy();
  }

  /** A paused scene is drawn but not updated. @param {number} _ @param {number} ms */
  #count(_, ms) {
    this.#seconds += ms / 1000;
  }

  #arrange() {
    const { displayList, cameras } = this.#scene.sys;
    this.advance(this.#seconds);
    this.#seconds = 0;
    this.#aimedAt = undefined;
    const centre = this.centreFor([cameras.main.displayWidth, cameras.main.displayHeight]);
    if (centre) cameras.main.centerOn(centre[0], centre[1]);
    const others = /** @type {Actor[]} */ (displayList.getChildren()).filter((child) => child.visible && !("slice" in child));
    const wanted = slicesAmong(others.map(({ depth }) => depth));
    for (const spare of this.#slices.splice(wanted.length)) spare.destroy();
    wanted.forEach((slice, at) => {
      const object = (this.#slices[at] ??= this.#newSlice(slice));
      object.slice = slice;
      if (object.depth !== slice.depth) object.setDepth(slice.depth);
    });
    displayList.depthSort();
  }

  /** @param {Slice} slice */
  #newSlice(slice) {
    const object = Object.assign(this.#scene.add.extern(), { slice });
    object.willRender = (camera) => {
      if (this.#slices[0].cameraFilter & camera.id) return false;
      if (camera !== this.#aimedAt) {
        this.aim(seenIn([camera.x, camera.y, camera.width, camera.height], (x, y) => camera.getWorldPoint(x, y)), camera);
      }
      this.#aimedAt = camera;
      return this.shows(object.slice);
    };
    /** @type {(renderer: Phaser.Renderer.WebGL.WebGLRenderer, target: object, matrix: Phaser.GameObjects.Components.TransformMatrix) => void} */
    const render = (renderer, target, { a, b, c, d, tx, ty }) => {
      // Phaser 4 hands over a drawing context, and Phaser 3 a camera whose target is bound already.
      if ("beginDraw" in target) {
        const context = /** @type {Phaser.Renderer.WebGL.DrawingContext} */ (target);
        context.beginDraw();
        renderer.glWrapper.updateBlend({ blend: renderer.blendModes[Phaser.BlendModes.NORMAL] });
        renderer.setProjectionMatrixFromDrawingContext(context);
      }
      const { 0: wide, 5: tall, 12: left, 13: top } = renderer.projectionMatrix.val;
      this.draw(object.slice, { a: a * wide, b: b * tall, c: c * wide, d: d * tall, tx: tx * wide + left, ty: ty * tall + top });
    };
    return Object.assign(object, { render });
  }

  #buildWalls() {
    if (!this.#walls || !this.place || !this.bundle) return;
    this.#walls.pop()?.tilemap.destroy();
    const side = this.bundle.town.tile_size;
    const data = this.place.blocked.map((row) => Array.from(row, (cell) => (cell === "0" ? -1 : 0)));
    const map = this.#scene.make.tilemap({ data, tileWidth: side, tileHeight: side, insertNull: true });
    const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(0, []));
    this.#walls.push(layer.setVisible(false).setCollision(0));
    this.#scene.physics?.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
  }
}

/** @param {Phaser.Textures.CanvasTexture | null} made */
function nearest(made) {
  const texture = /** @type {Phaser.Textures.CanvasTexture} */ (made);
  texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  return texture;
}

/** @param {Phaser.Scene} scene @param {FrameTextures<Phaser.Textures.CanvasTexture>} frames @returns {Engine<Actor>} */
function phaserEngine(scene, frames) {
  const { Container } = Phaser.GameObjects;
  /** @type {(object: Phaser.GameObjects.GameObject, tint: number) => void} */
  const tinted = (object, tint) => {
    if (object instanceof Container) object.list.forEach((child) => tinted(child, tint));
    else /** @type {Partial<Phaser.GameObjects.Image>} */ (object).setTint?.(tint);
  };
  return {
    newSprite: () => scene.add.sprite(0, 0, "__DEFAULT").setOrigin(0.5, 1),
    adopt: (sprite) => sprite.displayList ?? scene.add.existing(sprite),
    feetOf(sprite) {
      if (sprite instanceof Container) return [sprite.x, sprite.y];
      return [sprite.x + (0.5 - sprite.originX) * sprite.displayWidth, sprite.y + (1 - sprite.originY) * sprite.displayHeight];
    },
    shift: (sprite, x, y) => sprite.setPosition(sprite.x + x, sprite.y + y),
    setFrame(sprite, bundle, name, frame) {
      const texture = frames.of(bundle, name, frame);
      if (sprite instanceof Container || sprite.texture === texture) return;
      sprite.setTexture(texture.key).setOrigin((texture.width >> 1) / texture.width, 1);
    },
    accompany: (part, { visible, alpha, cameraFilter }) => Object.assign(part, { visible, alpha, cameraFilter }),
    paint(sprite, depth, tint) {
      if (sprite.depth !== depth) sprite.setDepth(depth);
      tinted(sprite, tint);
    },
    mirror(echo, sprite) {
      if (echo instanceof Container || sprite instanceof Container || !sprite.frame || sprite.isCropped) return false;
      echo.setTexture(sprite.texture.key, sprite.frame.name).setOrigin(sprite.originX, sprite.originY);
      echo.copyPosition(sprite).setScale(sprite.scaleX, sprite.scaleY).setRotation(sprite.rotation);
      echo.setFlip(sprite.flipX, sprite.flipY).setBlendMode(Phaser.BlendModes.ADD);
      return true;
    },
    isDestroyed: (thing) => thing instanceof Phaser.GameObjects.GameObject && !thing.scene,
  };
}
