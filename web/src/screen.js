/** The canvas and its device: when to draw a frame, and getting it on the screen. */
import { sleep } from "./core.js";
import { asWickError, WickError } from "./error.js";
/** @import { Core } from "./core.js" */

/** More would only add to the delay between a pointer and its picture. */
const MOST_FRAMES_IN_FLIGHT = 2;
/** In seconds. After a stall, the clock does not leap. */
const LONGEST_STEP = 0.25;
const UNTIMED = 0;
const TIMED = 1;

/** @typedef {{ width: number, height: number, ratio: number }} Size In CSS pixels. */

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

export class Screen {
    frames = 0;
    /** @type {GPUDevice | undefined} */
    device;
    #core;
    #context;
    #report;
    #format = navigator.gpu.getPreferredCanvasFormat();
    /** @type {Size | undefined} */
    #size;
    #isResized = false;
    #isVisible = false;
    #isHeld = false;
    #request = 0;
    #inFlight = 0;
    /** @type {number | undefined} */
    #lastTick;
    /** @type {(() => void)[]} */
    #awaitingRest = [];

    /**
     * @param {Core} core
     * @param {HTMLCanvasElement | OffscreenCanvas} canvas
     * @param {(error: WickError) => void} report
     */
    constructor(core, canvas, report) {
        const context = /** @type {GPUCanvasContext | null} */ (canvas.getContext("webgpu"));
        if (!context) {
            throw new WickError("invalid", "the canvas has another kind of context already");
        }
        this.#core = core;
        this.#context = context;
        this.#report = report;
        this.canvas = canvas;
    }

    /** @param {GPUDevice} device */
    attach(device) {
        const { c } = this.#core;
        this.device = device;
        this.#context.configure({ device, format: this.#format, alphaMode: "premultiplied" });
        const queueId = c.WebGPU.mgrQueue.create(device.queue);
        const handle = c.WebGPU.mgrDevice.create(device, { queueId });
        const status = c._web_attach(handle);
        c.WebGPU.mgrDevice.release(handle);
        this.#core.check(status);
        this.refit();
    }

    detach() {
        this.device = undefined;
        this.#core.c._web_detach();
        this.#context.unconfigure();
        this.#rest();
    }

