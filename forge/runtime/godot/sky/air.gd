@tool
extends RefCounted
## What moves over one map: clouds, splashes, fog, particles, smoke and the flash.

const Buckets := preload("../buckets.gd")
const Moment := preload("sky.gd")
const Numbers := preload("numbers.gd")
const Swarm := preload("swarm.gd")

var _town: Dictionary
var _map: Dictionary
var _side: int
var _fog: Buckets
var _chimneys: Buckets
var _fireflies: Buckets
var _swarms := {}  # by name and rectangle


func _init(town: Dictionary, map: Dictionary) -> void:
	_town = town
	_map = map
	_side = town.tile_size
	var fog_reach := _reach("fog", [town.air.fog.sway_px]) + _side
	var smoke_reach := _reach("smoke", town.air.smoke.travel_px)
	_fog = Buckets.new(
		map.fog,
		func(cell: Array) -> Rect2i:
			return Rect2i(Numbers.pair(cell) * _side, Vector2i.ONE).grow(fog_reach)
	)
	_chimneys = Buckets.new(
		map.chimneys,
		func(one: Dictionary) -> Rect2i:
			return Rect2i(Numbers.pair(one.at_px), Vector2i.ONE).grow(smoke_reach)
	)
	_fireflies = Buckets.new(
		map.fireflies,
		func(cells: Array) -> Rect2i:
			return Rect2i(Numbers.pair(cells) * _side, Numbers.pair(cells.slice(2)) * _side)
	)


## The cloud texture's corner and its opacity.
func cloud(sky: Moment, calm: bool) -> Array:
	var clouds: Dictionary = _town.air.clouds
	var opacity := sky.cloud_opacity * sky.light_over(_town, _map).presence(clouds.phases)
	var heading := deg_to_rad(sky.cloud_degrees)
	var seconds := 0.0 if calm else sky.seconds
	return [
		Numbers.whole(clouds.speed_px * cos(heading) * seconds),
		Numbers.whole(-clouds.speed_px * sin(heading) * seconds),
		opacity if _map.outdoors else 0.0,
	]


## Each is [code][sprite, frame, x, y, alpha, added][/code], in drawing order.
func stamps(sky: Moment, view: Rect2i, calm: bool) -> Array:
	var splashes := []
	var flying := []
	for name: String in _town.air.particles:
		var areas := [[]] if _map.outdoors else []
		if _town.air.particles[name].area == "fireflies":
			areas = _fireflies.touching(view)
		for cells: Array in areas:
			if not _swarms.has([name, cells]):
				_swarms[[name, cells]] = Swarm.new(_town, _map, name, cells)
			_swarms[[name, cells]].stamp(sky, view, calm, splashes, flying)
	var seconds := 0.0 if calm else sky.seconds
	return splashes + _fog_stamps(sky, view, seconds) + flying + _smoke_stamps(sky, view, seconds)


func flash(sky: Moment, calm: bool) -> Vector4:
	var given: Dictionary = _town.weather.flash
	if calm or not (_map.outdoors and given.enabled and sky.state.flash):
		return Vector4.ZERO
	var period: float = 1 / given.per_second
	var age := fposmod(sky.seconds - period / 2, period)
	return Numbers.wash(given, 1 - age / given.seconds) if age < given.seconds else Vector4.ZERO


func _fog_stamps(sky: Moment, view: Rect2i, seconds: float) -> Array:
	var fog: Dictionary = _town.air.fog
	var opacity: float = fog.opacity * sky.light_over(_town, _map).presence(fog.phases)
	var found := []
	for cell: Array in _fog.touching(view) if opacity else []:
		var sway := Numbers.whole(
			fog.sway_px * sin(TAU * (seconds / fog.sway_seconds + Numbers.chance(cell)))
		)
		var centre := Numbers.pair(cell) * _side + Vector2i((_side >> 1) + sway, _side >> 1)
		_centre(found, view, "fog", 0, centre, opacity)
	return found


func _smoke_stamps(sky: Moment, view: Rect2i, seconds: float) -> Array:
	var smoke: Dictionary = _town.air.smoke
	var found := []
	if smoke.has("seasons") and sky.season.name not in smoke.seasons:
		return found
	var sprite: Dictionary = _town.sprites.smoke
	var ticks: Array = sprite.get(
		"ticks", sprite.frames.map(func(_frame: Array) -> float: return smoke.ticks)
	)
	var total := Numbers.total(ticks)
	for chimney: Dictionary in _chimneys.touching(view):
		for puff in int(smoke.puffs):
			var tick := posmod(Numbers.tick(seconds) + floori(puff * total / smoke.puffs), total)
			var risen := float(tick) / total
			var drift := Vector2i(
				Numbers.whole(smoke.travel_px[0] * risen), Numbers.whole(smoke.travel_px[1] * risen)
			)
			var alpha: float = smoke.opacity * minf(2 * (1 - risen), 1)
			_centre(
				found,
				view,
				"smoke",
				Numbers.frame_at(ticks, tick),
				Numbers.pair(chimney.at_px) + drift,
				alpha
			)
	return found


func _centre(
	found: Array, view: Rect2i, sprite: String, frame: int, on: Vector2i, alpha: float
) -> void:
	var size := Numbers.pair(_town.sprites[sprite].frames[frame].slice(2))
	var corner := on - size / 2
	if view.intersects(Rect2i(corner, size)):
		found.append([sprite, frame, corner.x, corner.y, alpha, false])


## How far from its home a sprite that moves by these distances can show.
func _reach(sprite: String, distances: Array) -> int:
	return Swarm.longest_side(_town.sprites[sprite]) + ceili(distances.map(absf).max())
