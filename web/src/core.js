/** The WebAssembly instance: its memory, and its errors as exceptions. */
import { WickError } from "./error.js";
import instantiate from "./wasm.js";
/** @import { ErrorCode } from "../types/index.js" */

const PENDING = 1;
/** @type {ErrorCode[]} By wick_status, from WICK_INVALID. */
const CODES = ["invalid", "bad-file", "no-adapter", "out-of-memory", "gpu", "device-lost", "busy"];
const MOST_RESULTS = 8;

/** @param {number} [milliseconds] */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Core {
    static async create() {
        return new Core(await instantiate());
    }

    /** @param {import("./wasm.js").Exports} c */
    constructor(c) {
        this.c = c;
        /** Where a function may put its results, as doubles. */
        this.out = c._malloc(MOST_RESULTS * Float64Array.BYTES_PER_ELEMENT);
    }

    get results() {
        return new Float64Array(this.c.HEAPU8.buffer, this.out, MOST_RESULTS);
    }

    /** @param {number} status */
    check(status) {
        if (status > PENDING) {
            const code = this.c._web_is_shader_error() ? "shader" : CODES[status - PENDING - 1];
            throw new WickError(code, this.c.UTF8ToString(this.c._web_error_message()));
        }
    }

    /** @param {() => number} poll */
    async until(poll) {
        let status;
        while ((status = poll()) === PENDING) {
            await sleep(1);
        }
        this.check(status);
    }

    /** Waits until WebGPU has answered for every call so far, and throws the first refusal. */
    verdict() {
        return this.until(this.c._web_poll_error);
    }

    /** @param {ArrayBufferView} data */
    copyIn(data) {
        const block = data.byteLength < 2 ** 31 ? this.c._malloc(data.byteLength || 1) : 0;
        if (!block) {
            throw new WickError("out-of-memory", "out of memory");
        }
        this.c.HEAPU8.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), block);
        return block;
    }

    /** @param {string[]} texts */
    copyTexts(...texts) {
        if (texts.some((text) => text.includes("\0"))) {
            throw new WickError("invalid", `${texts[0]}: the text has a zero byte; save it as UTF-8`);
        }
        return this.copyIn(new TextEncoder().encode(texts.join("\0") + "\0"));
    }

    /** The bytes that the first two results point out. */
    copyOut() {
        const [start, size] = this.results;
        return this.c.HEAPU8.slice(start, start + size);
    }
}
