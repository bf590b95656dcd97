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
/** For each of TYPES. A shape's type comes before these fields, and a polygon's count and points after them. */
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
        const value = object[key];
        if (typeof value !== "function") {
            copy[key] = value;
        }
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
        last = last.next;
        const { kind, offset, count } = last;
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
    const type = choose(TYPES, shape.type, "type");
    numbers[start] = type;
    let next = putAll(numbers, start + 1, shape, SHAPES[type]);
    if (shape.type === "polygon") {
        const { points } = shape;
        numbers[next++] = points.length;
        for (const point of points) {
            putList(numbers, next, point, "each point", 2);
            next += 2;
        }
    }
    return next;
}

/**
 * @template T
 * @param {readonly T[]} list
 * @param {string} name
 */
function listed(list, name) {
    if (!Array.isArray(list)) {
        throw new WickError("invalid", `${name} needs an array`);
    }
    return /** @type {readonly T[]} */ (list);
}

/** @param {Shape} shape */
function sizeOfShape(shape) {
    const size = 1 + SHAPES[choose(TYPES, shape.type, "type")].size;
    return shape.type === "polygon" ? size + 1 + 2 * listed(shape.points, "points").length : size;
}

/**
 * Goes from `start` through each item in turn, and says which one an error is about.
 * @template T
 * @param {string} name
 * @param {readonly T[]} items
 * @param {number} start
 * @param {(at: number, item: T) => number} pass Returns where the item ends.
 */
function passAll(name, items, start, pass) {
    const count = listed(items, name).length;
    let at = start;
    let index = 0;
    try {
        for (; index < count; index++) {
            const item = items[index];
            if (!item || typeof item !== "object") {
                throw new WickError("invalid", `it needs an object, not ${item}`);
            }
            at = pass(at, item);
        }
    } catch (cause) {
        throw new WickError("invalid", `${name}[${index}]: ${/** @type {Error} */ (cause).message}`);
    }
    return at;
}

/**
 * @param {Frame} frame
 * @returns {Sketch}
 */
export function encodeFrame(frame) {
    const { camera, shapes = [], lights = [] } = frame;
    const firstLight = SETTINGS.size + CAMERA.size;
    const firstShape = firstLight + listed(lights, "lights").length * LIGHT.size;
    const size = passAll("shapes", shapes, firstShape, (at, shape) => at + sizeOfShape(shape));

    const numbers = new Float32Array(size).fill(NaN, 0, firstLight);
    putAll(numbers, 0, frame, SETTINGS);
    putAll(numbers, SETTINGS.size, camera ?? {}, CAMERA);
    passAll("lights", lights, firstLight, (at, light) => putAll(numbers, at, light, LIGHT));
    if (passAll("shapes", shapes, firstShape, (at, shape) => putShape(numbers, at, shape)) !== size) {
        throw new WickError("invalid", "a getter changed the shapes while they were being read");
    }
    return { numbers, shapeCount: shapes.length, lightCount: lights.length };
}
