@tool
## The arithmetic that the sky is stated in. A colour is a Vector3, and a wash a Vector4.

const TICKS_PER_SECOND := 60
const MINUTES_A_DAY := 1440
const DAY_SECONDS := 86400
const EMPTY_HASH := 0x9E3779B9
const HASHES := 4294967296.0


static func whole(value: float) -> int:
	return floori(value + 0.5)


static func mix(start: float, end: float, share: float) -> float:
	return end if share >= 1 else start + (end - start) * share


static func fade_after(elapsed: float, length: float) -> float:
	return 1.0 if elapsed >= length else elapsed / length


static func luma(colour: Vector3) -> float:
	return colour.dot(Vector3(0.299, 0.587, 0.114))


static func rgb(levels: Array) -> Vector3:
	return Vector3(levels[0], levels[1], levels[2])


static func hex(text: String) -> Vector3:
	var colour := Color.html(text)
	return Vector3(colour.r, colour.g, colour.b)


## A pair of town.json, whose numbers Godot reads as floats.
static func pair(values: Array) -> Vector2i:
	return Vector2i(values[0], values[1])


static func wash(given: Variant, intensity := 1.0) -> Vector4:
	if given == null:
		return Vector4.ZERO
	var colour := hex(given.colour)
	return Vector4(colour.x, colour.y, colour.z, minf(given.alpha * intensity, 1.0))


## Colours count by their alpha, so the picture beneath moves in a straight line.
static func mix_washes(start: Vector4, end: Vector4, share: float) -> Vector4:
	var alpha := mix(start.w, end.w, share)
	if alpha == 0:
		return Vector4.ZERO
	var mixed := start.lerp(end, end.w * share / alpha)
	mixed.w = alpha
	return mixed


## The hash of some words and one more.
static func hash_on(so_far: int, word: int) -> int:
	var bits := (so_far + word) & 0xFFFFFFFF
	bits = ((bits ^ (bits >> 16)) * 0x7FEB352D) & 0xFFFFFFFF
	bits = ((bits ^ (bits >> 15)) * 0x846CA68B) & 0xFFFFFFFF
	return bits ^ (bits >> 16)


static func hash32(words: Array) -> int:
	var bits := EMPTY_HASH
	for word: int in words:
		bits = hash_on(bits, word)
	return bits


static func chance(words: Array) -> float:
	return hash32(words) / HASHES


static func tick(seconds: float) -> int:
	return floori(seconds * TICKS_PER_SECOND + 0.001)  # an instant holds 1/60 s only roughly


static func total(values: Array) -> int:
	var sum := 0
	for value: int in values:
		sum += value
	return sum


## The frame that shows at a tick, given each one's time. -1 after the last.
static func frame_at(ticks: Array, at: int) -> int:
	for frame in ticks.size():
		at -= int(ticks[frame])
		if at < 0:
			return frame
	return -1
