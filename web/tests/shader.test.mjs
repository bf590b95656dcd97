// Users' shaders: uniforms, imports, errors, the clock and input.
import assert from "node:assert/strict";
import {
    assertNear,
    assertShows,
    BLUE,
    createView,
    eventually,
    fill,
    GREEN,
    MODES,
    pack,
    pageTest,
    pictureOf,
    pixel,
    put,
    RED,
    SHADERS,
    visit,
} from "./support.mjs";

/** @import { View } from "./support.mjs" */

const FRAME = "import wick::frame::{frame, is_key_held, is_key_toggled, previous};";
const TINTED = fill("tint * gain, 1", "var<uniform> tint: vec3f = vec3f(1, 0, 0); var<uniform> gain: f32 = 1;");

/** @param {View} view @param {number[]} color */
async function assertColor(view, color) {
    assertNear(pixel(await pictureOf(view), 1, 1), color, 1);
}

for (const { mode, worker } of MODES) {
    pageTest(`uniforms are set all or none, and outlast a new text, ${mode}`, async (page) => {
        await visit(page);
        const view = await createView(page, { worker });
        await view.shader(TINTED);
        await assertColor(view, RED);
        await view.uniforms({ tint: [0, 1, 0], gain: 0.4 });
        await assertColor(view, [0, 102, 0]);
        for (const wrong of [{ nothing: 1 }, { tint: [1, 1] }, { tint: [1, NaN, 1] }, { tint: null }])
            await assert.rejects(view.uniforms(/** @type {any} */ ({ gain: 1, ...wrong })), { code: "invalid" });
        await view.shader(TINTED.replace("tint *", "tint.gbr *"));
        await assertColor(view, [102, 0, 0]);
    });

    pageTest(`a broken shader is told by its line, and the last good one goes on, ${mode}`, async (page) => {
        await visit(page);
        const view = await createView(page, { worker, paused: false });
        const imports = { "lib/paint.wgsl": "fn paint() -> vec3f {\n    return vec3f(0, 1, 0);\n}" };
        const text = fill("paint(), 1", "import package::lib::paint::paint;");
        await view.shader(text, { imports });
        await assertShows(page, GREEN);

        const brokenImports = { "lib/paint.wgsl": imports["lib/paint.wgsl"].replace("vec3f(0, 1, 0)", "true") };
        await assert.rejects(view.shader(text, { imports: brokenImports }), {
            code: "shader",
            message: /paint\.wgsl:2/,
        });
        await assert.rejects(view.shader(text), { code: "shader", message: /shader\.wgsl:1/ });
        await assert.rejects(view.shader(fill("nowhere"), { name: "a.wgsl" }), {
            code: "shader",
            message: /a\.wgsl:3/,
        });
        await assert.rejects(view.shader(""), { code: "shader" });
        const { frames } = await view.stats();
        await eventually(async () => assert.ok((await view.stats()).frames > frames + 2));
        await assertShows(page, GREEN);
        await view.shader(SHADERS.blue);
        await assertShows(page, BLUE);
    });

    pageTest(
        `the pointer and the keys reach a shader, ${mode}`,
        async (page) => {
            await visit(
                page,
                `<canvas style="width: 64px; height: 48px; margin: 10px; padding: 4px; border: 6px solid">`,
            );
            const view = await createView(page, { worker });
            const pointing = fill("frame.pointer / 255, f32(frame.is_held), 1", FRAME);
            await view.shader(pointing);
            await page.mouse.move(30, 30);
            await assertColor(view, [0, 0, 0]);
            await view.set({ controls: true });
            await page.mouse.move(50, 40);
            await assertColor(view, [60, 40, 0]);
            await page.mouse.down();
            await page.mouse.move(120, 30);
            await assertColor(view, [200, 20, 255]);
            await page.mouse.up();
            await assertColor(view, [200, 20, 0]);

            const typing = fill("f32(is_key_held(65)), f32(is_key_toggled(66)), 0, 1", FRAME);
            await view.shader(typing);
            await page.mouse.click(50, 40);
            await page.keyboard.down("a");
            await assertColor(view, RED);
            await view.shader(typing);
            await view.set({ frames: 2 });
            await page.keyboard.press("b");
            await assertColor(view, [255, 255, 0]);
            await page.locator("canvas").blur();
            await assertColor(view, GREEN);
            await page.locator("canvas").press("b");
            await page.keyboard.down("a");
            await view.set({ controls: false });
            await assertColor(view, [0, 0, 0]);
        },
        { deviceScaleFactor: 2 },
    );

    pageTest(`calls keep their order, and bad ones reject with a WickError, ${mode}`, async (page) => {
        await visit(page);
        const view = await createView(page, { worker });
        await view.handle.evaluate((view, text) => {
            const reactive = (/** @type {any} */ object) => new Proxy(object, {});
            return Promise.all([
                view.load("red.wgsl"),
                view.shader(text, reactive({ imports: reactive({}) })),
                view.uniforms(reactive({ tint: reactive([0, 0, 1]) })),
            ]);
        }, TINTED);
        /** @type {any} */
        const loose = view;
        for (const [method, ...args] of [
            ["load", "http://["],
            ["shader"],
            ["shader", "\0"],
            ["uniforms"],
            ["set"],
            ["set", { frames: -1 }],
            ["seek", NaN],
            ["measure", Infinity],
            ["measure", 0],
            ["useDevice", {}],
        ])
            await assert.rejects(loose[String(method)](...args), { code: "invalid" }, `${method}(${args})`);
        await assertColor(view, BLUE);

        const late = await view.handle.evaluate(async (view) => {
            const destruction = view.destroy();
            view.draw({});
            const code = await view.openBoard().catch((error) => error.code);
            await Promise.all([destruction, view.destroy()]);
            return code;
        });
        assert.equal(late, "aborted");
        await assert.rejects(view.stats(), { code: "aborted" });
    });
}

