/** @import { ErrorCode } from "../types/index.js" */

export class WickError extends Error {
    /**
     * @param {ErrorCode} code
     * @param {string} message
     */
    constructor(code, message) {
        super(message);
        this.name = "WickError";
        this.code = code;
    }
}

export const gone = () => new WickError("aborted", "the view was destroyed");

/**
 * @param {unknown} thrown
 * @param {ErrorCode} [code] For what is not a WickError yet.
 * @param {string} [context]
 */
export function asWickError(thrown, code = "invalid", context = "") {
    if (thrown instanceof WickError) {
        return thrown;
    }
    return new WickError(code, context + (thrown instanceof Error ? thrown.message : String(thrown)));
}

/**
 * The number of a C enum's value.
 * @param {readonly string[]} names
 * @param {unknown} name
 * @param {string} what
 */
export function choose(names, name, what) {
    const index = names.indexOf(/** @type {string} */ (name));
    if (index < 0) {
        throw new WickError("invalid", `${what} is ${JSON.stringify(name)}; it can be ${names.join(", ")}`);
    }
    return index;
}
