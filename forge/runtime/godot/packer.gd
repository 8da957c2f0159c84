@tool
extends EditorExportPlugin
## Puts the bundle into an exported game byte for byte, wherever its folder is.

const Bundle := preload("bundle.gd")


func _get_name() -> String:
	return "forge"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	var bundle := Bundle.new(Bundle.project_folder())
	for name: String in [] if bundle.error else bundle.map_names():
		if not bundle.map(name):
			break
	if bundle.error:
		get_export_platform().add_message(
			EditorExportPlatform.EXPORT_MESSAGE_ERROR, "forge", bundle.error
		)
		return
	for name: String in bundle.files:
		var bytes := FileAccess.get_file_as_bytes(bundle.folder.path_join(name))
		add_file(Bundle.PACKED_FOLDER.path_join(name), bytes, false)