pageTest("a paused clock stands still through redraws, and seek sets it", async (page) => {
    await visit(page);
    const view = await createView(page, { controls: true });
    await view.shader(fill("frame.time / 255, f32(frame.index) / 255, f32(frame.is_pressed), 1", FRAME));
    await view.seek(70);
    await assertColor(view, [70, 0, 0]);
    await page.mouse.move(5, 5);
    await assertColor(view, [70, 0, 0]);
    await page.mouse.down();
    await assertColor(view, [70, 0, 255]);
    await page.mouse.move(9, 9);
    await assertColor(view, [70, 0, 0]);
});

pageTest("what a shader remembers outlasts a new text, but not a seek", async (page) => {
    await visit(page);
    const view = await createView(page, { paused: false });
    const remembering = (/** @type {string} */ color) =>
        fill(`max(textureLoad(previous, vec2u(), 0), vec4f(${color}, 1))`, FRAME);
    await view.shader(remembering("1, 0, 0"));
    await assertShows(page, RED);
    await view.shader(remembering("0, 0, 1"));
    await assertShows(page, [255, 0, 255]);
    await view.seek(0);
    await assertShows(page, BLUE);
    const { gpu, cpu } = await view.measure(3);
    assert.ok(gpu >= 0 && cpu >= 0);
});

pageTest("the page's uniforms take the place of a pack's, until the next load", async (page) => {
    put("tinted.wgsl", TINTED);
    const url = pack("tinted", { size: [8, 8], passes: [{ shader: "tinted.wgsl", uniforms: { tint: [0, 1, 0] } }] });
    await visit(page);
    const view = await createView(page);
    await view.load(url);
    await view.uniforms({ tint: [0, 0, 1] });
    await assertColor(view, BLUE);
    await view.load(url);
    await assertColor(view, GREEN);
});
