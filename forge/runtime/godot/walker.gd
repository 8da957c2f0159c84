@tool
class_name ForgeWalker
extends Node2D
## The bundle's own walker and its shadow, with its feet at the origin. Put it under a [ForgeTown].

const Art := preload("draw/art.gd")
const Numbers := preload("sky/numbers.gd")

@export_enum("north", "east", "south", "west") var facing := "south"

## The way that it walks. At zero it stands, facing as before.
var direction := Vector2.ZERO:
	set(value):
		direction = value
		if absf(value.x) > absf(value.y):
			facing = "east" if value.x > 0 else "west"
		elif value.y:
			facing = "south" if value.y > 0 else "north"

var _art: Art
var _frame := 0
var _seconds := 0.0


func _process(delta: float) -> void:
	if not Engine.is_editor_hint():
		_seconds += delta


func _draw() -> void:
	if not _art:
		return
	var shadow := _art.sprite("walker-shadow")
	var size := Vector2i(shadow.frames[0].size)
	draw_texture_rect_region(shadow.texture, Rect2(-(size / 2), size), shadow.frames[0])
	var body := _art.sprite("walker")
	size = body.frames[_frame].size
	draw_texture_rect_region(
		body.texture, Rect2(Vector2(-(size.x >> 1), -size.y), size), body.frames[_frame]
	)


func _take_art(art: Art, town: Dictionary) -> void:
	var sprite: Dictionary = town.sprites.walker
	var gait := "walk" if direction else "idle"
	var frames: Array = sprite.get("animations", {}).get("%s-%s" % [gait, facing], [0])
	var ticks := frames.map(
		func(frame: int) -> float:
			return sprite.ticks[frame] if sprite.has("ticks") else town.air.walker[gait + "_ticks"]
	)
	var showing: int = frames[Numbers.frame_at(
		ticks, Numbers.tick(_seconds) % Numbers.total(ticks)
	)]
	if art != _art or showing != _frame:
		_art = art
		_frame = showing
		queue_redraw()
