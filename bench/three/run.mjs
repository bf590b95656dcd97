// Times Wick and three.js in turn on the same jobs, each in a process of its own.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bouncedLight, DAYLIGHT, lights, objects, room } from "./cases.mjs";
import { combine, formatLoadings, formatOutcome, summarise } from "./report.mjs";

/** @import { Contest, Entrant } from "./cases.mjs" */
/** @import { Job, Result } from "./job.mjs" */
/** @import { Loading, Outcome, Row, Score } from "./report.mjs" */

const USAGE = `run.mjs [--data=../shared] [--wick=build/wick-frames] [--adapter=PART_OF_NAME]
        [--cases=hotel,apartment,objects] [--size=1920x1080] [--cascades=N]
        [--gi-scenes=hotel] [--rounds=3] [--seconds=2] [--pictures=FOLDER] [--json]
The case "gi" times and scores global illumination.
The cases "lights" and "triangles" time Wick alone.`;

/** As many as Wick chooses for these views. Its view of the shadow maps shows them. */
const CASCADES = { hotel: 2, apartment: 1 };

/**
 * What is scored: the radiance of a still scene, once it has settled.
 * @type {Partial<Job>}
 */
const STILL = { width: 512, height: 288, linear: true, sway: 0, sunSway: 0, settlingFrames: 64 };

const UNTIMED = { warmUpMs: 0, timedMs: 0, leastFrames: 0 };

const TRIANGLE_COUNTS = [500_000, 1_000_000, 2_000_000, 5_000_000];

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message, status = 1) {
    console.error(`bench-three: ${message}`);
    process.exit(status);
}

function readOptions() {
    const text = (/** @type {string} */ value) =>
        /** @type {const} */ ({ type: "string", default: value });
    const { values } = parseArgs({
        options: {
            data: text("../shared"),
            wick: text("build/wick-frames"),
            cases: text("hotel,apartment,objects"),
            "gi-scenes": text("hotel"),
            size: text("1920x1080"),
            rounds: text("3"),
            seconds: text("2"),
            cascades: { type: "string" },
            adapter: { type: "string" },
            pictures: { type: "string" },
            json: { type: "boolean" },
        },
    });
    const count = (/** @type {string} */ name, /** @type {string} */ value) => {
        if (!/^[1-9]\d*$/.test(value))
            throw new Error(`--${name} needs whole numbers from 1, not '${value}'`);
        return Number(value);
    };
    const [width, height = ""] = values.size.split("x");
    return {
        ...values,
        cases: values.cases.split(","),
        giScenes: values["gi-scenes"].split(","),
        width: count("size", width),
        height: count("size", height),
        rounds: count("rounds", values.rounds),
        seconds: count("seconds", values.seconds),
        cascades: values.cascades === undefined ? undefined : count("cascades", values.cascades),
    };
}

/**
 * @template T
 * @param {() => T} action
 * @param {(message: string) => never} onError
 */
function attempt(action, onError) {
    try {
        return action();
    } catch (error) {
        return onError(/** @type {Error} */ (error).message);
    }
}

const beside = (/** @type {string} */ file) => join(import.meta.dirname, file);

const options = attempt(readOptions, (message) => fail(`${message}\n${USAGE}`, 2));

