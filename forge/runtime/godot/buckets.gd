@tool
extends RefCounted
## Finds what lies in a view without looking at the rest of the map.

const _SIDE_PX := 256

var _items: Array
var _bounds: Array
var _numbers := {}


## [param bounds_of] gives an item's Rect2i, in pixels.
func _init(items: Array, bounds_of: Callable) -> void:
	_items = items
	_bounds = items.map(bounds_of)
	for number in items.size():
		for square in squares_under(_bounds[number], _SIDE_PX):
			_numbers.get_or_add(square, []).append(number)


## The squares of a grid that an area touches.
static func squares_under(area: Rect2i, side: int) -> Array[Vector2i]:
	var squares: Array[Vector2i] = []
	for y in range(floori(area.position.y / float(side)), ceili(area.end.y / float(side))):
		for x in range(floori(area.position.x / float(side)), ceili(area.end.x / float(side))):
			squares.append(Vector2i(x, y))
	return squares


## In their order.
func touching(area: Rect2i) -> Array:
	var found := {}
	for square in squares_under(area, _SIDE_PX):
		for number: int in _numbers.get(square, []):
			if area.intersects(_bounds[number]):
				found[number] = _items[number]
	found.sort()
	return found.values()
