@tool
extends Node2D
## Draws one map: its tiles, its air, and the numbers by which the shaders light it.

const Air := preload("../sky/air.gd")
const Art := preload("art.gd")
const Light := preload("../light.gd")
const Lists := preload("lists.gd")
const MapLight := preload("../sky/map_light.gd")
const Moment := preload("../sky/sky.gd")
const Numbers := preload("../sky/numbers.gd")
const Stamps := preload("stamps.gd")
const Tiles := preload("tiles.gd")
const Uniforms := preload("uniforms.gd")

const MOST_LIGHTS := 16
const _USUAL_BRIGHTNESS := 1.25
const _EDITOR_CHUNKS_A_FRAME := 64
const _EDITOR_AIR_PX := 2048 * 2048

## What is shown of the map, in its pixels.
var view: Rect2i
var _town: Dictionary
var _map: Dictionary
var _map_px: Vector2i
var _shared: Uniforms
var _own := Uniforms.new()
var _air: Air
var _tiles: Tiles
var _stamps: Stamps
var _grids := {}  # each one's layer in the texture


func _init(town: Dictionary, map: Dictionary, shared: Uniforms) -> void:
	y_sort_enabled = true
	_town = town
	_map = map
	_map_px = Numbers.pair(map.size) * int(town.tile_size)
	_shared = shared
	material = ShaderMaterial.new()
	material.shader = preload("tile.gdshader")
	_air = Air.new(town, map)
	_tiles = Tiles.new(get_canvas_item(), material, map, town.tile_size)
	_stamps = Stamps.new(get_canvas_item(), _map_px)
	_own.join(material)
	shared.join(material)
	(
		shared
		. assign(
			{
				forge_side = int(town.tile_size),
				forge_size = Numbers.pair(map.size),
				forge_outdoors = map.outdoors,
				forge_grids = _stack_grids(),
				forge_pools = Lists.of_pools([] if town.has("lamplight") else map.pools, _map_px),
			}
		)
	)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_shared.leave(material)


func show_moment(art: Art, sky: Moment, calm: bool, lights: Array) -> void:
	var seen := _seen()
	# The view keeps its size at the map's edge, or the rain would jump there.
	view.size = Vector2i(seen.size.round()).min(_map_px).maxi(1)
	view.position = Vector2i(seen.position.round()).clamp(Vector2i.ZERO, _map_px - view.size)
	var light := MapLight.new(_town, _map, sky, calm)
	# An editor that is zoomed far out fills in a large map over several frames, and has no air.
	var editing := Engine.is_editor_hint()
	var inside := view.grow(1).intersection(Rect2i(Vector2i.ZERO, _map_px))
	if not _tiles.cover(inside, light, _EDITOR_CHUNKS_A_FRAME if editing else -1):
		queue_redraw()
	var stamps := (
		[] if editing and view.get_area() > _EDITOR_AIR_PX else _air.stamps(sky, view, calm)
	)
	var washes: Array[Vector4] = [
		sky.overlay if _map.outdoors else Vector4.ZERO, _air.flash(sky, calm)
	]
	_stamps.draw(art, view, stamps, washes)
	_assign_tiles(art, sky, light)
	_assign_baked(art, light)
	_assign_lights(lights, light.darkness)
	var cloud := _air.cloud(sky, calm)
	var texture: Texture2D = art.sprite("cloud").texture
	(
		_shared
		. assign(
			{
				forge_to_map = _in_space(global_transform.affine_inverse()),
				forge_veil = light.veil,
				forge_cloud = texture,
				forge_cloud_shift =
				Vector2i(
					posmod(-cloud[0], texture.get_width()), posmod(-cloud[1], texture.get_height())
				),
				forge_cloud_opacity = cloud[2],
			}
		)
	)


## The pixel whose light a sprite takes. Behind a building, the light tiles hold its roof's.
func lighting_pixel(feet: Vector2) -> Vector2i:
	var pixel := Vector2i(to_local(feet).round())
	if not Rect2i(Vector2i.ZERO, _map_px).has_point(pixel):
		return pixel
	var side: int = _town.tile_size
	var cell := pixel / side
	while cell.y and _is_under_roof(cell):
		cell.y -= 1
		pixel.y = cell.y * side
	return pixel


func _is_under_roof(cell: Vector2i) -> bool:
	for layer: Dictionary in _map.layers:
		if layer.role == "overhead" and layer.get("parts") and layer.rows[cell.y][cell.x]:
			return true
	return false


