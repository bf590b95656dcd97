// What is drawn. Both renderers get their scenes from here.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** @import { Job, Swarm, Vec3 } from "./job.mjs" */

/** @typedef {Pick<Job, "model" | "swarm" | "camera" | "sky" | "sun" | "exposure">} Scene */

/**
 * One way of drawing a scene. Wick's comes first, and the others are compared with it.
 * @typedef {{renderer: "wick" | "three", name: string, job: Partial<Job>}} Entrant
 */

/**
 * @typedef {object} Contest
 * @property {string} name
 * @property {Scene & Partial<Job> & {antialias: boolean}} job
 * @property {Entrant[]} entrants
 * @property {string} [truth] The PFM file that each entrant is scored against.
 */

/** VXGINode's default, and what its example uses. */
const VOXELS = [128, 64];

const IN_MILLIMETRES = ["cornell", "hotel"];

/** @type {Entrant} */
const WICK = { renderer: "wick", name: "Wick", job: {} };

/**
 * @param {string} name
 * @param {Partial<Job>} job
 * @returns {Entrant}
 */
const three = (name, job) => ({ renderer: "three", name: `three.js, ${name}`, job });

/** @type {Required<Pick<Job, "sky" | "sun" | "exposure">>} */
export const DAYLIGHT = {
    sky: [0.4, 0.4, 0.4],
    sun: { toward: [0.6, 0.7, 0.3], irradiance: [4, 4, 4] },
    exposure: 0,
};

/**
 * @param {string} data The folder that holds scenes3d/.
 * @param {string} name
 * @returns {Scene}
 */
function readScene(data, name) {
    const folder = join(data, "scenes3d");
    const { model, camera, sky, sun } = JSON.parse(
        readFileSync(join(folder, `${name}.json`), "utf8"),
    );
    const exposure = sky[1] > 0 ? Math.log2(DAYLIGHT.sky[1] / sky[1]) : 0;
    return { model: resolve(folder, model), camera, sky, sun, exposure };
}

/**
 * @param {string} data
 * @param {string} name
 * @param {number} cascades
 * @returns {Contest[]}
 */
export function room(data, name, cascades) {
    return [true, false].map((antialias) => ({
        name: `${name}, ${antialias ? "temporal" : "no"} anti-aliasing`,
        job: { ...readScene(data, name), antialias },
        entrants: [WICK, three(`CSM of ${cascades}`, { cascades }), three("one map", {})],
    }));
}

/**
 * @param {string} data
 * @param {string} name
 * @returns {Contest}
 */
export function bouncedLight(data, name) {
    const metre = IN_MILLIMETRES.includes(name) ? 1000 : 1;
    return {
        name: `${name}, global illumination`,
        job: { ...readScene(data, name), antialias: true, diffuse: true, gi: true, sunSway: 0.05 },
        entrants: [
            { ...WICK, name: "Wick, low", job: { quality: "low" } },
            { ...WICK, name: "Wick, default" },
            ...VOXELS.map((voxels) => three(`VXGI of ${voxels}`, { voxels, metre })),
        ],
        truth: join(data, "scenes3d", `${name}.truth.pfm`),
    };
}

/**
 * @param {number} count
 * @returns {Scene}
 */
function swarmScene(count) {
    /** @type {Swarm} */
    const swarm = {
        count,
        sizes: [
            [0.5, 0.5, 0.5],
            [0.7, 0.2, 0.4],
            [0.2, 0.8, 0.2],
        ],
        colors: [
            [0.8, 0.2, 0.1],
            [0.1, 0.6, 0.2],
            [0.1, 0.3, 0.8],
            [0.8, 0.7, 0.2],
        ],
        floorColor: [0.5, 0.5, 0.5],
        roughness: 0.6,
    };
    const side = Math.sqrt(count);
    return {
        ...DAYLIGHT,
        swarm,
        camera: { eye: [0, 0.7 * side, 0.8 * side], target: [0, 0, 0.12 * side], yfov: 50 },
    };
}

/** @returns {Contest[]} */
export function objects() {
    const job = { ...swarmScene(10000), width: 320, height: 180, antialias: false };
    const entrants = [
        WICK,
        three("meshes", { batching: "none" }),
        three("meshes in a bundle", { batching: "bundle" }),
        three("InstancedMesh", { batching: "instances" }),
    ];
    return [{ name: "10000 moving objects", job, entrants }];
}

/** @returns {Contest[]} */
export function lights() {
    /** @type {Vec3} */
    const dim = [0.02, 0.02, 0.02];
    return [false, true].map((shadows) => ({
        name: `1000 moving point lights, ${shadows ? "with" : "no"} shadows`,
        job: {
            ...swarmScene(2500),
            sky: dim,
            sun: { ...DAYLIGHT.sun, irradiance: dim },
            lamps: { count: 1000, range: 4, intensity: 3, shadows },
            antialias: true,
        },
        entrants: [WICK],
    }));
}
