@tool
extends RefCounted
## One flight of one particle. Its chances are drawn once, since hashing is slow in a script.

enum { X, Y, SPEED, DEGREES, ALPHA, SWAY, FRAME }

const Numbers := preload("numbers.gd")

var number: int
var frame: int
## The flight before, of a particle that splashes.
var last: RefCounted
var _x: float
var _y: float
var _speed: float
var _east: float
var _south: float
var _alpha: float
var _sway: float
var _sway_px: float
var _kind: Dictionary


func _init(kind: Dictionary, frames: int, particle_hash: int, flight: int) -> void:
	_kind = kind
	number = flight
	var key := Numbers.hash_on(Numbers.EMPTY_HASH, Numbers.hash_on(particle_hash, flight))
	frame = Numbers.hash_on(key, FRAME) % frames
	_x = Numbers.hash_on(key, X) / Numbers.HASHES
	_y = Numbers.hash_on(key, Y) / Numbers.HASHES
	_alpha = Numbers.hash_on(key, ALPHA) / Numbers.HASHES
	_sway = Numbers.hash_on(key, SWAY) / Numbers.HASHES
	_sway_px = kind.sway_px
	_speed = lerpf(kind.speed_px[0], kind.speed_px[1], Numbers.hash_on(key, SPEED) / Numbers.HASHES)
	var degrees := lerpf(
		kind.degrees[0], kind.degrees[1], Numbers.hash_on(key, DEGREES) / Numbers.HASHES
	)
	_east = cos(deg_to_rad(degrees))
	_south = sin(deg_to_rad(degrees))


func position(age: float, speed: float, field: Vector2i) -> Vector2i:
	var distance := _speed * speed * age
	var x := _x * field.x + distance * _east
	if _sway_px:
		x += _sway_px * sin(TAU * (age / _kind.sway_seconds + _sway))
	return Vector2i(floori(x), floori(_y * field.y + distance * _south))


func alpha(age: float) -> float:
	var share := _alpha
	if _kind.breath_seconds:
		share = 0.5 + 0.5 * sin(TAU * (age / _kind.breath_seconds + share))
	var full := lerpf(_kind.alpha[0], _kind.alpha[1], share)
	if _kind.fade_seconds:
		return full * minf(minf(age, _kind.life_seconds - age) / _kind.fade_seconds, 1)
	return full
