@tool
extends RefCounted
## Draws the air's stamps and washes over all the rest, and only on the map.

const Art := preload("art.gd")
const Tiles := preload("tiles.gd")

var _root := RenderingServer.canvas_item_create()
var _runs: Array[RID] = []  # in turn, one laid over and one added
var _adding := CanvasItemMaterial.new()
var _origin: Vector2
var _drawn := []


func _init(parent: RID, map_px: Vector2i) -> void:
	_adding.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	_origin = Vector2(0, map_px.y + 2 * Tiles.BEYOND_PX)
	RenderingServer.canvas_item_set_parent(_root, parent)
	RenderingServer.canvas_item_set_transform(_root, Transform2D(0, _origin))
	RenderingServer.canvas_item_set_custom_rect(_root, true, Rect2(-_origin, map_px))
	RenderingServer.canvas_item_set_clip(_root, true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		(_runs + [_root]).map(RenderingServer.free_rid)


func draw(art: Art, view: Rect2i, stamps: Array, washes: Array[Vector4]) -> void:
	if _drawn == [art, view, stamps, washes]:
		return
	_drawn = [art, view, stamps, washes]
	_runs.map(RenderingServer.canvas_item_clear)
	var turn := 0
	for stamp: Array in stamps:
		turn += int(turn % 2 != int(stamp[5]))
		var sprite := art.sprite(stamp[0])
		var frame: Rect2 = sprite.frames[stamp[1]]
		var place := Rect2(Vector2(stamp[2], stamp[3]), frame.size)
		sprite.texture.draw_rect_region(_run(turn), place, frame, Color(1, 1, 1, stamp[4]))
	for wash in washes:
		if wash.w:
			RenderingServer.canvas_item_add_rect(
				_run(turn + turn % 2), view.grow(1), Color(wash.x, wash.y, wash.z, wash.w)
			)


func _run(turn: int) -> RID:
	while _runs.size() <= turn:
		var run := RenderingServer.canvas_item_create()
		RenderingServer.canvas_item_set_parent(run, _root)
		RenderingServer.canvas_item_set_transform(run, Transform2D(0, -_origin))
		RenderingServer.canvas_item_set_draw_index(run, _runs.size())
		RenderingServer.canvas_item_set_default_texture_filter(
			run, RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST
		)
		if _runs.size() % 2:
			RenderingServer.canvas_item_set_material(run, _adding.get_rid())
		_runs.append(run)
	return _runs[turn]
