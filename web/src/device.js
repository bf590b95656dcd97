import { asWickError, WickError } from "./error.js";

/** @type {GPUFeatureName[]} */
const WANTED_FEATURES = ["timestamp-query", "float32-filterable"];

export function checkWebGpu() {
    if (!navigator.gpu) {
        throw new WickError(
            "no-webgpu",
            isSecureContext
                ? "This browser has no WebGPU. Try a current one, or switch WebGPU on in its settings."
                : "WebGPU needs a page that is served over HTTPS, or from localhost.",
        );
    }
}

/** A device with all that the adapter allows, as the native library opens. */
export async function requestDevice() {
    checkWebGpu();
    const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter) {
        throw new WickError(
            "no-adapter",
            "This browser has WebGPU, but found no graphics adapter. Hardware acceleration may be off.",
        );
    }
    /** @type {Record<string, number>} */
    const requiredLimits = {};
    for (const name in adapter.limits) {
        requiredLimits[name] = Reflect.get(adapter.limits, name);
    }
    const requiredFeatures = WANTED_FEATURES.filter((feature) => adapter.features.has(feature));
    return adapter.requestDevice({ requiredLimits, requiredFeatures }).catch((cause) => {
        throw asWickError(cause, "no-adapter", "The graphics adapter did not open: ");
    });
}
