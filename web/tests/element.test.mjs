// <wick-view> in plain HTML, and in the page that `wick export` writes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
    assertShows,
    BLUE,
    elementsView,
    eventually,
    GREEN,
    importWick,
    openBoard,
    origin,
    PACKAGE,
    pageTest,
    put,
    RED,
    SHADERS,
    stateOf,
    visit,
    WHITE,
    wick,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */
/** @import { WickView } from "../types/element.js" */

/** @param {Page} page @param {string} attributes */
async function place(page, attributes) {
    await visit(page, `<wick-view style="width: 64px" ${attributes}></wick-view><div></div>`);
    return page.evaluateHandle(() => /** @type {WickView} */ (document.querySelector("wick-view")));
}

pageTest("properties that were set before the element was defined take effect", async (page) => {
    const element = await place(page, `src="red.wgsl" controls="false"`);
    await element.evaluate((element) => Object.assign(element, { src: "green.wgsl", paused: true }));
    await importWick(page);
    await assertShows(page, GREEN);
    await (await elementsView(page)).settled();
    assert.deepEqual(
        await element.evaluate((e) => [
            e.getAttribute("src"),
            e.hasAttribute("paused"),
            e.controls,
            e.quality,
            e.clientHeight,
        ]),
        ["green.wgsl", true, false, "default", 36],
    );
});

pageTest("an element keeps its view when moved, frees it when removed, and starts again", async (page) => {
    const element = await place(page, `src="red.wgsl" paused`);
    await importWick(page);
    await assertShows(page, RED);
    const first = await elementsView(page);
    await element.evaluate((element) => document.querySelector("div")?.append(element));
    await first.shader(SHADERS.blue);
    await assertShows(page, BLUE);

    await element.evaluate((element) => element.remove());
    await eventually(() => assert.equal(page.workers().length, 0));
    await assert.rejects(first.stats(), { code: "aborted" });
    await element.evaluate((element) => document.body.prepend(element));
    await assertShows(page, RED);
    assert.equal(page.workers().length, 1);
});

pageTest("an element keeps its shape in another document", async (page) => {
    const element = await place(page, `src="red.wgsl" paused`);
    await importWick(page);
    await assertShows(page, RED);
    const sizes = await element.evaluate((element) => {
        const frame = document.body.appendChild(document.createElement("iframe"));
        return [frame.contentDocument?.body, document.body].map((parent) => {
            parent?.prepend(element);
            const canvas = element.shadowRoot?.querySelector("canvas");
            return [element.clientHeight, canvas?.clientWidth, canvas?.clientHeight].join();
        });
    });
    assert.deepEqual(sizes, ["36,64,36", "36,64,36"]);
    await assertShows(page, RED, 60, 30);
});

pageTest("a stroke ends with its button, though the element was moved in the middle of it", async (page) => {
    const element = await place(page, "");
    await importWick(page);
    const board = await openBoard(await elementsView(page), "moved");
    await page.mouse.move(10, 10);
    await page.mouse.down();
    await page.mouse.move(50, 30, { steps: 3 });
    await element.evaluate((element) => document.querySelector("div")?.append(element));
    await page.mouse.move(180, 120);
    await page.mouse.up();
    await eventually(async () => assert.partialDeepStrictEqual(await stateOf(board), { strokes: 1, isSaved: true }));
});

pageTest("of sources that change quickly, only the last is shown and told", async (page) => {
    const element = await place(page, "paused");
    await importWick(page);
    await elementsView(page);
    const asked = Promise.withResolvers();
    await page.context().route("**/stalled.wgsl", asked.resolve);
    const events = await element.evaluateHandle((element) => {
        /** @type {string[]} */
        const events = [];
        for (const type of ["load", "error"])
            element.addEventListener(type, () => events.push(`${type} ${element.src}`));
        element.src = "stalled.wgsl";
        return events;
    });
    await asked.promise;
    await element.evaluate(async (element) => {
        for (const src of ["red.wgsl", "", "green.wgsl", "blue.wgsl"]) {
            element.src = src;
            await element.view;
        }
    });
    await assertShows(page, BLUE);
    assert.deepEqual(await events.jsonValue(), ["load blue.wgsl"]);
    await element.evaluate((element) => element.removeAttribute("src"));
    await assertShows(page, WHITE);
});

pageTest("a bad attribute is said until it is mended, whatever loads", async (page) => {
    const element = await place(page, `src="red.wgsl" quality="best"`);
    await element.evaluate((element, url) => {
        import(url);
        return new Promise((done) => element.addEventListener("load", () => done(0)));
    }, `${origin}wick/element.js`);
    assert.match(await page.getByRole("alert").innerText(), /quality is "best"/);
    await element.evaluate((element) => (element.quality = "low"));
    await page.getByRole("alert").waitFor({ state: "hidden" });
});

pageTest("an exported page keeps a hostile name as text, and asks no other host", async (page) => {
    const name = `"'><img src=x onerror=alert(1)><script>alert(2)<\\script>&amp; é.wgsl`;
    wick("export", put(name, SHADERS.green), "-o", "exported");
    await page.goto(`${origin}exported/`);
    await assertShows(page, GREEN, 199, 149);
    assert.equal(await page.title(), name);
    assert.equal(await page.locator("wick-view").getAttribute("aria-label"), name);
    assert.deepEqual([await page.locator("img").count(), await page.locator("script").count()], [0, 1]);
});

pageTest("an error that quotes a file keeps it as text", async (page) => {
    put("<img src=x>.wgsl", "<img src=x>");
    await place(page, `src="${encodeURIComponent("<img src=x>.wgsl")}"`);
    await importWick(page);
    assert.match(await page.getByRole("alert").innerText(), /^<img src=x>\.wgsl:1/);
    assert.equal(await page.locator("img").count(), 0);
});

pageTest("a long name keeps its extension", async (page) => {
    const name = `${"光".repeat(40)}.wgsl`;
    put(name, SHADERS.green);
    const element = await place(page, `src="${encodeURIComponent(name)}" paused`);
    await importWick(page);
    await (await elementsView(page)).settled();
    assert.equal(await element.evaluate((element) => element.shadowRoot?.textContent), "");
    await assertShows(page, GREEN);
});

test("a server can import the package", async () => {
    const { WickView, createView } = await import(pathToFileURL(join(PACKAGE, "dist/element.js")).href);
    assert.deepEqual([typeof WickView, typeof createView], ["function", "function"]);
});

pageTest("a load shows a bar until it ends", async (page) => {
    const { promise: mayAnswer, resolve: answer } = Promise.withResolvers();
    await page.context().route("**/slow.wgsl", (route) => mayAnswer.then(() => route.fulfill({ body: SHADERS.red })));
    await place(page, `src="slow.wgsl"`);
    await importWick(page);
    await page.getByRole("progressbar", { name: "Loading" }).waitFor();
    answer(undefined);
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    await assertShows(page, RED);
});
