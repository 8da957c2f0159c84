/** "Drawing" in docs/sky.md, in GLSL ES 1.00, which WebGL 1 and 2 both take. Output is premultiplied. */

/** Each attribute's name and floats, in the order in which `Quads` writes them. */
export const ATTRIBUTES = { aCorner: 2, aTarget: 4, aSource: 4, aPaint: 4 };

export const VERTEX = `
attribute vec2 aCorner;
attribute vec4 aTarget, aSource, aPaint;
uniform mat3 uToClip;
varying vec2 vWithin;
varying vec4 vTarget, vSource, vPaint;

void main() {
  vWithin = aCorner * aTarget.zw;
  vTarget = aTarget;
  vSource = aSource;
  vPaint = aPaint;
  gl_Position = vec4((uToClip * vec3(aTarget.xy + vWithin, 1.0)).xy, 0.0, 1.0);
}`;

// All is worked out for whole pixels of the art, so no zoom blurs it or opens a seam.
const COMMON = `
precision highp float;
uniform sampler2D uImage, uTwin, uLightField, uWetField, uGlassField;
uniform vec2 uImageSize, uFieldSize, uAreaSize;
varying vec2 vWithin;
varying vec4 vTarget, vSource, vPaint;

vec2 within() { return clamp(floor(vWithin + 0.01), vec2(0.0), vTarget.zw - 1.0); }
vec2 pixel() { return floor(vTarget.xy + 0.5) + within(); }
vec2 inImage() { return (vSource.xy + floor((within() + 0.501) * vSource.zw / vTarget.zw) + 0.5) / uImageSize; }
vec2 inField() { return (pixel() + 0.5) / uFieldSize; }
float lampOf(vec4 light) { return max(light.r, max(light.g, light.b)); }
`;

// The light field holds the lamps' colour at their strength, and the sun's share as alpha.
// A tile's paint is (on the ground, is an overlay, unused, opacity).
const tile = `${COMMON}
uniform vec3 uTint, uSunTint, uWetSky;
uniform vec4 uCover;
uniform float uShaded, uBrightness, uDamp, uWetLevel;
const float WET_SHADE = 0.2;

void main() {
  vec4 art = texture2D(uImage, inImage());
  vec4 light = texture2D(uLightField, inField());
  vec4 wet = texture2D(uWetField, inField());
  wet *= max(vPaint.r, wet.r);
  float lamp = lampOf(light), shade = light.a * uShaded;
  float puddle = wet.g > 1.0 - uWetLevel ? 1.0 : 0.0;
  float damp = max(puddle, wet.a * uDamp);
  vec3 factors = mix(uTint, uSunTint, light.a) * (1.0 - lamp) + light.rgb * uBrightness;

  vec3 colour = mix(art.rgb, texture2D(uTwin, inImage()).rgb, max(shade, damp));
  colour *= 1.0 - WET_SHADE * min(shade, damp);
  colour = mix(colour, mix(uWetSky, vec3(1.0), lamp), puddle * wet.b);
  colour = mix(min(colour * factors, 1.0), art.rgb, vPaint.g);
  colour = mix(colour, min(uCover.rgb * factors, 1.0), uCover.a * vPaint.r);
  gl_FragColor = vec4(colour, 1.0) * art.a * vPaint.a;
}`;

// A stamp's paint is its tint and opacity, which is negative if it is added as light.
// With uStencil it takes only its shape from the image.
const stamp = `${COMMON}
uniform vec4 uPaint;
uniform float uStencil;

void main() {
  if (any(lessThan(pixel(), vec2(0.0))) || any(greaterThanEqual(pixel(), uAreaSize))) discard;
  vec4 art = texture2D(uImage, inImage());
  vec3 colour = min(mix(art.rgb, vec3(1.0), uStencil) * vPaint.rgb * uPaint.rgb, 1.0);
  gl_FragColor = vec4(colour, step(0.0, vPaint.a)) * art.a * abs(vPaint.a) * uPaint.a;
}`;

// The veil or the clouds: an image that repeats, and spares glass, lamplight and perhaps shade.
const dimming = `${COMMON}
uniform vec4 uPaint;
uniform vec2 uOffset;
uniform float uShaded;

void main() {
  vec2 texel = floor(mod(pixel() + uOffset + 0.5, floor(vSource.zw + 0.5)));
  vec4 art = texture2D(uImage, (vSource.xy + texel + 0.5) / uImageSize) * uPaint;
  vec4 light = texture2D(uLightField, inField());
  float open = (1.0 - texture2D(uGlassField, inField()).r) * (1.0 - lampOf(light)) * (1.0 - light.a * uShaded);
  gl_FragColor = vec4(art.rgb, 1.0) * art.a * open;
}`;

export const FRAGMENTS = { tile, stamp, dimming };
