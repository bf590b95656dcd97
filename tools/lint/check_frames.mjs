// Has Dawn, Chromium's WebGPU, validate the frames of packs with no driver: check_frames.mjs PACK...
// It is stricter than wgpu-native, and its device here has only WebGPU's default limits.
import { readFile } from "node:fs/promises";
import { registerHooks } from "node:module";
import { gunzipSync } from "node:zlib";
import { create, globals } from "webgpu";

const QUALITY_COUNT = 4;
// Each of these frames builds on the last in another way: first, still, and then moving and timed.
const TIMINGS = [0, 0, 1, 1];

const built = new URL("../../build-web/wasm.js", import.meta.url).href;
registerHooks({ resolve: (name, context, next) => next(name === "./wasm.js" ? built : name, context) });
Object.assign(globalThis, globals, {
    fetch: async (/** @type {string} */ url) =>
        new Response(await readFile(new URL(url)), { headers: { "content-type": "application/wasm" } }),
});
const { Core } = await import("../../web/src/core.js");

// The device dies if this object is collected, so it lives as long as the module.
export const gpu = create(["backend=null"]);
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error("Dawn has no null adapter");
const device = await adapter.requestDevice({ requiredFeatures: ["timestamp-query"] });
const core = await Core.create();
const { c } = core;
core.check(c._web_attach(c.WebGPU.mgrDevice.create(device, { queueId: c.WebGPU.mgrQueue.create(device.queue) })));
core.check(c._web_resize(97, 61, 1));

/** @param {string} path */
async function play(path) {
    const pack = gunzipSync(await readFile(path));
    try {
        core.check(c._web_propose_pack(core.copyIn(pack), pack.length));
    } finally {
        c._web_accept();
    }
    for (let quality = 0; quality < QUALITY_COUNT; quality++) {
        c._web_configure(quality, false, false, 0);
        for (const timing of TIMINGS) {
            c._web_advance(timing * 0.1);
            core.check(c._web_draw(timing));
        }
        await core.verdict();
    }
}

let failures = 0;
for (const path of process.argv.slice(2)) {
    await play(path).catch(async (error) => {
        failures++;
        console.error(`${path}: ${error.message}`);
        await core.verdict().catch(() => undefined);
    });
}
process.exit(failures > 0 ? 1 : 0);
