// Works out each case of docs/sky-vectors.json with the web module.
async ([section, cases, towns]) => {
  const forge = await import("./forge/web/forge.js");
  const { hash32 } = await import("./forge/web/sky/numbers.js");
  const solvers = {
    hash: ({ words }) => ({ hash: hash32(...words) }),
    instants: ({ zone, date, minute }) => ({ instant: forge.instantOf(zone, date, minute) }),
    days({ town, zone, date }) {
      const { season, cloudDegrees, spells } = forge.forecastFor(towns[town], zone, date);
      const listed = spells.map(({ fromHour, toHour, state }) => [fromHour, toHour, state.name]);
      return { season, cloud_degrees: cloudDegrees, spells: listed };
    },
    calendar: ({ town, zone, date }) => ({
      noon: forge.instantIn(towns[town], zone, date, 720),
      ...forge.gameDate(towns[town], date),
    }),
    skies({ town, zone, instant }) {
      const sky = forge.skyAt(towns[town], zone, instant);
      const { light, weather } = sky;
      return {
        date: sky.date,
        seconds: sky.seconds,
        season: light.season.name,
        phase: light.phase.name,
        fade: light.fade,
        day_light: light.day,
        walker_light: light.walker,
        place_light: forge.placeLight(sky),
        veil: light.veil,
        state: weather.state.name,
        factor: weather.factor,
        overlay: weather.overlay,
        cover: weather.cover,
        cloud_opacity: weather.cloudOpacity,
        cloud_degrees: sky.cloudDegrees,
        next_change: forge.nextChange(towns[town], zone, instant),
        wetness: sky.wetness,
        wet: towns[town].wet ? forge.mapLightAt(towns[town], "lane", sky).wet : null,
      };
    },
    air({ town, zone, instant, state, map, view, reduce_motion }) {
      const sky = forge.skyAt(towns[town], zone, instant, state);
      const { clouds, stamps, flash } = forge.airAt(towns[town], map, sky, view, reduce_motion);
      return {
        clouds: clouds.map(({ x, y, opacity }) => [x, y, opacity]),
        stamps: stamps.map(({ sprite, frame, x, y, alpha, added }) => [sprite, frame, x, y, alpha, added]),
        flash,
      };
    },
    lights({ town, zone, instant, state, map, reduce_motion }) {
      const sky = forge.skyAt(towns[town], zone, instant, state);
      const { goneOut, ...light } = forge.mapLightAt(towns[town], map, sky, reduce_motion);
      return { ...light, gone_out: goneOut, next_change: forge.nextChange(towns[town], zone, instant) };
    },
  };
  return cases.map(solvers[section]);
}
