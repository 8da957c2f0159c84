@tool
class_name ForgeSky
extends RefCounted
## The light and the weather at one instant.

const Daylight := preload("daylight.gd")
const Numbers := preload("numbers.gd")

## Days since 1970-01-01 on the town's calendar.
var day: int
## On a game's own calendar, its [code]year[/code], [code]season[/code] and [code]day[/code].
var game_date: Dictionary
## What the town's clock reads, in whole minutes after 00:00.
var minute: int
## Real seconds since the day's noon. All that moves is a function of this.
var seconds: float
## The season's record in town.json, with its [code]name[/code].
var season: Dictionary
## The phase's record, with its [code]name[/code].
var phase: Dictionary:
	get:
		return light.phase
## The weather's record, with its [code]name[/code] and [code]tags[/code].
var state: Dictionary
## How wet the ground is, from 0 to 1.
var wetness := 0.0

var light: Daylight
var phases: Array
var state_before: Dictionary
var state_fade: float
var factor: float
var overlay: Vector4
var cover: Vector4
var cloud_opacity: float
var cloud_degrees: float


func set_weather(before: Dictionary, now: Dictionary, fade: float) -> void:
	state_before = before
	state = now
	state_fade = fade
	factor = Numbers.mix(before.factor, now.factor, fade)
	cloud_opacity = Numbers.mix(before.cloud_opacity, now.cloud_opacity, fade)
	cover = Numbers.mix_washes(Numbers.wash(before.cover), Numbers.wash(now.cover), fade)
	overlay = Numbers.mix_washes(
		Numbers.wash(before.overlay, before.intensity),
		Numbers.wash(now.overlay, now.intensity),
		fade
	)


## The light as a map has it, which differs if it has one of its own.
func light_over(town: Dictionary, map: Dictionary) -> Daylight:
	if map.has("light"):
		return Daylight.new(town.light, map.light, map.light, 1.0, Vector3.ONE)
	return light
