/** Everything behind a view that does not touch the page. It runs in a Worker, or beside the page. */
import { Core, sleep } from "./core.js";
import { Desk } from "./desk.js";
import { requestDevice } from "./device.js";
import { asWickError, gone, WickError } from "./error.js";
import { Keeper } from "./keeper.js";
import { Screen } from "./screen.js";
import { QUALITIES } from "./settings.js";
import { download, nameOf, pixelsOf, unpack } from "./source.js";
import { claimBoard, readBoard } from "./store.js";
/** @import { Board, BoardOptions, BoardState, Edit, ShaderOptions, Vec2, ViewSettings } from "../types/index.js" */

/** @typedef {(type: string, detail: unknown) => void} Emit */

export class Engine {
    #core;
    #screen;
    #emit;
    #keeper;
    #isDestroyed = false;
    /** @type {WickError | undefined} */
    #lastFailure;
    /** @type {Promise<unknown>} */
    #queue = Promise.resolve();
    #downloading = new AbortController();
    /** @type {Desk | undefined} */
    #desk;
    /** Counts what has been shown, to tell boards apart. */
    #showing = 0;

    /**
     * @param {HTMLCanvasElement | OffscreenCanvas} canvas
     * @param {Emit} emit
     * @param {GPUDevice} [pagesDevice]
     */
    static async create(canvas, emit, pagesDevice) {
        const starting = Core.create();
        const [device] = await Promise.all([pagesDevice ?? requestDevice(), starting.catch(() => undefined)]);
        try {
            const engine = new Engine(await starting, canvas, emit);
            engine.#keeper.attach(device, !pagesDevice);
            return engine;
        } catch (cause) {
            if (!pagesDevice) {
                device.destroy();
            }
            throw asWickError(cause, "bad-file", "Wick's code did not load: ");
        }
    }

