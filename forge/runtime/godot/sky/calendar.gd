@tool
extends RefCounted
## The town's days and seasons: a zone's real ones, or a game's own. Day 0 is 1970-01-01.

const Numbers := preload("numbers.gd")
const Zone := preload("zone.gd")

const SEASONS: Array[String] = ["spring", "summer", "autumn", "winter"]
const _MOST_DAYS := 2_000_000  # then the count starts again, so that no date passes the year 9999
const _GREGORIAN_CYCLE_DAYS := 146_097
const _USUAL_DATE := {year = 2027, day = 15}

## Whose wall clock the town keeps.
var zone: Zone
## How many of the town's own seconds pass in a real one.
var pace := 1.0
var is_real: bool
var _light: Dictionary
var _season_days := []


func _init(light: Dictionary, real_zone: Zone) -> void:
	_light = light
	is_real = not light.has("calendar")
	zone = real_zone if is_real else Zone.new()
	if not is_real:
		pace = Numbers.DAY_SECONDS / float(light.calendar.day_seconds)
		_season_days = light.calendar.season_days


static func date_of(day: int) -> String:
	return Time.get_date_string_from_unix_time(day * Numbers.DAY_SECONDS)


## An instant in the town's own seconds.
func own(instant: float) -> float:
	if is_real:
		return instant
	var year := Numbers.total(_season_days) if _season_days else _GREGORIAN_CYCLE_DAYS
	var cycle := (_MOST_DAYS - _MOST_DAYS % year) * Numbers.DAY_SECONDS
	return fposmod(instant * Numbers.DAY_SECONDS / _light.calendar.day_seconds, cycle)


func day_at(instant: float) -> int:
	return floori(zone.wall_seconds(own(instant)) / float(Numbers.DAY_SECONDS))


func instant_in(day: int, minute: float) -> float:
	if is_real:
		return zone.instant_of(day, floori(minute)) + fposmod(minute, 1) * 60
	# A hair late, or rounding could leave it in the minute before.
	return (day + minute / Numbers.MINUTES_A_DAY + 1e-8) * _light.calendar.day_seconds


## Empty if the seasons go by the months.
func game_date(day: int) -> Dictionary:
	if not _season_days:
		return {}
	var year := Numbers.total(_season_days)
	var left := posmod(day, year)
	var number := Numbers.frame_at(_season_days, left)
	left -= Numbers.total(_season_days.slice(0, number))
	return {year = floori(day / float(year)) + 1, season = SEASONS[number], day = left + 1}


func season_of(day: int) -> Dictionary:
	if _season_days:
		return _season_named(game_date(day).season)
	var month: float = Time.get_date_dict_from_unix_time(day * Numbers.DAY_SECONDS).month
	return _light.seasons.filter(func(season: Dictionary) -> bool: return month in season.months)[0]


## A fixed day in the middle of a season, or where it would be if it has no days.
func day_in(season: String) -> int:
	if _season_days:
		var number := SEASONS.find(season)
		return Numbers.total(_season_days.slice(0, number)) + (int(_season_days[number]) >> 1)
	var months: Array = _season_named(season).months
	var date := _USUAL_DATE.merged({month = int(months[months.size() >> 1]) if months else 1})
	return floori(Time.get_unix_time_from_datetime_dict(date) / float(Numbers.DAY_SECONDS))


## The phases, with the times at which they begin in a season.
func phases_in(season: Dictionary) -> Array:
	var moved: Dictionary = season.get("from_minutes", {})
	return _light.phases.map(
		func(phase: Dictionary) -> Dictionary:
			return phase.merged({from_minute = moved.get(phase.name, phase.from_minute)}, true)
	)


func _season_named(name: String) -> Dictionary:
	return _light.seasons.filter(func(season: Dictionary) -> bool: return season.name == name)[0]
