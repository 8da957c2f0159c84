extends "../tests/godot/probe.gd"
## Times frames of a rainy night while the camera walks east, then counts memory over changes of map.

const Town := preload("res://addons/forge/town.gd")
const Walker := preload("res://addons/forge/walker.gd")


func probe(job: Dictionary) -> Variant:
	var towns: Array = job.scenes.map(
		func(scene: Array) -> Town: return town_in(scene[0], scene[1], job.size)
	)
	var found := {frames = towns.map(func(_town: Town) -> Array: return []), memory = []}
	for turn in int(job.rounds):  # they take turns, so that a busy machine slows all alike
		for number in towns.size():
			found.frames[number].append(await frame_cost(towns[number], job.frames))
	var town: Town = towns[0]
	show(town, true)
	for batch in 3:
		for change in int(job.changes) if batch else job.maps.size():
			town.enter(job.maps[change % job.maps.size()])
			await RenderingServer.frame_post_draw
		town.enter("town")
		await frames(3)
		var monitors := [
			Performance.MEMORY_STATIC, Performance.RENDER_VIDEO_MEM_USED, Performance.OBJECT_COUNT
		]
		found.memory.append(monitors.map(Performance.get_monitor))
	return found


func town_in(bundle: String, map: String, size: Array) -> Town:
	var screen := SubViewport.new()
	screen.size = Vector2i(size[0], size[1])
	var town := Town.new()
	town.hour = 22
	town.weather = "heavy_rain"
	town.player = Walker.new()
	town.camera = Camera2D.new()
	town.player.add_child(town.camera)
	town.add_child(town.player)
	town.map = map
	ProjectSettings.set_setting("forge/bundle_folder", bundle)
	screen.add_child(town)
	root.add_child(screen)
	show(town, false)
	return town


func show(town: Town, shown: bool) -> void:
	town.visible = shown
	town.get_viewport().render_target_update_mode = (
		SubViewport.UPDATE_ALWAYS if shown else SubViewport.UPDATE_DISABLED
	)


## In milliseconds: the add-on's script, and the whole frame. Reading the picture waits for the GPU.
func frame_cost(town: Town, count: int) -> Array:
	show(town, true)
	await frames(2)
	var costs := [0.0, 0.0]
	for frame in count:
		await process_frame
		var start := Time.get_ticks_usec()
		town.player.position.x += 1
		town._show()
		costs[0] += (Time.get_ticks_usec() - start) / 1000.0 / count
		RenderingServer.frame_pre_draw.disconnect(town._show)
		await RenderingServer.frame_post_draw
		town.get_viewport().get_texture().get_image()
		costs[1] += (Time.get_ticks_usec() - start) / 1000.0 / count
		RenderingServer.frame_pre_draw.connect(town._show)
	show(town, false)
	return costs
