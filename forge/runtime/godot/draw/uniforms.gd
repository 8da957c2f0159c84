@tool
extends RefCounted
## Values that many materials share. They go straight to the renderer, so no scene saves them.

var _values := {}
var _materials := {}


func join(material: Material) -> void:
	_materials[material] = _materials.get(material, 0) + 1
	for name: StringName in _values:
		_send(material, name)


func leave(material: Material) -> void:
	_materials[material] -= 1
	if not _materials[material]:
		_materials.erase(material)


## Sends only what has changed, so that the editor can rest.
func assign(values: Dictionary) -> void:
	for name: StringName in values:
		if not _values.has(name) or _values[name] != values[name]:
			_values[name] = values[name]
			for material: Material in _materials:
				_send(material, name)


func _send(material: Material, name: StringName) -> void:
	var value: Variant = _values[name]
	RenderingServer.material_set_param(
		material.get_rid(), name, value.get_rid() if value is Texture else value
	)
