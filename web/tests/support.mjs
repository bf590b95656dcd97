// What the browser tests share: a site, a Chromium, views driven from Node, and pictures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { serve } from "../gallery/serve.mjs";
import { launchChromium } from "../tools/chromium.mjs";

/** @import { BrowserContextOptions, JSHandle, Page } from "playwright-core" */
/** @import * as api from "../types/element.js" */

/** @typedef {{ width: number, height: number, data: Buffer }} Picture */
/**
 * An object in the page. Each of its methods is asked there.
 * @template T
 * @typedef {{ [K in keyof T]: T[K] extends (...args: infer A) => infer R
 *     ? (...args: A) => Promise<Awaited<R>> : never } & { handle: JSHandle<T> }} Remote
 */
/** @typedef {Remote<api.View>} View */

export const PACKAGE = resolve(import.meta.dirname, "..");
export const WICK = resolve(process.env.WICK ?? join(PACKAGE, "../build/wick"));
export const MODES = [
    { mode: "in a Worker", worker: true },
    { mode: "on the page's thread", worker: false },
];

/** Only what hangs should run out of it. */
const PATIENCE_MS = 240_000;
const HEAD = `<!doctype html><link rel="icon" href="data:,">
<style>body { margin: 0 } canvas { display: block }</style>`;

/** A temporary folder that is served at `origin`, with the package in wick/. */
export const site = mkdtempSync(join(tmpdir(), "wick-web-"));
cpSync(join(PACKAGE, "dist"), join(site, "wick"), { recursive: true });
const server = await serve(site, 0);
export const origin = server.url;
const browser = await launchChromium({ isSoftware: true });

after(async () => {
    await browser.close();
    await server.close();
    rmSync(site, { recursive: true });
});

/**
 * A test with a fresh browser profile. It fails on a request to another host, and on a page error,
 * console error or warning that `expected` does not match.
 * @param {string} name
 * @param {(page: Page) => Promise<unknown>} body
 * @param {BrowserContextOptions & { expected?: RegExp }} [options]
 */
export function pageTest(name, body, { expected, ...options } = {}) {
    test(name, { timeout: PATIENCE_MS }, async (t) => {
        const context = await browser.newContext({ viewport: { width: 200, height: 150 }, ...options });
        t.after(() => context.close());
        context.setDefaultTimeout(PATIENCE_MS);
        /** @type {string[]} */
        const faults = [];
        const note = (/** @type {string} */ text) => expected?.test(text) || faults.push(text);
        context.on("weberror", (error) => note(String(error.error())));
        context.on("console", (message) => ["error", "warning"].includes(message.type()) && note(message.text()));
        context.on("request", (request) => {
            if (!/^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url())) faults.push(`asked ${request.url()}`);
        });
        try {
            await body(await context.newPage());
            const page = context.pages()[0];
            assert.deepEqual(await takeErrors(page), [], "a view told of errors");
        } finally {
            faults.forEach((fault) => t.diagnostic(fault));
        }
        assert.deepEqual(faults, []);
    });
}

/** Puts a file on the site, and gives its path. @param {string} name @param {string | Uint8Array} content */
export function put(name, content) {
    writeFileSync(join(site, name), content);
    return join(site, name);
}

/** @param {Page} page @param {string} [body] */
export async function visit(page, body = `<canvas style="width: 64px; height: 48px"></canvas>`) {
    put("index.html", HEAD + body);
    await page.goto(origin);
}

/** The package, with <wick-view> defined. @param {Page} page */
export function importWick(page) {
    return page.evaluateHandle((url) => /** @type {Promise<typeof api>} */ (import(url)), `${origin}wick/element.js`);
}

/**
 * Throws here, with its code, what the page rejects with. That must be a WickError.
 * @template T
 * @param {JSHandle<T>} handle
 * @returns {Remote<T>}
 */
export function remote(handle) {
    /** @param {string} method @param {unknown[]} args */
    async function call(method, args) {
        const { result, error } = await /** @type {JSHandle<any>} */ (handle).evaluate(
            async (target, { method, args }) => {
                try {
                    return { result: await target[method](...args) };
                } catch (thrown) {
                    const { name, code, message } = /** @type {api.WickError} */ (thrown);
                    return { error: { name, code, message } };
                }
            },
            { method, args },
        );
        if (!error) return result;
        assert.equal(error.name, "WickError", error.message);
        throw Object.assign(new Error(error.message), error);
    }
    /** @type {ProxyHandler<any>} */
    const traps = {
        get: (own, /** @type {string} */ name) =>
            name in own ? own[name] : (/** @type {unknown[]} */ ...args) => call(name, args),
    };
    return new Proxy({ handle, then: undefined }, traps);
}

/**
 * A view on the page's first canvas, which is paused unless the options say otherwise. Its errors
 * fail the test, unless `takeErrors` takes them.
 * @param {Page} page
 * @param {Omit<api.ViewOptions, "device"> & { device?: JSHandle<GPUDevice> }} [options]
 * @returns {Promise<View>}
 */
export async function createView(page, options = {}) {
    const wick = await importWick(page);
    const handle = await wick.evaluateHandle(async ({ createView }, /** @type {any} */ options) => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
        const view = await createView(canvas, { paused: true, ...options });
        /** @type {string[]} */
        const errors = Reflect.get(globalThis, "viewErrors") ?? [];
        Reflect.set(globalThis, "viewErrors", errors);
        view.addEventListener("error", ({ detail }) => errors.push(`${detail.code}: ${detail.message}`));
        return view;
    }, options);
    return remote(handle);
}

