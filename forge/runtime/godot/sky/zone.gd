@tool
class_name ForgeZone
extends RefCounted
## A time zone. Godot knows none by name, so its offsets are given.

const Numbers := preload("numbers.gd")

## The IANA name, from which the weather is drawn.
var name: String
var _offset: int
var _changes: Array


## [param offset] is in seconds east of UTC. [param changes] lists
## [code][instant, offset from then on][/code] in rising order, for daylight saving.
func _init(zone_name := "UTC", offset := 0, changes := []) -> void:
	name = zone_name
	_offset = offset
	_changes = changes


## What the zone's clock reads, in seconds since 1970-01-01 00:00.
func wall_seconds(instant: float) -> int:
	var offset := _offset
	for change: Array in _changes:
		if change[0] > instant:
			break
		offset = change[1]
	return floori(instant) + offset


## The first instant at which the clock reads this time or later. Day 0 is 1970-01-01.
func instant_of(day: int, minute := 0) -> int:
	var wall := day * Numbers.DAY_SECONDS + minute * 60
	var instant := wall - _offset
	for change: Array in _changes:
		if instant < change[0]:
			break
		instant = maxi(wall - int(change[1]), change[0])
	return instant
