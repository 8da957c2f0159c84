extends SceneTree
## Reads job.json, and writes what `probe()` gives to found.json.

var folder := OS.get_environment("PROBE_FOLDER")


func _initialize() -> void:
	await process_frame
	var found: Variant = await probe(
		JSON.parse_string(FileAccess.get_file_as_string(folder.path_join("job.json")))
	)
	FileAccess.open(folder.path_join("found.json"), FileAccess.WRITE).store_string(
		JSON.stringify(found, "", false, true)
	)
	quit()


func probe(_job: Dictionary) -> Variant:
	await process_frame
	return null


func frames(count: int) -> void:
	for frame in count:
		await process_frame