func _seen() -> Rect2:
	var to_screen := get_viewport().global_canvas_transform * get_global_transform_with_canvas()
	return to_screen.affine_inverse() * get_viewport_rect()


func _assign_tiles(art: Art, sky: Moment, light: MapLight) -> void:
	var opacities := light.lit.values() + [0.0, 0.0]
	(
		_own
		. assign(
			{
				pages = art.pages,
				first_twin = art.first_twin,
				tile_list = art.tile_list,
				tick = Numbers.tick(sky.seconds),
				tint = light.tint,
				sun_tint = light.sun.get("tint", light.tint),
				lit_opacities = Vector2(opacities[0], opacities[1]),
				cover = sky.cover if _map.outdoors else Vector4.ZERO,
				wet_level = light.wet.get("level", 0.0),
			}
		)
	)
	if light.wet:
		_own.assign(
			{
				wet = art.light_tiles("wet", _map),
				wet_grid = _grids[["wet"]],
				wet_damp = light.wet.damp,
				wet_sky = light.wet.sky
			}
		)


func _assign_baked(art: Art, light: MapLight) -> void:
	var grids := Vector2i.ZERO
	var shares := Vector2.ZERO
	for turn: int in light.sun.get("shares", {}).size():
		grids[turn] = _grids[["sun", light.sun.shares.keys()[turn]]]
		shares[turn] = light.sun.shares.values()[turn]
	var lamps := light.lamps
	(
		_shared
		. assign(
			{
				forge_walker = light.walker,
				forge_sun_walker = light.sun.get("walker", light.walker),
				forge_sun_grids = grids,
				forge_sun_shares = shares,
				forge_lamp =
				(
					art.light_tiles("lamplight", _map)
					if _town.has("lamplight")
					else art.sprite("glow").texture
				),
				forge_lamp_grid = _grids[["lamplight", lamps.hours, lamps.low]] if lamps else 0,
				forge_lamp_strength = lamps.get("strength", 0.0),
				forge_lamp_brightness =
				_town.get("lamplight", {}).get("brightness", _USUAL_BRIGHTNESS),
				forge_pool_columns = Lists.pool_columns(_map_px) if light.pools else 0,
			}
		)
	)
	if light.sun:
		_shared.assign({forge_sun = art.light_tiles("sun", _map)})


func _assign_lights(lights: Array, darkness: float) -> void:
	var circles := PackedVector3Array()
	var colours := PackedVector3Array()
	for light: Light in lights:
		var centre := to_local(light.global_position).round()
		var is_seen := (
			light.is_visible_in_tree() and Rect2(view).grow(light.radius).has_point(centre)
		)
		if is_seen and light.radius > 0 and darkness > 0 and circles.size() < MOST_LIGHTS:
			circles.append(Vector3(centre.x, centre.y, light.radius))
			colours.append(
				(
					Vector3(light.color.r, light.color.g, light.color.b).minf(1)
					* clampf(light.energy, 0, 1)
					* darkness
				)
			)
	_shared.assign(
		{
			forge_light_count = circles.size(),
			forge_light_circles = circles,
			forge_light_colours = colours
		}
	)


func _stack_grids() -> Texture2DArray:
	var images := {}
	for phase: String in _map.get("sun", {}):
		images[["sun", phase]] = Lists.grid(_map.sun[phase])
	for hours: String in _map.get("lamplight", {}):
		var steady := Lists.grid(_map.lamplight[hours])
		var low: Image = steady.duplicate()
		for cell: Dictionary in _map.get("flicker", []):
			low.set_pixelv(Numbers.pair(cell.at), Color(cell[hours], 0, 0))
		images[["lamplight", hours, false]] = steady
		images[["lamplight", hours, true]] = low
	if _map.has("wet"):
		images[["wet"]] = Lists.grid(_map.wet)
	for key: Array in images:
		_grids[key] = _grids.size()
	var texture := Texture2DArray.new()
	texture.create_from_images(images.values() if images else [Lists.grid([[0]])])
	return texture


static func _in_space(flat: Transform2D) -> Transform3D:
	return Transform3D(
		Vector3(flat.x.x, flat.x.y, 0),
		Vector3(flat.y.x, flat.y.y, 0),
		Vector3.BACK,
		Vector3(flat.origin.x, flat.origin.y, 0)
	)
