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
		screen.canvas_transform = (
			Transform2D()
			. translated(-town.position - Vector2(shot.view[0], shot.view[1]))
			. scaled(Vector2.ONE * shot.zoom)
		)
		await RenderingServer.frame_post_draw  # the walker takes its frame, and redraws
		await RenderingServer.frame_post_draw
		screen.get_texture().get_image().save_png(folder.path_join(name + ".png"))
	walker.hide()
	return await sprite_colours(town, screen, job.points)


## The colours of a grey sprite whose feet are at each point: plain, with a shader, and unlit.
func sprite_colours(town: Town, screen: SubViewport, points: Array) -> Array:
	var feet := Node2D.new()
	var grey := Image.create_empty(1, 1, false, Image.FORMAT_RGB8)
	grey.fill(Color8(128, 128, 128))
	for x in 3:
		var sprite := Sprite2D.new()
		sprite.texture = ImageTexture.create_from_image(grey)
		sprite.position = Vector2(x + 0.5, -9.5)
		sprite.z_index = 1
		feet.add_child(sprite)
	feet.get_child(1).material = ShaderMaterial.new()
	feet.get_child(1).material.shader = load("res://own.gdshader")
	feet.get_child(2).add_to_group("forge_unlit")
	town.add_child(feet)
	var colours := []
	for point: Array in points:
		feet.position = Vector2(point[0], point[1])
		screen.size = Vector2i(3, 2)
		screen.canvas_transform = Transform2D(0, Vector2(0, 10) - feet.global_position)
		await RenderingServer.frame_post_draw
		var image := screen.get_texture().get_image()
		image.convert(Image.FORMAT_RGB8)
		colours.append(Array(image.get_data().slice(0, 9)))
	return colours
