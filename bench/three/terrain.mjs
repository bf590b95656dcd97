// Writes a model of any size, for timing how models load: terrain.mjs TRIANGLES OUT.glb
import { writeFileSync } from "node:fs";

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const FLOAT = 5126;
const UNSIGNED_INT = 5125;

const HILL_HEIGHT = 0.02;
const HILL_FREQUENCY = 30;

/** @param {number} cells Along each side of the unit square. */
function createGrid(cells) {
    const side = cells + 1;
    const positions = new Float32Array(3 * side * side);
    const normals = new Float32Array(positions.length);
    const indices = new Uint32Array(6 * cells * cells);
    for (let row = 0, i = 0; row < side; row++) {
        for (let column = 0; column < side; column++, i++) {
            const [x, z] = [column / cells, row / cells];
            const [u, v] = [HILL_FREQUENCY * x, HILL_FREQUENCY * z];
            const slopeX = HILL_HEIGHT * HILL_FREQUENCY * Math.cos(u) * Math.sin(v);
            const slopeZ = HILL_HEIGHT * HILL_FREQUENCY * Math.sin(u) * Math.cos(v);
            const length = Math.hypot(slopeX, 1, slopeZ);
            positions.set([x, HILL_HEIGHT * Math.sin(u) * Math.sin(v), z], 3 * i);
            normals.set([-slopeX / length, 1 / length, -slopeZ / length], 3 * i);
            if (row < cells && column < cells)
                indices.set(
                    [i, i + side, i + 1, i + 1, i + side, i + side + 1],
                    6 * (row * cells + column),
                );
        }
    }
    return { positions, normals, indices };
}

/** @param {...number} words */
const pack = (...words) => Buffer.from(Uint32Array.from(words).buffer);

/**
 * The bytes of a .glb file: hills on the unit square, as one mesh.
 * @param {number} triangles Roughly.
 */
function createTerrain(triangles) {
    const { positions, normals, indices } = createGrid(Math.round(Math.sqrt(triangles / 2)));
    const arrays = [positions, normals, indices];
    const binary = Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer)));
    const vectors = { componentType: FLOAT, type: "VEC3", count: positions.length / 3 };
    const text = JSON.stringify({
        asset: { version: "2.0" },
        scenes: [{ nodes: [0] }],
        nodes: [{ mesh: 0 }],
        meshes: [
            { primitives: [{ attributes: { POSITION: 0, NORMAL: 1 }, indices: 2, material: 0 }] },
        ],
        materials: [
            { pbrMetallicRoughness: { baseColorFactor: [0.4, 0.6, 0.3, 1], metallicFactor: 0 } },
        ],
        accessors: [
            { bufferView: 0, ...vectors, min: [0, -HILL_HEIGHT, 0], max: [1, HILL_HEIGHT, 1] },
            { bufferView: 1, ...vectors },
            { bufferView: 2, componentType: UNSIGNED_INT, type: "SCALAR", count: indices.length },
        ],
        bufferViews: arrays.map(({ byteLength }, i) => ({
            buffer: 0,
            byteOffset: i * positions.byteLength,
            byteLength,
        })),
        buffers: [{ byteLength: binary.length }],
    });
    const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
    const chunks = [pack(json.length, JSON_CHUNK), json, pack(binary.length, BINARY_CHUNK), binary];
    const size = chunks.reduce((sum, { length }) => sum + length, 12);
    return Buffer.concat([pack(GLB_MAGIC, 2, size), ...chunks]);
}

writeFileSync(process.argv[3], createTerrain(Number(process.argv[2])));
