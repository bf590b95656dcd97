/** The package's entry: a view, as the page sees it. types/index.d.ts documents it. */
import { checkWebGpu } from "./device.js";
import { asWickError, WickError } from "./error.js";
import { encodeFrame } from "./frame.js";
import { forwardKeys, forwardPointers, forwardWheel } from "./input.js";
import { linkOnThread, linkToWorker } from "./link.js";
import { Placement } from "./placement.js";
import { checkSettings } from "./settings.js";
/** @import * as api from "../types/index.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Link } from "./link.js" */

export { deleteBoard, listBoards } from "./store.js";
export { WickError };

/** @type {WeakSet<HTMLCanvasElement>} Two views would unconfigure each other's context. */
const takenCanvases = new WeakSet();

/** @type {typeof api.createView} */
export function createView(canvas, options = {}) {
    return View.create(canvas, options);
}

/** @implements {api.View} */
class View extends EventTarget {
    #canvas;
    #isInWorker;
    /** @type {Link} */
    #link = /** @type {any} */ (undefined);
    #placement;
    /** @type {api.ViewSettings} */
    #settings = {};
    /** @type {{ board?: boolean, camera?: boolean, keys?: boolean }} What is shown has a use for. */
    #uses = {};
    #living = new AbortController();
    #listening = new AbortController();
    /** What `#listening` listens for. */
    #listened = "";
    /** @type {{ id: number, state: api.BoardState } | undefined} */
    #board;
    /** @type {Promise<void> | undefined} */
    #destruction;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {api.ViewOptions} options
     */
    static async create(canvas, { device, worker = !device, ...settings }) {
        if (!(canvas instanceof HTMLCanvasElement) || (worker && device)) {
            throw new WickError("invalid", "createView takes a <canvas>, and a device only with no Worker");
        }
        if (takenCanvases.has(canvas)) {
            throw new WickError("busy", "the canvas has a view already; destroy that first, or make a new canvas");
        }
        checkSettings(settings);
        checkWebGpu();
        const view = new View(canvas, worker);
        try {
            const emit = view.#hear.bind(view);
            view.#link = await (worker ? linkToWorker(canvas, emit) : linkOnThread(canvas, emit, device));
            await view.set(settings);
        } catch (cause) {
            await view.destroy();
            throw asWickError(cause);
        }
        return view;
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {boolean} isInWorker
     */
    constructor(canvas, isInWorker) {
        super();
        this.#isInWorker = isInWorker;
        this.#canvas = canvas;
        takenCanvases.add(canvas);
        this.#placement = new Placement(canvas, () => this.#place(), this.#living.signal);
    }

    /** @type {api.View["load"]} */
    load(source) {
        return this.#ask("load", () => [source instanceof Blob ? source : new URL(source, document.baseURI).href]);
    }

    /** @type {api.View["shader"]} */
    shader(wgsl, options) {
        // Copies shed a framework's proxies, which cannot be sent.
        return this.#ask("shader", () => [wgsl, { name: options?.name, imports: { ...options?.imports } }]);
    }

    /** @type {api.View["uniforms"]} */
    uniforms(values) {
        return this.#ask("uniforms", () => [
            Object.entries(values).map(([name, value]) => [name, typeof value === "object" ? [...value] : [value]]),
        ]);
    }

    /** @type {api.View["draw"]} */
    draw(frame) {
        const sketch = encodeFrame(frame);
        this.#link.tell("draw", [sketch], [sketch.numbers.buffer]);
    }

    /** @type {api.View["toWorld"]} */
    toWorld(pointer) {
        return this.#ask("toWorld", () => this.#placement.sharesAt(pointer.clientX, pointer.clientY));
    }

    /** @type {api.View["image"]} */
    async image(source, { smooth = false } = {}) {
        const bitmap = await createImageBitmap(source).catch((cause) => {
            throw asWickError(cause, "bad-file", "the image could not be decoded: ");
        });
        const image = await this.#link.ask("addImage", [bitmap, smooth], [bitmap]);
        return { ...image, destroy: () => this.#link.ask("destroyImage", [image.id]) };
    }

    /** @type {api.View["openBoard"]} */
    async openBoard({ name, file } = {}) {
        const id = await this.#ask("openBoard", () => [{ name, file }]);
        const latest = /** @type {{ state: api.BoardState }} */ (this.#board);
        return {
            get state() {
                return latest.state;
            },
            set: (choice) => this.#ask("setTool", () => [id, { ...choice }]),
            do: (edit) => this.#ask("edit", () => [id, edit]),
            file: () => this.#link.ask("boardFile", [id]),
        };
    }

    clear() {
        return this.#link.ask("clear", []);
    }

    /** @type {api.View["set"]} */
    set(changes) {
        return this.#ask("configure", () => {
            checkSettings(changes);
            this.#settings = { ...this.#settings, ...changes };
            this.#listen();
            this.#place();
            return [this.#settings];
        });
    }

    /** @type {api.View["seek"]} */
    seek(time) {
        return this.#ask("seek", () => [time]);
    }

    settled() {
        return this.#link.ask("settled", []);
    }

    snapshot() {
        return this.#link.ask("snapshot", []);
    }

    stats() {
        return this.#link.ask("stats", []);
    }

    measure(frames = 30) {
        return this.#ask("measure", () => [frames]);
    }

    /** @type {api.View["useDevice"]} */
    useDevice(device) {
        return this.#ask("useDevice", () => {
            if (this.#isInWorker || !(device instanceof GPUDevice)) {
                throw new WickError("invalid", "useDevice takes a GPUDevice, in a view that is not in a Worker");
            }
            return [device];
        });
    }

    destroy() {
        this.#destruction ??= Promise.resolve(this.#link?.ask("destroy", [])).finally(() => {
            this.#link?.close();
            this.#living.abort();
            takenCanvases.delete(this.#canvas);
        });
        this.#listen();
        return this.#destruction;
    }

    /**
     * Asks with what a caller gave, so that whatever is wrong with it rejects as a WickError.
     * @template {keyof Engine} M
     * @param {M} method
     * @param {() => Parameters<Engine[M]>} prepare
     * @returns {Promise<Awaited<ReturnType<Engine[M]>>>}
     */
    async #ask(method, prepare) {
        try {
            return await this.#link.ask(method, prepare());
        } catch (cause) {
            throw asWickError(cause, "invalid", `${method}: `);
        }
    }

    /**
     * @param {string} type
     * @param {any} detail
     */
    #hear(type, detail) {
        if (type === "uses") {
            this.#uses = detail;
            this.#listen();
            return;
        }
        if (type === "board") {
            this.#board = this.#board?.id === detail.id ? Object.assign(this.#board ?? {}, detail) : detail;
            detail = detail.state;
        } else if (type === "error") {
            detail = new WickError(detail.code, detail.message);
        }
        this.dispatchEvent(new CustomEvent(type, { detail }));
    }

    #place() {
        const { content, isVisible } = this.#placement;
        const ratio = Math.min(devicePixelRatio, this.#settings.maxPixelRatio ?? Infinity);
        this.#link?.tell("place", [{ width: content.width, height: content.height, ratio }, isVisible]);
    }

    #listen() {
        const isWanted = !this.#destruction && (this.#settings.controls || this.#uses.board);
        const wanted = isWanted ? JSON.stringify(this.#uses) : "";
        // Starting again would take the focus away, and let go of the keys.
        if (wanted === this.#listened) {
            return;
        }
        this.#listened = wanted;
        this.#listening.abort();
        const { signal } = (this.#listening = new AbortController());
        if (!isWanted) {
            return;
        }
        const content = () => this.#placement.content;
        forwardPointers(this.#canvas, content, this.#link, signal);
        if (this.#uses.board || this.#uses.camera) {
            forwardWheel(this.#canvas, content, this.#link, signal);
        }
        if (this.#uses.keys) {
            forwardKeys(this.#canvas, this.#link, signal);
        }
    }
}
