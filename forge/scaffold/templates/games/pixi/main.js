// To play: `forge build` in the project, then `npm install` and `npm start` in this folder.
import { Application } from "pixi.js";
import { ForgeTown } from "./forge/pixi.js";

const app = new Application();
app.init({ width: 384, height: 216, preference: "webgl" }).then(() => {
  document.body.append(app.canvas);
  const town = (window.town = new ForgeTown(app)); // in the console: town.setTime("22:00")
  app.stage.addChild(town.view);
  town.load("town.json", { watch: import.meta.env.DEV });
  const player = town.addWalker(); // or town.add(yourSprite, { player: true })
  town.addLight({ follow: player }); // a lantern
  town.follow(player);

  const held = { ArrowLeft: 0, ArrowRight: 0, ArrowUp: 0, ArrowDown: 0 };
  addEventListener("keydown", ({ key }) => (held[key] = 1));
  addEventListener("keyup", ({ key }) => (held[key] = 0));
  app.ticker.add(({ deltaMS }) => {
    town.walk(player, held.ArrowRight - held.ArrowLeft, held.ArrowDown - held.ArrowUp, deltaMS / 1000);
  });
});
