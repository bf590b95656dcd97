/** A frame's description as floats, which cross to a Worker for free. web/c/sketch.c has the same layouts. */
import { choose, WickError } from "./error.js";
/** @import { Frame } from "../types/index.js" */

/** @typedef {{ numbers: Float32Array<ArrayBuffer>, shapeCount: number, lightCount: number }} Sketch */
/** @typedef {number | "flag" | "image" | "points" | string[]} Kind How many numbers, or the names of a choice. */
/** @typedef {Map<string, { offset: number, kind: Kind }>} Fields */

/**
 * @param {Record<string, Kind>} kinds
 * @returns {[fields: Fields, size: number]}
 */
function layOut(kinds) {
    /** @type {Fields} */
    const fields = new Map();
    let offset = 0;
    for (const [key, kind] of Object.entries(kinds)) {
        fields.set(key, { offset, kind });
        offset += typeof kind === "number" ? kind : 1;
    }
    return [fields, offset];
}

const TYPES = ["circle", "box", "segment", "polygon", "sprite"];
const LAYERS = ["solid", "backdrop", "actor", "glass", "overlay", "distant", "roof"];

const [SETTINGS, CAMERA_START] = layOut({
    ...{ size: 2, sky: 3, overheadSky: 3, background: 3, exposure: 1 },
    ...{ toneMap: ["faithful", "reinhard", "filmic"], bloom: 1, lightDepth: 1, artPixel: 1 },
});
const [CAMERA, CAMERA_SIZE] = layOut({ center: 2, zoom: 1, eye: 3, target: 3, yfov: 1 });
const [ANY_SHAPE, SHAPE_SIZE] = layOut({
    ...{ type: TYPES, emission: 3, layer: LAYERS, thickness: 1, height: 1, body: 1, albedo: 3, tint: 3 },
    ...{ center: 2, size: 2, angle: 1, radius: 1, cornerRadius: 1, from: 2, to: 2, width: 1, points: "points" },
    ...{ image: "image", emissionImage: "image", normalImage: "image" },
    ...{ source: 4, flipX: "flag", flipY: "flag", transparency: 1 },
});
const [LIGHT, LIGHT_SIZE] = layOut({
    ...{ type: ["point", "spot", "sun", "ambient"], center: 2, radius: 1, emission: 3, intensity: 1, color: 3 },
    ...{ range: 1, angle: 1, spread: 1, softness: 1, height: 1, elevation: 1, body: 1 },
});

/** The fields of each of TYPES. */
const SHAPES = [
    "albedo center radius",
    "albedo center size angle cornerRadius",
    "albedo from to width",
    "albedo points",
    "tint center size angle image emissionImage normalImage source flipX flipY transparency",
].map((own) => {
    const keys = `type emission layer thickness height body ${own}`.split(" ");
    return new Map([...ANY_SHAPE].filter(([key]) => keys.includes(key)));
});

/**
 * @param {Float32Array} numbers
 * @param {number} at
 * @param {any} value
 * @param {Kind} kind
 * @param {string} key
 */
function put(numbers, at, value, kind, key) {
    if (typeof kind === "object") {
        numbers[at] = choose(kind, value, key);
    } else if (typeof kind === "string") {
        put(numbers, at, kind === "flag" ? Number(value) : kind === "image" ? value?.id : value?.length, 1, key);
    } else {
        for (let i = 0; i < kind; i++) {
            const number = kind === 1 ? value : value?.length === kind && value[i];
            if (!Number.isFinite(number)) {
                throw new WickError("invalid", `${key} needs ${kind === 1 ? "a finite value" : `${kind} numbers`}`);
            }
            numbers[at + i] = number;
        }
    }
}

/**
 * @param {Float32Array} numbers
 * @param {number} start
 * @param {Record<string, any>} object
 * @param {Fields} fields
 */
function putAll(numbers, start, object, fields) {
    for (const key in object) {
        const field = fields.get(key);
        if (!field) {
            throw new WickError("invalid", `there is no "${key}" here, only ${[...fields.keys()].join(", ")}`);
        }
        if (object[key] !== undefined) {
            put(numbers, start + field.offset, object[key], field.kind, key);
        }
    }
}

/**
 * @template T
 * @param {string} name
 * @param {readonly T[]} items
 * @param {(item: T) => void} visit
 */
function each(name, items, visit) {
    let index = 0;
    try {
        for (; index < items.length; index++) {
            visit(items[index]);
        }
    } catch (cause) {
        throw new WickError("invalid", `${name}[${index}]: ${/** @type {Error} */ (cause).message}`);
    }
}

/**
 * @param {Frame} frame
 * @returns {Sketch}
 */
export function encodeFrame({ camera = {}, shapes = [], lights = [], ...settings }) {
    const firstShape = CAMERA_START + CAMERA_SIZE;
    let size = firstShape + shapes.length * SHAPE_SIZE + lights.length * LIGHT_SIZE;
    let nextPoint = size;
    each("shapes", shapes, (shape) => (size += shape.type === "polygon" ? 2 * (shape.points?.length ?? 0) : 0));

    const numbers = new Float32Array(size).fill(NaN, 0, firstShape);
    putAll(numbers, 0, settings, SETTINGS);
    putAll(numbers, CAMERA_START, camera, CAMERA);
    let next = firstShape;
    each("shapes", shapes, (shape) => {
        putAll(numbers, next, shape, SHAPES[choose(TYPES, shape.type, "type")]);
        next += SHAPE_SIZE;
        for (const point of (shape.type === "polygon" && shape.points) || []) {
            put(numbers, nextPoint, point, 2, "each point");
            nextPoint += 2;
        }
    });
    each("lights", lights, (light) => {
        putAll(numbers, next, light, LIGHT);
        next += LIGHT_SIZE;
    });
    return { numbers, shapeCount: shapes.length, lightCount: lights.length };
}
