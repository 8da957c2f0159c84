/** How wet the ground is: it soaks while rain falls, and dries for a while afterwards. */

import { changes } from "./weather.js";

/** @import { Town } from "../types.js" */
/** @import { Reading } from "./calendar.js" */

/** From 0 to 1. It is worked out from the start of the day before, which is long enough.
 * @param {Town} town @param {string} zone @param {Reading} clock */
export function wetnessAt(town, zone, clock) {
  const { wet } = town;
  if (!wet) return 0;
  const begun = changes(town, zone, clock).filter(([start]) => start <= clock.instant);
  return begun.reduce((level, [start, state], index) => {
    const minutes = ((begun[index + 1]?.[0] ?? clock.instant) - start) / 60;
    const goal = wetnessIn(town, state.name);
    return Math.min(Math.max(goal, level - minutes / wet.dry_minutes), level + minutes / wet.soak_minutes);
  }, 0);
}

/** After a long spell of that weather. @param {Town} town @param {string} stateName */
export function wetnessIn({ wet }, stateName) {
  return wet && Object.hasOwn(wet.weather, stateName) ? wet.weather[stateName] : 0;
}
