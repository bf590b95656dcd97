// Turns frames' times into figures, and figures into tables.

/** @import { Start, Times } from "./job.mjs" */

/** @typedef {{psnr: number, energy: number}} Score As from tools/score.py. */

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {Times} ms The median of the rounds.
 * @property {Times[]} rounds
 * @property {Score} [score]
 * @property {{passes: {name: string, ms: number}[]}} [profile] As from `wick bench --json`.
 */

/** @typedef {{name: string, size: string, rows: Row[]}} Outcome */

/** @typedef {Start & {triangles: number}} Loading */

/** @param {number[]} values */
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * @template {Record<string, number>} T
 * @param {T[]} records
 * @param {(values: number[]) => number} [average]
 * @returns {T}
 */
export function combine(records, average = median) {
    const entries = Object.keys(records[0]).map((key) => [
        key,
        average(records.map((record) => record[key])),
    ]);
    return Object.fromEntries(entries);
}

/**
 * CPU times are means, because some systems count them in ticks that are longer than a frame.
 * @param {Times[]} frames
 * @returns {Times}
 */
export function summarise(frames) {
    const { thread, process } = combine(frames, mean);
    return { ...combine(frames), thread, process };
}

/** @param {number} value */
const figure = (value) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);

/** @param {string[][]} rows The first column is flush left, and the others flush right. */
function table(rows) {
    const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
    const pad = (/** @type {string} */ cell, /** @type {number} */ i) =>
        i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
    return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** @type {(keyof Times)[]} */
const COLUMNS = ["frame", "gpu", "process", "submit", "thread"];

/** @param {Outcome} outcome */
export function formatOutcome({ name, size, rows }) {
    const [wick] = rows;
    const lines = rows.map((row) => {
        const frames = row.rounds.map(({ frame }) => frame);
        const ratio = (/** @type {keyof Times} */ key) =>
            (wick.ms[key] / row.ms[key]).toPrecision(2);
        return [
            row.name,
            ...COLUMNS.flatMap((key) => [
                figure(row.ms[key]),
                row === wick ? "" : `(${ratio(key)})`,
            ]),
            `${figure(Math.min(...frames))} to ${figure(Math.max(...frames))}`,
            ...(row.score ? [row.score.psnr.toFixed(1), row.score.energy.toFixed(3)] : []),
        ];
    });
    const heading = [`${name}, ${size}`, ...COLUMNS.flatMap((key) => [key, ""]), "frame, by round"];
    if (wick.score) heading.push("dB", "energy");
    const profiles = rows.flatMap((row) => {
        const passes = row.profile?.passes.map((pass) => `${pass.name} ${figure(pass.ms)}`);
        return passes ? [`Passes of ${row.name}: ${passes.join(", ")}`] : [];
    });
    return [table([heading, ...lines]), ...profiles].join("\n");
}

/** @param {Loading[]} loadings */
export function formatLoadings(loadings) {
    const lines = loadings.map(({ triangles, load, upload, first, peakMib, gpuMib }) => [
        String(triangles),
        ...[load, upload, first, peakMib, gpuMib].map(figure),
    ]);
    return table([["triangles", "load", "upload", "first frame", "peak MiB", "GPU MiB"], ...lines]);
}
