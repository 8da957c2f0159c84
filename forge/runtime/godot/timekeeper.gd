@tool
extends RefCounted
## A town's instant, kept by the game, the device or a server.

const Almanac := preload("sky/almanac.gd")
const Calendar := preload("sky/calendar.gd")
const Moment := preload("sky/sky.gd")
const Zone := preload("sky/zone.gd")

const SEASONS := Calendar.SEASONS

## NAN until it is set.
var instant := NAN
var _town: Dictionary
var _zone := Zone.new()
var _almanac: Almanac
var _gained := 0.0  # by the game's clock on real time, which all motion keeps
var _device_bias: Variant
var _server_lead: Variant


## Starts the clock, unless it is set already.
func begin(town: Dictionary, hour: float, season: String) -> void:
	_town = town
	_set_zone(_zone)
	if is_nan(instant):
		set_clock(_almanac.calendar.day_in(season if season in SEASONS else "summer"), hour)


func set_instant(to: float) -> void:
	instant = to
	_gained = 0


func set_clock(day: int, hour: float) -> void:
	set_instant(_almanac.calendar.instant_in(day, snappedf(hour * 60, 1e-4)))


## The time of day stays.
func set_season(season: String) -> void:
	var calendar := _almanac.calendar
	set_instant(
		(
			instant
			+ calendar.instant_in(calendar.day_in(season), 0)
			- calendar.instant_in(calendar.day_at(instant), 0)
		)
	)


func run(seconds: float, time_scale: float) -> void:
	var day := _almanac.calendar.day_at(instant)
	instant += seconds * time_scale
	_gained = (
		_gained + seconds * (time_scale - 1) if _almanac.calendar.day_at(instant) == day else 0.0
	)


func read_device() -> void:
	var bias: int = Time.get_time_zone_from_system().bias
	if bias != _device_bias:
		_device_bias = bias
		_set_zone(Zone.new("UTC", bias * 60))  # Godot cannot name the device's zone
	set_instant(Time.get_unix_time_from_system())


func follow_server(server_instant: float, zone: Zone) -> void:
	_server_lead = server_instant - Time.get_ticks_usec() / 1e6
	_device_bias = null
	_set_zone(zone)
	set_instant(server_instant)


func read_server() -> void:
	if _server_lead != null:
		set_instant(_server_lead + Time.get_ticks_usec() / 1e6)


func sky(state: Dictionary) -> Moment:
	var now := _almanac.sky_at(instant, state)
	now.seconds -= _gained
	return now


func _set_zone(zone: Zone) -> void:
	_zone = zone
	if _town:
		_almanac = Almanac.new(_town, zone)
