// What a view in a Worker costs the page's own thread, by Chromium's count of that thread's time.
/** @import { Browser } from "playwright-core" */

const WARMING_MS = 1000;
const TIMED_MS = 4000;
const VIEWPORT = { width: 64, height: 48 };
const IDLE = "a shader, and an idle page";
/** In all but one, the page asks for animation frames. The first is what that alone costs. */
const TASKS = ["no view", IDLE, "a shader", "a pen", "100 shapes", "1000 shapes", "10000 shapes"];

/**
 * Runs in the page, and leaves there what it does in each animation frame.
 * @param {string} task
 */
async function prepare(task) {
    /** @type {typeof import("../types/index.js")} */
    const { createView } = await import(`${location.origin}/wick/index.js`);
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = "width: 64px; height: 48px";
    if (task === "no view") {
        return;
    }
    const view = await createView(canvas);
    /** @type {(frame: number) => void} */
    let step = () => undefined;
    const count = parseInt(task);
    if (task.startsWith("a shader")) {
        await view.shader("import wick::frame::frame; @fragment fn f() -> @location(0) vec4f { return vec4f(fract(frame.time)); }");
    } else if (task === "a pen") {
        await view.openBoard({ name: "bench" });
        const pen = { pointerType: "pen", buttons: 1, pressure: 0.5 };
        const at = (/** @type {number} */ turn) => ({ ...pen, clientX: 32 + 20 * Math.sin(turn), clientY: 24 + 20 * Math.cos(turn) });
        canvas.dispatchEvent(new PointerEvent("pointerdown", at(0)));
        step = (frame) => {
            const coalescedEvents = [0, 1, 2, 3].map((i) => new PointerEvent("pointermove", at(frame / 10 + i / 40)));
            canvas.dispatchEvent(new PointerEvent("pointermove", { ...at(frame / 10), coalescedEvents }));
        };
    } else if (count > 0) {
        /** @type {import("../types/index.js").Shape[]} */
        const shapes = Array.from({ length: count }, (_, i) => ({
            type: "circle",
            center: [i % 64, i % 48],
            radius: 1,
            emission: [1, 1, 1],
            layer: "overlay",
        }));
        step = (frame) => view.draw({ shapes, exposure: frame % 2 });
    }
    Object.assign(globalThis, { step, view });
}

/**
 * Runs in the page, and returns how many animation frames there were.
 * @param {number} milliseconds
 */
async function play(milliseconds) {
    const end = performance.now() + milliseconds;
    let frames = 0;
    while ((await new Promise(requestAnimationFrame)) < end || frames === 0) {
        Reflect.get(globalThis, "step")?.(frames);
        frames++;
    }
    return frames;
}

/**
 * Runs in the page, which asks for no frames. It returns how many the Worker drew.
 * @param {number} milliseconds
 */
async function idle(milliseconds) {
    /** @type {import("../types/index.js").View} */
    const view = Reflect.get(globalThis, "view");
    const before = await view.stats();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return (await view.stats()).frames - before.frames;
}

/**
 * @param {Browser} browser
 * @param {string} url Of an empty page, beside the package.
 */
export async function timePageThread(browser, url) {
    /** @type {Record<string, Record<string, number>>} */
    const rows = {};
    for (const task of TASKS) {
        const page = await browser.newPage({ viewport: VIEWPORT });
        await page.goto(url);
        const session = await page.context().newCDPSession(page);
        await session.send("Performance.enable", { timeDomain: "threadTicks" });
        const busySeconds = async () =>
            (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
        await page.evaluate(prepare, task);
        await page.evaluate(play, WARMING_MS);
        const before = await busySeconds();
        const frames = await page.evaluate(task === IDLE ? idle : play, TIMED_MS);
        rows[task] = { ms: (1000 * ((await busySeconds()) - before)) / frames, frames };
        await page.close();
    }
    return rows;
}
