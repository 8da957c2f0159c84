// A game in either engine, whose frames are stepped by hand. `start` leaves its parts on `window`.

const FRAME_MS = 1000 / 60;
const pause = () => new Promise((resolve) => setTimeout(resolve));

async function startPhaser(width, height) {
  const [Phaser, forge] = await Promise.all([import("phaser"), import("/forge/phaser.js")]);
  const game = new Phaser.Game({
    ...{ type: Phaser.WEBGL, width, height, pixelArt: true, banner: false, audio: { noAudio: true } },
    physics: { default: "arcade" },
    plugins: { global: [{ key: "forge", plugin: forge.ForgePlugin, start: true }] },
  });
  while (!game.loop.running) await pause();
  game.loop.stop();
  let [now, opened] = [game.loop.now, 0];
  return {
    ...{ forge, canvas: game.canvas, gl: game.renderer.gl },
    step: (ms = FRAME_MS) => game.step((now += ms), ms),
    async openTown(url, options, watch) {
      const key = `town-${++opened}`;
      if (window.scene) game.scene.stop(scene);
      await new Promise((resolve) => {
        function preload() {
          this.load.forge(key, url, { watch });
        }
        function create() {
          resolve(Object.assign(window, { scene: this, town: this.add.forgeTown(key, options) }));
        }
        game.scene.add(key, { preload, create }, true);
      });
      while (!town.map && !town.error) await pause();
    },
    lookAt: (x, y, zoom = 1) => void scene.cameras.main.setZoom(zoom).centerOn(x + width / zoom / 2, y + height / zoom / 2),
    spriteOf: (canvas) => scene.add.image(0, 0, scene.textures.addCanvas(`${Math.random()}`, canvas)),
    overAll: (sprite) => sprite.setDepth(forge.AIR_DEPTH + 1),
  };
}

async function startPixi(width, height) {
  const [PIXI, forge] = await Promise.all([import("pixi.js"), import("/forge/pixi.js")]);
  const app = new PIXI.Application();
  await app.init({ width, height, autoStart: false, preference: "webgl" });
  document.body.append(app.canvas);
  let now = (app.ticker.lastTime = 0);
  return {
    ...{ forge, app, PIXI, canvas: app.canvas, gl: app.renderer.gl },
    step: (ms = FRAME_MS) => app.ticker.update((now += ms)),
    async openTown(url, options, watch) {
      window.town?.destroy();
      window.town = new forge.ForgeTown(app, options);
      app.stage.addChild(town.view);
      await town.load(url, { watch });
    },
    lookAt: (x, y, zoom = 1) => void Object.assign(town.view, { scale: zoom, x: -x * zoom, y: -y * zoom }),
    spriteOf: (canvas) => town.view.addChild(new PIXI.Sprite({ texture: PIXI.Texture.from(canvas), anchor: 0.5 })),
    overAll: (sprite) => (sprite.zIndex = forge.AIR_DEPTH + 1),
  };
}

async function start(engine, size) {
  Object.assign(window, await (engine === "pixi" ? startPixi : startPhaser)(...size));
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
    await pause();
  }
}

async function walkOut(sprite, east, south) {
  const from = town.map;
  for (let frame = 0; frame < 500 && town.map === from; frame++) await play(1, () => town.walk(sprite, east, south, 0.1));
}
