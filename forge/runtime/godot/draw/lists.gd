@tool
## Lists of numbers as textures, which light.gdshaderinc and tile.gdshader read.

const Buckets := preload("../buckets.gd")
const Numbers := preload("../sky/numbers.gd")

const WIDTH := 1024
const POOL_SQUARE_PX := 64


## Each tile's x, y and page, then where its animation is. That is its length, and then each frame
## with the tick at which it ends.
static func of_tiles(tiles: Array) -> Texture2D:
	var entries := PackedVector4Array()
	entries.resize(tiles.size())
	for id in tiles.size():
		var animation: Dictionary = tiles[id].get("animation", {})
		entries[id] = _tile_entry(tiles[id], entries.size() if animation else 0)
		if animation:
			entries.append(Vector4(0, 0, 0, Numbers.total(animation.ticks)))
			var end := 0
			for frame: int in animation.frames.size():
				end += int(animation.ticks[frame])
				entries.append(_tile_entry(tiles[animation.frames[frame]], end))
	return _texture(entries)


## For each square of the map, where the pools that touch it start and end. A pool is its box,
## then its colour.
static func of_pools(pools: Array, map_px: Vector2i) -> Texture2D:
	var columns := pool_columns(map_px)
	var by_square := {}
	for pool: Dictionary in pools:
		var size := Numbers.pair(pool.size_px)
		var box := Rect2i(Numbers.pair(pool.centre_px) - size / 2, size)
		for square in Buckets.squares_under(
			box.intersection(Rect2i(Vector2i.ZERO, map_px)), POOL_SQUARE_PX
		):
			var listed: Array = by_square.get_or_add(square.y * columns + square.x, [])
			listed.append(Vector4(box.position.x, box.position.y, size.x, size.y))
			listed.append(Vector4(pool.colour[0], pool.colour[1], pool.colour[2], 0))
	var entries := PackedVector4Array()
	entries.resize(columns * ceili(map_px.y / float(POOL_SQUARE_PX)))
	entries.fill(Vector4.ZERO)
	for square: int in by_square:
		entries[square] = Vector4(entries.size(), entries.size() + by_square[square].size(), 0, 0)
		entries.append_array(by_square[square])
	return _texture(entries)


static func pool_columns(map_px: Vector2i) -> int:
	return ceili(map_px.x / float(POOL_SQUARE_PX))


## A grid of light tiles.
static func grid(rows: Array) -> Image:
	var ids := PackedFloat32Array()
	for row: Array in rows:
		ids.append_array(row)
	return Image.create_from_data(
		rows[0].size(), rows.size(), false, Image.FORMAT_RF, ids.to_byte_array()
	)


static func _tile_entry(tile: Dictionary, last: int) -> Vector4:
	return Vector4(tile.at[0], tile.at[1], tile.get("page", 0), last)


static func _texture(entries: PackedVector4Array) -> Texture2D:
	var height := ceili(entries.size() / float(WIDTH))
	entries.resize(WIDTH * height)
	var image := Image.create_from_data(
		WIDTH, height, false, Image.FORMAT_RGBAF, entries.to_byte_array()
	)
	return ImageTexture.create_from_image(image)
