// Times inputs in Chromium, beside `wick bench` on the same driver. docs/performance.md has the method.
import { execFileSync } from "node:child_process";
import { mkdtemp, realpath, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "../gallery/serve.mjs";
import { launchChromium } from "../tools/chromium.mjs";
import { timePageThread } from "./page_thread.mjs";

/** @import { Browser } from "playwright-core" */

const { values: options, positionals: inputs } = parseArgs({
    allowPositionals: true,
    options: {
        wick: { type: "string", default: "build/wick" },
        size: { type: "string", default: "1920x1080" },
        frames: { type: "string", default: "100" },
        rounds: { type: "string", default: "3" },
        // The path of Chromium's vk_swiftshader_icd.json, for a machine with no GPU.
        swiftshader: { type: "string" },
        // Prints only a list with a row for each input.
        json: { type: "boolean" },
    },
});
const [width, height] = options.size.split("x").map(Number);
const frames = Number(options.frames);
const EMPTY_PAGE = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">';

/** @param {string[]} args */
function wick(...args) {
    const env = { ...process.env, ...(options.swiftshader && { VK_DRIVER_FILES: options.swiftshader }) };
    return execFileSync(options.wick, args, { encoding: "utf8", env, stdio: ["ignore", "pipe", "inherit"] });
}

/**
 * Runs in the page.
 * @param {{ width: number, height: number, frames: number }} job
 */
async function timeView({ width, height, frames }) {
    /** @type {Record<string, number>} */
    const times = {};
    let last = performance.now();
    const lap = (/** @type {string} */ name) => (times[name] = -last + (last = performance.now()));

    /** @type {typeof import("../types/index.js")} */
    const { createView } = await import(`${location.origin}/wick/index.js`);
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = `width: ${width}px; height: ${height}px`;
    const view = await createView(canvas, { frames: 1, paused: true });
    lap("start");
    await view.load("scene.wickpack");
    lap("load");
    await view.settled();
    lap("first frame");
    await view.snapshot();
    lap("PNG");

    await view.set({ paused: false });
    await view.measure(Math.ceil(frames / 3));
    const steady = await view.measure(frames);
    await view.set({ paused: true });
    await view.settled();

    last = performance.now();
    const resized = new Promise((resolve) => new ResizeObserver(resolve).observe(canvas));
    canvas.style.width = `${width - 16}px`;
    await resized;
    await view.settled();
    lap("resize");
    const { adapter } = await view.stats();
    await view.destroy();
    return { times, steady, adapter };
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {string} url
 * @param {string} input
 */
async function compare(browser, site, url, input) {
    wick("export", input, "-o", site, "--size", options.size);
    // A browser keeps what it has compiled for as long as its context.
    const context = await browser.newContext({ viewport: { width, height } });
    /** @type {Record<string, number>[]} */
    const rounds = [];
    let adapters = "";
    while (rounds.length < Number(options.rounds)) {
        const page = await context.newPage();
        await page.goto(`${url}empty.html`);
        const { times, steady, adapter } = await page.evaluate(timeView, { width, height, frames });
        await page.close();
        const native = JSON.parse(wick("bench", input, "--size", options.size, "--frames", options.frames, "--json"));
        adapters = `${adapter}; native: ${native.adapter}`;
        rounds.push({
            ...times,
            CPU: steady.cpu,
            "native CPU": native.cpu_ms,
            GPU: steady.gpu,
            "native GPU": native.gpu_ms,
            ratio: steady.gpu / native.gpu_ms,
        });
    }
    await context.close();
    const sorted = (/** @type {string} */ name) => rounds.map((round) => round[name]).sort((a, b) => a - b);
    const row = {
        "pack KB": (await stat(join(site, "scene.wickpack"))).size / 1000,
        "first frame, first run": rounds[0]["first frame"],
        ...Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, sorted(name)[rounds.length >> 1]])),
        "worst ratio": Math.max(...sorted("ratio")),
    };
    return { adapters, row };
}

/** @param {Record<string, Record<string, number>>} rows */
function print(rows) {
    const rounded = (/** @type {object} */ row) => Object.entries(row).map(([k, v]) => [k, Number(v.toPrecision(3))]);
    console.table(Object.fromEntries(Object.entries(rows).map(([k, row]) => [k, Object.fromEntries(rounded(row))])));
}

if (inputs.length === 0) {
    console.error("usage: run.mjs [--size WxH] [--frames N] [--rounds N] [--wick PATH] [--swiftshader ICD] [--json] INPUT...");
    process.exit(2);
}
const site = await realpath(await mkdtemp(join(tmpdir(), "wick-bench-")));
await writeFile(join(site, "empty.html"), EMPTY_PAGE);
const server = await serve(site, 0);
const browser = await launchChromium({ isSoftware: options.swiftshader !== undefined });
try {
    const results = [];
    for (const input of inputs) {
        results.push(await compare(browser, site, server.url, input));
    }
    if (options.json) {
        console.log(JSON.stringify(results.map(({ row }) => row)));
    } else {
        console.log(`Chromium ${browser.version()} on ${results[0].adapters}. ${options.size}, in milliseconds:`);
        print(Object.fromEntries(results.map(({ row }, i) => [inputs[i], row])));
        console.log("All tasks of the page's thread, in milliseconds for each frame:");
        print(await timePageThread(browser, `${server.url}empty.html`));
    }
} finally {
    await browser.close();
    await server.close();
    await rm(site, { recursive: true });
}
