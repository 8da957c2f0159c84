/** All that is drawn over a view's pools: clouds, splashes, fog, particles, smoke and the flash. */

import { overlaps, pixelsOf, touching, widened } from "../areas.js";
import { mapNamed } from "../bundle.js";
import { presence } from "./daylight.js";
import { skyOver } from "./map-light.js";
import { NO_WASH, TURN, chance, frameAt, loopedFrame, modulo, radians, rgba, sum, tickAt, whole } from "./numbers.js";
import { Swarm } from "./particles.js";
import { centred, stampRect } from "./stamp.js";

/** @import { Place, Rect, Sprite, Town } from "../types.js" */
/** @import { Sky } from "./moment.js" */

/** @typedef {{x: number, y: number, opacity: number}} CloudShadow The texture, repeated from (x, y). */

/** @param {Town} town @param {string} mapName @param {Sky} outside @param {Rect} view In pixels of the map. */
export function airAt(town, mapName, outside, view, reduceMotion = false) {
  const place = mapNamed(town, mapName);
  const sky = skyOver(town, place, outside);
  const calmSeconds = reduceMotion ? 0 : sky.seconds;
  const names = Object.keys(town.air.particles);
  const swarms = names.map((name) => new Swarm(town, place, name, sky, reduceMotion));
  const smoking = town.air.smoke.seasons?.includes(sky.light.season.name) ?? true;
  const stamps = [
    ...swarms.flatMap((swarm) => swarm.splashes(view)),
    ...fog(town, place, sky, view, calmSeconds),
    ...swarms.flatMap((swarm) => swarm.flying(view)),
    ...(smoking ? smoke(town, place, view, calmSeconds) : []),
  ];
  return {
    clouds: place.outdoors ? clouds(town, sky, calmSeconds) : [],
    stamps: stamps.filter((stamp) => overlaps(stampRect(town, stamp), view)),
    flash: place.outdoors && !reduceMotion ? flash(town, sky) : NO_WASH,
  };
}

/** The frame of the sprite `walker` in an animation such as `walk-south` or `idle-west`.
 * @param {Town} town @param {string} animation @param {number} seconds */
export function walkerFrame({ sprites: { walker }, air }, animation, seconds) {
  const frames = walker.animations?.[animation] ?? [0];
  const each = animation.startsWith("walk") ? air.walker.walk_ticks : air.walker.idle_ticks;
  return frames[loopedFrame(frames.map((frame) => walker.ticks?.[frame] ?? each), seconds)];
}

/** @param {Town} town @param {Sky} sky @param {number} seconds @returns {CloudShadow[]} */
function clouds({ air }, sky, seconds) {
  const opacity = sky.weather.cloudOpacity * presence(sky.light, air.clouds.phases);
  const [speed, heading] = [air.clouds.speed_px, radians(sky.cloudDegrees)];
  const [east, south] = [speed * Math.cos(heading), -speed * Math.sin(heading)];
  return opacity ? [{ x: whole(east * seconds), y: whole(south * seconds), opacity }] : [];
}

/** @param {Town} town @param {Place} place @param {Sky} sky @param {Rect} view @param {number} seconds */
function fog(town, place, sky, view, seconds) {
  const [{ fog }, side] = [town.air, town.tile_size];
  const opacity = fog.opacity * presence(sky.light, fog.phases);
  if (!opacity) return [];
  const near = widened(view, reachOf(town.sprites.fog, [fog.sway_px]));
  return touching(place.fog, (cell) => pixelsOf(cell, side), near).map(([column, row]) => {
    const sway = whole(fog.sway_px * Math.sin(TURN * (seconds / fog.sway_seconds + chance(column, row))));
    return centred(town, "fog", 0, column * side + (side >> 1) + sway, row * side + (side >> 1), opacity);
  });
}

/** @param {Town} town @param {Place} place @param {Rect} view @param {number} seconds */
function smoke(town, place, view, seconds) {
  const [{ smoke }, sprite] = [town.air, town.sprites.smoke];
  const ticks = sprite.ticks ?? sprite.frames.map(() => smoke.ticks);
  const total = sum(ticks);
  const puffs = Array.from({ length: smoke.puffs }, (_, index) => {
    const tick = (tickAt(seconds, total) + Math.floor((index * total) / smoke.puffs)) % total;
    const risen = tick / total;
    const [x, y] = smoke.travel_px.map((distance) => whole(distance * risen));
    const alpha = smoke.opacity * Math.min(2 * (1 - risen), 1);
    return centred(town, "smoke", frameAt(ticks, tick), x, y, alpha);
  });
  const near = widened(view, reachOf(sprite, smoke.travel_px));
  return touching(place.chimneys, ({ at_px }) => [...at_px, 1, 1], near).flatMap(({ at_px: [x, y] }) =>
    puffs.map((puff) => ({ ...puff, x: x + puff.x, y: y + puff.y })),
  );
}

/** How far from its start a sprite can show. @param {Sprite} sprite @param {number[]} travel */
function reachOf(sprite, travel) {
  const sides = sprite.frames.flatMap((frame) => frame.slice(2));
  return Math.ceil(Math.max(...travel.map(Math.abs))) + Math.max(...sides);
}

/** @param {Town} town @param {Sky} sky */
function flash({ weather: { flash } }, sky) {
  if (!(flash.enabled && sky.weather.state.flash)) return NO_WASH;
  const period = 1 / flash.per_second;
  const age = modulo(sky.seconds - period / 2, period);
  return age < flash.seconds ? rgba(flash, 1 - age / flash.seconds) : NO_WASH;
}
