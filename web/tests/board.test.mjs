// The drawing board: mouse, pen and fingers, and keeping it in the browser.
import assert from "node:assert/strict";
import {
    assertAlike,
    bytesOf,
    createView,
    drag,
    eventually,
    importWick,
    MODES,
    openBoard,
    pageTest,
    pictureOf,
    pixel,
    psnr,
    put,
    remote,
    render,
    SHADERS,
    stateOf,
    takeErrors,
    visit,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */
/** @import { Board } from "../types/index.js" */
/** @import { Picture, Remote } from "./support.mjs" */

/** @param {Page} page @param {string} [name] */
async function start(page, name, worker = true) {
    await visit(page, `<canvas style="width: 120px; height: 90px"></canvas>`);
    const view = await createView(page, { worker });
    return { view, board: await openBoard(view, name) };
}

/** @param {Remote<Board>} board */
async function fileOf(board) {
    return bytesOf(await board.handle.evaluateHandle((board) => board.file()));
}

/** @param {Remote<Board>} board @param {Partial<Board["state"]>} expected */
function assertState(board, expected) {
    return eventually(async () => assert.partialDeepStrictEqual(await stateOf(board), expected));
}

/** The rows of a column that have dark ink. @param {Picture} picture @param {number} x */
function inkAt(picture, x) {
    return Array.from({ length: picture.height }, (_, y) => y).filter((y) => pixel(picture, x, y)[1] < 128);
}

/** Makes storage fail or work again, wherever the engine runs. @param {Page} page @param {boolean} isFull */
function setFull(page, isFull) {
    return page.workers()[0].evaluate((isFull) => {
        const store = /** @type {any} */ (IDBObjectStore.prototype);
        store.realPut ??= store.put;
        store.put = function (/** @type {unknown[]} */ ...args) {
            if (isFull) throw new DOMException("the disk is full", "QuotaExceededError");
            return this.realPut(...args);
        };
    }, isFull);
}

for (const { mode, worker } of MODES) {
    pageTest(`draw, undo, redo and reload: the drawing is there, ${mode}`, async (page) => {
        let { view, board } = await start(page, "sketch", worker);
        const empty = await pictureOf(view);
        await board.set({ width: 6 });
        await drag(page, 10, 10, 60, 40, 110, 15);
        const first = await pictureOf(view);
        assert.ok(psnr(empty, first) < 25);
        await board.set({ tool: "highlighter", color: "#ff2000" });
        await drag(page, 10, 70, 110, 50);
        const both = await pictureOf(view);
        assert.ok(psnr(first, both) < 35);
        await board.do("undo");
        assertAlike(await pictureOf(view), first, "undone");
        await board.do("redo");
        await drag(page, 30, 5, 30, 85);
        await board.do("undo");
        await assertState(board, { strokes: 2, canRedo: true, isSaved: true });

        ({ view, board } = await start(page, "sketch", worker));
        await assertState(board, { strokes: 2, canUndo: true, canRedo: true });
        assertAlike(await pictureOf(view), both, "reloaded");
        await view.clear();
        board = await openBoard(view, "sketch");
        const file = await fileOf(board);
        await assertState(board, { isSaved: true });
        ({ view, board } = await start(page, "sketch", worker));
        assert.deepEqual(await fileOf(board), file);

        const native = render(put("sketch.wickboard", file), both);
        await view.load("sketch.wickboard");
        await assert.rejects(board.do("undo"), { code: "invalid", message: /no longer/ });
        assert.ok(psnr(native, empty) < 25);
        await view.set({ controls: true });
        await drag(page, 10, 80, 10, 80);
        assertAlike(await pictureOf(view), both, "downloaded");
    });
}

pageTest("a pen's pressure sets the width, and its far end erases", async (page) => {
    const { view, board } = await start(page);
    await board.set({ width: 12 });
    const session = await page.context().newCDPSession(page);
    for (const [y, force] of [
        [20, 0.1],
        [60, 1],
    ]) {
        /** @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type @param {number} x */
        const send = (type, x) =>
            session.send("Input.dispatchMouseEvent", {
                type,
                x,
                y,
                force,
                pointerType: "pen",
                button: "left",
                buttons: +(type !== "mouseReleased"),
            });
        await send("mousePressed", 10);
        for (let x = 20; x <= 110; x += 10) await send("mouseMoved", x);
        await send("mouseReleased", 110);
    }
    const rows = inkAt(await pictureOf(view), 60);
    const [light, heavy] = [rows.filter((y) => y < 40).length, rows.filter((y) => y >= 40).length];
    assert.ok(light > 0 && heavy > 1.5 * light, `${light} and ${heavy} pixels wide`);

    // DevTools has no eraser.
    await page.locator("canvas").evaluate((canvas) => {
        const pen = { pointerType: "pen", clientX: 60, clientY: 60, pressure: 1 };
        canvas.dispatchEvent(new PointerEvent("pointerdown", { ...pen, buttons: 32 }));
        canvas.dispatchEvent(new PointerEvent("pointerup", pen));
    });
    await assertState(board, { strokes: 1 });
});

pageTest("moves that the browser coalesces all reach the board", async (page) => {
    const { view, board } = await start(page);
    await board.set({ width: 8 });
    const session = await page.context().newCDPSession(page);
    const counts = await page.evaluateHandle(() => {
        /** @type {number[]} */
        const counts = [];
        addEventListener("pointermove", (event) => {
            if (event.buttons) counts.push(event.getCoalescedEvents().length);
            // The moves that come meanwhile have to queue up.
            for (const end = performance.now() + 300; performance.now() < end;);
        });
        return counts;
    });
    await page.mouse.move(10, 80);
    await page.mouse.down();
    // Only the middle of the path leaves the bottom of the canvas.
    const path = Array.from({ length: 21 }, (_, i) => ({ x: 10 + 5 * i, y: Math.min(80, 20 + 10 * Math.abs(i - 10)) }));
    const began = Date.now() / 1000;
    await Promise.all(
        path.map((place, i) =>
            session.send("Input.dispatchMouseEvent", {
                type: "mouseMoved",
                ...place,
                button: "left",
                buttons: 1,
                timestamp: began + i / 60,
            }),
        ),
    );
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", x: 110, y: 80, button: "left" });
    assert.ok(Math.max(...(await counts.jsonValue())) > 3, "the browser coalesced too little");
    const picture = await pictureOf(view);
    assert.ok(inkAt(picture, 60)[0] < 35, "the peak is missing");
    assert.ok(inkAt(picture, 20)[0] > 65 && inkAt(picture, 100)[0] > 65, "a corner was cut");
});

pageTest(
    "one finger draws, two pan and pinch, and the wheel zooms",
    async (page) => {
        const { view, board } = await start(page);
        await board.set({ tool: "wall", color: "#000000", width: 8 });
        const session = await page.context().newCDPSession(page);
        /** @param {number[][][]} steps The fingers' places, at each step. */
        async function touch(...steps) {
            for (const [index, fingers] of steps.entries()) {
                const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
                await session.send("Input.dispatchTouchEvent", {
                    type: index ? "touchMove" : "touchStart",
                    touchPoints,
                });
            }
            await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        }
        /** @param {number} top @param {number} width */
        const assertLine = (top, width) =>
            eventually(async () => {
                const rows = inkAt(await pictureOf(view), 60);
                assert.deepEqual([rows[0], rows.length], [top, width]);
            });
        await touch([[20, 30]], [[60, 30]], [[100, 30]]);
        await assertLine(26, 8);
        await touch(
            [
                [40, 20],
                [80, 20],
            ],
            [
                [40, 30],
                [80, 30],
            ],
            [
                [40, 40],
                [80, 40],
            ],
        );
        await assertLine(46, 8);
        await touch(
            [
                [40, 50],
                [80, 50],
            ],
            [
                [30, 50],
                [90, 50],
            ],
            [
                [20, 50],
                [100, 50],
            ],
        );
        await assertLine(42, 16);
        await page.mouse.move(60, 50);
        await page.mouse.wheel(0, 400);
        await assertLine(46, 8);
        await assertState(board, { strokes: 1 });
    },
    { hasTouch: true },
);

pageTest("a bad choice of tool changes nothing", async (page) => {
    const { board } = await start(page);
    const before = await stateOf(board);
    for (const choice of [
        { tool: "brush" },
        { tool: "wall", color: "red" },
        { tool: "wall", color: "#123456", width: -1 },
    ])
        await assert.rejects(board.set(/** @type {any} */ (choice)), { code: "invalid" });
    assert.deepEqual(await stateOf(board), before);
});

pageTest("a board is open in one tab at a time, and is never replaced by a file", async (page) => {
    const { view, board } = await start(page, "shared");
    await drag(page, 10, 10, 60, 40);
    await assertState(await openBoard(view, "shared"), { strokes: 1, isSaved: true });
    const file = await board.handle.evaluateHandle((board) => board.file());

    const tab = await page.context().newPage();
    const other = await start(tab, "other");
    const wick = remote(await importWick(tab));
    await assert.rejects(other.view.openBoard({ name: "shared" }), { code: "busy", message: /another tab/ });
    await assert.rejects(wick.deleteBoard("shared"), { code: "busy" });
    await other.board.do("undo");

    await view.handle.evaluate((view, file) => view.openBoard({ name: "copy", file }), file);
    const refusal = view.handle.evaluate((view, file) => view.openBoard({ name: "shared", file }), file);
    await assert.rejects(refusal, /called "shared" already/);
    const damaged = view.handle.evaluate((view) =>
        view.openBoard({ name: "junk", file: new Blob(["not a board at all"]) }),
    );
    await assert.rejects(damaged, /board/);
    await view.destroy();
    await assertState(await openBoard(other.view, "copy"), { strokes: 1 });
    await assertState(await openBoard(other.view, "shared"), { strokes: 1 });
    await wick.deleteBoard("other");
    assert.deepEqual(await wick.listBoards(), ["copy", "shared"]);
});

pageTest("storage that fails is told each time, loses nothing, and recovers", async (page) => {
    const { view, board } = await start(page, "precious");
    await assertState(board, { isSaved: true });
    for (const strokes of [1, 2]) {
        await setFull(page, true);
        await drag(page, 10, 20 * strokes, 60, 40);
        await assert.rejects(view.shader(SHADERS.red), { code: "storage" });
        await assertState(board, { strokes, isSaved: false });
        assert.deepEqual(await takeErrors(page), [
            "storage: The browser's storage for boards failed: the disk is full",
        ]);
        await setFull(page, false);
        await assertState(board, { isSaved: true });
    }

    // Opening a board rewrites it, and must not get as far as emptying it.
    await view.clear();
    await setFull(page, true);
    await assertState(await openBoard(view, "precious"), { strokes: 2, isSaved: false });
    await assert.rejects(view.destroy(), { code: "storage" });
    await takeErrors(page);
    await assertState((await start(page, "precious")).board, { strokes: 2 });
});

pageTest("an open board is stored again after the site's data is cleared", async (page) => {
    const { view, board } = await start(page, "cleared");
    await drag(page, 10, 10, 60, 40);
    await assertState(board, { strokes: 1, isSaved: true });
    await page.evaluate(
        () => new Promise((done) => (indexedDB.deleteDatabase("wick-boards").onsuccess = () => done(0))),
    );
    await drag(page, 10, 50, 60, 80);
    await view.destroy();
    await assertState((await start(page, "cleared")).board, { strokes: 2 });
});