const scratch = mkdtempSync(join(tmpdir(), "wick-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * Returns each line of JSON that it prints. What drivers say as they load shows only on failure.
 * @param {Entrant["renderer"]} renderer
 * @param {Partial<Job>} job
 */
function runWorker(renderer, job) {
    const [program, ...args] =
        renderer === "wick" ? [options.wick] : [process.execPath, beside("frames.mjs")];
    const child = spawnSync(program, [...args, JSON.stringify(job)], {
        encoding: "utf8",
        maxBuffer: Infinity,
    });
    if (child.error) fail(`cannot run ${program}: ${child.error.message}`);
    if (child.status !== 0)
        fail(`${renderer} ended with ${child.signal ?? child.status}:\n${child.stderr}`);
    return child.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
}

/** Dawn and wgpu punctuate the same name differently. */
const slug = (/** @type {string} */ name) =>
    name
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-");

/**
 * @param {Result} device Wick's answer to a job with no scene.
 * @param {Contest["job"]} scene
 * @returns {Job}
 */
function completeJob(device, scene) {
    const { eye, target } = scene.camera;
    return {
        width: options.width,
        height: options.height,
        sway: 0.005 * Math.hypot(...eye.map((value, axis) => value - target[axis])),
        warmUpMs: 500 * options.seconds,
        timedMs: 1000 * options.seconds,
        leastFrames: 5,
        settlingFrames: scene.antialias ? 8 : 1,
        adapter: device.adapter,
        pauseMs: device.software ? 0.5 : 0,
        anisotropy: device.software ? 1 : 8,
        ...scene,
    };
}

/**
 * @param {Entrant} entrant
 * @param {Job} job
 * @param {string} picture Where its radiance is saved.
 * @param {string} truth
 * @returns {Score}
 */
function score(entrant, job, picture, truth) {
    runWorker(entrant.renderer, { ...job, ...entrant.job, ...STILL, ...UNTIMED, picture });
    const scorer = [beside("../../tools/score.py"), picture, truth];
    const text = attempt(() => execFileSync("python3", scorer, { encoding: "utf8" }), fail);
    const figure = (/** @type {string} */ name) => parseFloat(text.split(name)[1]);
    return { psnr: figure("psnr"), energy: figure("energy") };
}

/**
 * @param {Result} device
 * @param {Contest} contest
 * @returns {Outcome}
 */
function runContest(device, { name, job: scene, entrants, truth }) {
    const job = completeJob(device, scene);
    const stem = (/** @type {Entrant} */ entrant) =>
        join(options.pictures ?? scratch, `${slug(`${name} ${entrant.name}`)}`);
    /** @type {Omit<Row, "ms">[]} */
    const rows = entrants.map((entrant) => ({
        name: entrant.name,
        rounds: [],
        score: truth ? score(entrant, job, `${stem(entrant)}.pfm`, truth) : undefined,
    }));
    for (let round = 0; round < options.rounds; round++) {
        const isLast = round === options.rounds - 1;
        // Each round starts with another entrant.
        for (const index of entrants.map((_, turn) => (turn + round) % entrants.length)) {
            const entrant = entrants[index];
            const picture = isLast && options.pictures ? `${stem(entrant)}.png` : undefined;
            const [result, profile] = runWorker(entrant.renderer, {
                ...job,
                ...entrant.job,
                picture,
                profile: isLast,
            });
            if (slug(result.adapter) !== slug(device.adapter))
                fail(`${entrant.name} ran on ${result.adapter}, not on ${device.adapter}`);
            rows[index].rounds.push(summarise(result.frames));
            rows[index].profile = profile;
        }
    }
    return {
        name,
        size: `${job.width}x${job.height}`,
        rows: rows.map((row) => ({ ...row, ms: combine(row.rounds) })),
    };
}

/**
 * @param {Result} device
 * @returns {Loading[]}
 */
function timeLoading(device) {
    const model = join(scratch, "terrain.glb");
    /** @type {Job["camera"]} */
    const camera = { eye: [0.5, 0.7, 1.3], target: [0.5, 0, 0.6], yfov: 50 };
    const job = completeJob(device, { ...DAYLIGHT, ...UNTIMED, model, camera, antialias: true });
    return TRIANGLE_COUNTS.map((triangles) => {
        // Not in this process, whose memory a child inherits as its own first peak.
        execFileSync(process.execPath, [beside("terrain.mjs"), String(triangles), model]);
        const starts = Array.from(
            { length: options.rounds },
            () => runWorker("wick", job)[0].start,
        );
        return { triangles, ...combine(starts) };
    });
}

/** @type {Map<string, () => Contest[]>} */
const CASES = new Map([
    ["hotel", () => room(options.data, "hotel", options.cascades ?? CASCADES.hotel)],
    ["apartment", () => room(options.data, "apartment", options.cascades ?? CASCADES.apartment)],
    ["gi", () => options.giScenes.map((name) => bouncedLight(options.data, name))],
    ["objects", objects],
    ["lights", lights],
    ["triangles", () => []],
]);

const contests = options.cases.flatMap((name) =>
    attempt(CASES.get(name) ?? fail(`there is no case called '${name}'\n${USAGE}`, 2), (message) =>
        fail(`${name}: ${message}`),
    ),
);
const { pictures } = options;
if (pictures) attempt(() => mkdirSync(pictures, { recursive: true }), fail);

const show = (/** @type {string} */ text) => options.json || console.log(`${text}\n`);
/** @type {Result[]} */
const [device] = runWorker("wick", { adapter: options.adapter });
show(`${device.adapter}. Times are milliseconds; in brackets, the first row's over that row's.`);

const outcomes = contests.map((contest) => {
    const outcome = runContest(device, contest);
    show(formatOutcome(outcome));
    return outcome;
});
const loadings = options.cases.includes("triangles") ? timeLoading(device) : undefined;
if (loadings) show(formatLoadings(loadings));
if (options.json) console.log(JSON.stringify({ adapter: device.adapter, outcomes, loadings }));
