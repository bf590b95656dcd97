// Plays a shader in WebGL 2, as the site does, and leaves its last frame in the page as JSON.
/* global document */

/**
 * @typedef {object} Input
 * @property {number} channel
 * @property {string} ctype
 * @property {number} id
 * @property {{ filter: string, wrap: string }} sampler
 *
 * @typedef {object} Pass
 * @property {string} type
 * @property {string} code
 * @property {Input[]} inputs
 * @property {{ id: number }[]} outputs
 *
 * @typedef {object} Job
 * @property {Pass[]} passes
 * @property {number} width
 * @property {number} height
 * @property {number} frames
 */

const FPS = 60;

const VERTEX_SHADER = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

const PRELUDE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
#define HW_PERFORMANCE 1
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform vec4 iMouse, iDate;
uniform int iFrame;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
out vec4 player_color;
void mainImage(out vec4 color, in vec2 pixel);
`;

const mainFor = (/** @type {Pass} */ pass) => `
void main() {
    vec4 player_value = vec4(0, 0, 0, 1);
    mainImage(player_value, gl_FragCoord.xy);
    player_color = ${pass.type === "image" ? "vec4(player_value.rgb, 1)" : "player_value"};
}`;

/** @type {Job} */
const job = JSON.parse(document.getElementById("job")?.textContent ?? "");
const canvas = Object.assign(document.createElement("canvas"), {
    width: job.width,
    height: job.height,
});
const gl = /** @type {WebGL2RenderingContext} */ (
    canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })
);

function createTexture() {
    const { width, height } = job;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, null);
    return texture;
}

/**
 * By id: the texture that is read, and the one that is drawn next.
 * @type {Map<number, WebGLTexture[]>}
 */
const buffers = new Map();

function findBuffer(/** @type {number} */ id) {
    const pair = buffers.get(id) ?? [createTexture(), createTexture()];
    buffers.set(id, pair);
    return pair;
}

function createProgram(/** @type {Pass} */ pass) {
    const common = job.passes.find(({ type }) => type === "common")?.code ?? "";
    const program = gl.createProgram();
    const attach = (/** @type {number} */ stage, /** @type {string} */ text) => {
        const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
            throw new Error(`${gl.getShaderInfoLog(shader)}`);
        gl.attachShader(program, shader);
    };
    attach(gl.VERTEX_SHADER, VERTEX_SHADER);
    attach(gl.FRAGMENT_SHADER, `${PRELUDE}${common}\n${pass.code}\n${mainFor(pass)}`);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
        throw new Error(`${gl.getProgramInfoLog(program)}`);
    return program;
}

function createSampler(/** @type {Input} */ { sampler: { filter, wrap } }) {
    const sampler = gl.createSampler();
    const enlarging = filter === "nearest" ? gl.NEAREST : gl.LINEAR;
    const shrinking = filter === "mipmap" ? gl.LINEAR_MIPMAP_LINEAR : enlarging;
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, enlarging);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, shrinking);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.samplerParameteri(sampler, axis, wrap === "repeat" ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    return sampler;
}

/** Returns the channel's resolution. */
function bindChannel(/** @type {number} */ channel, /** @type {Input | undefined} */ input) {
    gl.activeTexture(gl.TEXTURE0 + channel);
    gl.bindSampler(channel, input ? createSampler(input) : null);
    if (!input) {
        gl.bindTexture(gl.TEXTURE_2D, null);
        return [0, 0, 0];
    }
    const isKeyboard = input.ctype === "keyboard";
    gl.bindTexture(gl.TEXTURE_2D, isKeyboard ? createKeyboard() : findBuffer(input.id)[0]);
    if (input.sampler.filter === "mipmap") gl.generateMipmap(gl.TEXTURE_2D);
    return isKeyboard ? [256, 3, 1] : [job.width, job.height, 1];
}

function createKeyboard() {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, 256, 3, 0, gl.RED, gl.UNSIGNED_BYTE, null);
    return texture;
}

/**
 * @param {Pass} pass
 * @param {WebGLProgram} program
 * @param {number} frame
 */
function setInputs(pass, program, frame) {
    const at = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
    gl.uniform3f(at("iResolution"), job.width, job.height, 1);
    gl.uniform1f(at("iTime"), frame / FPS);
    gl.uniform1f(at("iTimeDelta"), 1 / FPS);
    gl.uniform1f(at("iFrameRate"), FPS);
    gl.uniform1f(at("iSampleRate"), 44100);
    gl.uniform4f(at("iDate"), 2000, 0, 1, frame / FPS);
    gl.uniform1i(at("iFrame"), frame);
    const resolutions = [0, 1, 2, 3].flatMap((channel) => {
        gl.uniform1i(at(`iChannel${channel}`), channel);
        const input = pass.inputs.find((each) => each.channel === channel);
        return bindChannel(channel, input);
    });
    gl.uniform3fv(at("iChannelResolution"), resolutions);
}

/**
 * @param {Pass} pass
 * @param {WebGLProgram} program
 * @param {number} frame
 */
function draw(pass, program, frame) {
    const pair = pass.type === "buffer" ? findBuffer(pass.outputs[0].id) : undefined;
    gl.useProgram(program);
    setInputs(pass, program, frame);
    gl.bindFramebuffer(gl.FRAMEBUFFER, pair ? gl.createFramebuffer() : null);
    if (pair)
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, pair[1], 0);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    pair?.reverse();
}

/** Returns RGBA bytes in base 64, from the bottom row up. */
function play() {
    for (const name of ["EXT_color_buffer_float", "OES_texture_float_linear"])
        if (!gl.getExtension(name)) throw new Error(`the browser lacks ${name}`);
    const ofType = (/** @type {string} */ type) => job.passes.filter((pass) => pass.type === type);
    const inOrder = ofType("buffer").sort((a, b) => a.outputs[0].id - b.outputs[0].id);
    const passes = [...inOrder, ...ofType("image")];
    const programs = passes.map(createProgram);
    for (let frame = 0; frame < job.frames; frame++)
        passes.forEach((pass, index) => draw(pass, programs[index], frame));

    const pixels = new Uint8Array(job.width * job.height * 4);
    gl.readPixels(0, 0, job.width, job.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    if (gl.isContextLost()) throw new Error("the context was lost");
    return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
}

function answer() {
    try {
        return { pixels: play() };
    } catch (error) {
        return { error: String(error) };
    }
}

document.body.textContent = JSON.stringify(answer());
