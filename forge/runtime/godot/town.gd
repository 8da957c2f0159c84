@tool
class_name ForgeTown
extends Node2D
## Shows one map of what `forge build` wrote, in its light and weather, with its walls and doors.
##
## Its children are sorted among the tiles by their origins, which are their feet, and their
## sprites take the light there. The project setting [code]forge/bundle_folder[/code] says where
## the bundle is.

## A map is shown: the first, one through a door, or the same one after a rebuild.
signal map_entered(map_name: String)
## A body has walked into a door. If it is the [member player], the door's map follows.
signal door_entered(door: Door, body: Node2D)
## The phase, the weather or the season is another.
signal sky_changed(sky: Moment)
## A file or a name is wrong. While nothing is connected, the message shows on the screen.
signal failed(message: String)

enum Clock {
	GAME,  ## Starts at [member hour] in [member season], and runs at [member time_scale].
	REAL,  ## The device's date and time.
	SERVER,  ## As given to [method follow_server].
}

const Art := preload("draw/art.gd")
const Bundle := preload("bundle.gd")
const Cast := preload("draw/cast.gd")
const Door := preload("door.gd")
const Furnishing := preload("furnishing.gd")
const Moment := preload("sky/sky.gd")
const Notice := preload("notice.gd")
const Numbers := preload("sky/numbers.gd")
const OnMap := preload("on_map.gd")
const Scenery := preload("draw/scenery.gd")
const Timekeeper := preload("timekeeper.gd")
const Uniforms := preload("draw/uniforms.gd")
const Walls := preload("walls.gd")
const Zone := preload("sky/zone.gd")

const _WATCH_SECONDS := 0.5
const _NO_CELL := Furnishing.NO_CELL

## The map that is shown. Empty: "town", or else the first that is outdoors.
@export var map := "":
	set(value):
		if _bundle and value != map and not _entering:
			enter(value)
		else:
			map = value
## Goes through doors. It starts at the map's arrival, unless it stands on an open cell.
@export var player: Node2D
## Is kept within the map.
@export var camera: Camera2D
## By an entity's class, a scene to put in its place. The root has the metadata [code]entity[/code].
@export var entity_scenes: Dictionary[String, PackedScene] = {}
@export_flags_2d_physics var collision_layer := 1
## The bodies that doors notice.
@export_flags_2d_physics var door_mask := 1

@export_group("Sky")
@export var clock := Clock.GAME:
	set(value):
		clock = value
		_sky = null
## Sets the game's clock, and the editor's. [code]sky.minute[/code] reads it.
@export_range(0, 23.99, 0.01) var hour := 12.0:
	set(value):
		hour = value
		if _bundle:
			_time.set_clock(sky.day, hour)
		_sky = null
## Sets the date to the middle of a season.
@export_enum("spring", "summer", "autumn", "winter") var season := "summer":
	set(value):
		season = value
		if _bundle and _is_known("season", value, Timekeeper.SEASONS):
			_time.set_season(value)
		_sky = null
## A weather to show. Empty: each day's is drawn by lot.
@export var weather := "":
	set(value):
		weather = value
		_sky = null
		if _bundle:
			_is_known("weather", weather, _weather_names())
## The game clock's seconds in a real one. At 0 the hour holds, and the rain still falls.
@export_range(0, 1000, 0.1, "or_greater") var time_scale := 1.0
## Thins the rain, and stills the clouds, the smoke, the flicker and the lightning.
@export var reduce_motion := false

## The sky now, or null while there is no bundle.
var sky: Moment:
	get:
		if _bundle and not _sky:
			var states: Array = _bundle.town.weather.states.filter(
				func(state: Dictionary) -> bool: return state.name == weather
			)
			_sky = _time.sky(states[0] if states else {})
		return _sky
## The clock's Unix time. Save it, and set it to carry on.
var instant: float:
	get:
		return _time.instant
	set(value):
		_time.set_instant(value)
		_sky = null
## The shown map's record in town.json, with its [code]entities[/code] and [code]places[/code].
var map_data := {}
var doors: Array[Door] = []
var tile_size := 0
## What last went wrong, or nothing.
var error := ""

var _bundle: Bundle
var _watched: Bundle  # the last one tried, even if it failed
var _time := Timekeeper.new()
var _sky: Moment
var _announced := []
var _art: Art
var _scenery: Scenery
var _uniforms := Uniforms.new()
var _cast := Cast.new(self, _uniforms)
var _notice := Notice.new()
var _entering := false
var _unwatched_seconds := 0.0


func _init() -> void:
	y_sort_enabled = true
	texture_filter = TEXTURE_FILTER_NEAREST
	add_child(_notice, false, INTERNAL_MODE_BACK)


func _enter_tree() -> void:
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_cast.dismiss)
	RenderingServer.frame_pre_draw.connect(_show)  # by then the camera has moved


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_on_node_added)
	get_tree().node_removed.disconnect(_cast.dismiss)
	RenderingServer.frame_pre_draw.disconnect(_show)


func _ready() -> void:
	if not _watched:
		open(Bundle.project_folder())


func _process(delta: float) -> void:
	_unwatched_seconds += delta
	if _unwatched_seconds > _WATCH_SECONDS and OS.has_feature("editor"):
		_unwatched_seconds = 0
		if _watched.is_stale():
			open(_watched.folder)
	if not _bundle or Engine.is_editor_hint():
		return
	if camera and map_data:
		_limit_camera()  # its zoom or the window may have changed
	match clock:
		Clock.GAME:
			_time.run(delta, time_scale)
		Clock.REAL:
			_time.read_device()
		Clock.SERVER:
			_time.read_server()
	_sky = null
	var names := [sky.phase.name, sky.state.name, sky.season.name]
	if names != _announced:
		_announced = names
		sky_changed.emit(sky)


