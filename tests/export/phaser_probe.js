// Drives the code of docs/engines/phaser-export.md, which is loaded before this file.

function start(file, width, height) {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width,
      height,
      pixelArt: true,
      transparent: true,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      render: { preserveDrawingBuffer: true },
      scene: {
        preload() {
          preloadMap(this, file);
          preloadAtlas(this);
        },
        create() {
          Object.assign(window, { scene: this, now: 0 }, createMap(this, file));
          createAnimations(this);
          // From here on time passes only in advance().
          this.game.events.once("postrender", () => {
            this.game.loop.stop();
            for (const { tilemapLayer } of map.layers) if (tilemapLayer) tilemapLayer.timeElapsed = 0;
            resolve();
          });
        },
      },
    });
  });
}

function advance(ms) {
  now += ms;
  if (Phaser.VERSION.startsWith("3")) animateTiles(map, tileset, now);
  scene.game.step(now, ms);
  return scene.game.canvas.toDataURL();
}

function sizeThroughDoor(file) {
  return new Promise((resolve) => {
    preloadMap(scene, file);
    scene.load.once("complete", () => {
      const { map } = createMap(scene, file);
      resolve([map.width, map.height]);
    });
    scene.load.start();
    scene.game.loop.start(scene.game.step.bind(scene.game));
  });
}

function walkEast(x, y) {
  const walker = scene.physics.add.existing(scene.add.zone(x, y, 4, 4));
  scene.physics.add.collider(walker, collision);
  walker.body.setVelocityX(60);
  for (let tick = 0; tick < 100; tick++) scene.game.headlessStep((now += 17), 17);
  return walker.body.right;
}
