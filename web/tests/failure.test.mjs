// Whatever goes wrong is said in words on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import {
    assertAlike,
    assertNear,
    assertShows,
    BLUE,
    createView,
    drag,
    elementsView,
    eventually,
    fill,
    GREEN,
    MODES,
    openBoard,
    pack,
    pageTest,
    pictureOf,
    pixel,
    put,
    RED,
    remote,
    SHADERS,
    site,
    stateOf,
    takeErrors,
    visit,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */

const ELEMENT = `<script type="module" src="wick/element.js"></script>
<wick-view src="red.wgsl" paused style="width: 120px; height: 90px"></wick-view>`;

/** @param {Page} page @param {RegExp} words */
function assertSays(page, words) {
    return page.getByRole("alert").filter({ hasText: words }).waitFor();
}

/** @param {Page} page */
function assertSilent(page) {
    return page.getByRole("alert").waitFor({ state: "hidden" });
}

/** Notes the device of each frame from now on, and gives a way to destroy the latest. @param {Page} page */
async function catchDevice(page) {
    const caught = await (page.workers()[0] ?? page).evaluateHandle(() => {
        /** @type {{ device?: GPUDevice }} */
        const caught = {};
        const { createCommandEncoder } = GPUDevice.prototype;
        GPUDevice.prototype.createCommandEncoder = function (descriptor) {
            caught.device = this;
            return createCommandEncoder.call(this, descriptor);
        };
        return caught;
    });
    return () =>
        eventually(() =>
            caught.evaluate(async (caught) => {
                const { device } = caught;
                if (!device) throw new Error("no frame was drawn");
                caught.device = undefined;
                device.destroy();
                await device.lost;
            }),
        );
}

/**
 * Holds up an asynchronous method in the Worker, until the gate is opened.
 * @param {Page} page @param {string} type @param {string} method
 */
async function stall(page, type, method) {
    const gate = await page.workers()[0].evaluateHandle(
        ([type, method]) => {
            const [reached, opened] = [Promise.withResolvers(), Promise.withResolvers()];
            const { prototype } = Reflect.get(globalThis, type);
            const real = prototype[method];
            prototype[method] = async function (/** @type {unknown[]} */ ...args) {
                reached.resolve(undefined);
                await opened.promise;
                return real.apply(this, args);
            };
            return { reached: () => reached.promise, open: () => opened.resolve(undefined) };
        },
        [type, method],
    );
    return remote(gate);
}

