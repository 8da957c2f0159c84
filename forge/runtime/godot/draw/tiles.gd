@tool
extends RefCounted
## The squares of a map's tiles. Only the chunks in view exist, so the map's size costs nothing.
##
## A chunk has a canvas item for each foot line, at that y, and Godot's y-sorting does the rest.

## What a square is, for tile.gdshader. The second lit overlay is the one that fades in.
enum { TILE, FIRST_LIT, SECOND_LIT, PANE, ON_GROUND }

const Buckets := preload("../buckets.gd")
const MapLight := preload("../sky/map_light.gd")
const Numbers := preload("../sky/numbers.gd")

const SORTS := 8
const CHUNK_CELLS := 8
## How far beyond the map's edges the unsorted tiles sort.
const BEYOND_PX := 4096

var _parent: RID
var _material: Material
var _map: Dictionary
var _side: int
var _lit: Buckets
var _panes: Buckets
var _first_object: int
var _first_overhead: int
var _overlays := []
var _chunks := {}  # each one's canvas items, by line
var _white := ImageTexture.create_from_image(
	Image.create_from_data(1, 1, false, Image.FORMAT_L8, [255])
)


func _init(parent: RID, material: Material, map: Dictionary, side: int) -> void:
	_parent = parent
	_material = material
	_map = map
	_side = side
	var cell_of := func(cell: Dictionary) -> Rect2i:
		return Rect2i(Numbers.pair(cell.at) * side, Vector2i.ONE)
	_lit = Buckets.new(map.lit, cell_of)
	_panes = Buckets.new(map.panes, cell_of)
	var roles: Array = (
		map.layers.map(func(layer: Dictionary) -> String: return layer.role)
		+ ["overhead", "object"]
	)
	_first_overhead = roles.find("overhead")
	_first_object = mini(roles.find("object"), _first_overhead)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for items: Dictionary in _chunks.values():
			items.values().map(RenderingServer.free_rid)


## [param view] is in pixels, inside the map.
## False if it has built [param most] chunks and needs more.
func cover(view: Rect2i, light: MapLight, most := -1) -> bool:
	var overlays := [light.lit.keys(), light.gone_out, light.panes]
	var chunk_px := CHUNK_CELLS * _side
	var near := view.grow(chunk_px)  # so that walking to and fro builds nothing twice
	for chunk: Vector2i in _chunks.keys():
		if (
			overlays != _overlays
			or not near.intersects(Rect2i(chunk * chunk_px, Vector2i.ONE * chunk_px))
		):
			_chunks[chunk].values().map(RenderingServer.free_rid)
			_chunks.erase(chunk)
	_overlays = overlays
	for chunk in Buckets.squares_under(view, chunk_px):
		if not _chunks.has(chunk):
			if most == 0:
				return false
			most -= 1
			_chunks[chunk] = _build(chunk, light)
	return true


func _build(chunk: Vector2i, light: MapLight) -> Dictionary:
	var cells := Rect2i(chunk * CHUNK_CELLS, Vector2i.ONE * CHUNK_CELLS)
	cells = cells.intersection(Rect2i(Vector2i.ZERO, Numbers.pair(_map.size)))
	var area := Rect2i(cells.position * _side, cells.size * _side)
	var lit := _lit.touching(area).filter(
		func(cell: Dictionary) -> bool: return cell.get("goes_out") not in light.gone_out
	)
	var panes := _panes.touching(area)
	var items := {}
	for place: int in _map.layers.size():
		var layer: Dictionary = _map.layers[place]
		for y in range(cells.position.y, cells.end.y):
			var row: Array = layer.rows[y]
			for x in range(cells.position.x, cells.end.x):
				if row[x]:
					_add(items, place, Vector2i(x, y), row[x], TILE)
		for turn in light.lit.size():
			_add_overlays(items, place, lit, light.lit.keys()[turn], FIRST_LIT + turn)
		_add_overlays(items, place, panes, light.panes, PANE)
	return items


func _add_overlays(items: Dictionary, place: int, cells: Array, variant: String, sort: int) -> void:
	for cell: Dictionary in cells:
		if cell.layer == _map.layers[place].name:
			_add(items, place, Numbers.pair(cell.at), cell[variant], sort)


func _add(items: Dictionary, place: int, cell: Vector2i, tile: int, sort: int) -> void:
	var line := -BEYOND_PX
	if place < _first_object:
		sort += ON_GROUND
	else:
		line = _line(place, cell)
	if not items.has(line):
		items[line] = RenderingServer.canvas_item_create()
		RenderingServer.canvas_item_set_parent(items[line], _parent)
		RenderingServer.canvas_item_set_material(items[line], _material.get_rid())
		RenderingServer.canvas_item_set_transform(items[line], Transform2D(0, Vector2(0, line)))
	var square := Rect2(cell.x * _side, cell.y * _side - line, _side, _side)
	var facts := Rect2(tile + 0.25, cell.y * SORTS + sort + 0.25, 0.5, 0.5)
	RenderingServer.canvas_item_add_texture_rect_region(
		items[line], square, _white.get_rid(), facts, Color.WHITE, false, false
	)


func _line(place: int, cell: Vector2i) -> int:
	var rows: Array = _map.get("feet", {}).get(_map.layers[place].name, [])
	var pairs: Array = rows[cell.y] if rows else []
	var foot := 0
	for column in range(0, pairs.size(), 2):
		if pairs[column] > cell.x:
			break
		foot = pairs[column + 1]
	if foot:
		return cell.y * _side + foot
	return -BEYOND_PX if place < _first_overhead else int(_map.size[1]) * _side + BEYOND_PX
