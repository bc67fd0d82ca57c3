// Shows the module's triangles on a canvas, with WebGL.

/** @import {Imports, Runtime} from "./runtime.js" */

// These agree with Atlas and Vertex in client/game/render.
const ATLAS_SIDE = 2048;
const VERTEX_BYTES = 20;

const VERTEX_SHADER = `
  attribute vec2 at;
  attribute vec4 colour;
  attribute vec2 texel;
  uniform vec2 size;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    gl_Position = vec4((at / size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    tint = colour;
    place = texel / ${ATLAS_SIDE}.0;
  }`;

const FRAGMENT_SHADER = `
  precision highp float;
  uniform sampler2D atlas;
  varying vec4 tint;
  varying vec2 place;
  void main() { gl_FragColor = tint * texture2D(atlas, place); }`;

/**
 * @param {WebGLRenderingContext} gl
 * @returns {WebGLUniformLocation | null} of the canvas's size
 */
function prepare(gl) {
  const program = gl.createProgram();
  for (const [kind, source] of /** @type {const} */ ([
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  ["at", "colour", "texel"].forEach((name, index) => {
    gl.bindAttribLocation(program, index, name);
    gl.enableVertexAttribArray(index);
  });
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 8);
  gl.vertexAttribPointer(2, 2, gl.FLOAT, false, VERTEX_BYTES, 12);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texImage2D(
    gl.TEXTURE_2D,
    0,
    gl.RGBA,
    ATLAS_SIDE,
    ATLAS_SIDE,
    0,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    null,
  );
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return gl.getUniformLocation(program, "size");
}

/**
 * @param {Runtime} runtime
 * @param {HTMLCanvasElement} canvas
 * @param {{opaque: boolean, signal: AbortSignal}} options
 * @returns {Imports | null} null if the browser has no WebGL
 */
export function webglImports(runtime, canvas, { opaque, signal }) {
  const gl = canvas.getContext("webgl", { alpha: !opaque, antialias: false, depth: false });
  if (!gl) return null;
  let size = prepare(gl);
  // A phone takes the graphics away from a page that is in the background.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { signal });
  canvas.addEventListener("webglcontextrestored", () => {
    size = prepare(gl);
    runtime.call("startDrawingAfresh");
  });
  signal.addEventListener("abort", () => gl.getExtension("WEBGL_lose_context")?.loseContext());
  return {
    updateAtlas(pixels, top, rows) {
      const bytes = runtime.bytesAt(pixels, 4 * ATLAS_SIDE * rows);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        top,
        ATLAS_SIDE,
        rows,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        bytes,
      );
    },
    showTriangles(vertices, count, backdrop) {
      gl.viewport(0, 0, canvas.width, canvas.height);
      gl.uniform2f(size, canvas.width, canvas.height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.bufferData(
        gl.ARRAY_BUFFER,
        runtime.bytesAt(vertices, count * VERTEX_BYTES),
        gl.STREAM_DRAW,
      );
      gl.disable(gl.BLEND);
      gl.drawArrays(gl.TRIANGLES, 0, backdrop);
      gl.enable(gl.BLEND);
      gl.drawArrays(gl.TRIANGLES, backdrop, count - backdrop);
    },
  };
}

/**
 * For a browser with no WebGL: the module then paints every pixel itself.
 * @param {Runtime} runtime
 * @param {HTMLCanvasElement} canvas
 * @returns {Imports}
 */
export function pixelImports(runtime, canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  return {
    showPixels(pixels) {
      const { buffer, byteOffset, length } = runtime.bytesAt(
        pixels,
        4 * canvas.width * canvas.height,
      );
      const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (buffer), byteOffset, length);
      pen.putImageData(new ImageData(bytes, canvas.width), 0, 0);
    },
  };
}
