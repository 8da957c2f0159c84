/** Draws a forge bundle, with its light and weather, in a web game. This file is the public API. */

export { inSeason, loadBundle, loadMap, mapNames } from "./bundle.js";
export { Painter } from "./draw/painter.js";
export { airAt } from "./sky/air.js";
export { gameDate, instantIn, seasonDate } from "./sky/calendar.js";
export { ServerClock, instantOf } from "./sky/clock.js";
export { mapLightAt } from "./sky/map-light.js";
export { nextChange, placeLight, skyAt } from "./sky/moment.js";
export { lightAtPoint } from "./sky/point-light.js";
export { forecastFor } from "./sky/weather.js";
export { Walker } from "./walker.js";
