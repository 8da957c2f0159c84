// To play: `forge build` in the project, then `npm install` and `npm start` in this folder.
import * as Phaser from "phaser";
import { ForgePlugin } from "./forge/phaser.js";

class Village extends Phaser.Scene {
  preload() {
    this.load.forge("town", "town.json", { watch: import.meta.env.DEV });
  }
  create() {
    this.town = window.town = this.add.forgeTown("town"); // in the console: town.setTime("22:00")
    this.player = this.town.addWalker(); // or town.add(yourSprite, { player: true })
    this.town.addLight({ follow: this.player }); // a lantern
    this.town.follow(this.player);
    this.keys = this.input.keyboard.createCursorKeys();
  }
  update(time, ms) {
    const { left, right, up, down } = this.keys;
    this.town.walk(this.player, right.isDown - left.isDown, down.isDown - up.isDown, ms / 1000);
  }
}

const plugins = { global: [{ key: "forge", plugin: ForgePlugin, start: true }] };
new Phaser.Game({ type: Phaser.WEBGL, width: 384, height: 216, pixelArt: true, plugins, scene: Village });
