@tool
class_name ForgeDoor
extends Area2D
## A door's cell. A [ForgeTown] makes one for each door of its map.

## A body's origin, which is its feet, has come into the cell.
signal entered(body: Node2D)

const Numbers := preload("sky/numbers.gd")

var cell: Vector2i
## The map that it leads to. Empty if it is scenery.
var to: String
## The cell there, or (-1, -1) for that map's arrival.
var arrive: Vector2i
var building: String
var _box: Rect2
var _standing := {}  # by body, whether its feet were in the cell


func _init(door := {at = [0, 0]}, side := 1) -> void:
	cell = Numbers.pair(door.at)
	to = door.get("to", "")
	arrive = Numbers.pair(door.get("arrive", [-1, -1]))
	building = door.get("building", "")
	_box = Rect2(0, 0, side, side)
	position = cell * side
	monitorable = false
	collision_layer = 0
	var shape := RectangleShape2D.new()
	shape.size = _box.size
	var holder := create_shape_owner(self)
	shape_owner_set_transform(holder, Transform2D(0, _box.get_center()))
	shape_owner_add_shape(holder, shape)
	body_entered.connect(_on_body_entered)
	body_exited.connect(func(body: Node2D) -> void: _standing.erase(body))


func _ready() -> void:
	set_physics_process(false)


func _physics_process(_delta: float) -> void:
	set_physics_process(not _standing.is_empty())
	for body: Node2D in get_overlapping_bodies():
		var was_in: bool = _standing.get(body, false)
		_standing[body] = _box.has_point(to_local(body.global_position))
		if _standing[body] and not was_in:
			entered.emit(body)


func _on_body_entered(body: Node2D) -> void:
	_standing.get_or_add(body, false)
	set_physics_process(true)


## One who is put down in a door has not walked into it.
func _receive(body: Node2D) -> void:
	if _box.has_point(to_local(body.global_position)):
		_standing[body] = true
