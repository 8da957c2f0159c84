@tool
extends RefCounted
## One kind of particle over the view, or in one rectangle of a map.

const Flight := preload("flight.gd")
const Moment := preload("sky.gd")
const Numbers := preload("numbers.gd")

const _SCREEN_PX := Vector2i(640, 480)  # a larger view is several screens, each with the budget
const _DENSITY_AREA_PX := 10_000
const _SMALL_PX := 32  # a bank of mist must not vanish as its middle leaves the view. A flake may

var _town: Dictionary
var _map: Dictionary
var _name: String
var _kind: Dictionary
var _area: Rect2i
var _seed: int
var _sizes: Array[Vector2i]
var _reach := 0
var _splash_sizes: Array[Vector2i]
var _splash_ticks := []
var _hashes := PackedInt64Array()
var _flights: Array[Flight] = []


## [param cells] is the rectangle, if it has one.
func _init(town: Dictionary, map: Dictionary, name: String, cells := []) -> void:
	_town = town
	_map = map
	_name = name
	_kind = town.air.particles[name]
	_seed = Numbers.hash32([Numbers.hash32(Array(name.to_utf8_buffer()) + cells.slice(0, 2))])
	_sizes = frame_sizes(town.sprites[_kind.sprite])
	var longest := longest_side(town.sprites[_kind.sprite])
	_reach = longest >> 1 if longest > _SMALL_PX else 0
	if cells:
		var side: int = town.tile_size
		_area = Rect2i(Numbers.pair(cells) * side, Numbers.pair(cells.slice(2)) * side)
	elif _kind.splashes:
		_splash_sizes = frame_sizes(town.sprites.splash)
		var given: Array = town.sprites.splash.get("ticks", town.air.splash_ticks)
		for frame in _splash_sizes.size():
			_splash_ticks.append(given[mini(frame, given.size() - 1)])


static func frame_sizes(sprite: Dictionary) -> Array[Vector2i]:
	var sizes: Array[Vector2i] = []
	for frame: Array in sprite.frames:
		sizes.append(Vector2i(frame[2], frame[3]))
	return sizes


static func longest_side(sprite: Dictionary) -> int:
	return sprite.frames.map(func(frame: Array) -> int: return maxi(frame[2], frame[3])).max()


## Adds the moment's stamps that touch the view to the two lists.
func stamp(sky: Moment, view: Rect2i, calm: bool, splashes: Array, flying: Array) -> void:
	var bounces := _area.has_area()
	var field := (
		_area.size if bounces else view.size.min(_SCREEN_PX.max(Numbers.pair(_town.air.view_px)))
	)
	var fall: Dictionary = sky.state.particles.get(_name, {}) if _map.outdoors else {}
	var speed: float = fall.get("speed", 1.0)
	var life: float = _kind.life_seconds
	var sprite: String = _kind.sprite
	var added: bool = _kind.added
	var count := _count(sky, fall.get("density", 0.0) * field.x * field.y / _DENSITY_AREA_PX)
	var time_scale := 1.0
	if calm and _kind.reduced == "thinned":
		count = Numbers.whole(count * _town.air.reduce_motion.share)
		time_scale = _town.air.reduce_motion.speed
	elif calm:
		time_scale = 0
	while _hashes.size() < count:
		_hashes.append(Numbers.hash_on(_seed, _hashes.size()))
		_flights.append(null)

	var lives := sky.seconds * time_scale / life
	var splash_length := Numbers.total(_splash_ticks) if time_scale else 0
	for index in count:
		var flights := lives + _hashes[index] / Numbers.HASHES
		var number := floori(flights)
		var age := (flights - number) * life
		var flight := _flights[index]
		if not flight or flight.number != number:
			flight = _take_off(index, number)
		var size := _sizes[flight.frame]
		var at := flight.position(age, speed, field)
		if bounces:
			at = (
				_area.position
				+ Vector2i(_bounced(at.x, field.x - size.x), _bounced(at.y, field.y - size.y))
			)
			if view.intersects(Rect2i(at, size)):
				flying.append([sprite, flight.frame, at.x, at.y, flight.alpha(age), added])
			continue
		for corner in _corners(at, size, field, view.grow(_reach)):
			if not _reach or view.intersects(Rect2i(corner, size)):
				flying.append([sprite, flight.frame, corner.x, corner.y, flight.alpha(age), added])
		if splash_length and age / time_scale * Numbers.TICKS_PER_SECOND < splash_length:
			var frame := Numbers.frame_at(
				_splash_ticks, floori(age / time_scale * Numbers.TICKS_PER_SECOND)
			)
			size = _splash_sizes[frame]
			for corner in _corners(flight.last.position(life, speed, field), size, field, view):
				if _may_splash(Rect2i(corner, size)):
					splashes.append(["splash", frame, corner.x, corner.y, 1.0, false])


func _count(sky: Moment, falling: float) -> int:
	var shown := 0.0
	if sky.season.name in _kind.seasons:
		shown = sky.light_over(_town, _map).presence(_kind.phases)
	return mini(Numbers.whole(_kind.count * shown + falling), _kind.budget)


func _take_off(index: int, number: int) -> Flight:
	var flight := Flight.new(_kind, _sizes.size(), _hashes[index], number)
	if _splash_ticks:
		var last := _flights[index]
		if not last or last.number != number - 1:
			last = Flight.new(_kind, _sizes.size(), _hashes[index], number - 1)
		last.last = null
		flight.last = last
	_flights[index] = flight
	return flight


## The pattern repeats over the map, so it holds its place while the view scrolls.
static func _corners(
	centre: Vector2i, size: Vector2i, field: Vector2i, view: Rect2i
) -> Array[Vector2i]:
	var corners: Array[Vector2i] = []
	for y in range(
		view.position.y + posmod(centre.y - view.position.y, field.y), view.end.y, field.y
	):
		for x in range(
			view.position.x + posmod(centre.x - view.position.x, field.x), view.end.x, field.x
		):
			corners.append(Vector2i(x - (size.x >> 1), y - (size.y >> 1)))
	return corners


static func _bounced(position: int, room: int) -> int:
	return room - absi(posmod(position, 2 * room) - room) if room > 0 else 0


func _may_splash(area: Rect2i) -> bool:
	var side: int = _town.tile_size
	area = area.intersection(Rect2i(Vector2i.ZERO, Numbers.pair(_map.size) * side))
	var first := area.position / side
	var last := (area.end - Vector2i.ONE) / side
	for y in range(first.y, last.y + 1):
		if "0" in _map.splash[y].substr(first.x, last.x - first.x + 1):
			return false
	return area.has_area()
