// Puts functions that look alike side by side, where gzip finds their repeats: order.mjs IN OUT
// It only names them by rank. `wasm-opt --reorder-functions-by-name` then moves them.
import { readFileSync, writeFileSync } from "node:fs";
import { orderByLikeness } from "../tools/minify/likeness.mjs";

const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
/** The most called functions come first, and stay there: below this, an index takes one byte. */
const SHORT_INDICES = 128;

/** @param {Buffer} wasm */
function functionBodies(wasm) {
    let at = 8;
    const readNumber = () => {
        const byte = wasm[at++];
        return /** @type {number} */ (byte < 128 ? byte : byte - 128 + 128 * readNumber());
    };
    const readBlock = () => {
        const length = readNumber();
        return wasm.toString("latin1", at, (at += length));
    };
    while (wasm[at++] !== CODE_SECTION) readBlock();
    readNumber();
    return Array.from({ length: readNumber() }, readBlock);
}

/** @param {number} value @returns {number[]} */
const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
/** @param {number[]} bytes */
const block = (bytes) => [...number(bytes.length), ...bytes];
/** @param {string} name */
const text = (name) => block([...Buffer.from(name)]);

const wasm = readFileSync(process.argv[2]);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
const bodies = functionBodies(wasm);
const order = orderByLikeness(bodies, Math.max(SHORT_INDICES - imported, 1));
const ranks = [...Array(imported).keys(), ...bodies.map((_, index) => imported + order.indexOf(index))];
const names = ranks.flatMap((rank, index) => [...number(index), ...text(String(rank).padStart(6, "0"))]);
const section = [0, ...block([...text("name"), FUNCTION_NAMES, ...block([...number(ranks.length), ...names])])];
writeFileSync(process.argv[3], Buffer.concat([wasm, Buffer.from(section)]));
