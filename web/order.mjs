// Puts functions that look alike side by side, where gzip finds their repeats: order.mjs IN OUT
// It only names them by rank. `wasm-opt --reorder-functions-by-name` then moves them.
import { readFileSync, writeFileSync } from "node:fs";

const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
/** The most called functions come first, and stay there: below this, an index takes one byte. */
const SHORT_INDICES = 128;
/** Likeness is in runs of this many bytes. */
const RUN = 4;
/** How far back a repeat has lost half its worth, in bytes. */
const REACH = 4000;
/** Keeps tiny functions from winning by chance. */
const HANDICAP = 20;

/** The distinct runs in each body, shared between bodies. @param {string[]} bodies */
function findRuns(bodies) {
    /** @type {Map<string, { seenAt: number, holders: number }>} */
    const known = new Map();
    return bodies.map((body) => {
        const spellings = new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.slice(at, at + RUN)));
        return [...spellings].map((spelling) => {
            const run = known.get(spelling) ?? { seenAt: -Infinity, holders: 0 };
            known.set(spelling, run);
            run.holders++;
            return run;
        });
    });
}

/**
 * An order in which each body repeats as much as it can of those just before it.
 * @param {string[]} bodies
 * @param {number} fixed How many stay at the start.
 */
function orderByLikeness(bodies, fixed) {
    const runs = findRuns(bodies);
    let position = 0;
    /** A rare run counts for more, because a common one is at hand anywhere. @param {number} index */
    const likeness = (index) =>
        runs[index].reduce((sum, { seenAt, holders }) => sum + 1 / (REACH + position - seenAt) / holders, 0) /
        (runs[index].length + HANDICAP);

    const left = [...bodies.keys()];
    return bodies.map((_, placed) => {
        const scores = placed < fixed ? [0] : left.map(likeness);
        const [best] = left.splice(scores.indexOf(Math.max(...scores)), 1);
        position += bodies[best].length;
        for (const run of runs[best]) run.seenAt = position;
        return best;
    });
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
    let at = 8;
    /** @returns {number} */
    const readNumber = () => {
        const byte = wasm[at++];
        return byte < 128 ? byte : byte - 128 + 128 * readNumber();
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
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
const imported = imports.filter(({ kind }) => kind === "function").length;
const bodies = functionBodies(wasm);
const order = orderByLikeness(bodies, SHORT_INDICES - imported);
const ranks = [...Array(imported).keys(), ...bodies.map((_, index) => imported + order.indexOf(index))];
const names = ranks.flatMap((rank, index) => [...number(index), ...text(String(rank).padStart(6, "0"))]);
const section = [0, ...block([...text("name"), FUNCTION_NAMES, ...block([...number(ranks.length), ...names])])];
writeFileSync(process.argv[3], Buffer.concat([wasm, Buffer.from(section)]));
