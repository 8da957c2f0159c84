shader_type canvas_item;

#include "light.gdshaderinc"

// What a square is, as tiles.gd numbers it.
const int TILE = 0;
const int PANE = 3;
const int ON_GROUND = 4;
const int SORTS = 8;

uniform sampler2DArray pages : filter_nearest;
uniform int first_twin;
uniform highp sampler2D tile_list : filter_nearest;
uniform int tick;
uniform vec3 tint;
uniform vec3 sun_tint;
uniform vec2 lit_opacities;
uniform vec4 cover;
uniform sampler2D wet : filter_nearest;
uniform int wet_grid;
uniform float wet_level;
uniform float wet_damp;
uniform vec3 wet_sky;

varying flat ivec3 art_corner;
varying flat ivec2 map_corner;
varying flat int sort;
varying vec2 within;

// A tile's entry is its x, y and page, then where its animation's entries begin.
ivec3 showing(int tile) {
	ivec4 entry = ivec4(forge_entry(tile_list, tile));
	int place = entry.w;
	if (place > 0) {
		int total = int(forge_entry(tile_list, place).w);
		int now = tick >= 0 ? tick % total : total - 1 - (-tick - 1) % total;
		do {
			place++;
			entry = ivec4(forge_entry(tile_list, place));
		} while (entry.w <= now);
	}
	return entry.xyz;
}

void vertex() {
	// UV carries the tile, its row and its sort, so that all squares draw in one batch.
	ivec2 given = ivec2(UV);
	within = step(0.5, fract(UV)) * float(forge_side);
	art_corner = showing(given.x);
	map_corner = ivec2(int(round(VERTEX.x - within.x)), given.y / SORTS * forge_side);
	sort = given.y % SORTS;
}

void fragment() {
	ivec2 offset = clamp(ivec2(within), 0, forge_side - 1);
	ivec3 at = art_corner + ivec3(offset, 0);
	vec4 art = texelFetch(pages, at, 0);
	if (art.a == 0.0) {
		discard;
	}
	ivec2 pixel = map_corner + offset;
	float share = forge_sun_share(pixel);
	vec4 lamp = forge_lamplight(pixel);
	vec3 factors = forge_factors(tint, sun_tint, share, lamp);
	int kind = sort % ON_GROUND;
	if (kind == TILE) {
		float shade = forge_outdoors ? share : 0.0;
		vec4 ground = wet_level > 0.0 && sort >= ON_GROUND ? forge_light_tile(wet, wet_grid, pixel) : vec4(0.0);
		bool puddle = ground.g > 1.0 - wet_level;
		float damp = puddle ? 1.0 : ceil(ground.a) * wet_damp;
		if (max(shade, damp) > 0.0) {
			vec3 twin = texelFetch(pages, at + ivec3(0, 0, first_twin), 0).rgb;
			art.rgb = mix(art.rgb, twin, max(shade, damp)) * (1.0 - 0.2 * min(shade, damp));
		}
		if (puddle) {
			art.rgb = mix(art.rgb, mix(wet_sky, vec3(1.0), lamp.a), ground.b);
		}
		art.rgb = min(art.rgb * factors, 1.0);
	} else if (kind != PANE) {
		art.a *= lit_opacities[kind - 1];
	}
	if (sort >= ON_GROUND) {
		art.rgb = mix(art.rgb, min(cover.rgb * factors, 1.0), cover.a);
	}
	COLOR *= vec4(forge_finished(art.rgb, pixel, float(kind != TILE), share, lamp.a), art.a);
}
