/** Getting the bytes that view.load is pointed at. */
import { asWickError, WickError } from "./error.js";

/** WebAssembly's memory has to hold these, and the scene that is made from them. */
const MOST_PACK_BYTES = 2 ** 30;
const LONGEST_NAME = 200;

/** @param {string | Blob} source An absolute URL, or the data. */
export function nameOf(source) {
    if (typeof source !== "string") {
        return source instanceof File ? source.name : "the data";
    }
    const name = new URL(source).pathname.replace(/.*\//, "");
    const decode = (/** @type {string} */ escaped) => new URLSearchParams("_=" + escaped).get("_") ?? "";
    // The end tells the kind of file.
    return name.replace(/(%[0-9a-f]{2})+/gi, decode).slice(-LONGEST_NAME) || "the data";
}

/**
 * @param {string | Blob} source
 * @param {AbortSignal} signal
 */
export async function download(source, signal) {
    if (typeof source !== "string") {
        return source;
    }
    try {
        const response = await fetch(source, { signal });
        if (!response.ok) {
            throw new WickError("bad-file", `the server answered ${response.status}`);
        }
        return await response.blob();
    } catch (cause) {
        throw asWickError(cause, signal.aborted ? "aborted" : "bad-file", "it could not be downloaded: ");
    }
}

/** @param {Blob} file */
export async function unpack(file) {
    let size = 0;
    const limit = new TransformStream({
        transform(chunk, output) {
            size += chunk.length;
            if (size > MOST_PACK_BYTES) {
                throw new Error("past the limit");
            }
            output.enqueue(chunk);
        },
    });
    try {
        const stream = file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
        return new Uint8Array(await new Response(stream).arrayBuffer());
    } catch {
        throw new WickError(
            "bad-file",
            size > MOST_PACK_BYTES
                ? "it unpacks to more than 1 GiB, which is a browser's limit"
                : "it is damaged, or not a pack that `wick export` made",
        );
    }
}

/** @param {ImageBitmap} bitmap */
export function pixelsOf(bitmap) {
    const { width, height } = bitmap;
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    return context.getImageData(0, 0, width, height);
}
