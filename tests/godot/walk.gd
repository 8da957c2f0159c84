extends "probe.gd"
## Plays the starter with the arrow keys: into a wall, then through a door and back.

const KEYS := {
	Vector2i.LEFT: KEY_LEFT, Vector2i.RIGHT: KEY_RIGHT, Vector2i.UP: KEY_UP, Vector2i.DOWN: KEY_DOWN
}
const MOST_FRAMES_A_CELL := 40

var town: Node2D
var events := []


func probe(_job: Dictionary) -> Variant:
	town = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	town.map_entered.connect(func(map: String) -> void: events.append([map, cell().x, cell().y]))
	town.door_entered.connect(
		func(door: Area2D, body: Node2D) -> void: events.append([body.name, door.to])
	)
	root.add_child(town)
	await frames(2)
	var limits := [
		town.camera.limit_left,
		town.camera.limit_top,
		town.camera.limit_right,
		town.camera.limit_bottom
	]
	while await step(Vector2i.LEFT):
		pass
	var stopped := cell()
	for trip in 2:
		var ways_out: Array = town.doors.filter(func(door: Area2D) -> bool: return door.to != "")
		for way: Vector2i in route(ways_out[0].cell):
			await step(way)
		await frames(20)
	return {events = events, stopped = [stopped.x, stopped.y], limits = limits}


func cell() -> Vector2i:
	return town.cell_at(town.player.position)


## Holds a key until the feet are in the next cell's middle, or on another map.
func step(way: Vector2i) -> bool:
	var map: String = town.map
	var goal := Vector2((cell() + way) * town.tile_size) + Vector2(8, 11)
	press(KEYS[way], true)
	var arrived := false
	for frame in MOST_FRAMES_A_CELL:
		await physics_frame
		arrived = town.map != map or (goal - town.player.position).dot(way) <= 0
		if arrived:
			break
	press(KEYS[way], false)
	return arrived


func press(key: Key, down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = down
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func route(goal: Vector2i) -> Array:
	var routes := {cell(): []}
	var queue := [cell()]
	while not routes.has(goal):
		var here: Vector2i = queue.pop_front()
		for way: Vector2i in KEYS:
			if town.is_open(here + way) and not routes.has(here + way):
				routes[here + way] = routes[here] + [way]
				queue.append(here + way)
	return routes[goal]
