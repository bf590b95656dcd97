// The passes that make a job's picture in three.js.
import { vxgi } from "three/addons/lighting/vxgi/VXGINode.js";
import { traa } from "three/addons/tsl/display/TRAANode.js";
import * as TSL from "three/tsl";
import * as THREE from "three/webgpu";

/** @import { Job } from "./job.mjs" */

/**
 * @param {THREE.Scene} scene
 * @param {THREE.PerspectiveCamera} camera
 */
function directLight(scene, camera) {
    const lit = TSL.pass(scene, camera);
    lit.setMRT(TSL.mrt({ output: TSL.output, velocity: TSL.velocity }));
    const texture = (/** @type {string} */ name) => lit.getTextureNode(name);
    return traa(texture("output"), texture("depth"), texture("velocity"), camera);
}

/**
 * Cones are traced from a first pass's depths and normals, and a second pass shades with their
 * light. The node voxelises once, and lights its voxels again whenever a light has changed.
 * @param {THREE.Scene} scene
 * @param {THREE.PerspectiveCamera} camera
 * @param {Job} job
 */
function voxelLight(scene, camera, { voxels, metre = 1 }) {
    const shapes = TSL.pass(scene, camera);
    shapes.transparent = false;
    shapes.setMRT(TSL.mrt({ output: TSL.packNormalToRGB(TSL.normalView), velocity: TSL.velocity }));
    shapes.getTexture("output").type = THREE.UnsignedByteType;
    const depth = shapes.getTextureNode("depth");
    const normal = TSL.sample((uv) => TSL.unpackRGBToNormal(shapes.getTextureNode().sample(uv)));
    const cones = vxgi(depth, normal, scene, camera, voxels);
    cones.aoDistance.value *= metre;

    const lit = TSL.pass(scene, camera);
    lit.contextNode = TSL.builtinGIContext(
        cones.getAONode().sample(TSL.screenUV).r,
        cones.getGINode().sample(TSL.screenUV).rgb,
    );
    return traa(lit, depth, shapes.getTextureNode("velocity"), camera);
}

/**
 * Returns what submits them.
 * @param {THREE.WebGPURenderer} renderer
 * @param {THREE.Scene} scene
 * @param {THREE.PerspectiveCamera} camera
 * @param {Job} job
 * @returns {() => void}
 */
export function createPasses(renderer, scene, camera, job) {
    if (!job.antialias && !job.gi) {
        // It tone-maps in the materials' shaders, which saves a pass.
        const direct = new THREE.DirectRenderPipeline(renderer);
        return () => direct.render(scene, camera);
    }
    const smoothed = job.gi ? voxelLight(scene, camera, job) : directLight(scene, camera);
    const pipeline = new THREE.RenderPipeline(renderer, smoothed);
    return () => pipeline.render();
}
