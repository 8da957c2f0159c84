// A game in either engine, whose frames are stepped by hand. `start` leaves its parts on `window`.

const FRAME_MS = 1000 / 60;

async function startPhaser({ url, size: [width, height], options, watch }) {
  const [Phaser, forge] = await Promise.all([import("phaser"), import("/forge/phaser.js")]);
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      ...{ type: Phaser.WEBGL, width, height, pixelArt: true, banner: false, audio: { noAudio: true } },
      physics: { default: "arcade" },
      plugins: { global: [{ key: "forge", plugin: forge.ForgePlugin, start: true }] },
      scene: {
        preload() {
          this.load.forge("town", url, { watch });
        },
        create() {
          window.town = this.add.forgeTown("town", options);
          resolve(this);
        },
      },
    });
  });
  await new Promise(requestAnimationFrame);
  const { game } = scene;
  game.loop.stop();
  let now = game.loop.now;
  return {
    ...{ forge, scene, canvas: game.canvas, gl: game.renderer.gl },
    step: (ms = FRAME_MS) => game.step((now += ms), ms),
    lookAt: (x, y, zoom = 1) => scene.cameras.main.setZoom(zoom).centerOn(x + width / zoom / 2, y + height / zoom / 2),
    spriteOf: (canvas) => scene.add.image(0, 0, scene.textures.addCanvas(`${Math.random()}`, canvas)),
    overAll: (sprite) => sprite.setDepth(forge.AIR_DEPTH + 1),
  };
}

async function startPixi({ url, size: [width, height], options, watch }) {
  const [PIXI, forge] = await Promise.all([import("pixi.js"), import("/forge/pixi.js")]);
  const app = new PIXI.Application();
  await app.init({ width, height, autoStart: false, preference: "webgl" });
  document.body.append(app.canvas);
  window.town = new forge.ForgeTown(app, options);
  app.stage.addChild(town.view);
  await town.load(url, { watch });
  let now = (app.ticker.lastTime = 0);
  return {
    ...{ forge, app, canvas: app.canvas, gl: app.renderer.gl },
    step: (ms = FRAME_MS) => app.ticker.update((now += ms)),
    lookAt: (x, y, zoom = 1) => Object.assign(town.view, { scale: zoom, x: -x * zoom, y: -y * zoom }),
    spriteOf: (canvas) => town.view.addChild(new PIXI.Sprite({ texture: PIXI.Texture.from(canvas), anchor: 0.5 })),
    overAll: (sprite) => (sprite.zIndex = forge.AIR_DEPTH + 1),
  };
}

async function start(engine, given) {
  Object.assign(window, await (engine === "pixi" ? startPixi : startPhaser)(given));
}

function hold(instant, weather) {
  town.clock = Object.assign(new forge.GameClock("UTC", instant), { paused: true });
  town.weather = weather;
}

function block(width, height, colour) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  Object.assign(canvas.getContext("2d"), { fillStyle: colour }).fillRect(0, 0, width, height);
  return spriteOf(canvas);
}

function picture() {
  step();
  return canvas.toDataURL();
}

async function play(frames, each) {
  for (let frame = 0; frame < frames; frame++) {
    each();
    step(100);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
