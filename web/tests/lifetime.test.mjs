// What a view holds, and that it gives all of it back.
import assert from "node:assert/strict";
import {
    assertShows,
    createView,
    drag,
    eventually,
    GREEN,
    importWick,
    openBoard,
    pack,
    pageTest,
    pictureOf,
    RED,
    SHADERS,
    takeErrors,
    visit,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */

const ROUNDS = 50;

/** Runs in the page. Notes each GPU object and observer from when it is made until it is ended. */
function keepLedger() {
    /** @type {Map<object, string>} */
    const live = new Map();
    /** @type {Set<string>} */
    const seen = new Set();
    /** @param {any} type @param {string} method @param {(target: any, result: any) => void} note */
    function watch(type, method, note) {
        const real = type.prototype[method];
        type.prototype[method] = function (/** @type {unknown[]} */ ...args) {
            const result = real.apply(this, args);
            note(this, result);
            return result;
        };
    }
    const add = (/** @type {object} */ object) => {
        live.set(object, object.constructor.name);
        seen.add(object.constructor.name);
    };
    for (const maker of ["createBuffer", "createTexture", "createQuerySet"])
        watch(GPUDevice, maker, (_, made) => add(made));
    watch(GPUAdapter, "requestDevice", (_, device) => device.then(add));
    for (const type of [GPUBuffer, GPUTexture, GPUQuerySet, GPUDevice])
        watch(type, "destroy", (each) => live.delete(each));
    for (const type of [ResizeObserver, IntersectionObserver]) {
        watch(type, "observe", add);
        watch(type, "disconnect", (each) => live.delete(each));
    }
    return { live, seen };
}

/** A device with default limits, whose uncaptured errors fail the test. @param {Page} page */
function openDevice(page) {
    return page.evaluateHandle(async () => {
        const adapter = /** @type {GPUAdapter} */ (await navigator.gpu.requestAdapter());
        const device = await adapter.requestDevice({ requiredFeatures: ["timestamp-query"] });
        device.onuncapturederror = ({ error }) => console.error(`uncaptured: ${error.message}`);
        return device;
    });
}

/** What the browser holds for the page after collecting its garbage. @param {Page} page */
async function countHeld(page) {
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
    const { result } = await session.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
    const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: String(result.objectId) });
    const memories = objects.description;
    await session.detach();
    return { listeners: jsEventListeners, nodes, memories, workers: page.workers().length };
}

pageTest("a page's device is left whole and quiet, with nothing of Wick's on it", async (page) => {
    const url = pack("lamp", { size: [16, 16], lights: [{ center: [8, 8], intensity: 4 }] });
    await visit(page, `<canvas style="width: 32px; height: 32px"></canvas>`);
    const device = await openDevice(page);
    const ledger = await page.evaluateHandle(keepLedger);
    const view = await createView(page, { device, frames: 1 });
    assert.equal(page.workers().length, 0);
    await view.load(url);
    await view.handle.evaluate((view) => view.image(new ImageData(4, 4)).then(() => undefined));
    await view.measure(1);
    await openBoard(view);
    await drag(page, 5, 5, 25, 25);
    await pictureOf(view);
    await view.shader(SHADERS.red);
    await assert.rejects(view.shader(SHADERS.red.replace("1, 0, 0, 1", "1, 0")), { code: "shader" });
    await assertShows(page, RED);
    await view.handle.evaluate((view) => Promise.all([view.measure(2), view.destroy()]));

    assert.partialDeepStrictEqual(
        await ledger.evaluate(({ seen }) => [...seen].filter((name) => /^GPU/.test(name)).sort()),
        ["GPUBuffer", "GPUQuerySet", "GPUTexture"],
    );
    assert.deepEqual(await ledger.evaluate(({ live }) => [...live.values()]), []);
    const after = await device.evaluate(async (device) => {
        const scope = await device.popErrorScope().then(
            () => "left open",
            () => "none",
        );
        await device.createBuffer({ size: 4, usage: GPUBufferUsage.MAP_READ }).mapAsync(GPUMapMode.READ);
        return {
            scope,
            isLost: await Promise.race([
                device.lost.then(() => true),
                device.queue.onSubmittedWorkDone().then(() => false),
            ]),
        };
    });
    assert.deepEqual(after, { scope: "none", isLost: false });
});

