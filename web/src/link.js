/** The page's way to an engine, in a Worker or on its own thread. */
import { asWickError, gone, WickError } from "./error.js";
/** @import { Emit, Engine } from "./engine.js" */

/**
 * @typedef {object} Link
 * @property {<M extends keyof Engine>(method: M, args: Parameters<Engine[M]>, transfer?: Transferable[]) =>
 *     Promise<Awaited<ReturnType<Engine[M]>>>} ask
 * @property {<M extends keyof Engine>(method: M, args: Parameters<Engine[M]>, transfer?: Transferable[]) => void} tell
 *     As `ask`, with no answer.
 * @property {() => void} close
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Emit} emit
 * @param {GPUDevice} [device]
 * @returns {Promise<Link>}
 */
export async function linkOnThread(canvas, emit, device) {
    const { Engine } = await import("./engine.js").catch((cause) => {
        throw asWickError(cause, "bad-file", "Wick's code did not load: ");
    });
    /** @type {Engine | undefined} */
    let engine = await Engine.create(canvas, emit, device);
    /** @type {Link["ask"]} */
    const ask = async (method, args) => {
        if (!engine) {
            throw gone();
        }
        return Reflect.apply(engine[method], engine, args);
    };
    return { ask, tell: (method, args) => void (engine && ask(method, args)), close: () => (engine = undefined) };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Emit} emit
 * @returns {Promise<Link>}
 */
export async function linkToWorker(canvas, emit) {
    let offscreen;
    try {
        offscreen = canvas.transferControlToOffscreen();
    } catch (cause) {
        throw asWickError(cause, "invalid", "a Worker needs a canvas that has not been used: ");
    }
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module", name: "wick" });
    /** @type {Map<number, PromiseWithResolvers<any>>} */
    const waiting = new Map();
    let lastId = 0;
    /** @type {WickError | undefined} */
    let ending;

    /** @param {WickError} reason */
    function close(reason) {
        ending = reason;
        worker.terminate();
        worker.onmessage = worker.onerror = null;
        waiting.forEach(({ reject }) => reject(reason));
        waiting.clear();
    }

    /**
     * @param {string} method
     * @param {unknown[]} args
     * @param {Transferable[]} [transfer]
     */
    async function ask(method, args, transfer = []) {
        if (ending) {
            throw ending;
        }
        worker.postMessage({ id: ++lastId, method, args }, transfer);
        const answer = Promise.withResolvers();
        waiting.set(lastId, answer);
        return answer.promise;
    }

    worker.onmessage = ({ data: { id, result, error, type, detail } }) => {
        if (type) {
            emit(type, detail);
        } else if (error) {
            waiting.get(id)?.reject(new WickError(error.code, error.message));
        } else {
            waiting.get(id)?.resolve(result);
        }
        waiting.delete(id);
    };
    worker.onerror = () => close(new WickError("bad-file", "Wick's Worker did not load. It must be on this site."));
    await ask("create", [offscreen], [offscreen]).catch((error) => {
        close(error);
        throw error;
    });
    worker.onerror = ({ message }) => emit("error", { code: "gpu", message });
    return {
        ask,
        tell: (method, args, transfer = []) => worker.postMessage({ method, args }, transfer),
        close: () => close(gone()),
    };
}
