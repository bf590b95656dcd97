// Loads a .glb file with GLTFLoader, decoding its images without a browser.
import { readFile } from "node:fs/promises";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { DataTexture, DoubleSide, Mesh, MeshLambertMaterial } from "three/webgpu";

const DIFFUSE_PROPERTIES = [
    "color",
    "map",
    "vertexColors",
    "emissive",
    "emissiveMap",
    "emissiveIntensity",
    "flatShading",
];

/**
 * @param {import("three/addons/loaders/GLTFLoader.js").GLTFParser} parser
 * @param {number} index
 * @param {number} anisotropy
 */
async function decodeImage(parser, index, anisotropy) {
    const { bufferView, mimeType } = parser.json.images[index];
    const bytes = Buffer.from(await parser.getDependency("bufferView", bufferView));
    const { data, width, height } =
        mimeType === "image/png" ? PNG.sync.read(bytes) : jpeg.decode(bytes);
    const texture = new DataTexture(new Uint8Array(data), width, height);
    texture.anisotropy = anisotropy;
    texture.needsUpdate = true;
    return texture;
}

/**
 * Makes every material opaque, two-sided Lambert, plus its emission.
 * @param {import("three/webgpu").Object3D} model
 */
function makeDiffuse(model) {
    const twins = new Map();
    model.traverse((object) => {
        if (!(object instanceof Mesh)) return;
        if (!twins.has(object.material)) {
            const kept = DIFFUSE_PROPERTIES.filter((key) => key in object.material);
            const values = Object.fromEntries(kept.map((key) => [key, object.material[key]]));
            twins.set(object.material, new MeshLambertMaterial({ ...values, side: DoubleSide }));
        }
        object.material = twins.get(object.material);
    });
}

/**
 * @param {string} path
 * @param {number} anisotropy
 * @param {boolean} isDiffuse
 */
export async function loadModel(path, anisotropy, isDiffuse) {
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register((parser) => {
        parser.loadImageSource = (index) =>
            decodeImage(parser, index, anisotropy).catch((error) => {
                // GLTFLoader would go on without the texture, and three.js be timed on less work.
                console.error(`${path}: images[${index}]: ${error.message}`);
                process.exit(1);
            });
        return { name: "decode_images" };
    });
    const { scene } = await loader.parseAsync(new Uint8Array(await readFile(path)).buffer, "");
    if (isDiffuse) makeDiffuse(scene);
    scene.updateMatrixWorld();
    scene.traverse((object) => {
        object.castShadow = object.receiveShadow = object instanceof Mesh;
        object.static = true;
        object.matrixAutoUpdate = object.matrixWorldAutoUpdate = false;
    });
    return scene;
}
