@tool
class_name ForgeOnMap
extends Node2D
## Holds nodes that belong to one map of a [ForgeTown]. On any other they are hidden and disabled.

@export var map := "town"


func _init() -> void:
	y_sort_enabled = true


func _show_if_on(shown: String) -> void:
	visible = shown == map
	process_mode = PROCESS_MODE_INHERIT if visible else PROCESS_MODE_DISABLED
