/** Draws quads in a WebGL context that belongs to an engine, and leaves it as the engine expects. */

import { QUAD_VERTICES, VERTEX_FLOATS } from "./quads.js";
import { ATTRIBUTES, FRAGMENTS, VERTEX } from "./shaders.js";

/** @import { Picture } from "../types.js" */
/** @import { Quads } from "./quads.js" */

/**
 * @typedef {WebGLRenderingContext | WebGL2RenderingContext} Gl
 * @typedef {keyof typeof FRAGMENTS} ShaderName
 * @typedef {Record<string, number | number[]>} Uniforms
 * @typedef {"over" | "atop" | "replace" | "sum" | "brightest"} Blend
 * @typedef {(typeof FIELDS)[number]} Field A texture with a texel for each pixel of the art in view.
 */

const FIELDS = /** @type {const} */ (["uLightField", "uWetField", "uGlassField"]);
const SAMPLERS = ["uImage", "uTwin", ...FIELDS];
const FIELD_STEP = 128; // so that a zoom seldom makes them anew

export class Device {
  #gl;
  #vertexArray;
  #bindVertexArray;
  #maxEquation;
  /** @type {Map<ShaderName, {program: WebGLProgram, places: Map<string, WebGLUniformLocation | null>}>} */
  #shaders = new Map();
  /** @type {Map<string, WebGLUniformLocation | null>} */
  #places = new Map();
  /** @type {Map<Picture, WebGLTexture>} */
  #textures = new Map();
  /** @type {Map<Quads, {buffer: WebGLBuffer, version: number}>} */
  #buffers = new Map();
  /** @type {Map<Field, {texture: WebGLTexture, framebuffer: WebGLFramebuffer, holds?: string}>} */
  #fields = new Map();
  fieldSize = [0, 0];

  /** @param {Gl} gl */
  constructor(gl) {
    this.#gl = gl;
    if (gl instanceof WebGLRenderingContext) {
      const [arrays, minMax] = [gl.getExtension("OES_vertex_array_object"), gl.getExtension("EXT_blend_minmax")];
      if (!arrays || !minMax) throw new Error("this WebGL lacks vertex arrays or EXT_blend_minmax");
      this.#vertexArray = arrays.createVertexArrayOES();
      this.#bindVertexArray = arrays.bindVertexArrayOES.bind(arrays);
      this.#maxEquation = minMax.MAX_EXT;
    } else {
      this.#vertexArray = gl.createVertexArray();
      this.#bindVertexArray = gl.bindVertexArray.bind(gl);
      this.#maxEquation = gl.MAX;
    }
  }

