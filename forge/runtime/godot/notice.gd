@tool
extends CanvasLayer
## An error on the screen, for a game that does not show it itself.

var _label := Label.new()


func _init() -> void:
	layer = 128
	_label.set_anchors_preset(Control.PRESET_FULL_RECT)
	_label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_label.add_theme_constant_override("outline_size", 6)
	add_child(_label)


func say(message: String) -> void:
	_label.text = message
