// Times a job's frames in three.js, and prints the result. frames.c does the same in Wick.
import { writeFile } from "node:fs/promises";
import { HalfFloatType, WebGPURenderer } from "three/webgpu";
import { Canvas, openDevice, runAnimationFrame, waitPausing } from "./host.mjs";
import { toPfm, toPng } from "./pictures.mjs";
import { createScene } from "./scene.mjs";

/** @import { Job, Times } from "./job.mjs" */

const PICTURED_FRAME = 20;

/** @type {Job} */
const job = JSON.parse(process.argv[2]);
const { device, info } = await openDevice(job.adapter);
const format = job.linear ? "rgba16float" : navigator.gpu.getPreferredCanvasFormat();
const canvas = new Canvas(device, job.width, job.height, format);
const renderer = new WebGPURenderer({
    device,
    canvas: /** @type {HTMLCanvasElement} */ (/** @type {unknown} */ (canvas)),
    alpha: false,
    outputType: job.linear ? HalfFloatType : undefined,
    trackTimestamp: true,
});
await renderer.init();
// A frame that WebGPU refuses would be a fast one.
device.onuncapturederror = ({ error }) => {
    console.error(error.message);
    process.exit(1);
};

const draw = await createScene(renderer, job);
let frame = 0;
await renderer.setAnimationLoop(() => draw(frame));

/** @param {NodeJS.CpuUsage} usage */
const milliseconds = ({ user, system }) => (user + system) / 1000;

/** three.js keeps the two kinds apart, and repeats its last figure for a kind that did not run. */
async function timePasses() {
    const [drawing, computing] = await Promise.all([
        renderer.resolveTimestampsAsync("render"),
        renderer.info.compute.frameCalls > 0 ? renderer.resolveTimestampsAsync("compute") : 0,
    ]);
    return (drawing ?? NaN) + (computing ?? NaN);
}

/** @returns {Promise<Times>} */
async function timeFrame() {
    const processStart = process.cpuUsage();
    const threadStart = process.threadCpuUsage();
    const start = performance.now();
    runAnimationFrame();
    const submit = performance.now() - start;
    const thread = milliseconds(process.threadCpuUsage(threadStart));
    const gpu = await waitPausing(timePasses(), job.pauseMs);
    const whole = performance.now() - start;
    return {
        frame: whole,
        submit,
        thread,
        process: milliseconds(process.cpuUsage(processStart)),
        gpu,
    };
}

/**
 * @param {number} leastFrames
 * @param {number} leastMs
 */
async function timeFrames(leastFrames, leastMs) {
    const frames = [];
    const deadline = performance.now() + leastMs;
    for (; frames.length < leastFrames || performance.now() < deadline; frame++)
        frames.push(await timeFrame());
    return frames;
}

// The first frames compile shaders. Then the JIT and a GPU's clocks take a while.
await timeFrames(2, 0);
await timeFrames(0, job.warmUpMs);
const frames = await timeFrames(job.leastFrames, job.timedMs);
if (job.picture) {
    frame = PICTURED_FRAME;
    for (let i = 0; i < job.settlingFrames; i++) await timeFrame();
    await writeFile(job.picture, (job.linear ? toPfm : toPng)(await canvas.read()));
}
process.stdout.write(JSON.stringify({ adapter: info.device, frames }), () => process.exit(0));