func _validate_property(property: Dictionary) -> void:
	if _bundle and property.name in ["map", "weather"]:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(
			_bundle.map_names() if property.name == "map" else _weather_names()
		)


func _get_configuration_warnings() -> PackedStringArray:
	return [error] if error else []


## Shows the bundle in another folder, such as one that the game has downloaded.
## If that fails, what was shown stays.
func open(folder: String, map_name := map) -> bool:
	_watched = Bundle.new(folder)
	if _watched.error or (_scenery and map_name and not _watched.map(map_name)):
		return _fail(_watched.error)
	_bundle = _watched
	_bundle.failed.connect(_fail)
	tile_size = _bundle.town.tile_size
	_time.begin(_bundle.town, hour, season)
	_sky = null
	_art = null
	notify_property_list_changed()
	var standing := _NO_CELL
	if player and map_name == map and (_scenery or player.position):
		standing = cell_at(to_local(player.global_position))
	return _enter(map_name, standing, true) and _is_known("weather", weather, _weather_names())


## Shows a map, with the player on a cell or at its arrival. If that fails, the old map stays.
func enter(map_name: String, cell := _NO_CELL) -> bool:
	if not _bundle:
		return _fail(error if error else "No bundle is open yet.")
	return _enter(map_name, cell, false)


## Keeps a server's time from now on, whatever the device's date is.
func follow_server(server_instant: float, zone: Zone) -> void:
	clock = Clock.SERVER
	_time.follow_server(server_instant, zone)


## Where a walker's feet are in a cell.
func feet_at(cell: Vector2i) -> Vector2:
	return cell * tile_size + Vector2i(tile_size >> 1, tile_size - (tile_size >> 3))


func cell_at(point: Vector2) -> Vector2i:
	return (point / tile_size).floor()


func is_open(cell: Vector2i) -> bool:
	return map_data and Walls.is_open(map_data.blocked, cell)


func _enter(map_name: String, cell: Vector2i, stay_if_open: bool) -> bool:
	var shown := map_name if map_name else _bundle.first_map()
	var record := _bundle.map(shown)
	if not record:
		return _fail(_bundle.error)
	_entering = true
	map = map_name if Engine.is_editor_hint() else shown
	_entering = false
	map_data = record
	_set_error("")
	if _scenery:
		remove_child(_scenery)
		_scenery.queue_free()
	_scenery = Scenery.new(_bundle.town, record, _uniforms)
	add_child(_scenery, false, INTERNAL_MODE_FRONT)  # on a tie, tiles go behind sprites
	for holder in find_children("*", "Node2D", true, false):
		if holder is OnMap:
			holder._show_if_on(shown)
	if not Engine.is_editor_hint():
		_furnish()
		if player and not (stay_if_open and is_open(cell)):
			_put_player(cell)
		for door in doors if player else []:
			door._receive(player)
		if camera:
			_limit_camera()
			camera.reset_smoothing()
	_announce.call_deferred(shown)  # a parent's _ready() has connected by then
	return true


func _furnish() -> void:
	for body in Walls.bodies(map_data.blocked, tile_size, collision_layer):
		_scenery.add_child(body)
	doors = []
	for record: Dictionary in map_data.doors:
		var door := Door.new(record, tile_size)
		door.collision_mask = door_mask
		door.entered.connect(_on_door_entered.bind(door), CONNECT_DEFERRED)
		doors.append(door)
		_scenery.add_child(door)
	for node in Furnishing.entities(map_data, entity_scenes):
		_scenery.add_child(node)


func _put_player(cell: Vector2i) -> void:
	player.global_position = to_global(feet_at(Furnishing.standing_place(map_data, cell)))
	player.reset_physics_interpolation()


func _limit_camera() -> void:
	var size := Numbers.pair(map_data.size) * tile_size
	Furnishing.limit(camera, global_transform * Rect2(Vector2.ZERO, size))


func _show() -> void:
	if not (_scenery and is_visible_in_tree()):
		return
	if not _art or _art.season != sky.season.name:
		_art = Art.new(_bundle, sky.season.name)
	_scenery.show_moment(_art, sky, reduce_motion, _cast.lights)
	_cast.show_in(_scenery, _art, _bundle.town)


func _announce(map_name: String) -> void:
	map_entered.emit(map_name)


func _on_node_added(node: Node) -> void:
	_cast.admit(node)
	if node is OnMap and _scenery and is_ancestor_of(node) and not Engine.is_editor_hint():
		node._show_if_on(map)


func _on_door_entered(body: Node2D, door: Door) -> void:
	door_entered.emit(door, body)
	if body == player and door.to and door in doors:
		enter(door.to, door.arrive)


func _weather_names() -> Array:
	return _bundle.town.weather.states.map(func(state: Dictionary) -> String: return state.name)


func _is_known(what: String, value: String, names: Array) -> bool:
	if value in names or (what == "weather" and not value):
		return true
	return _fail(
		"There is no %s called '%s'. The bundle has: %s." % [what, value, ", ".join(names)]
	)


func _fail(message: String) -> bool:
	push_error("forge: " + message)
	_set_error(message)
	_report.call_deferred(message)
	return false


func _report(message: String) -> void:
	failed.emit(message)
	if message == error and not failed.has_connections() and not Engine.is_editor_hint():
		_notice.say(message)


func _set_error(message: String) -> void:
	error = message
	_notice.say("")
	update_configuration_warnings()