    /**
     * @param {Core} core
     * @param {HTMLCanvasElement | OffscreenCanvas} canvas
     * @param {Emit} emit
     */
    constructor(core, canvas, emit) {
        this.#core = core;
        this.#emit = emit;
        this.#screen = new Screen(core, canvas, (error) => error.code !== "device-lost" && this.#report(error));
        this.#keeper = new Keeper(this.#screen, {
            report: (error) => this.#report(error),
            // Each turn starts with any recovery that is due.
            onLost: () => this.#inTurn(() => undefined).catch(() => undefined),
            onRestored: () => this.#tellRestored(),
        });
    }

    /** @param {string | Blob} source */
    load(source) {
        const name = nameOf(source);
        const { signal } = this.#abortDownload();
        return this.#inTurn(async () => {
            const file = await download(source, signal);
            if (/\.wgsl$/i.test(name)) {
                await this.#showShader(await file.text(), { name }, true);
            } else if (/\.wickboard$/i.test(name)) {
                await this.#showBoard({ file });
                this.#desk?.set({ tool: "hand" });
                this.#emit("uses", { camera: true });
            } else {
                const pack = await unpack(file);
                await this.#show(() => this.#core.c._web_propose_pack(this.#core.copyIn(pack), pack.length));
                await this.#screen.compile();
            }
        }).catch((/** @type {WickError} */ error) => {
            throw error.message.startsWith(name) ? error : new WickError(error.code, `${name}: ${error.message}`);
        });
    }

    /**
     * @param {string} wgsl
     * @param {ShaderOptions} options
     */
    shader(wgsl, options) {
        return this.#inTurn(() => this.#showShader(wgsl, options, false));
    }

    /** @param {BoardOptions} options */
    openBoard(options) {
        return this.#inTurn(async () => {
            const claim = this.#desk?.claim;
            if (!claim || claim.name !== options.name || options.file) {
                await this.#showBoard(options);
            }
            return this.#showing;
        });
    }

    clear() {
        this.#abortDownload();
        return this.#inTurn(() => this.#show(() => 0));
    }

    /** @param {import("./frame.js").Sketch} sketch */
    draw({ numbers, shapeCount, lightCount }) {
        const core = this.#core;
        this.#inTurn(async () => {
            const uses = core.c._web_input_uses();
            const isFirst = core.c._web_is_empty();
            core.check(core.c._web_set_sketch(core.copyIn(numbers), shapeCount, lightCount));
            if (uses !== core.c._web_input_uses()) {
                this.#tellUses();
            }
            if (isFirst) {
                await this.#screen.compile();
            }
        }).catch((error) => this.#report(error));
    }

    /**
     * @param {number} x In shares of the canvas.
     * @param {number} y
     * @returns {Promise<Vec2>}
     */
    toWorld(x, y) {
        const core = this.#core;
        return this.#inTurn(() => {
            core.check(core.c._web_to_world(x, y, core.out));
            return [core.results[0], core.results[1]];
        });
    }

    /** @param {[name: string, list: number[]][]} values */
    uniforms(values) {
        const core = this.#core;
        return this.#inTurn(() => {
            this.#screen.needDevice();
            const uniforms = values.map(([name, list]) => ({ name, numbers: Float64Array.from(list) }));
            for (const { name, numbers } of uniforms) {
                const text = core.copyTexts(name);
                const fits = core.c._web_has_uniform(text, numbers.length) && numbers.every(Number.isFinite);
                core.c._free(text);
                if (!fits) {
                    throw new WickError("invalid", `no shader here has a uniform "${name}" that takes [${numbers}]`);
                }
            }
            for (const { name, numbers } of uniforms) {
                core.check(core.c._web_set_uniform(core.copyTexts(name), core.copyIn(numbers), numbers.length));
            }
        });
    }

    /**
     * @param {ImageBitmap} bitmap
     * @param {boolean} isSmooth
     */
    addImage(bitmap, isSmooth) {
        const core = this.#core;
        return this.#inTurn(() => {
            this.#screen.needDevice();
            const { data, width, height } = pixelsOf(bitmap);
            core.check(core.c._web_add_image(core.copyIn(data), width, height, Number(isSmooth)));
            return { id: core.c._web_last_image(), width, height };
        });
    }

    /** @param {number} id */
    destroyImage(id) {
        return this.#inTurn(() => this.#core.c._web_destroy_image(id));
    }

    /**
     * @param {number} id
     * @param {Parameters<Board["set"]>[0]} choice
     */
    setTool(id, choice) {
        return this.#inTurn(() => this.#deskOf(id).set(choice));
    }

    /**
     * @param {number} id
     * @param {Edit} edit
     */
    edit(id, edit) {
        return this.#inTurn(() => this.#deskOf(id).do(edit));
    }

    /** @param {number} id */
    boardFile(id) {
        return this.#inTurn(() => {
            this.#deskOf(id).do("finish");
            return new Blob([this.#deskOf(id).bytes()], { type: "application/octet-stream" });
        });
    }

    /** @param {ViewSettings} settings All of them. */
    configure({ quality = "default", paused = false, transparent = false, frames = 0 }) {
        const { c } = this.#core;
        return this.#inTurn(() => c._web_configure(QUALITIES.indexOf(quality), !!paused, !!transparent, frames));
    }

    /** @param {number} time */
    seek(time) {
        return this.#inTurn(() => {
            if (!Number.isFinite(time)) {
                throw new WickError("invalid", `the time is ${time}`);
            }
            this.#core.c._web_seek(time);
        });
    }

    async settled() {
        await this.#inTurn(() => undefined);
        await this.#screen.settled();
    }

    snapshot() {
        return this.#inTurn(() => this.#screen.snapshot());
    }

    /** @param {number} frames */
    measure(frames) {
        return this.#inTurn(() => this.#screen.hold(() => this.#screen.measure(frames)));
    }

    stats() {
        const { device, frames, pixels = [0, 0] } = this.#screen;
        const { vendor, architecture, description } = device?.adapterInfo ?? {};
        return {
            adapter: description || [vendor, architecture].join(" ").trim(),
            width: pixels[0],
            height: pixels[1],
            frames,
            time: this.#core.c._web_time(),
            gpuBytes: this.#core.c._web_gpu_bytes(),
        };
    }

    /** @param {Parameters<Screen["place"]>} place */
    place(...place) {
        this.#atOnce(() => this.#screen.place(...place));
    }

    /** @param {import("./input.js").PointerRecord[]} pointers */
    point(pointers) {
        this.#atOnce(() => pointers.forEach((pointer) => this.#core.check(this.#core.c._web_point(...pointer))));
    }

    /** @param {Parameters<Core["c"]["_web_wheel"]>} turn */
    wheel(...turn) {
        this.#atOnce(() => this.#core.check(this.#core.c._web_wheel(...turn)));
    }

    /**
     * @param {number} code
     * @param {boolean} isHeld
     */
    key(code, isHeld) {
        this.#atOnce(() => this.#core.c._web_key(code, isHeld));
    }

    /** @param {GPUDevice} device */
    useDevice(device) {
        return this.#inTurn(() => {
            this.#keeper.detach();
            this.#keeper.attach(device, false);
            this.#tellRestored();
        });
    }

    destroy() {
        this.#abortDownload();
        const done = this.#inTurn(async () => {
            try {
                await this.#desk?.finish();
            } finally {
                this.#closeDesk();
                this.#keeper.detach();
                // The library hands its GPU memory back in tasks of their own.
                await sleep();
            }
        });
        this.#isDestroyed = true;
        this.#keeper.giveUp();
        return done;
    }

    /**
     * Runs once all earlier calls are done.
     * @template T
     * @param {() => T | Promise<T>} work
     * @returns {Promise<T>}
     */
    #inTurn(work) {
        if (this.#isDestroyed) {
            return Promise.reject(gone());
        }
        const result = this.#queue
            .then(() => this.#keeper.recover())
            .then(work)
            .finally(() => this.#afterChange())
            .catch((cause) => Promise.reject(asWickError(cause)));
        this.#queue = result.catch(() => undefined);
        return result;
    }

    /** @param {() => void} work */
    #atOnce(work) {
        try {
            work();
        } catch (cause) {
            this.#report(asWickError(cause));
        }
        this.#afterChange();
    }

    #afterChange() {
        this.#desk?.follow();
        this.#screen.wake();
    }

    /** @param {WickError} error */
    #report(error) {
        if (error.message !== this.#lastFailure?.message && !this.#isDestroyed) {
            this.#lastFailure = error;
            this.#emit("error", { code: error.code, message: error.message });
        }
    }

    #abortDownload() {
        this.#downloading.abort();
        return (this.#downloading = new AbortController());
    }

    /** @param {() => number} propose */
    async #show(propose) {
        const core = this.#core;
        await this.#screen.hold(async () => {
            // The device may have been lost since the turn began.
            await this.#keeper.recover();
            try {
                core.check(propose());
                await core.verdict();
                await this.#desk?.finish();
            } catch (error) {
                core.c._web_reject();
                await core.verdict().catch(() => undefined);
                throw error;
            }
            this.#closeDesk();
            core.c._web_accept();
        });
        this.#showing++;
        this.#lastFailure = undefined;
        this.#tellUses();
    }

    /**
     * @param {string} wgsl
     * @param {ShaderOptions} options
     * @param {boolean} isAlone Nothing of what was shown goes on.
     */
    async #showShader(wgsl, { name = "shader.wgsl", imports = {} }, isAlone) {
        const core = this.#core;
        const texts = [name, wgsl, ...Object.entries(imports).flat()];
        await this.#show(() => core.c._web_propose_shader(core.copyTexts(...texts), texts.length / 2, isAlone));
    }

    /** @param {BoardOptions} options */
    async #showBoard({ name, file }) {
        const core = this.#core;
        const claim = name === undefined ? undefined : { name, release: await claimBoard(name) };
        try {
            const stored = claim && (await readBoard(claim.name));
            if (stored && file) {
                throw new WickError("invalid", `There is a board called "${name}" already.`);
            }
            const start = stored ?? file;
            const bytes = start && new Uint8Array(await start.arrayBuffer());
            await this.#show(() => core.c._web_propose_board(bytes ? core.copyIn(bytes) : 0, bytes?.length ?? 0));
            this.#screen.refit();
            const tell = (/** @type {BoardState} */ state) => this.#tellBoard(state);
            this.#desk = new Desk(core, claim, tell, (error) => this.#report(error));
        } catch (error) {
            claim?.release();
            throw error;
        }
    }

    /** @param {number} id */
    #deskOf(id) {
        if (!this.#desk || id !== this.#showing) {
            throw new WickError("invalid", "the view no longer shows this board");
        }
        return this.#desk;
    }

    #closeDesk() {
        this.#desk?.close();
        this.#desk = undefined;
    }

    #tellUses() {
        const uses = this.#core.c._web_input_uses();
        this.#emit("uses", { board: (uses & 1) > 0, camera: (uses & 2) > 0, keys: (uses & 4) > 0 });
    }

    /** @param {BoardState} state */
    #tellBoard(state) {
        if (state.isSaved && this.#lastFailure?.code === "storage") {
            this.#lastFailure = undefined;
        }
        this.#emit("board", { id: this.#showing, state });
    }

    #tellRestored() {
        this.#lastFailure = undefined;
        this.#emit("restored", null);
    }
}
