@tool
extends EditorPlugin

const Bundle := preload("bundle.gd")

var _packer := preload("packer.gd").new()


func _enter_tree() -> void:
	if not ProjectSettings.has_setting(Bundle.FOLDER_SETTING):
		ProjectSettings.set_setting(Bundle.FOLDER_SETTING, Bundle.DEFAULT_FOLDER)
	ProjectSettings.set_initial_value(Bundle.FOLDER_SETTING, Bundle.DEFAULT_FOLDER)
	ProjectSettings.set_as_basic(Bundle.FOLDER_SETTING, true)
	add_export_plugin(_packer)


func _exit_tree() -> void:
	remove_export_plugin(_packer)