/** Has the Worker run something before its own code. @param {Page} page @param {string} code */
function prefaceWorker(page, code) {
    const body = code + readFileSync(join(site, "wick/worker.js"), "utf8");
    return page.context().route("**/worker.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
}

pageTest("no WebGPU, on the page or only in its Worker", async (page) => {
    await prefaceWorker(page, "delete WorkerNavigator.prototype.gpu;");
    for (const preface of ["<script>delete Navigator.prototype.gpu</script>", ""]) {
        await visit(page, preface + ELEMENT);
        await assertSays(page, /has no WebGPU/);
        await eventually(() => assert.equal(page.workers().length, 0));
    }
});

pageTest("no adapter", async (page) => {
    await prefaceWorker(page, "navigator.gpu.requestAdapter = async () => null;");
    await visit(page, ELEMENT);
    await assertSays(page, /no graphics adapter/);
    await eventually(() => assert.equal(page.workers().length, 0));
});

pageTest(
    "Wick's own files are missing",
    async (page) => {
        for (const name of ["wasm.wasm", "worker.js"]) {
            await page.context().route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
            await visit(page, ELEMENT);
            await assertSays(page, /did not load/);
        }
    },
    { expected: /404|wasm streaming|ArrayBuffer instantiation|asynchronously prepare wasm|Aborted\(/ },
);

pageTest(
    "a pack is damaged, cut, missing or newer, and what was shown stays",
    async (page) => {
        const url = pack("good", { size: [8, 8], passes: [{ shader: "green.wgsl" }] });
        const whole = readFileSync(join(site, url));
        /** @param {number} place */
        function changed(place) {
            const bytes = gunzipSync(whole);
            bytes[place < 0 ? bytes.length + place : place] += 2;
            return gzipSync(bytes);
        }
        await visit(page, ELEMENT);
        await assertShows(page, RED, 2, 2);
        const setSource = (/** @type {string} */ src) =>
            page.locator("wick-view").evaluate((element, src) => element.setAttribute("src", src), src);
        const VERSION_PLACE = 8;
        for (const [name, bytes, words] of /** @type {const} */ ([
            ["damaged", changed(-20), "checksum"],
            ["cut", whole.subarray(0, whole.length >> 1), "damaged"],
            ["short", gzipSync(gunzipSync(whole).subarray(0, -9)), "cut short"],
            ["newer", changed(VERSION_PLACE), "newer Wick"],
            ["empty", "", "not a pack"],
            ["page", "<!doctype html>", "not a pack"],
            ["missing", undefined, "404"],
        ])) {
            if (bytes !== undefined) put(`${name}.wickpack`, bytes);
            await setSource(`${name}.wickpack`);
            await assertSays(page, new RegExp(`^${name}\\.wickpack: .*${words}`));
        }
        assert.deepEqual([...(await pictureOf(await elementsView(page))).data.subarray(0, 3)], RED);
        await setSource(url);
        await assertShows(page, GREEN, 60, 80);
        await assertSilent(page);
    },
    { expected: /404/ },
);

pageTest("a fault that shows only as a pack compiles is still said once it has loaded", async (page) => {
    put("unset.wgsl", fill("gain, 0, 0, 1", "override gain: f32;"));
    const lights = [{ center: [4, 4], intensity: 4 }];
    const url = pack("unset", { size: [8, 8], lights, passes: [{ shader: "unset.wgsl" }] });
    await visit(page, ELEMENT.replace("red.wgsl", url).replace("120px; height: 90px", "16px; height: 16px"));
    const view = await elementsView(page);
    await view.set({ frames: 1 });
    await view.settled();
    await eventually(async () => assert.match(await page.locator("wick-view p").innerText(), /unset\.wgsl:2/));
});

for (const { mode, worker } of MODES) {
    pageTest(`a lost device is replaced, with the drawing intact, ${mode}`, async (page) => {
        await visit(page);
        const view = await createView(page, { worker });
        const lose = await catchDevice(page);
        const board = await openBoard(view, "kept");
        await drag(page, 5, 5, 30, 40, 60, 10);
        const before = await pictureOf(view);
        await lose();
        assertAlike(await pictureOf(view), before, "restored");
        assert.deepEqual(await takeErrors(page), ["device-lost: The graphics device was lost. Starting it again..."]);
        await drag(page, 5, 40, 60, 40);
        await eventually(async () =>
            assert.partialDeepStrictEqual(await stateOf(board), { strokes: 2, isSaved: true }),
        );

        await view.shader(fill("tint, 1", "var<uniform> tint: vec3f;"));
        await view.uniforms({ tint: [0, 0, 1] });
        await view.settled();
        await lose();
        await view.settled();
        await assertShows(page, BLUE);
        assert.equal((await takeErrors(page)).length, 1);
    });
}

pageTest("images outlast a lost device, and one that was destroyed is refused", async (page) => {
    await visit(page);
    const view = await createView(page, { frames: 1 });
    const lose = await catchDevice(page);
    const image = await view.handle.evaluateHandle(async (view) => {
        const image = await view.image(new ImageData(Uint8ClampedArray.of(0, 255, 0, 255), 1));
        view.draw({ shapes: [{ type: "sprite", image, center: [10, 10], size: [8, 8], layer: "overlay" }] });
        return image;
    });
    await lose();
    await eventually(async () => assertNear(pixel(await pictureOf(view), 10, 10), GREEN));
    assert.equal((await takeErrors(page)).length, 1);
    await image.evaluate((image) => image.destroy());
    await view.seek(0);
    await view.settled();
    assert.match(String(await takeErrors(page)), /^invalid: .*image/);
    await assert.rejects(view.image(/** @type {any} */ ("a.png")), { code: "bad-file" });
});

pageTest("a device that is lost during a download does not fail the load", async (page) => {
    await visit(page);
    const view = await createView(page);
    const lose = await catchDevice(page);
    await view.shader(SHADERS.red);
    await view.settled();
    await page.context().route("**/green.wgsl", (route) => lose().then(() => route.continue()));
    await view.load("green.wgsl");
    await assertShows(page, GREEN);
    assert.equal((await takeErrors(page)).length, 1);
});

pageTest("a device that is lost as a file is read does not fail the load", async (page) => {
    await visit(page);
    const view = await createView(page);
    const lose = await catchDevice(page);
    await view.shader(SHADERS.red);
    await view.settled();
    const gate = await stall(page, "Blob", "text");
    const loading = view.load("green.wgsl");
    await gate.reached();
    await lose();
    await gate.open();
    await loading;
    await assertShows(page, GREEN);
    assert.equal((await takeErrors(page)).length, 1);
});

pageTest("a resize, a lost device and another source, all while light compiles", async (page) => {
    const url = pack("lamp", { size: [16, 16], lights: [{ center: [8, 8], intensity: 4 }] });
    await visit(page);
    const view = await createView(page, { frames: 1 });
    const lose = await catchDevice(page);
    await view.shader(SHADERS.red);
    await view.settled();
    const gate = await stall(page, "GPUDevice", "createComputePipelineAsync");
    const loading = view.load(url);
    await gate.reached();
    await page.locator("canvas").evaluate((canvas) => (canvas.style.width = "100px"));
    const next = view.shader(SHADERS.green);
    await lose();
    await gate.open();
    await Promise.all([loading, next]);
    await assertShows(page, GREEN, 90, 10);
    assert.equal((await view.stats()).width, 100);
    assert.equal((await takeErrors(page)).length, 1);
});

pageTest("the page tells of a lost device until it is back, and gives up on one that is always lost", async (page) => {
    await visit(page, ELEMENT);
    const view = await elementsView(page);
    const lose = await catchDevice(page);
    await view.seek(0);
    const gate = await page.workers()[0].evaluateHandle(() => {
        const gate = Promise.withResolvers();
        const request = navigator.gpu.requestAdapter.bind(navigator.gpu);
        navigator.gpu.requestAdapter = (options) => gate.promise.then(() => request(options));
        return gate;
    });
    await lose();
    await assertSays(page, /device was lost/);
    await gate.evaluate((gate) => gate.resolve(undefined));
    await assertSilent(page);
    await assertShows(page, RED);
    for (let loss = 0; loss < 3; loss++) await lose();
    await assertSays(page, /again and again/);
});
