@tool
extends RefCounted
## Every number that lighting one map at one moment takes.

const Daylight := preload("daylight.gd")
const Moment := preload("sky.gd")
const Numbers := preload("numbers.gd")

const _HOLD := 4  # lamps go out over the last quarter of a fade
const _DARKNESS_GAIN := 2.5
const _FLICKERS_A_SECOND := 4
const _LOW_SHARE := 0.4
const _DAMP_GAIN := 1.5

var tint: Vector3
var walker: Vector3
var veil: Vector4
var panes: String
## The lit overlays' opacities by variant, in drawing order.
var lit := {}
var pools: bool
var gone_out := []
## How much a lamp would show, from 0 to 1.
var darkness: float
## Each of these three is empty while it shows nothing.
var sun := {}
var lamps := {}
var wet := {}


func _init(town: Dictionary, map: Dictionary, sky: Moment, reduce_motion := false) -> void:
	var light := sky.light_over(town, map)
	tint = light.day * (sky.factor if map.outdoors else 1.0)
	walker = light.walker
	veil = light.veil
	panes = sky.phase.variant
	darkness = clampf(_DARKNESS_GAIN * (1 - Numbers.luma(tint)), 0, 1)
	if town.has("sun") and not map.has("light"):
		_add_sun(town, map, sky)
	if town.has("lamplight"):
		_add_lamps(town, map, sky, light, reduce_motion)
	else:
		pools = light.phase.lamps
		lit[light.phase.variant] = 1.0
	lit.erase("day")
	if sky.wetness > 0 and map.has("wet") and sky.season.name in town.wet.seasons:
		wet = {
			damp = minf(_DAMP_GAIN * sky.wetness, 1),
			level = sky.wetness,
			sky = Numbers.rgb(town.wet.sky),
		}


func _add_sun(town: Dictionary, map: Dictionary, sky: Moment) -> void:
	var was: float = town.sun.weather.get(sky.state_before.name, 1.0)
	var showing := Numbers.mix(was, town.sun.weather.get(sky.state.name, 1.0), sky.state_fade)
	var shares := {}
	var ends: Array[Dictionary] = []
	for phase: Dictionary in [sky.light.before, sky.light.phase]:
		var share := showing * sky.light.presence([phase.name])
		if share > 0 and map.get("sun", {}).has(phase.name):
			shares[phase.name] = share
		var given: Dictionary = town.sun.phases.get(phase.name, {})
		var under: Array = given.get("shade" if map.outdoors else "patch", phase.tint)
		ends.append({tint = under, veil = null})
	if not shares:
		return
	var masked := Daylight.new(
		town.light, ends[0], ends[1], sky.light.fade, Numbers.rgb(sky.season.cast)
	)
	sun = {shares = shares, tint = masked.day, walker = masked.walker, shaded = map.outdoors}
	if map.outdoors:
		sun.tint *= sky.factor
		sun.walker *= Numbers.hex(town.shadows.off_ramp)  # a walker has no twin


func _add_lamps(
	town: Dictionary, map: Dictionary, sky: Moment, light: Daylight, calm: bool
) -> void:
	var late := not map.has("light") and _is_past_bedtime(town.lamplight, sky)
	gone_out = ["always", "bedtime"] if late else ["always"]
	for variant: String in [light.before.variant, light.phase.variant]:
		var opacity := _held(
			light.before.variant == variant, light.phase.variant == variant, light.fade
		)
		if opacity > 0:
			lit[variant] = opacity
	var grids: Dictionary = map.get("lamplight", {})
	var hours := "night" if late and grids.has("night") else "evening"
	var strength := _held(light.before.lamps, light.phase.lamps, light.fade)
	if map.outdoors:
		strength *= darkness
	if strength > 1e-6 and grids.has(hours):
		var step := floori(sky.seconds * _FLICKERS_A_SECOND + 0.001)
		var low := not calm and Numbers.chance([step]) < _LOW_SHARE
		lamps = {
			strength = strength, brightness = town.lamplight.brightness, hours = hours, low = low
		}


## Comes on with the fade, and stays on until the fade out is nearly over.
static func _held(before: bool, now: bool, fade: float) -> float:
	if now:
		return 1.0 if before else fade
	return minf(_HOLD * (1 - fade), 1) if before else 0.0


## Whether bedtime has come since the lamps were last lit.
static func _is_past_bedtime(lamplight: Dictionary, sky: Moment) -> bool:
	if not lamplight.has("bedtime_minute"):
		return false
	var since := func(minute: int) -> int: return posmod(sky.minute - minute, Numbers.MINUTES_A_DAY)
	var lightings := []
	for number in sky.phases.size():
		if sky.phases[number].lamps and not sky.phases[number - 1].lamps:
			lightings.append(since.call(sky.phases[number].from_minute))
	var burning: int = lightings.min() if lightings else since.call(sky.phases[0].from_minute)
	return since.call(lamplight.bedtime_minute) <= burning