/** @param {Page} page @returns {Promise<string[]>} As "code: message". */
export function takeErrors(page) {
    return page.evaluate(() => Reflect.get(globalThis, "viewErrors")?.splice(0) ?? []);
}

/** The view of the page's first <wick-view>. @param {Page} page @returns {Promise<View>} */
export async function elementsView(page) {
    await page.evaluate(() => customElements.whenDefined("wick-view").then(() => undefined));
    return remote(
        await page
            .locator("wick-view")
            .first()
            .evaluateHandle((/** @type {api.WickView} */ e) => e.view),
    );
}

/** @param {View} view @param {string} [name] */
export async function openBoard(view, name) {
    return remote(await view.handle.evaluateHandle((view, name) => view.openBoard({ name }), name));
}

/** @param {Remote<api.Board>} board */
export function stateOf(board) {
    return board.handle.evaluate((board) => board.state);
}

/** Drags the mouse through places, given as x, y, x, y, ... @param {Page} page @param {number[]} places */
export async function drag(page, ...[x, y, ...places]) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let i = 0; i < places.length; i += 2) await page.mouse.move(places[i], places[i + 1], { steps: 3 });
    await page.mouse.up();
}

/** Tries again until nothing is thrown. @template T @param {() => T | Promise<T>} check */
export async function eventually(check) {
    const deadline = Date.now() + PATIENCE_MS / 4;
    for (;;) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline) throw error;
            await sleep(30);
        }
    }
}

/** Lets the page lay out, and tell its observers. @param {Page} page */
export async function passFrames(page, count = 3) {
    await page.evaluate(async (count) => {
        for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, count);
}

/** @param {JSHandle<Blob>} blob */
export async function bytesOf(blob) {
    return Buffer.from(await blob.evaluate(async (blob) => new Uint8Array(await blob.arrayBuffer())));
}

/** What the view shows once it rests. @param {View} view @returns {Promise<Picture>} */
export async function pictureOf(view) {
    await view.settled();
    return PNG.sync.read(await bytesOf(await view.handle.evaluateHandle((view) => view.snapshot())));
}

/** What the page's reader sees. @param {Page} page @returns {Promise<Picture>} */
export async function screenshot(page) {
    return PNG.sync.read(await page.screenshot());
}

/** @param {Picture} picture @param {number} x @param {number} y */
export function pixel({ width, data }, x, y) {
    const start = 4 * (y * width + x);
    return [...data.subarray(start, start + 4)];
}

/** @param {number[]} actual @param {number[]} expected Only as many are compared. */
export function assertNear(actual, expected, tolerance = 2) {
    const isNear = expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance);
    assert.ok(isNear, `[${actual}] is not within ${tolerance} of [${expected}]`);
}

/** Waits until the screen has a colour at a place. @param {Page} page @param {number[]} color */
export function assertShows(page, color, x = 10, y = 10) {
    return eventually(async () => assertNear(pixel(await screenshot(page), x, y), color));
}

/** Of red, green and blue, in dB. @param {Picture} a @param {Picture} b */
export function psnr(a, b) {
    assert.deepEqual([a.width, a.height], [b.width, b.height]);
    const squares = a.data.reduce((sum, value, i) => sum + (i % 4 < 3 ? (value - b.data[i]) ** 2 : 0), 0);
    return 10 * Math.log10((255 ** 2 * 3 * a.width * a.height) / squares);
}

/**
 * $WICK_PICTURES may name a folder in which to keep both.
 * @param {Picture} a @param {Picture} b @param {string} name
 */
export function assertAlike(a, b, name, decibels = 40) {
    for (const [index, picture] of process.env.WICK_PICTURES ? [a, b].entries() : []) {
        const png = Object.assign(new PNG(picture), { data: picture.data });
        writeFileSync(`${process.env.WICK_PICTURES}/${name}-${index}.png`, PNG.sync.write(png));
    }
    assert.ok(psnr(a, b) >= decibels, `${name}: the pictures agree to only ${psnr(a, b).toFixed(1)} dB`);
}

/** Runs the native command in the site's folder. @param {string[]} args */
export function wick(...args) {
    return execFileSync(WICK, args, { cwd: site, encoding: "utf8", stdio: "pipe" });
}

/** @param {string} input @param {{ width: number, height: number }} size @param {string[]} options */
export function render(input, { width, height }, ...options) {
    wick("render", input, "-o", "native.png", `--size=${width}x${height}`, ...options);
    return PNG.sync.read(readFileSync(join(site, "native.png")));
}

/** Exports a scene file, and gives its pack's URL. @param {string} name @param {object} scene */
export function pack(name, scene) {
    wick("export", put(`${name}.json`, JSON.stringify({ wick: 1, ...scene })), "-o", name);
    return `${name}/scene.wickpack`;
}

/** A shader that gives each pixel the value of an expression. @param {string} color */
export function fill(color, declarations = "") {
    return `${declarations}
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(${color});
}`;
}

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];
export const SHADERS = {
    red: fill("1, 0, 0, 1"),
    green: fill("0, 1, 0, 1"),
    blue: fill("0, 0, 1, 1"),
};
for (const [name, text] of Object.entries(SHADERS)) put(`${name}.wgsl`, text);
