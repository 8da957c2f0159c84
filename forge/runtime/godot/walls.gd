@tool
## A map's blocked cells.

const _BAND_ROWS := 16  # a body's cost grows with the square of its shapes


## Bodies that fill the blocked cells and fence the map in.
static func bodies(blocked: Array, side: int, layer: int) -> Array[StaticBody2D]:
	var fence: String = "1".repeat(blocked[0].length())
	var rows := ([fence] + blocked + [fence]).map(func(row: String) -> String: return "1%s1" % row)
	var made: Array[StaticBody2D] = []
	var shapes := {}
	for top in range(0, rows.size(), _BAND_ROWS):
		var body := StaticBody2D.new()
		body.collision_layer = layer
		body.collision_mask = 0
		body.position = Vector2(-1, top - 1) * side
		for box in _boxes(rows.slice(top, top + _BAND_ROWS)):
			if not shapes.has(box.size):
				shapes[box.size] = RectangleShape2D.new()
				shapes[box.size].size = box.size * side
			var holder := body.create_shape_owner(body)
			body.shape_owner_set_transform(holder, Transform2D(0, Rect2(box).get_center() * side))
			body.shape_owner_add_shape(holder, shapes[box.size])
		made.append(body)
	return made


static func is_open(blocked: Array, cell: Vector2i) -> bool:
	return (
		Rect2i(0, 0, blocked[0].length(), blocked.size()).has_point(cell)
		and blocked[cell.y][cell.x] == "0"
	)


## The open cell nearest to the wanted one, which a rebuild may have blocked or cut off.
static func nearest_open(blocked: Array, wanted: Vector2i) -> Vector2i:
	var best := wanted
	var least := INF
	for y in blocked.size():
		var row: String = blocked[y]
		var from := clampi(wanted.x, 0, row.length() - 1)
		for x: int in [row.rfind("0", from), row.find("0", from)]:
			if x >= 0 and wanted.distance_to(Vector2i(x, y)) < least:
				best = Vector2i(x, y)
				least = wanted.distance_to(best)
	return best


## Each row's runs, joined with those of the same columns above.
static func _boxes(rows: Array) -> Array[Rect2i]:
	var boxes: Array[Rect2i] = []
	var above := {}
	for y in rows.size():
		var row: String = rows[y] + "0"
		var runs := {}
		var start := 0
		while start >= 0:
			var run := Vector2i(start, row.find("0", start))
			runs[run] = above.get(run, boxes.size())
			if not above.has(run):
				boxes.append(Rect2i(start, y, run.y - start, 0))
			boxes[runs[run]].size.y += 1
			start = row.find("1", run.y)
		above = runs
	return boxes
