extends "probe.gd"
## Opens the starter in the editor, sets its hour, lets a rebuild arrive, and saves the scene.

const MOST_SECONDS := 60


func probe(job: Dictionary) -> Variant:
	RenderingServer.render_loop_enabled = false  # in software, the editor itself is slow to draw
	await until(func() -> bool: return EditorInterface.get_edited_scene_root() != null)
	var town: Node2D = EditorInterface.get_edited_scene_root()
	EditorInterface.set_main_screen_editor("2D")
	var own := Sprite2D.new()
	own.name = "Mine"
	town.add_child(own)
	own.owner = town
	town.hour = 22
	town.weather = "rain"
	await frames(2)
	var screen := EditorInterface.get_editor_viewport_2d()
	screen.global_canvas_transform = Transform2D(0, Vector2(-job.view[0], -job.view[1]))
	RenderingServer.force_draw()
	screen.get_texture().get_image().save_png(folder.path_join("editor.png"))
	var found := {before = town.map_data.size, hints = {}}
	for property in town.get_property_list():
		found.hints[property.name] = property.hint_string

	for file in DirAccess.get_files_at(job.rebuilt):
		DirAccess.copy_absolute(
			job.rebuilt.path_join(file), folder.path_join("out").path_join(file)
		)
	await until(func() -> bool: return town.map_data.size != found.before)
	found.after = town.map_data.size
	EditorInterface.save_scene_as("res://saved.tscn", false)
	return found


func until(is_so: Callable) -> void:
	var deadline := Time.get_ticks_msec() + MOST_SECONDS * 1000
	while not is_so.call() and Time.get_ticks_msec() < deadline:
		await create_timer(0.1).timeout
