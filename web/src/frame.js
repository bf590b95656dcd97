/** A frame's description as floats, which cross to a Worker for free. web/c/sketch.c has the same layouts. */
import { choose, WickError } from "./error.js";
/** @import { Frame, Shape } from "../types/index.js" */

/** @typedef {{ numbers: Float32Array<ArrayBuffer>, shapeCount: number, lightCount: number }} Sketch */
/**
 * @typedef {number | "flag" | "image" | "apart" | string[]} Kind How many numbers, or the names of a choice. What is
 *     apart takes no room, and is left to the caller.
 */
/**
 * @typedef {object} Field
 * @property {string} key
 * @property {Kind} kind
 * @property {number} offset
 * @property {number} count Of the numbers that it is given as, if any.
 * @property {Field | undefined} next What followed it in the last object. Most are alike, so this saves a search.
 */
/** @typedef {{ fields: Map<string, Field>, size: number, start: Field }} Layout */

/**
 * @param {Record<string, Kind>} kinds
 * @returns {Layout}
 */
function layOut(kinds) {
    /** @type {Map<string, Field>} */
    const fields = new Map();
    let size = 0;
    for (const [key, kind] of Object.entries(kinds)) {
        const count = typeof kind === "number" ? kind : 0;
        fields.set(key, { key, kind, offset: size, count, next: undefined });
        size += kind === "apart" ? 0 : count || 1;
    }
    return { fields, size, start: { key: "", kind: 0, offset: 0, count: 0, next: undefined } };
}

const TYPES = ["circle", "box", "segment", "polygon", "sprite"];
const LAYERS = ["solid", "backdrop", "actor", "glass", "overlay", "distant", "roof"];

const SETTINGS = layOut({
    ...{ size: 2, sky: 3, overheadSky: 3, background: 3, exposure: 1 },
    ...{ toneMap: ["faithful", "reinhard", "filmic"], bloom: 1, lightDepth: 1, artPixel: 1 },
    ...{ camera: "apart", shapes: "apart", lights: "apart" },
});
const CAMERA = layOut({ center: 2, zoom: 1, eye: 3, target: 3, yfov: 1 });
const LIGHT = layOut({
    ...{ type: ["point", "spot", "sun", "ambient"], center: 2, radius: 1, emission: 3, intensity: 1, color: 3 },
    ...{ range: 1, angle: 1, spread: 1, softness: 1, height: 1, elevation: 1, body: 1 },
});
/** @type {Record<string, Kind>} */
const ANY_SHAPE = { type: "apart", emission: 3, layer: LAYERS, thickness: 1, height: 1, body: 1 };
/** For each of TYPES. A shape's type comes before it, and a polygon's count and points after. */
const SHAPES = [
    layOut({ ...ANY_SHAPE, albedo: 3, center: 2, radius: 1 }),
    layOut({ ...ANY_SHAPE, albedo: 3, center: 2, size: 2, angle: 1, cornerRadius: 1 }),
    layOut({ ...ANY_SHAPE, albedo: 3, from: 2, to: 2, width: 1 }),
    layOut({ ...ANY_SHAPE, albedo: 3, points: "apart" }),
    layOut({
        ...ANY_SHAPE,
        ...{ tint: 3, center: 2, size: 2, angle: 1, image: "image", emissionImage: "image", normalImage: "image" },
        ...{ source: 4, flipX: "flag", flipY: "flag", transparency: 1 },
    }),
];

/**
 * @param {string} key
 * @param {number} count
 * @returns {never}
 */
function refuse(key, count) {
    throw new WickError("invalid", `${key} needs ${count === 1 ? "a finite value" : `${count} numbers`}`);
}

/**
 * @param {any} number
 * @param {string} key
 */
function finite(number, key, count = 1) {
    return Number.isFinite(number) ? number : refuse(key, count);
}

/**
 * @param {Float32Array} numbers
 * @param {number} at
 * @param {any} list
 * @param {string} key
 * @param {number} count
 */
