extends "probe.gd"
## Answers the cases of docs/sky-vectors.json.

const Air := preload("res://addons/forge/sky/air.gd")
const Almanac := preload("res://addons/forge/sky/almanac.gd")
const Calendar := preload("res://addons/forge/sky/calendar.gd")
const MapLight := preload("res://addons/forge/sky/map_light.gd")
const Numbers := preload("res://addons/forge/sky/numbers.gd")
const Zone := preload("res://addons/forge/sky/zone.gd")

var town: Dictionary
var zone: Zone
var almanac: Almanac


func probe(job: Dictionary) -> Variant:
	var found := {}
	for section: String in job.cases:
		found[section] = []
		for case: Dictionary in job.cases[section]:
			if case.has("zone"):
				zone = Zone.new(case.zone, job.zones[case.zone][0], job.zones[case.zone][1])
			if case.has("town"):
				town = job.towns[case.town]
				almanac = Almanac.new(town, zone)
			found[section].append(plain(call("answer_" + section, case)))
	return found


func plain(value: Variant) -> Variant:
	if value is Vector3:
		return [value.x, value.y, value.z]
	if value is Vector4:
		return [value.x, value.y, value.z, value.w]
	if value is Dictionary:
		for key: String in value:
			value[key] = plain(value[key])
		return value if value else null
	return value


func pairs(values: Dictionary) -> Array:
	return values.keys().map(func(key: String) -> Array: return [key, values[key]])


func day_of(case: Dictionary) -> int:
	return Time.get_unix_time_from_datetime_string(case.date) / Numbers.DAY_SECONDS


func sky_of(case: Dictionary) -> RefCounted:
	var states: Array = town.weather.states.filter(
		func(state: Dictionary) -> bool: return state.name == case.state
	)
	return almanac.sky_at(case.instant, states[0])


func answer_hash(case: Dictionary) -> Dictionary:
	return {hash = Numbers.hash32(case.words)}


func answer_instants(case: Dictionary) -> Dictionary:
	return {instant = zone.instant_of(day_of(case), case.minute)}


func answer_days(case: Dictionary) -> Dictionary:
	var day := day_of(case)
	return {
		season = almanac.calendar.season_of(day).name,
		roll = almanac.lot(day).roll,
		cloud_degrees = almanac.lot(day).cloud_degrees,
		spells =
		almanac.spells_of(day).map(
			func(spell: Array) -> Array: return [spell[0], spell[1], spell[2].name]
		),
	}


func answer_calendar(case: Dictionary) -> Dictionary:
	var noon := almanac.calendar.instant_in(day_of(case), 720)
	var sky := almanac.sky_at(noon)
	return sky.game_date.merged({noon = noon})


func answer_skies(case: Dictionary) -> Dictionary:
	var sky := almanac.sky_at(case.instant)
	return {
		date = Calendar.date_of(sky.day),
		seconds = sky.seconds,
		season = sky.season.name,
		phase = sky.phase.name,
		fade = sky.light.fade,
		day_light = sky.light.day,
		walker_light = sky.light.walker,
		place_light = sky.light.day * sky.factor,
		veil = sky.light.veil,
		state = sky.state.name,
		factor = sky.factor,
		overlay = sky.overlay,
		cover = sky.cover,
		cloud_opacity = sky.cloud_opacity,
		cloud_degrees = sky.cloud_degrees,
		next_change = almanac.next_change(case.instant),
		wetness = sky.wetness,
		wet = MapLight.new(town, town.maps.lane, sky).wet if town.has("wet") else {},
	}


func answer_air(case: Dictionary) -> Dictionary:
	var air := Air.new(town, town.maps[case.map])
	var sky := sky_of(case)
	var cloud := air.cloud(sky, case.reduce_motion)
	return {
		clouds = [cloud] if cloud[2] else [],
		stamps =
		air.stamps(
			sky, Rect2i(case.view[0], case.view[1], case.view[2], case.view[3]), case.reduce_motion
		),
		flash = air.flash(sky, case.reduce_motion),
	}


func answer_lights(case: Dictionary) -> Dictionary:
	var light := MapLight.new(town, town.maps[case.map], sky_of(case), case.reduce_motion)
	var found := {next_change = almanac.next_change(case.instant), lit = pairs(light.lit)}
	for key: String in [
		"tint", "walker", "veil", "panes", "pools", "gone_out", "sun", "lamps", "wet"
	]:
		found[key] = light.get(key)
	if light.sun:
		found.sun.shares = pairs(light.sun.shares)
	return found
