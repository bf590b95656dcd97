// Each page of the gallery, against the native command's picture of the same input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { before } from "node:test";
import { PAGES } from "../gallery/pages.mjs";
import {
    assertAlike,
    drag,
    elementsView,
    eventually,
    origin,
    PACKAGE,
    pageTest,
    passFrames,
    pictureOf,
    psnr,
    render,
    site,
    WICK,
    wick,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */

const PHONE = { viewport: { width: 390, height: 844 } };
const SIZE = { width: 128, height: 80 };
/** Drivers round edges differently, which a few frames of anti-aliasing even out. */
const FRAMES = 12;
const gallery = join(site, "gallery");

before(() => execFileSync(process.execPath, [join(PACKAGE, "gallery/build.mjs"), WICK, gallery]));

/** @param {Page} page */
async function assertFits(page) {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}

/**
 * Opens a page as a phone does. Its view is out of sight, so that it draws only what a test asks for.
 * @param {Page} page @param {string} name
 */
async function open(page, name) {
    await page.addInitScript(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        const loaded = new Promise((done) =>
            document.addEventListener(
                "load",
                ({ target }) => /** @type {Element} */ (target).localName === "wick-view" && done(0),
                true,
            ),
        );
        Reflect.set(globalThis, "loaded", loaded);
    });
    await page.goto(`${origin}gallery/${name}.html`);
    const view = await elementsView(page);
    if (await page.locator("wick-view[src]").count()) await page.evaluate(() => Reflect.get(globalThis, "loaded"));
    return view;
}

/** @param {Page} page */
async function shrink(page) {
    await assertFits(page);
    await page.locator("wick-view").evaluate((element, { width, height }) => {
        element.style.cssText = `position: fixed; inset: 0; min-height: 0; width: ${width}px; height: ${height}px`;
    }, SIZE);
    await passFrames(page);
}

/** @param {Page} page */
function reveal(page) {
    return page.evaluate(() => {
        Reflect.deleteProperty(document, "hidden");
        document.dispatchEvent(new Event("visibilitychange"));
    });
}

pageTest(
    "the gallery's index fits a phone, and leads to every page",
    async (page) => {
        await page.goto(`${origin}gallery/`);
        await assertFits(page);
        for (const { name } of PAGES) assert.equal(await page.locator(`a[href="${name}.html"]`).count(), 1, name);
    },
    PHONE,
);

for (const { name, input, pack, isAnimated } of PAGES) {
    if (!input) continue;
    pageTest(
        `the gallery's ${name} fits a phone, and matches the native picture`,
        async (page) => {
            const view = await open(page, name);
            if (name === "editor") await page.getByText("No errors.").waitFor();
            await shrink(page);
            const time = isAnimated ? 1.5 : 0;
            // A scene refines one moment, but each frame of a shader is a 60th of a second later.
            await view.set({ paused: pack !== undefined, frames: FRAMES, transparent: false });
            await view.seek(time);
            if (pack) {
                await reveal(page);
            } else {
                await view.measure(FRAMES);
            }
            const native = render(join(gallery, input), SIZE, `--time=${time}`, `--frames=${FRAMES}`);
            assertAlike(await pictureOf(view), native, name);
        },
        PHONE,
    );
}

pageTest(
    "the gallery's board fits a phone, and the native command draws its download alike",
    async (page) => {
        const view = await open(page, "board");
        await page.getByText("Saved", { exact: true }).waitFor({ state: "attached" });
        await shrink(page);
        await reveal(page);
        const empty = await pictureOf(view);
        await drag(page, 10, 10, 60, 70, 120, 20);
        await eventually(async () => assert.ok(psnr(await pictureOf(view), empty) < 30));
        const downloading = page.waitForEvent("download");
        await page.getByLabel("Download this board").dispatchEvent("click");
        const file = join(site, (await downloading).suggestedFilename());
        await (await downloading).saveAs(file);
        // The command frames the ink in its own way, and so does its export.
        wick("export", file, "-o", "drawing", `--size=${SIZE.width}x${SIZE.height}`);
        await view.load(`${origin}drawing/scene.wickpack`);
        const native = render(file, SIZE);
        assert.ok(psnr(native, empty) < 30);
        assertAlike(await pictureOf(view), native, "board");
    },
    PHONE,
);

pageTest(
    "with reduced motion, the cube stops once its faces show a cube",
    async (page) => {
        const view = await open(page, "cube");
        await shrink(page);
        assert.ok(await page.locator("#pause").isChecked());
        await reveal(page);
        await page.locator("wick-view[paused]").waitFor();
        assert.ok((await view.stats()).frames > 2);
    },
    { ...PHONE, reducedMotion: "reduce" },
);
