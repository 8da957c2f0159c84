@tool
extends RefCounted
## Works out a town's sky in a zone, at any instant.

const Calendar := preload("calendar.gd")
const Daylight := preload("daylight.gd")
const Moment := preload("sky.gd")
const Numbers := preload("numbers.gd")
const Zone := preload("zone.gd")

const _NOON_MINUTE := 720
const _HAIR_SECONDS := 0.001  # on a game's calendar, rounding must not leave a change still to come

var calendar: Calendar
var _town: Dictionary
var _zone_name: String
# What holds all through one day. The lists begin the day before.
var _day: Variant
var _season: Dictionary
var _phases: Array
var _cloud_degrees: float
var _boundaries: Array[Array]  # [start, the phase's number]
var _spells: Array[Array]  # [start, state]


func _init(town: Dictionary, zone: Zone) -> void:
	_town = town
	_zone_name = zone.name
	calendar = Calendar.new(town.light, zone)


## [param state] is a weather to show instead of the one that is drawn by lot.
func sky_at(instant: float, state := {}) -> Moment:
	var now := calendar.own(instant)
	_turn_to(calendar.day_at(instant))
	var sky := Moment.new()
	sky.day = _day
	sky.game_date = calendar.game_date(_day)
	sky.minute = floori((calendar.zone.wall_seconds(now) - _day * Numbers.DAY_SECONDS) / 60.0)
	sky.seconds = (now - calendar.zone.instant_of(_day, _NOON_MINUTE)) / calendar.pace
	sky.season = _season
	sky.phases = _phases
	sky.cloud_degrees = _cloud_degrees

	var boundary := _boundaries[_last_begun(_boundaries, now)]
	var fade := Numbers.fade_after((now - boundary[0]) / 60, _town.light.fade_minutes)
	var cast := Numbers.rgb(_season.cast)
	sky.light = Daylight.new(
		_town.light, _phases[boundary[1] - 1], _phases[boundary[1]], fade, cast
	)

	if state:
		sky.set_weather(state, state, 1.0)
		sky.wetness = _town.wet.weather.get(state.name, 0.0) if _town.has("wet") else 0.0
		return sky
	var spell := _last_begun(_spells, now)
	var elapsed: float = (now - _spells[spell][0]) / calendar.pace
	fade = Numbers.fade_after(elapsed, _town.weather.fade_seconds)
	sky.set_weather(_spells[maxi(spell - 1, 0)][1], _spells[spell][1], fade)
	sky.wetness = _wetness(now, spell) if _town.has("wet") else 0.0
	return sky


## The next boundary of a phase or of the weather, end of a fade, bedtime or midnight.
func next_change(instant: float) -> float:
	var now := calendar.own(instant)
	_turn_to(calendar.day_at(instant))
	var coming := [calendar.zone.instant_of(_day + 1)]
	for boundary in _boundaries:
		coming += [boundary[0], boundary[0] + _town.light.fade_minutes * 60]
	if _town.get("lamplight", {}).has("bedtime_minute"):
		coming.append(calendar.zone.instant_of(_day, _town.lamplight.bedtime_minute))
	for spell in range(1, _spells.size()):
		if _spells[spell][1].name != _spells[spell - 1][1].name:
			coming += [
				_spells[spell][0], _spells[spell][0] + _town.weather.fade_seconds * calendar.pace
			]
	var soonest: float = coming.filter(func(change: float) -> bool: return change > now).min()
	return (
		soonest if calendar.is_real else instant + (soonest - now) / calendar.pace + _HAIR_SECONDS
	)


## A day's spells, each as [code][from hour, to hour, state][/code].
func spells_of(day: int) -> Array[Array]:
	var season: String = calendar.season_of(day).name
	if _town.weather.schedule == "daily":
		return [[0, 24, _state(season, lot(day).roll)]]
	var spells: Array[Array] = []
	var hour := 0
	while hour < 24:
		var drawn := lot(day, "|%d" % spells.size())
		var state := _state(season, drawn.roll)
		var hours := Numbers.pair(state.hours)
		var end := mini(hour + hours.x + drawn.byte % (hours.y - hours.x + 1), 24)
		spells.append([hour, end, state])
		hour = end
	return spells


func lot(day: int, suffix := "") -> Dictionary:
	var digest := ("%s|%s%s" % [_zone_name, Calendar.date_of(day), suffix]).sha256_buffer()
	var roll := (digest[0] << 24 | digest[1] << 16 | digest[2] << 8 | digest[3]) % 100
	return {roll = roll, byte = digest[4], cloud_degrees = digest[4] * 360.0 / 256}


func _state(season: String, roll: int) -> Dictionary:
	var states: Array = _town.weather.states
	var weights := states.map(func(state: Dictionary) -> float: return state.weights[season])
	return states[Numbers.frame_at(weights, roll)]


func _turn_to(day: int) -> void:
	if day == _day:
		return
	_day = day
	_season = calendar.season_of(day)
	_phases = calendar.phases_in(_season)
	_cloud_degrees = lot(day).cloud_degrees
	_boundaries = []
	var starts := {}  # a spell that daylight saving skips gives way to the next
	for on: int in [day - 1, day]:
		var phases := calendar.phases_in(calendar.season_of(on))
		for number in phases.size():
			_boundaries.append([calendar.zone.instant_of(on, phases[number].from_minute), number])
		for spell in spells_of(on):
			starts[calendar.zone.instant_of(on, spell[0] * 60)] = spell[2]
	_boundaries.sort()
	_spells.assign(starts.keys().map(func(start: int) -> Array: return [start, starts[start]]))


func _last_begun(starts: Array[Array], now: float) -> int:
	var last := starts.size() - 1
	while last > 0 and starts[last][0] > now:
		last -= 1
	return last


func _wetness(now: float, last_spell: int) -> float:
	var wet: Dictionary = _town.wet
	var level := 0.0
	for spell in last_spell + 1:
		var end: float = now if spell == last_spell else _spells[spell + 1][0]
		var goal: float = wet.weather.get(_spells[spell][1].name, 0.0)
		var minutes: float = wet.soak_minutes if goal > level else wet.dry_minutes
		level = move_toward(level, goal, (end - _spells[spell][0]) / 60 / minutes)
	return level
