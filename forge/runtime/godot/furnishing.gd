@tool
## Fits the game's own nodes to a map.

const Numbers := preload("sky/numbers.gd")
const Walls := preload("walls.gd")

const NO_CELL := Vector2i(-1, -1)


## A node for each entity whose class has a scene.
static func entities(map: Dictionary, scenes: Dictionary) -> Array[Node]:
	var nodes: Array[Node] = []
	for entity: Dictionary in map.get("entities", []):
		var scene: PackedScene = scenes.get(entity.get("class", ""))
		if not scene:
			continue
		var node := scene.instantiate()
		node.set_meta("entity", entity)
		if node is Node2D:
			node.position.x = entity.at_px[0] + entity.pivot_px[0]
			node.position.y = entity.at_px[1] + entity.pivot_px[1]
			node.rotation_degrees = entity.get("rotation", 0.0)
			node.visible = entity.get("visible", true)
		nodes.append(node)
	return nodes


static func standing_place(map: Dictionary, wanted: Vector2i) -> Vector2i:
	if wanted == NO_CELL:
		wanted = Numbers.pair(map.arrival) if map.has("arrival") else Numbers.pair(map.size) / 2
	return Walls.nearest_open(map.blocked, wanted)


## A map that is smaller than the screen lies in its middle.
static func limit(camera: Camera2D, bounds: Rect2) -> void:
	var size := bounds.size.max(camera.get_viewport_rect().size / camera.zoom).ceil()
	var limits := Rect2i((bounds.get_center() - size / 2).round(), size)
	camera.limit_left = limits.position.x
	camera.limit_top = limits.position.y
	camera.limit_right = limits.end.x
	camera.limit_bottom = limits.end.y