for (const way of ["load", "draw"]) {
    pageTest(`light compiles in the background before the first frame of ${way}`, async (page) => {
        const lights = [{ center: [8, 8], intensity: 4 }];
        await visit(page, `<canvas style="width: 32px; height: 32px"></canvas>`);
        const device = await openDevice(page);
        const counts = await device.evaluateHandle((device) => {
            const counts = { createComputePipeline: 0, createComputePipelineAsync: 0 };
            for (const name of Object.keys(counts)) {
                const create = device[name].bind(device);
                device[name] = (descriptor) => (counts[name]++, create(descriptor));
            }
            return counts;
        });
        const view = await createView(page, { device, frames: 1 });
        await view.settled();
        await counts.evaluate((counts) => (counts.createComputePipeline = 0));
        await (way === "load" ? view.load(pack("lamp", { size: [16, 16], lights })) : view.draw({ lights }));
        await view.settled();
        const { createComputePipeline, createComputePipelineAsync } = await counts.jsonValue();
        assert.equal(createComputePipeline, 0);
        assert.ok(createComputePipelineAsync > 2);
    });
}

pageTest("after the page's device is lost, useDevice brings back what was shown", async (page) => {
    await visit(page);
    const device = await openDevice(page);
    const view = await createView(page, { device });
    await view.shader(SHADERS.green);
    await device.evaluate((device) => device.destroy());
    await eventually(async () =>
        assert.deepEqual(await takeErrors(page), ["device-lost: The graphics device was lost."]),
    );
    for (const call of [() => view.shader(SHADERS.red), () => view.uniforms({ a: 1 }), () => view.snapshot()])
        await assert.rejects(call, { code: "device-lost" });
    await view.handle.evaluate(
        (view, device) =>
            Promise.all([
                new Promise((done) => view.addEventListener("restored", () => done(0))),
                view.useDevice(device),
            ]),
        await openDevice(page),
    );
    await assertShows(page, GREEN);
});

for (const kind of ["a Worker", "the page's thread", "the page's device", "<wick-view>"]) {
    pageTest(`${ROUNDS} rounds of create and destroy leak nothing, with ${kind}`, async (page) => {
        await visit(page, "<p></p>");
        const wick = await importWick(page);
        const device = kind === "the page's device" ? await openDevice(page) : undefined;
        const ledger = await page.evaluateHandle(keepLedger);
        /** Some rounds end before their first frame, or before there is a view. @param {number} rounds */
        const run = (rounds) =>
            wick.evaluate(
                async ({ createView }, { kind, device, rounds }) => {
                    for (let round = 0; round < rounds; round++) {
                        const isElement = kind === "<wick-view>";
                        const node = document.body.appendChild(
                            document.createElement(isElement ? "wick-view" : "canvas"),
                        );
                        node.style.cssText = "width: 16px; height: 16px";
                        const starting =
                            node instanceof HTMLCanvasElement
                                ? createView(node, { device, worker: kind === "a Worker" })
                                : node.view;
                        if (isElement && round % 5 === 1) {
                            node.remove();
                            await starting;
                            continue;
                        }
                        const view = await starting;
                        await view.openBoard({ name: "each round" });
                        if (round % 10 === 0) await view.settled();
                        if (!isElement) await view.destroy();
                        node.remove();
                    }
                },
                { kind, device, rounds },
            );
        const assertFreed = () =>
            eventually(async () => {
                assert.deepEqual(await ledger.evaluate(({ live }) => [...live.values()]), []);
                assert.equal(page.workers().length, 0);
            });
        await run(1);
        await assertFreed();
        const before = await countHeld(page);
        assert.equal(before.memories, "Array(0)");
        await run(ROUNDS);
        await assertFreed();
        await eventually(async () => assert.deepEqual(await countHeld(page), before));
    });
}
