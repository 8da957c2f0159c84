@tool
extends RefCounted
## A bundle's textures in one season.

const Bundle := preload("../bundle.gd")
const Lists := preload("lists.gd")

var season: String
## The atlas's pages, and after them their twins.
var pages := Texture2DArray.new()
var first_twin: int
var tile_list: Texture2D
var _bundle: Bundle
var _sprites := {}
var _light_tiles := {}


func _init(bundle: Bundle, in_season: String) -> void:
	_bundle = bundle
	season = in_season
	var names := bundle.pages().map(bundle.in_season.bind(season))
	if bundle.twins():
		first_twin = names.size()
		names += names.map(func(name: String) -> String: return bundle.twins()[name])
	var images: Array[Image] = []
	var size := Vector2i.ZERO
	for name: String in names:
		images.append(bundle.image(name))
		size = size.max(images[-1].get_size())
	for image in images:
		image.crop(size.x, size.y)  # the last page is shorter
	pages.create_from_images(images)
	tile_list = Lists.of_tiles(bundle.town.tiles)
	_cut_sprites(names, images)


## A sprite's [code]texture[/code], and the Rect2 of each of its [code]frames[/code] in that.
func sprite(name: String) -> Dictionary:
	return _sprites[name]


## A map's light tiles for [code]sun[/code], [code]lamplight[/code] or [code]wet[/code].
func light_tiles(key: String, map: Dictionary) -> Texture2D:
	var name := _bundle.light_image(key, map, season)
	if _light_tiles.get(key, {}).get("name") != name:
		_light_tiles[key] = {
			name = name, texture = ImageTexture.create_from_image(_bundle.image(name))
		}
	return _light_tiles[key].texture


func _cut_sprites(page_names: Array, page_images: Array[Image]) -> void:
	for name: String in _bundle.town.sprites:
		var given: Dictionary = _bundle.town.sprites[name]
		var file := _bundle.in_season(given.image, season)
		var image := (
			page_images[page_names.find(file)] if file in page_names else _bundle.image(file)
		)
		var frames: Array = given.frames.map(
			func(box: Array) -> Rect2: return Rect2(box[0], box[1], box[2], box[3])
		)
		var all: Rect2 = frames.reduce(
			func(one: Rect2, other: Rect2) -> Rect2: return one.merge(other)
		)
		_sprites[name] = {
			texture = ImageTexture.create_from_image(image.get_region(all)),
			frames =
			frames.map(
				func(box: Rect2) -> Rect2: return Rect2(box.position - all.position, box.size)
			),
		}
