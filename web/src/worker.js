/** Runs an engine in a Worker. link.js has the other end. */
import { Engine } from "./engine.js";
import { asWickError } from "./error.js";

/** @type {Engine} */
let engine;

/**
 * @param {string} method
 * @param {unknown[]} args
 */
async function run(method, args) {
    if (method !== "create") {
        return Reflect.apply(Reflect.get(engine, method), engine, args);
    }
    const canvas = /** @type {OffscreenCanvas} */ (args[0]);
    engine = await Engine.create(canvas, (type, detail) => postMessage({ type, detail }));
}

onmessage = async ({ data: { id, method, args } }) => {
    try {
        const result = await run(method, args);
        if (id) {
            postMessage({ id, result });
        }
    } catch (cause) {
        const { code, message } = asWickError(cause);
        postMessage(id ? { id, error: { code, message } } : { type: "error", detail: { code, message } });
    }
};
