@tool
extends RefCounted
## The light between two phases, under a season's cast.

const Numbers := preload("numbers.gd")

var before: Dictionary
var phase: Dictionary
## From [member before] at 0 to [member phase] at 1.
var fade: float
var day: Vector3
var walker: Vector3
var veil: Vector4


func _init(
	light: Dictionary, from: Dictionary, to: Dictionary, share: float, cast: Vector3
) -> void:
	before = from
	phase = to
	fade = share
	day = Numbers.rgb(before.tint).lerp(Numbers.rgb(phase.tint), fade) * cast
	walker = Vector3.ONE.lerp(day, light.walker_share)
	veil = Numbers.mix_washes(Numbers.wash(before.veil), Numbers.wash(phase.veil), fade)


## How much shows of something that belongs to some phases: it fades with the light.
func presence(phases: Array) -> float:
	return Numbers.mix(float(before.name in phases), float(phase.name in phases), fade)
