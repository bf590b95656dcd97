// As much of a browser as three.js needs, on Dawn.
/* global GPUBufferUsage, GPUMapMode, GPUTextureUsage */
import { create, globals } from "webgpu";

/**
 * Keeps the animation loop's callback, so that each frame starts when we say.
 * @type {((time: number) => void) | undefined}
 */
let nextFrame;

export function runAnimationFrame() {
    nextFrame?.(performance.now());
}

/** @param {string} [adapterName] Part of its name. Default: the best. */
export async function openDevice(adapterName) {
    const options = ["disable-dawn-features=timestamp_quantization"];
    const gpu = create(adapterName ? [...options, `adapter=${adapterName}`] : options);
    // The device dies if `gpu` is collected, which this prevents too.
    Object.defineProperty(globalThis, "navigator", { value: { gpu, userAgent: "Node" } });
    Object.assign(globalThis, globals, {
        self: globalThis,
        requestAnimationFrame: (/** @type {typeof nextFrame} */ callback) => (nextFrame = callback),
        cancelAnimationFrame: () => (nextFrame = undefined),
    });

    const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter) throw new Error("Dawn finds no adapter");
    const device = await adapter.requestDevice({
        requiredFeatures: /** @type {GPUFeatureName[]} */ ([...adapter.features]),
    });
    return { device, info: adapter.info };
}

/**
 * Dawn polls for a promise without rest, which would take a core from a software adapter.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} pauseMs
 */
export async function waitPausing(promise, pauseMs) {
    const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
    let isPending = true;
    const settled = promise.finally(() => (isPending = false));
    for (;;) {
        await new Promise(setImmediate);
        if (!isPending) return settled;
        Atomics.wait(neverSignalled, 0, 0, pauseMs);
    }
}

/** A canvas that is one texture, and its own context. */
export class Canvas {
    /**
     * @param {GPUDevice} device
     * @param {number} width
     * @param {number} height
     * @param {GPUTextureFormat} format
     */
    constructor(device, width, height, format) {
        this.device = device;
        this.width = width;
        this.height = height;
        this.texture = device.createTexture({
            size: [width, height],
            format,
            usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
        });
    }

    getContext() {
        return { configure() {}, getCurrentTexture: () => this.texture };
    }

    /** @returns {Promise<import("./pictures.mjs").Pixels>} */
    async read() {
        const { device, width, height, texture } = this;
        const bytesPerPixel = texture.format === "rgba16float" ? 8 : 4;
        const bytesPerRow = Math.ceil((width * bytesPerPixel) / 256) * 256;
        const buffer = device.createBuffer({
            size: bytesPerRow * height,
            usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
        });
        const encoder = device.createCommandEncoder();
        encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
        device.queue.submit([encoder.finish()]);
        await buffer.mapAsync(GPUMapMode.READ);
        return { width, height, format: texture.format, rows: buffer.getMappedRange().slice(0) };
    }
}
