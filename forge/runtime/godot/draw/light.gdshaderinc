// The light on a pixel of the map, which tiles and sprites share. forge's "The sky in your game"
// states the arithmetic. With the tiles' own there are eight samplers, all that WebGL leaves free.

const int FORGE_LIST_WIDTH = 1024;
const int FORGE_POOL_SQUARE_PX = 64;
// A moving light falls as a baked one does: in four bands, less tall than wide.
const vec4 FORGE_BAND_RIMS = vec4(0.34, 0.57, 0.79, 0.98);
const vec4 FORGE_BAND_STEPS = vec4(0.3, 0.28, 0.24, 0.18);
const vec2 FORGE_POOL_SHAPE = vec2(1.0, 0.75);

uniform int forge_side = 1;
uniform ivec2 forge_size;
uniform highp sampler2DArray forge_grids : filter_nearest;

uniform sampler2D forge_sun : filter_nearest;
uniform ivec2 forge_sun_grids;
uniform vec2 forge_sun_shares;
uniform bool forge_outdoors;

// Lamplight's tiles or, in a bundle without them, the glow of its pools.
uniform sampler2D forge_lamp : filter_nearest;
uniform int forge_lamp_grid;
uniform float forge_lamp_strength;
uniform float forge_lamp_brightness = 1.0;
uniform highp sampler2D forge_pools : filter_nearest;
uniform int forge_pool_columns;

uniform int forge_light_count;
uniform vec3 forge_light_circles[16];
uniform vec3 forge_light_colours[16];

uniform vec4 forge_veil;
uniform sampler2D forge_cloud : filter_nearest;
uniform ivec2 forge_cloud_shift;
uniform float forge_cloud_opacity;

vec4 forge_entry(highp sampler2D list, int place) {
	return texelFetch(list, ivec2(place % FORGE_LIST_WIDTH, place / FORGE_LIST_WIDTH), 0);
}

bool forge_is_on_map(ivec2 pixel) {
	return all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, forge_size * forge_side));
}

vec4 forge_light_tile(sampler2D tiles, int grid, ivec2 pixel) {
	if (!forge_is_on_map(pixel)) {
		return vec4(0.0);
	}
	int tile = int(texelFetch(forge_grids, ivec3(pixel / forge_side, grid), 0).r);
	int columns = textureSize(tiles, 0).x / forge_side;
	return texelFetch(tiles, ivec2(tile % columns, tile / columns) * forge_side + pixel % forge_side, 0);
}

// How much of a pixel is in the sun's shadow or, in a room, in a patch of sun.
float forge_sun_share(ivec2 pixel) {
	float share = 0.0;
	for (int i = 0; i < 2; i++) {
		if (forge_sun_shares[i] > 0.0) {
			share += forge_sun_shares[i] * ceil(forge_light_tile(forge_sun, forge_sun_grids[i], pixel).a);
		}
	}
	return share;
}

// The lamps' colour times their strength, with the strongest channel as alpha.
vec4 forge_lamplight(ivec2 pixel) {
	vec3 lamp = vec3(0.0);
	if (forge_lamp_strength > 0.0) {
		vec4 baked = forge_light_tile(forge_lamp, forge_lamp_grid, pixel);
		lamp = baked.rgb * ceil(baked.a) * forge_lamp_strength;
	}
	for (int i = 0; i < forge_light_count; i++) {
		vec3 circle = forge_light_circles[i];
		float dither = 1.0 + 0.05 * float((pixel.x + pixel.y) & 1);
		float away = length((vec2(pixel) + 0.5 - circle.xy) / FORGE_POOL_SHAPE) / circle.z * dither;
		lamp = max(lamp, forge_light_colours[i] * dot(step(away, FORGE_BAND_RIMS), FORGE_BAND_STEPS));
	}
	return vec4(lamp, max(lamp.r, max(lamp.g, lamp.b)));
}

vec3 forge_factors(vec3 open, vec3 in_sun_tiles, float share, vec4 lamp) {
	return mix(open, in_sun_tiles, share) * (1.0 - lamp.a) + lamp.rgb * forge_lamp_brightness;
}

vec3 forge_pooled(ivec2 pixel) {
	vec3 light = vec3(0.0);
	ivec2 square = pixel / FORGE_POOL_SQUARE_PX;
	ivec2 span = ivec2(forge_entry(forge_pools, square.y * forge_pool_columns + square.x).xy);
	for (int place = span.x; place < span.y; place += 2) {
		ivec4 box = ivec4(forge_entry(forge_pools, place));
		ivec2 within = pixel - box.xy;
		if (all(greaterThanEqual(within, ivec2(0))) && all(lessThan(within, box.zw))) {
			vec4 glow = texelFetch(forge_lamp, (2 * within + 1) * textureSize(forge_lamp, 0) / (2 * box.zw), 0);
			light += round(glow.rgb * forge_entry(forge_pools, place + 1).rgb * glow.a * 255.0) / 255.0;
		}
	}
	return light;
}

// The veil, the pools and the clouds' shadow. Each thing takes its own, so that glass can be spared.
vec3 forge_finished(vec3 colour, ivec2 pixel, float glass, float share, float lamp) {
	float exposed = (1.0 - glass) * (1.0 - lamp);
	colour = mix(colour, forge_veil.rgb, forge_veil.a * exposed);
	if (!forge_is_on_map(pixel)) {
		return colour;
	}
	if (forge_pool_columns > 0) {
		colour = min(colour + forge_pooled(pixel), 1.0);
	}
	if (forge_cloud_opacity > 0.0) {
		vec4 cloud = texelFetch(forge_cloud, (pixel + forge_cloud_shift) % textureSize(forge_cloud, 0), 0);
		colour = mix(colour, cloud.rgb, cloud.a * forge_cloud_opacity * exposed * (1.0 - share));
	}
	return colour;
}
