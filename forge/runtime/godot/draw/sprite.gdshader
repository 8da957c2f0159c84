shader_type canvas_item;

#include "sprite.gdshaderinc"

varying vec2 place;

void vertex() {
	place = forge_place(MODEL_MATRIX, VERTEX);
}

void fragment() {
	COLOR.rgb = forge_lit(COLOR.rgb, place);
}