  /**
   * Runs `work`, and puts back what it has bound. Asking for the blend would stall the GPU, so the
   * engine must be blending normally, and is left so.
   * @param {() => void} work
   */
  borrow(work) {
    const gl = this.#gl;
    const VERTEX_ARRAY_BINDING = 0x85b5; // the same in WebGL 2 and in the extension
    const asked = [gl.CURRENT_PROGRAM, gl.ARRAY_BUFFER_BINDING, VERTEX_ARRAY_BINDING, gl.ACTIVE_TEXTURE];
    const [program, buffer, vertexArray, unit] = asked.map((name) => gl.getParameter(name));
    const textures = SAMPLERS.map((_, number) => {
      gl.activeTexture(gl.TEXTURE0 + number);
      return gl.getParameter(gl.TEXTURE_BINDING_2D);
    });
    try {
      this.#bindVertexArray(this.#vertexArray);
      this.#bindFields();
      work();
    } finally {
      this.#blend("over");
      textures.forEach((texture, number) => this.#bind(number, texture));
      gl.activeTexture(unit);
      this.#bindVertexArray(vertexArray);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.useProgram(program);
    }
  }

  /** Runs each painter with its field as the target, unless the field holds what it describes already.
   * @param {number[]} size @param {[Field, string, () => void][]} painters */
  paintFields(size, painters) {
    const gl = this.#gl;
    const [target, viewport] = [gl.getParameter(gl.FRAMEBUFFER_BINDING), gl.getParameter(gl.VIEWPORT)];
    const isScissored = gl.isEnabled(gl.SCISSOR_TEST);
    try {
      gl.disable(gl.SCISSOR_TEST);
      if (size.some((side, axis) => side > this.fieldSize[axis])) this.#growFields(size);
      for (const field of FIELDS) this.#bind(SAMPLERS.indexOf(field), null);
      gl.viewport(0, 0, size[0], size[1]);
      for (const [name, content, paint] of painters) {
        const field = this.#fields.get(name);
        if (!field || field.holds === content) continue;
        gl.bindFramebuffer(gl.FRAMEBUFFER, field.framebuffer);
        paint();
        field.holds = content;
      }
    } finally {
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
      if (isScissored) gl.enable(gl.SCISSOR_TEST);
      this.#bindFields();
    }
  }

  /** @param {ShaderName} name @param {Blend} blend @param {Uniforms} uniforms @param {Quads} quads */
  draw(name, blend, uniforms, quads, start = 0, end = quads.count) {
    if (start >= end) return;
    const gl = this.#gl;
    this.#use(name);
    this.#blend(blend);
    for (const [uniform, value] of Object.entries(uniforms)) this.#set(uniform, value);
    this.#bindVertices(quads);
    for (const run of quads.runs) {
      const [first, last] = [Math.max(run.start, start), Math.min(run.end, end)];
      if (first >= last) continue;
      this.#bind(1, this.#texture(run.twin));
      this.#bind(0, this.#texture(run.picture));
      this.#set("uImageSize", [run.picture.width, run.picture.height]);
      gl.drawArrays(gl.TRIANGLES, first * QUAD_VERTICES, (last - first) * QUAD_VERTICES);
    }
  }

  /** Frees the GPU's copy of a picture. @param {Picture} picture */
  forget(picture) {
    this.#gl.deleteTexture(this.#textures.get(picture) ?? null);
    this.#textures.delete(picture);
  }

  destroy() {
    const gl = this.#gl;
    for (const { program } of this.#shaders.values()) gl.deleteProgram(program);
    for (const texture of this.#textures.values()) gl.deleteTexture(texture);
    for (const { buffer } of this.#buffers.values()) gl.deleteBuffer(buffer);
    this.#deleteFields();
  }

  /** @param {ShaderName} name */
  #use(name) {
    const known = this.#shaders.get(name);
    const shader = known ?? { program: linked(this.#gl, FRAGMENTS[name]), places: new Map() };
    this.#gl.useProgram(shader.program);
    this.#places = shader.places;
    if (known) return;
    this.#shaders.set(name, shader);
    for (const [uniform] of `${VERTEX}${FRAGMENTS[name]}`.matchAll(/\bu[A-Z]\w+/g)) {
      shader.places.set(uniform, this.#gl.getUniformLocation(shader.program, uniform));
    }
    SAMPLERS.forEach((sampler, unit) => this.#gl.uniform1i(shader.places.get(sampler) ?? null, unit));
  }

  /** @param {string} name @param {number | number[]} value */
  #set(name, value) {
    const [gl, place] = [this.#gl, this.#places.get(name)];
    if (!place) return;
    if (typeof value === "number") gl.uniform1f(place, value);
    else if (value.length === 2) gl.uniform2fv(place, value);
    else if (value.length === 3) gl.uniform3fv(place, value);
    else if (value.length === 4) gl.uniform4fv(place, value);
    else gl.uniformMatrix3fv(place, false, value);
  }

  /** @param {Blend} blend */
  #blend(blend) {
    const gl = this.#gl;
    const { ZERO, ONE, DST_ALPHA, ONE_MINUS_SRC_ALPHA: REST } = gl;
    const [colour, under, alpha, alphaUnder] = {
      over: [ONE, REST, ONE, REST],
      atop: [DST_ALPHA, REST, ZERO, ONE],
      replace: [ONE, ZERO, ONE, ZERO],
      sum: [ONE, ONE, ONE, ONE],
      brightest: [ONE, ONE, ZERO, ONE],
    }[blend];
    gl.blendFuncSeparate(colour, under, alpha, alphaUnder);
    gl.blendEquationSeparate(blend === "brightest" ? this.#maxEquation : gl.FUNC_ADD, gl.FUNC_ADD);
  }

  /** @param {Quads} quads */
  #bindVertices(quads) {
    const gl = this.#gl;
    const known = this.#buffers.get(quads);
    const buffer = known?.buffer ?? gl.createBuffer();
    this.#buffers.set(quads, { buffer, version: quads.version });
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    if (known?.version !== quads.version) gl.bufferData(gl.ARRAY_BUFFER, quads.vertices, gl.DYNAMIC_DRAW);
    let offset = 0;
    Object.values(ATTRIBUTES).forEach((floats, place) => {
      gl.enableVertexAttribArray(place);
      gl.vertexAttribPointer(place, floats, gl.FLOAT, false, 4 * VERTEX_FLOATS, 4 * offset);
      offset += floats;
    });
  }

  /** @param {number} unit @param {WebGLTexture | null} texture */
  #bind(unit, texture) {
    this.#gl.activeTexture(this.#gl.TEXTURE0 + unit);
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, texture);
  }

  #bindFields() {
    for (const [field, { texture }] of this.#fields) this.#bind(SAMPLERS.indexOf(field), texture);
  }

  /** @param {Picture} picture */
  #texture(picture) {
    const texture = this.#textures.get(picture) ?? this.#newTexture(picture.width, picture.height, picture.data);
    this.#textures.set(picture, texture);
    return texture;
  }

  /** @param {number} width @param {number} height @param {Uint8ClampedArray | null} data */
  #newTexture(width, height, data) {
    const gl = this.#gl;
    const most = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (Math.max(width, height) > most) throw new Error(`this GPU takes no image over ${most} px: one is ${width}x${height}`);
    const texture = gl.createTexture();
    this.#bind(0, texture);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    const switchedOn = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) => gl.getParameter(name));
    for (const name of switchedOn) gl.pixelStorei(name, false);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    for (const name of switchedOn) gl.pixelStorei(name, true);
    return texture;
  }

  /** @param {number[]} size */
  #growFields(size) {
    const gl = this.#gl;
    this.#deleteFields();
    this.fieldSize = size.map((side, axis) => Math.max(Math.ceil(side / FIELD_STEP) * FIELD_STEP, this.fieldSize[axis]));
    for (const field of FIELDS) {
      const [texture, framebuffer] = [this.#newTexture(this.fieldSize[0], this.fieldSize[1], null), gl.createFramebuffer()];
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      this.#fields.set(field, { texture, framebuffer });
    }
  }

  #deleteFields() {
    for (const { texture, framebuffer } of this.#fields.values()) {
      this.#gl.deleteFramebuffer(framebuffer);
      this.#gl.deleteTexture(texture);
    }
  }
}

/** @param {Gl} gl @param {string} fragment */
function linked(gl, fragment) {
  const program = gl.createProgram();
  for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, fragment]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  Object.keys(ATTRIBUTES).forEach((name, place) => gl.bindAttribLocation(program, place, name));
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  throw new Error(`this GPU refuses forge's shader: ${gl.getProgramInfoLog(program)}`);
}
