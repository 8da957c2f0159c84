extends "probe.gd"
## Saves a picture for each shot of the job.

const Light := preload("res://addons/forge/light.gd")
const Town := preload("res://addons/forge/town.gd")
const Walker := preload("res://addons/forge/walker.gd")


func probe(job: Dictionary) -> Variant:
	var screen := SubViewport.new()
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	screen.transparent_bg = true
	root.add_child(screen)
	var town := Town.new()
	town.process_mode = Node.PROCESS_MODE_DISABLED  # holds the instant
	town.position = Vector2(-70, 33)
	town.open(job.shots.values()[0].bundle)
	screen.add_child(town)
	var walker := Walker.new()
	var lantern := Light.new()
	walker.add_child(lantern)
	town.add_child(walker)
	var bundle: String = job.shots.values()[0].bundle
	for name: String in job.shots:
		var shot: Dictionary = job.shots[name]
		if shot.bundle != bundle:
			bundle = shot.bundle
			town.weather = ""
			town.open(bundle, shot.map)
		town.map = shot.map
		town.instant = shot.instant
		town.weather = shot.weather
		town.reduce_motion = shot.reduce_motion
		walker.position = town.feet_at(Vector2i(shot.walker[0], shot.walker[1]))
		walker._seconds = fposmod(town.sky.seconds, 3600)
		lantern.visible = shot.lantern
		screen.size = Vector2i(shot.view[2], shot.view[3]) * int(shot.zoom)
		screen.canvas_transform = Transform2D().translated(-town.position - Vector2(shot.view[0], shot.view[1])).scaled(Vector2.ONE * shot.zoom)
		await frames(2)
		await RenderingServer.frame_post_draw
		screen.get_texture().get_image().save_png(folder.path_join(name + ".png"))
	return {}
