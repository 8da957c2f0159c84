@tool
extends RefCounted
## The game's own sprites and lights in a town.

const Art := preload("art.gd")
const Light := preload("../light.gd")
const Scenery := preload("scenery.gd")
const Uniforms := preload("uniforms.gd")
const Walker := preload("../walker.gd")

const UNLIT_GROUP := &"forge_unlit"
const _SHADER := preload("sprite.gdshader")
const _REACH_PX := 256  # how far from its feet a sprite may show

var lights := []
var _town: Node2D
var _uniforms: Uniforms
var _sprites := {}  # each one's material, and the pixel that it last took its light from


func _init(town: Node2D, uniforms: Uniforms) -> void:
	_town = town
	_uniforms = uniforms


func admit(node: Node) -> void:
	if not _town.is_ancestor_of(node):
		return
	if node is Light:
		lights.append(node)
	elif node is Sprite2D or node is AnimatedSprite2D or node is Polygon2D or node is Walker:
		var own := ShaderMaterial.new()
		own.shader = _SHADER
		_sprites[node] = {own = own, given = null, fed = null, pixel = null}


func dismiss(node: Node) -> void:
	lights.erase(node)
	if _sprites.has(node):
		_dress(node, node.material, null)
		_sprites.erase(node)


func show_in(scenery: Scenery, art: Art, town: Dictionary) -> void:
	var near := scenery.global_transform * Rect2(scenery.view.grow(_REACH_PX))
	for sprite: Node2D in _sprites:
		if not near.has_point(sprite.global_position):
			continue
		if sprite is Walker:
			sprite._take_art(art, town)
		var state: Dictionary = _sprites[sprite]
		var given: Material = sprite.material
		if not given and not sprite.is_in_group(UNLIT_GROUP):
			given = state.own
		if given != state.given:
			_dress(sprite, given, given if _is_lit(given) else null)
		var pixel := scenery.lighting_pixel(_figure_of(sprite).global_position)
		if state.fed and pixel != state.pixel:
			state.pixel = pixel
			RenderingServer.material_set_param(state.fed.get_rid(), &"forge_feet", pixel)


## The node's own `material` stays as it is, so that no scene saves ours.
func _dress(sprite: Node2D, given: Material, fed: Material) -> void:
	var state: Dictionary = _sprites[sprite]
	if state.fed:
		_uniforms.leave(state.fed)
	if fed:
		_uniforms.join(fed)
	state.merge({given = given, fed = fed, pixel = null}, true)
	RenderingServer.canvas_item_set_material(
		sprite.get_canvas_item(), given.get_rid() if given else RID()
	)


static func _is_lit(material: Material) -> bool:
	return (
		material is ShaderMaterial
		and material.shader
		and "sprite.gdshaderinc" in material.shader.code
	)


## What Godot sorts a sprite with: its outermost ancestor in the town that is not y-sorted.
func _figure_of(sprite: Node2D) -> Node2D:
	var figure := sprite
	var node := sprite.get_parent()
	while node != _town:
		if node is Node2D and not node.y_sort_enabled:
			figure = node
		node = node.get_parent()
	return figure
