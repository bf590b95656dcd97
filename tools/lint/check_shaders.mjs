// Links every module under each combination of its @if features and gives it to Tint, the
// browsers' compiler, which is stricter than naga. The argument is the shader_variants program.
import { spawnSync } from "node:child_process";
import { create } from "webgpu";

const MOST_FEATURES = 10;
// Its textures are sampled with derivatives, which only a fragment shader has.
const FRAGMENT_FEATURE = "maps";

/** A fault in a shader, as opposed to one in this script. */
class LinkError extends Error {}

/** @param {...string} args */
function linker(...args) {
    const result = spawnSync(process.argv[2], args, { encoding: "utf8", maxBuffer: Infinity });
    if (result.error) throw result.error;
    if (result.status !== 0) throw new LinkError(result.stderr);
    return result.stdout;
}

/** @param {string} text */
function lines(text) {
    return text.split("\n").filter(Boolean);
}

/**
 * Every subset of the features, including those that only a conditional import brings in.
 * @param {string} root
 * @returns {Generator<string>}
 */
function* combinations(root) {
    /** @type {Set<string>} */
    const known = new Set();
    // New names take higher bits, so the combinations already visited keep their numbers.
    for (let bits = 0; bits < 2 ** known.size; bits++) {
        const features = [...known].filter((_, bit) => bits & (1 << bit)).join(" ");
        yield features;
        for (const name of lines(linker("features", root, features))) known.add(name);
        if (known.size > MOST_FEATURES) {
            throw new LinkError(`${root}: more than ${MOST_FEATURES} features are too many to check`);
        }
    }
}

/**
 * Tint's errors and warnings, each at its original file and line.
 * @param {GPUDevice} device
 * @param {string} root
 * @param {string} features
 */
async function validate(device, root, features) {
    const code = linker("link", root, features);
    if (features.split(" ").includes(FRAGMENT_FEATURE) && !code.includes("@fragment")) return [];
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code });
    const { messages } = await module.getCompilationInfo();
    await device.popErrorScope();
    return messages
        .filter(({ type }) => type !== "info")
        .map(({ lineNum, linePos, message }) =>
            linker("explain", root, features, `:${lineNum}:${linePos} error: ${message}`),
        );
}

// The device dies if this object is collected, so it lives as long as the module.
export const gpu = create(["backend=null"]);
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error("Dawn has no null adapter");
const device = await adapter.requestDevice({
    requiredFeatures: /** @type {GPUFeatureName[]} */ ([...adapter.features]),
});

/** Each fault, and the first variant that showed it. @type {Map<string, string>} */
const faults = new Map();
let variantCount = 0;
for (const root of lines(linker())) {
    let variant = root;
    /** @param {string} fault */
    const record = (fault) => faults.set(fault, faults.get(fault) ?? variant);
    try {
        for (const features of combinations(root)) {
            variant = features ? `${root} with ${features}` : root;
            variantCount++;
            (await validate(device, root, features)).forEach(record);
        }
    } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        record(error.message);
    }
}
device.destroy();

for (const [fault, variant] of faults) console.error(`src/${fault}\n    (linking ${variant})`);
console.log(`Tint checked ${variantCount} shader variants and found ${faults.size} faults`);
process.exit(faults.size > 0 ? 1 : 0);
