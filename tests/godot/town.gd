extends "probe.gd"
## Uses a ForgeTown as a game would: with broken bundles, each clock, and entities.

const OnMap := preload("res://addons/forge/on_map.gd")
const Town := preload("res://addons/forge/town.gd")
const Zone := preload("res://addons/forge/sky/zone.gd")


func probe(job: Dictionary) -> Variant:
	var found := {broken = {}}
	for name: String in job.broken:
		found.broken[name] = await start_in(job.broken[name])
	var town := Town.new()
	town.entity_scenes["Npc"] = PackedScene.new()
	var marker := Marker2D.new()
	town.entity_scenes["Npc"].pack(marker)
	marker.free()
	var indoors := OnMap.new()
	indoors.map = "room"
	town.add_child(indoors)
	town.open(job.whole)
	root.add_child(town)
	found.entities = town.find_children("*", "Marker2D", true, false).map(
		func(node: Node2D) -> Array:
			return [node.get_meta("entity").id, node.position.x, node.position.y]
	)
	found.on_map = [indoors.visible, town.enter("room"), indoors.visible, indoors.can_process()]
	found.left_behind = town.find_children("*", "Marker2D", true, false).size()
	found.refused = await refusals(town, job.broken.newer)
	found.clocks = await clocks(town)
	return found


## What the screen says in a game that has connected nothing.
func start_in(bundle: String) -> String:
	ProjectSettings.set_setting("forge/bundle_folder", bundle)
	var town := Town.new()
	root.add_child(town)
	await frames(2)
	var said: String = town.find_children("*", "Label", true, false)[0].text
	town.free()
	return said


func refusals(town: Town, newer: String) -> Dictionary:
	var heard := []
	town.failed.connect(heard.append)
	var results := [town.enter("attic"), town.open(newer)]
	town.weather = "frogs"
	town.weather = ""
	await frames(2)
	return {results = results, heard = heard, map = town.map}


func clocks(town: Town) -> Dictionary:
	var phases := []
	town.season = "winter"
	town.hour = 16.5
	town.time_scale = 3600
	town.sky_changed.connect(
		func(sky: RefCounted) -> void: phases.append([sky.season.name, sky.phase.name])
	)
	var seconds := town.sky.seconds
	await frames(60)
	var found := {
		game =
		{minute = town.sky.minute, moved = town.sky.seconds - seconds, phases = phases.duplicate()}
	}
	town.clock = Town.Clock.REAL
	await frames(2)
	found.real = town.instant
	town.follow_server(1_800_000_000, Zone.new("Asia/Tokyo", 9 * 3600))
	await frames(2)
	found.server = {instant = town.instant, minute = town.sky.minute, state = town.sky.state.name}
	return found
