@tool
extends RefCounted
## What `forge build` wrote. Its files are read as they are, so no import setting can alter a pixel.

## An image could not be decoded.
signal failed(message: String)

const FOLDER_SETTING := "forge/bundle_folder"
const DEFAULT_FOLDER := "../out"
## Where an exported game has its copy.
const PACKED_FOLDER := "res://addons/forge/packed"
const INDEX := "town.json"
const NEWEST_FORMAT := 2
const _TOWN_KEYS := [
	"format", "tile_size", "atlas", "tiles", "maps", "sprites", "light", "weather", "air"
]
const _MAP_KEYS := [
	"size",
	"outdoors",
	"layers",
	"lit",
	"panes",
	"pools",
	"chimneys",
	"doors",
	"blocked",
	"splash",
	"places",
	"fog",
	"fireflies",
]

var folder: String
var town: Dictionary
## Why it, or the last map asked for, could not be opened.
var error := ""
## Each file that is in use, with the time at which it was written.
var files := {}


## A relative folder starts from the Godot project's.
func _init(from: String) -> void:
	folder = from
	if from.is_relative_path():
		folder = ProjectSettings.globalize_path("res://").path_join(from).simplify_path()
	town = _read_json(INDEX, _TOWN_KEYS)
	if town:
		_find(_image_names())


static func project_folder() -> String:
	if FileAccess.file_exists(PACKED_FOLDER.path_join(INDEX)):
		return PACKED_FOLDER
	return ProjectSettings.get_setting(FOLDER_SETTING, DEFAULT_FOLDER)


func map_names() -> Array:
	return town.get("map_files", town.maps).keys()


func first_map() -> String:
	if "town" in map_names():
		return "town"
	for name: String in map_names():
		if map(name).get("outdoors"):
			return name
	return map_names()[0] if map_names() else ""


## A map's record, or an empty one with [member error] saying why. Nothing else reads the records.
func map(name: String) -> Dictionary:
	error = ""
	if name not in map_names():
		error = "There is no map called '%s'. The bundle has: %s." % [name, ", ".join(map_names())]
		return {}
	if not town.has("map_files"):
		return _if_whole(town.maps[name], _MAP_KEYS, "The map '%s' in %s" % [name, folder])
	var record := _read_json(town.map_files[name], _MAP_KEYS)
	for images: Dictionary in [record.get("images", {})] + record.get("seasons", {}).values():
		_find(images.values())
	return {} if error else record


## The image of the town's [code]sun[/code], [code]lamplight[/code] or [code]wet[/code] for a map.
func light_image(key: String, record: Dictionary, season: String) -> String:
	var name: String = town[key].image
	var own: Dictionary = record.get("images", {}).merged(
		record.get("seasons", {}).get(season, {}), true
	)
	return own.get(name, in_season(name, season))


## The name of an image's counterpart in a season.
func in_season(name: String, season: String) -> String:
	return town.get("seasons", {}).get(season, {}).get(name, name)


func pages() -> Array:
	return town.atlas.get("pages", [town.atlas.image])


## For each atlas image, the one with every colour a step down.
func twins() -> Dictionary:
	return town.get("sun", town.get("wet", {})).get("shaded", {})


func image(name: String) -> Image:
	var decoded := Image.new()
	if decoded.load_png_from_buffer(FileAccess.get_file_as_bytes(folder.path_join(name))) != OK:
		failed.emit("%s is not a PNG. Run `forge build` again." % folder.path_join(name))
		return Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	decoded.convert(Image.FORMAT_RGBA8)
	return decoded


## Whether a build has changed the files, and is over. Their times count in whole seconds.
func is_stale() -> bool:
	var times := files.keys().map(_written_at)
	return times != files.values() and absf(Time.get_unix_time_from_system() - times.max()) > 1.2


func _read_json(name: String, keys: Array) -> Dictionary:
	var path := folder.path_join(name)
	if not _find([name]):
		return {}
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(path)) != OK or json.data is not Dictionary:
		error = "%s is damaged. Run `forge build` again." % path
	elif json.data.get("format") is float and json.data.format > NEWEST_FORMAT:
		error = "%s has format %d, and this add-on reads up to %d. Upgrade addons/forge."
		error = error % [path, json.data.format, NEWEST_FORMAT]
	else:
		return _if_whole(json.data, keys, path)
	return {}


func _if_whole(record: Variant, keys: Array, title: String) -> Dictionary:
	if record is Dictionary and record.has_all(keys):
		return record
	error = "%s is not as forge writes it. Run `forge build` again." % title
	return {}


func _find(names: Array) -> bool:
	for name: String in names:
		files[name] = _written_at(name)
		if not FileAccess.file_exists(folder.path_join(name)):
			error = "%s is missing. %s" % [folder.path_join(name), _advice_on_missing(name)]
			return false
	return true


func _advice_on_missing(name: String) -> String:
	if folder.is_relative_path():  # so there is no project's folder: this is a pack
		return "Run `forge build`, enable the plugin forge, and export the game again."
	if name == INDEX:
		return "Run `forge build`, or correct the project setting %s." % FOLDER_SETTING
	return "Run `forge build` again."


func _image_names() -> Array:
	var users: Array = town.sprites.values()
	if not town.has("map_files"):
		users += [town.get("sun"), town.get("lamplight"), town.get("wet")]
	var names := pages() + twins().values()
	for user: Variant in users:
		if user:
			names.append(user.image)
	for others: Dictionary in town.get("seasons", {}).values():
		names += others.values()
	return names


func _written_at(name: String) -> int:
	var path := folder.path_join(name)
	return (
		FileAccess.get_modified_time(path)
		if folder != PACKED_FOLDER and FileAccess.file_exists(path)
		else 0
	)