    /**
     * @param {Size} size
     * @param {boolean} isVisible
     */
    place(size, isVisible) {
        const hasArea = size.width > 0 && size.height > 0;
        this.#isVisible = isVisible && hasArea;
        if (hasArea && JSON.stringify(size) !== JSON.stringify(this.#size)) {
            this.#size = size;
            this.refit();
        }
        this.wake();
    }

    /** Tells the size again, to a new device or a new board. */
    refit() {
        if (!this.#size) {
            return;
        }
        const { c } = this.#core;
        const { width, height } = this.#size;
        const ratio = Math.min(this.#size.ratio, c._web_largest_side() / Math.max(width, height));
        this.pixels = [width, height].map((side) => Math.max(1, Math.round(side * ratio)));
        this.#core.check(c._web_resize(this.pixels[0], this.pixels[1], ratio));
        this.#isResized = true;
        this.wake();
    }

    /** Call it after anything that may have changed the picture. */
    wake() {
        if (!this.device || !this.#isVisible) {
            this.#rest();
        } else if (!this.#isHeld) {
            this.#request ||= requestAnimationFrame((now) => this.#tick(now));
        }
    }

    /** @returns {Promise<void>} */
    settled() {
        return new Promise((resolve) => {
            this.#awaitingRest.push(resolve);
            this.wake();
        });
    }

    /**
     * Draws no frames of its own while `work` runs, so that any refusal is that work's.
     * @template T
     * @param {() => Promise<T>} work
     */
    async hold(work) {
        this.#isHeld = true;
        try {
            await this.#core.verdict().catch(this.#report);
            return await work();
        } finally {
            this.#isHeld = false;
            this.wake();
        }
    }

    /** Has the shaders of something new compiled in the background, and draws it after that. */
    compile() {
        return this.hold(async () => {
            if (this.device && this.#size) {
                this.#core.c._web_compile();
                // Told after the load has ended, or the page would take it for a fault of what was shown before.
                await this.#core.verdict().catch((error) => setTimeout(this.#report, 0, error));
            }
        });
    }

    snapshot() {
        this.needDevice();
        if (this.#core.c._web_is_stale()) {
            this.#core.c._web_advance(0);
            this.#draw(UNTIMED);
        }
        this.#present();
        const copy = new OffscreenCanvas(this.canvas.width, this.canvas.height);
        copy.getContext("2d")?.drawImage(this.canvas, 0, 0);
        return copy.convertToBlob();
    }

    /** @param {number} frames */
    async measure(frames) {
        const core = this.#core;
        const device = this.needDevice();
        if (!Number.isInteger(frames) || frames < 1) {
            throw new WickError("invalid", `measure takes a number of frames, not ${frames}`);
        }
        /** @type {number[][]} */
        const [gpu, light, cpu] = [[], [], []];
        for (let frame = 0; frame < frames; frame++) {
            core.c._web_advance(1 / 60);
            const start = performance.now();
            this.#draw(TIMED);
            cpu.push(performance.now() - start);
            if (device.features.has("timestamp-query")) {
                await core.until(() => core.c._web_poll_timings(core.out));
                gpu.push(core.results[0]);
                light.push(core.results[1]);
            } else {
                await device.queue.onSubmittedWorkDone();
            }
        }
        this.#present();
        await sleep();
        return { gpu: median(gpu) ?? NaN, light: median(light) ?? NaN, cpu: median(cpu) };
    }

    needDevice() {
        if (!this.device) {
            throw new WickError("device-lost", "the GPU device was lost");
        }
        return this.device;
    }

    #rest() {
        cancelAnimationFrame(this.#request);
        this.#request = 0;
        this.#lastTick = undefined;
        for (const resolve of this.#awaitingRest.splice(0)) {
            resolve();
        }
    }

    /** @param {number} now */
    #tick(now) {
        const { c } = this.#core;
        const device = this.device;
        this.#request = 0;
        if (!device || this.#isHeld || this.#inFlight >= MOST_FRAMES_IN_FLIGHT) {
            return;
        }
        c._web_advance(Math.min((now - (this.#lastTick ?? now - 1000 / 60)) / 1000, LONGEST_STEP));
        this.#lastTick = now;
        if (c._web_wants_frame()) {
            this.#show(device);
        }
        if (c._web_wants_frame() || c._web_is_playing()) {
            this.wake();
        } else if (this.#inFlight === 0) {
            this.#rest();
        }
    }

    /** @param {GPUDevice} device */
    async #show(device) {
        this.#inFlight++;
        // A frame with a bad shape still has the others. Only its first failure is told.
        const isDrawn = this.#attempt(() => this.#draw(UNTIMED));
        this.#attempt(() => this.#present(), isDrawn);
        await device.queue.onSubmittedWorkDone().catch(() => undefined);
        this.#inFlight--;
        if (!this.#isHeld) {
            this.#attempt(() => this.#core.check(this.#core.c._web_poll_error()));
        }
        this.wake();
    }

    /** @param {() => void} step */
    #attempt(step, mayReport = true) {
        try {
            step();
            return true;
        } catch (cause) {
            if (mayReport) {
                this.#report(asWickError(cause, "gpu"));
            }
            return false;
        }
    }

    /** @param {number} timing */
    #draw(timing) {
        const today = new Date();
        const seconds = (today.getHours() * 60 + today.getMinutes()) * 60 + (today.getTime() % 60000) / 1000;
        this.#core.c._web_set_date(today.getFullYear(), today.getMonth(), today.getDate(), seconds);
        this.frames++;
        this.#core.check(this.#core.c._web_draw(timing));
    }

    #present() {
        const { c } = this.#core;
        if (this.#isResized && this.pixels) {
            [this.canvas.width, this.canvas.height] = this.pixels;
            this.#isResized = false;
        }
        const texture = this.#context.getCurrentTexture();
        if (c._web_is_empty()) {
            return;
        }
        const target = c.WebGPU.mgrTextureView.create(texture.createView());
        const status = c._web_present(target, c.WebGPU.Int_PreferredFormat[this.#format]);
        c.WebGPU.mgrTextureView.release(target);
        this.#core.check(status);
    }
}
