// A view and its canvas: size, pixel ratio, alpha, and when it draws.
import assert from "node:assert/strict";
import {
    assertNear,
    assertShows,
    createView,
    eventually,
    fill,
    importWick,
    MODES,
    openBoard,
    pageTest,
    passFrames,
    pictureOf,
    pixel,
    RED,
    SHADERS,
    visit,
    WHITE,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */
/** @import { View } from "./support.mjs" */

/** @param {Page} page @param {string} style It is added to what the canvas has. */
async function restyle(page, style) {
    await page.locator("canvas").evaluate((canvas, style) => (canvas.style.cssText += style), style);
    await passFrames(page);
}

/** @param {Page} page */
function layoutOf(page) {
    return page.locator("canvas").evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight]);
}

/** @param {View} view @param {number[]} size */
function assertPixels(view, ...size) {
    return eventually(async () => {
        const { width, height } = await pictureOf(view);
        assert.deepEqual([width, height], size);
    });
}

/** @param {Page} page @param {View} view */
async function assertRests(page, view) {
    await view.settled();
    const before = await view.stats();
    await passFrames(page, 12);
    assert.deepEqual(await view.stats(), before);
}

/** @param {View} view */
async function assertPlays(view) {
    const before = await view.stats();
    await eventually(async () => {
        const { frames, time } = await view.stats();
        assert.ok(frames > before.frames + 3 && time > before.time);
    });
}

for (const { mode, worker } of MODES) {
    pageTest(`pixels follow the CSS size and the pixel ratio, ${mode}`, async (page) => {
        await visit(page, `<canvas style="width: 64px; height: 48px; padding: 5px; border: 3px solid"></canvas>`);
        const view = await createView(page, { worker });
        assert.equal(page.workers().length, Number(worker));
        await view.shader(SHADERS.red);
        await assertPixels(view, 64, 48);
        await assertShows(page, RED);
        await restyle(page, "width: 30px");
        await assertPixels(view, 30, 48);

        const session = await page.context().newCDPSession(page);
        for (const deviceScaleFactor of [2, 1.5, 3]) {
            // An emulated ratio reaches media queries only with a new viewport.
            const metrics = { width: 200 * deviceScaleFactor, height: 150, mobile: false, deviceScaleFactor };
            await session.send("Emulation.setDeviceMetricsOverride", metrics);
            await assertPixels(view, 30 * deviceScaleFactor, 48 * deviceScaleFactor);
        }
        await view.set({ maxPixelRatio: 0.5 });
        await assertPixels(view, 15, 24);
    });

    pageTest(
        `a canvas that CSS does not size never grows, ${mode}`,
        async (page) => {
            for (const [style, ...size] of /** @type {const} */ ([
                ["", 40, 20],
                ["width: 60px", 60, 30],
                ["height: 10px", 20, 10],
                ["max-width: 10%", 20, 10],
            ])) {
                await visit(page, `<canvas width="40" height="20" style="${style}"></canvas>`);
                const view = await createView(page, { worker });
                await view.shader(SHADERS.red);
                await assertPixels(view, 2 * size[0], 2 * size[1]);
                await passFrames(page, 6);
                assert.deepEqual(await layoutOf(page), size, style);
                await view.destroy();
                await passFrames(page);
                assert.deepEqual(await layoutOf(page), size, `${style}, once destroyed`);
            }
        },
        { deviceScaleFactor: 2 },
    );

    pageTest(`a canvas may have no area, or be huge, ${mode}`, async (page) => {
        await visit(page, `<canvas style="width: 0; height: 20px"></canvas>`);
        const view = await createView(page, { worker });
        await view.shader(SHADERS.red);
        await view.settled();
        assert.equal((await view.stats()).frames, 0);
        await restyle(page, "width: 20px");
        await assertShows(page, RED);
        await restyle(page, "width: 200000px; height: 100px");
        await assertPixels(view, 8000, 4);
        await assertShows(page, RED);
        await openBoard(view);
        await assertPixels(view, 8000, 4);
    });

    pageTest(`a shader's alpha is blended over the page only if asked, ${mode}`, async (page) => {
        await visit(page, `<body style="background: #00f"><canvas style="width: 64px; height: 48px"></canvas>`);
        const view = await createView(page, { worker, transparent: true });
        await view.shader(fill("1, 0.5, 0, floor(uv.x * 3) / 2"));
        await assertShows(page, [128, 64, 127], 32, 10);
        await assertShows(page, [0, 0, 255], 5, 10);
        await assertShows(page, [255, 128, 0], 60, 10);
        assertNear(pixel(await pictureOf(view), 32, 10), [255, 128, 0, 128]);
        await view.set({ transparent: false });
        await assertShows(page, [255, 128, 0], 5, 10);
        await view.clear();
        await assertShows(page, [0, 0, 255], 5, 10);
    });

    pageTest(`a view rests while it is paused, out of sight or hidden, ${mode}`, async (page) => {
        await visit(page, `<canvas style="width: 16px; height: 16px"></canvas><div style="height: 2000px"></div>`);
        const view = await createView(page, { worker });
        await view.shader(SHADERS.red);
        await assertRests(page, view);
        await view.set({ paused: false });
        await assertPlays(view);

        // Headless Chromium's pages are never hidden, so this says what a browser would.
        const hide = (/** @type {boolean} */ value) =>
            page.evaluate((value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }, value);
        for (const setAway of [
            hide,
            (/** @type {boolean} */ isAway) => page.evaluate((y) => scrollTo(0, y), isAway ? 1000 : 0),
            (/** @type {boolean} */ isAway) => restyle(page, `display: ${isAway ? "none" : "block"}`),
        ]) {
            await setAway(true);
            await assertRests(page, view);
            await setAway(false);
            await assertPlays(view);
        }
    });
}