function putList(numbers, at, list, key, count) {
    if (!list || list.length !== count) {
        refuse(key, count);
    }
    for (let i = 0; i < count; i++) {
        numbers[at + i] = finite(list[i], key, count);
    }
}

/**
 * @param {Layout} layout
 * @param {string} key
 */
function findField({ fields }, key) {
    const field = fields.get(key);
    if (!field) {
        throw new WickError("invalid", `there is no "${key}" here, only ${[...fields.keys()].join(", ")}`);
    }
    return field;
}

/**
 * A loop over an object's keys would miss the getters of its class.
 * @param {Record<string, any>} object
 * @param {Layout} layout
 */
function withGetters(object, { fields }) {
    const copy = { ...object };
    for (const key of fields.keys()) {
        copy[key] = object[key];
    }
    return copy;
}

/**
 * Returns where it ends.
 * @param {Float32Array} numbers
 * @param {number} start
 * @param {Record<string, any>} given
 * @param {Layout} layout
 */
function putAll(numbers, start, given, layout) {
    const object = given.constructor === Object ? given : withGetters(given, layout);
    let last = layout.start;
    for (const key in object) {
        if (last.next === undefined || last.next.key !== key) {
            last.next = findField(layout, key);
        }
        const { kind, offset, count } = (last = last.next);
        const value = object[key];
        if (value === undefined) {
            continue;
        }
        if (count > 1) {
            putList(numbers, start + offset, value, key, count);
        } else if (count === 1) {
            numbers[start + offset] = finite(value, key);
        } else if (typeof kind === "object") {
            numbers[start + offset] = choose(kind, value, key);
        } else if (kind !== "apart") {
            numbers[start + offset] = finite(kind === "flag" ? Number(value) : value?.id, key);
        }
    }
    return start + layout.size;
}

/**
 * Returns where it ends.
 * @param {Float32Array} numbers
 * @param {number} start
 * @param {Shape} shape
 */
function putShape(numbers, start, shape) {
    const type = (numbers[start] = choose(TYPES, shape.type, "type"));
    let next = putAll(numbers, start + 1, shape, SHAPES[type]);
    if (shape.type === "polygon") {
        numbers[next++] = shape.points.length;
        for (const point of shape.points) {
            putList(numbers, next, point, "each point", 2);
            next += 2;
        }
    }
    return next;
}

/** @param {Shape} shape */
function sizeOfShape(shape) {
    const size = 1 + SHAPES[choose(TYPES, shape.type, "type")].size;
    if (shape.type !== "polygon") {
        return size;
    }
    if (!Array.isArray(shape.points)) {
        throw new WickError("invalid", "points needs a list of points");
    }
    return size + 1 + 2 * shape.points.length;
}

/**
 * @param {Frame} frame
 * @returns {Sketch}
 */
export function encodeFrame(frame) {
    const { camera, shapes = [], lights = [] } = frame;
    const firstLight = SETTINGS.size + CAMERA.size;
    // For an error's message. Loops with callbacks would know this themselves, but are slower.
    let list = "shapes";
    let index = 0;
    try {
        let size = firstLight + lights.length * LIGHT.size;
        for (; index < shapes.length; index++) {
            size += sizeOfShape(shapes[index]);
        }
        list = "";
        const numbers = new Float32Array(size).fill(NaN, 0, firstLight);
        let next = putAll(numbers, putAll(numbers, 0, frame, SETTINGS), camera ?? {}, CAMERA);
        for (list = "lights", index = 0; index < lights.length; index++) {
            next = putAll(numbers, next, lights[index], LIGHT);
        }
        for (list = "shapes", index = 0; index < shapes.length; index++) {
            next = putShape(numbers, next, shapes[index]);
        }
        return { numbers, shapeCount: shapes.length, lightCount: lights.length };
    } catch (cause) {
        const place = list && `${list}[${index}]: `;
        throw new WickError("invalid", place + /** @type {Error} */ (cause).message);
    }
}
