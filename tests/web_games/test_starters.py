"""`forge init --game`, followed as its user would, and the package that `npm pack` makes."""

import json
import os
import re
import shutil
import signal
import subprocess
import tarfile
import tomllib
from contextlib import contextmanager

import pytest

from tests.browser import GPU_FOR_WEBGL_ONLY, chromium, node_module
from tests.serve.running import running
from tests.support import ROOT, forge, require, write_project
from tests.web_games.games import RUNTIME

NPM_SETTINGS = {"npm_config_prefer_offline": "true", "npm_config_audit": "false", "NO_COLOR": "1"}
CONSUMER = """
import * as Phaser from "phaser";
import { Application, Sprite } from "pixi.js";
import { loadBundle, skyAt } from "duskforge";
import { ForgePlugin, GameClock } from "duskforge/phaser";
import { ForgeTown } from "duskforge/pixi";
import type { Entity } from "duskforge/types";

export const plugin: typeof Phaser.Plugins.BasePlugin = ForgePlugin;
export const date: string = skyAt((await loadBundle("town.json")).town, "UTC", 0).date;

export function create(scene: Phaser.Scene): Entity[] {
  scene.load.forge("town", "town.json", { watch: true });
  const town = scene.add.forgeTown("town", { clock: new GameClock("UTC", 0, 60) });
  town.add(scene.add.sprite(0, 0, "hero"), { player: true }).play("walk");
  town.on("door", (door) => door.to?.toUpperCase());
  scene.physics.add.collider(town.addWalker(), town.walls);
  // @ts-expect-error: a map is named by text
  town.enter(3);
  // @ts-expect-error: a PixiJS sprite is not Phaser's
  town.add(new Sprite());
  return town.entities;
}

const town = new ForgeTown(new Application());
town.view.addChild(town.add(new Sprite())).anchor.set(0.5, 1);
town.addLight({ follow: town.addWalker() }).radius = 20;
// @ts-expect-error: there is no such event
town.on("dor", () => {});
"""


def npm(words, folder):
    command = [require(shutil.which("npm"), "npm"), *words]
    return {"args": command, "cwd": folder, "env": os.environ | NPM_SETTINGS, "text": True}


@contextmanager
def dev_server(words, folder):
    require(os.name == "posix", "a system with process groups")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(**npm(words, folder), **pipes, start_new_session=True) as server:
        try:
            addresses = (re.search(r"http://localhost:\d+/", line) for line in server.stdout)
            yield next(filter(None, addresses))[0]
        finally:
            os.killpg(server.pid, signal.SIGTERM)


@pytest.mark.parametrize("engine", ["phaser", "pixi"])
def test_a_starter_walks_into_a_room_and_back_and_follows_a_save(tmp_path, engine):
    said = forge("init", tmp_path, "--game", engine).output
    own = [file for file in (tmp_path / "game").iterdir() if file.is_file()]
    assert sum(len(file.read_text("utf-8").splitlines()) for file in own) <= 40

    build, install, start = (line.split() for line in re.findall("^  (.+)", said, re.MULTILINE))
    assert (build, install[0], start[0]) == (["forge", "build"], "npm", "npm")
    with running("build", "--watch", cwd=tmp_path) as watcher:
        installed = subprocess.run(**npm(install[1:], tmp_path), capture_output=True)
        require(installed.returncode == 0, f"a registry for npm ({installed.stderr})")
        watcher.says("Watching")
        with dev_server(start[1:], tmp_path) as address, chromium(GPU_FOR_WEBGL_ONLY) as browser:
            page = browser.new_page(viewport={"width": 384, "height": 216})
            page.set_default_timeout(60_000)
            errors = []
            page.on("pageerror", lambda error: errors.append(error.message))
            page.goto(address)
            page.wait_for_function("window.town?.map === 'town'")
            x, y = page.evaluate("town.place.doors.find((door) => door.to === 'inn-room').at")
            page.evaluate("cell => town.enter('town', cell)", [x, y + 1])
            for key, reached in [("ArrowUp", "inn-room"), ("ArrowDown", "town")]:
                page.keyboard.down(key)
                page.wait_for_function("map => town.map === map", arg=reached)
                page.keyboard.up(key)

            write_project(tmp_path, {"recipes/air.yaml": "air: {walker: {speed: 77}}"})
            page.wait_for_function("town.bundle.town.air.walker.speed_px === 77")
            assert (errors, page.evaluate("town.error")) == ([], None)


def test_an_unknown_engine_is_refused(tmp_path):
    refused = forge("init", tmp_path / "new", "--game", "unity")
    assert refused.exit_code == 2
    assert "give one of phaser, pixi" in refused.output
    assert not (tmp_path / "new").exists()


def test_the_packed_module_is_typed(tmp_path):
    compiler = node_module("typescript/bin/tsc")
    source = shutil.copytree(RUNTIME, tmp_path / "source")
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    subprocess.run(**npm(["pack"], source), check=True, capture_output=True)

    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    modules = tmp_path / "game" / "node_modules"
    with tarfile.open(source / f"duskforge-{version}.tgz") as packed:
        packed.extractall(modules, filter="data")
    (modules / "package").rename(modules / "duskforge")
    options = {"strict": True, "noEmit": True, "skipLibCheck": True, "module": "esnext"}
    options |= {"target": "es2023", "moduleResolution": "bundler", "types": []}
    files = {"main.ts": CONSUMER, "tsconfig.json": json.dumps({"compilerOptions": options})}
    game = write_project(modules.parent, files)
    checked = subprocess.run(["node", compiler], cwd=game, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