pageTest("a view that was never in sight still gives a snapshot", async (page) => {
    await visit(page, `<canvas style="width: 24px; height: 16px; margin-top: 1000px"></canvas>`);
    const view = await createView(page);
    await view.shader(SHADERS.red);
    const picture = await pictureOf(view);
    assert.deepEqual([picture.width, picture.height, ...pixel(picture, 3, 3)], [24, 16, ...RED, 255]);
});

pageTest("a Worker keeps drawing while the page's thread is blocked", async (page) => {
    await visit(page, `<canvas style="width: 16px; height: 16px"></canvas>`);
    const view = await createView(page, { paused: false });
    await view.shader(SHADERS.red);
    await assertPlays(view);
    // Both questions leave within one task. A busy machine may need several tries.
    await eventually(async () => {
        const drawn = await view.handle.evaluate(async (view) => {
            const before = view.stats();
            for (const end = performance.now() + 1000; performance.now() < end;);
            const after = view.stats();
            return (await after).frames - (await before).frames;
        });
        assert.ok(drawn >= 10, `${drawn} frames`);
    });
});

pageTest("a canvas that cannot have a view is refused, and a refusal does not spoil one", async (page) => {
    await visit(page);
    const wick = await importWick(page);
    const outcomes = await wick.evaluate(async ({ createView }) => {
        /** @param {any} canvas @param {any} [options] */
        const attempt = (canvas, options) =>
            createView(canvas, options).then(
                (view) => view.destroy().then(() => "made"),
                (error) => error.code,
            );
        const [fresh, painted, shared] = [1, 2, 3].map(() => document.createElement("canvas"));
        painted.getContext("2d");
        const onThread = { worker: false };
        return {
            noCanvas: await attempt(document.body),
            badSettings: [await attempt(fresh, { quality: "best" }), await attempt(fresh, { colour: 1 })],
            twiceInWorker: [await attempt(fresh), await attempt(fresh)],
            painted: [await attempt(painted), await attempt(painted, onThread)],
            atOnce: await Promise.all([attempt(shared, onThread), attempt(shared, onThread)]),
            inTurn: await attempt(shared, onThread),
        };
    });
    assert.deepEqual(outcomes, {
        noCanvas: "invalid",
        badSettings: ["invalid", "invalid"],
        twiceInWorker: ["made", "invalid"],
        painted: ["invalid", "invalid"],
        atOnce: ["made", "busy"],
        inTurn: "made",
    });
    await assertShows(page, WHITE);
});
