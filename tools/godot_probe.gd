# Drives the code of docs/engines/godot.md, and writes what Godot shows for godot_proof.py to judge.
extends SceneTree

var game := Node2D.new()
var view := SubViewport.new()


func _initialize() -> void:
	game.set_script(load("res://game.gd"))
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(game)
	root.add_child(view)
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	var found := {"version": Engine.get_version_info().string, "maps": {}}
	Engine.time_scale = 0
	for map in job.maps:
		found.maps[map.stem] = await look_at_map(map, job)
	found.tiles = describe_tiles()

	game.enter(job.maps[0].stem)
	view.size = Vector2i(job.maps[0].width, job.maps[0].height) * int(job.side)
	await process_frame  # a new time scale counts from the frame after this one
	Engine.time_scale = 1
	for tick in job.later_tick:
		await process_frame
	Engine.time_scale = 0.5  # half a tick more, to stop well inside a frame
	await process_frame
	Engine.time_scale = 0
	await shoot("later")
	FileAccess.open("res://found.json", FileAccess.WRITE).store_string(JSON.stringify(found))
	quit()


func look_at_map(map: Dictionary, job: Dictionary) -> Dictionary:
	view.size = Vector2i(map.width, map.height) * int(job.side)
	game.enter(map.stem)
	await shoot(map.stem + " as loaded")
	for variant in ["dusk", "night", "day"]:
		game.light(variant)
		await shoot(map.stem + " " + variant)
	var plain := sources().map(func(source): return source.texture)
	for phase in job.phases:
		game.show_phase(phase)
		await shoot(map.stem + " phase " + phase)
	for page in plain.size():
		sources()[page].texture = plain[page]

	await physics_frame
	var blocked := []
	var doors := []
	var query := PhysicsPointQueryParameters2D.new()
	for y in map.height:
		blocked.append([])
		for x in map.width:
			# Off every diagonal: Godot cuts merged squares into convex pieces, and a cut is in neither.
			query.position = Vector2(x + 0.371, y + 0.583) * job.side
			blocked[-1].append(not game.get_world_2d().direct_space_state.intersect_point(query).is_empty())
			var door: Marker2D = game.door_at(query.position)
			if door:
				doors.append([x, y, door.get_meta("to"), door.get_meta("to_stem")])
	var markers := {}
	for group in ["places", "footprints", "pools", "chimneys"]:
		markers[group] = game.map.get_node(group).get_children().map(
			func(marker): return [marker.get_meta("name"), marker.position.x, marker.position.y]
		)
	var overhead: Array = game.map.get_node("layers").get_children().filter(
		func(layer): return layer.get_meta("role") == "overhead"
	)
	return {
		"name": game.map.get_meta("map"),
		"properties": game.map.get_meta("properties"),
		"blocked": blocked,
		"doors": doors,
		"markers": markers,
		"overhead_z": overhead.map(func(layer): return layer.z_index),
	}


func sources() -> Array:
	var tile_set: TileSet = game.map.get_node("collision").tile_set
	return range(tile_set.get_source_count()).map(tile_set.get_source)


func describe_tiles() -> Array:
	var tiles := []
	tiles.resize(sources().reduce(func(sum, source): return sum + source.get_tiles_count(), 0))
	for source: TileSetAtlasSource in sources():
		for index in source.get_tiles_count():
			var data := source.get_tile_data(source.get_tile_id(index), 0)
			var facts := ["name", "kind", "properties"].map(data.get_custom_data)
			tiles[data.get_custom_data("id")] = facts
	return tiles


func shoot(name: String) -> void:
	await process_frame
	await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://shots/%s.png" % name)
