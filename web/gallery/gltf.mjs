// Writes small glTF files of plain boxes and balls.

/** @typedef {{positions: number[][], normals?: number[][], indices: number[]}} Geometry */

const FLOAT = 5126;
const UNSIGNED_SHORT = 5123;
const TYPES = ["SCALAR", "VEC2", "VEC3", "VEC4"];

/** @param {number} last @returns {number[]} From 0 to `last`, inclusive. */
export function upTo(last) {
    return Array.from({ length: last + 1 }, (_, i) => i);
}

/** @param {number[]} corners Anticlockwise. */
function quad([a, b, c, d]) {
    return [a, b, c, a, c, d];
}

/** Its side is 1. It has no normals, so its faces are flat. @type {Geometry} */
export const BOX = {
    positions: upTo(7).map((corner) => [1, 2, 4].map((bit) => (corner & bit ? 0.5 : -0.5))),
    indices: [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]].flatMap(quad),
};

/** Its radius is 1. @param {number} rings @returns {Geometry} */
function makeBall(rings) {
    const step = Math.PI / rings;
    const around = upTo(2 * rings - 1);
    const points = upTo(rings).flatMap((ring) => {
        const radius = Math.sin(ring * step);
        return around.map((i) => [radius * Math.sin(i * step), Math.cos(ring * step), radius * Math.cos(i * step)]);
    });
    const at = (/** @type {number} */ ring, /** @type {number} */ i) => ring * around.length + (i % around.length);
    const indices = upTo(rings - 1).flatMap((ring) =>
        around.flatMap((i) => quad([at(ring, i), at(ring + 1, i), at(ring + 1, i + 1), at(ring, i + 1)])),
    );
    return { positions: points, normals: points, indices };
}

export const BALL = makeBall(24);

/** A rotation, as a quaternion. @param {number[]} axis @param {number} radians */
export function turn(axis, radians) {
    return [...axis.map((part) => part * Math.sin(radians / 2)), Math.cos(radians / 2)];
}

export class Model {
    /** @type {Record<string, object[]>} */
    #lists = {};
    /** @type {Map<Geometry, object>} */
    #primitives = new Map();
    /** @type {number[]} */
    #children = [];

    /** @param {string} list @param {object} item @returns {number} Its index. */
    #append(list, item) {
        return (this.#lists[list] ??= []).push(item) - 1;
    }

    /** @param {number[][]} rows @param {number} [componentType] */
    #accessor(rows, componentType = FLOAT) {
        const values = componentType === FLOAT ? Float32Array.from(rows.flat()) : Uint16Array.from(rows.flat());
        const { byteLength } = values;
        const uri = `data:application/octet-stream;base64,${Buffer.from(values.buffer).toString("base64")}`;
        const buffer = this.#append("buffers", { byteLength, uri });
        const columns = rows[0].map((_, i) => rows.map((row) => Math.fround(row[i])));
        return this.#append("accessors", {
            bufferView: this.#append("bufferViews", { buffer, byteLength }),
            componentType,
            count: rows.length,
            type: TYPES[columns.length - 1],
            min: columns.map((column) => Math.min(...column)),
            max: columns.map((column) => Math.max(...column)),
        });
    }

    /** @param {Geometry} geometry */
    #primitive(geometry) {
        const { positions, normals, indices } = geometry;
        const primitive = this.#primitives.get(geometry) ?? {
            attributes: { POSITION: this.#accessor(positions), NORMAL: normals && this.#accessor(normals) },
            indices: this.#accessor(indices.map((index) => [index]), UNSIGNED_SHORT),
        };
        this.#primitives.set(geometry, primitive);
        return primitive;
    }

    /**
     * This and the next three return the new node's index.
     * @param {Record<string, unknown> & {children?: number[]}} node
     */
    addNode(node) {
        this.#children.push(...(node.children ?? []));
        return this.#append("nodes", node);
    }

    /** @param {Geometry} geometry @param {number[]} color @param {number[]} translation @param {number[]} scale */
    addShape(geometry, color, translation, scale) {
        const material = this.#append("materials", {
            pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 },
        });
        const mesh = this.#append("meshes", { primitives: [{ ...this.#primitive(geometry), material }] });
        return this.addNode({ mesh, translation, scale });
    }

    /** @param {number} intensity @param {number[]} translation */
    addLamp(intensity, translation) {
        const light = this.#append("lights", { type: "point", intensity });
        return this.addNode({ translation, extensions: { KHR_lights_punctual: { light } } });
    }

    /** @param {{yfov: number, aspectRatio: number}} lens @param {number[]} translation @param {number[]} rotation */
    addCamera(lens, translation, rotation) {
        const camera = this.#append("cameras", { type: "perspective", perspective: { ...lens, znear: 0.1 } });
        return this.addNode({ camera, translation, rotation });
    }

    /**
     * @param {number} node @param {"translation" | "rotation"} path
     * @param {number[]} times @param {(time: number) => number[]} valueAt
     */
    animate(node, path, times, valueAt) {
        const input = this.#accessor(times.map((time) => [time]));
        const sampler = this.#append("samplers", { input, output: this.#accessor(times.map(valueAt)) });
        this.#append("channels", { sampler, target: { node, path } });
    }

    /** The text of a .gltf file. */
    toString() {
        const { lights, channels, samplers, ...lists } = this.#lists;
        const roots = [...lists.nodes.keys()].filter((node) => !this.#children.includes(node));
        return JSON.stringify({
            asset: { version: "2.0" },
            scene: 0,
            scenes: [{ nodes: roots }],
            ...(lights && { extensionsUsed: ["KHR_lights_punctual"], extensions: { KHR_lights_punctual: { lights } } }),
            ...(channels && { animations: [{ channels, samplers }] }),
            ...lists,
        });
    }
}
