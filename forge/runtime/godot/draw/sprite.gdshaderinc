// For a sprite in a ForgeTown. Call forge_place() in vertex(), and forge_lit() in fragment().

#include "light.gdshaderinc"

uniform mat4 forge_to_map;
uniform ivec2 forge_feet;
uniform vec3 forge_walker = vec3(1.0);
uniform vec3 forge_sun_walker;

// Where a vertex is, in pixels of the map.
vec2 forge_place(mat4 model, vec2 corner) {
	return (forge_to_map * model * vec4(corner, 0.0, 1.0)).xy;
}

vec3 forge_lit(vec3 colour, vec2 place) {
	colour *= forge_factors(forge_walker, forge_sun_walker, forge_sun_share(forge_feet), forge_lamplight(forge_feet));
	ivec2 pixel = ivec2(floor(place));
	return forge_finished(min(colour, 1.0), pixel, 0.0, forge_sun_share(pixel), forge_lamplight(pixel).a);
}
