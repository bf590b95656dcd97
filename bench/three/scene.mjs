// A job's scene, lights and passes in three.js.
import { CSMShadowNode } from "three/addons/csm/CSMShadowNode.js";
import { traa } from "three/addons/tsl/display/TRAANode.js";
import { mrt, output, pass, velocity } from "three/tsl";
import * as THREE from "three/webgpu";
import { loadModel } from "./model.mjs";
import { createSwarm } from "./swarm.mjs";

/** @import { Job } from "./job.mjs" */

/**
 * Its depth range ends where the scene does, so that no cascade is spent on nothing.
 * @param {Job} job
 * @param {THREE.Box3} bounds
 */
function createCamera({ camera: { eye, target, yfov }, width, height }, bounds) {
    const camera = new THREE.PerspectiveCamera(yfov, width / height);
    camera.position.set(...eye);
    camera.lookAt(...target);
    camera.updateMatrixWorld();
    const seen = bounds.clone().applyMatrix4(camera.matrixWorldInverse);
    camera.far = -1.01 * seen.min.z;
    camera.near = Math.max(camera.far / 200, -0.99 * seen.max.z);
    camera.updateProjectionMatrix();
    return camera;
}

/**
 * @param {Job} job
 * @param {THREE.Box3} bounds
 */
function createSun({ sun: { toward, irradiance }, cascades, width, height }, bounds) {
    const { center, radius } = bounds.getBoundingSphere(new THREE.Sphere());
    const sun = new THREE.DirectionalLight(new THREE.Color(...irradiance));
    sun.position
        .set(...toward)
        .setLength(radius)
        .add(center);
    sun.target.position.copy(center);
    sun.target.updateMatrixWorld();
    sun.castShadow = true;

    const { shadow } = sun;
    // As Wick chooses at its default quality.
    const mapSize = Math.max(width, height) > 1024 ? 2048 : 1024;
    shadow.mapSize.setScalar(mapSize);
    shadow.normalBias = (3 * radius) / mapSize;
    shadow.camera.position.copy(sun.position);
    shadow.camera.lookAt(center);
    shadow.camera.updateMatrixWorld();
    const { min, max } = bounds.clone().applyMatrix4(shadow.camera.matrixWorldInverse);
    Object.assign(shadow.camera, { left: min.x, right: max.x, bottom: min.y, top: max.y, near: 0 });
    shadow.camera.far = (cascades ? 8 : 2) * radius;
    shadow.camera.updateProjectionMatrix();
    if (cascades)
        shadow.shadowNode = new CSMShadowNode(sun, {
            cascades,
            maxFar: Infinity,
            lightMargin: 2 * radius,
        });
    return sun;
}

/**
 * @param {THREE.WebGPURenderer} renderer
 * @param {THREE.Scene} scene
 * @param {THREE.PerspectiveCamera} camera
 * @param {boolean} antialias
 * @returns {() => void}
 */
function createPasses(renderer, scene, camera, antialias) {
    if (!antialias) {
        // It tone-maps in the materials' shaders, which saves a pass.
        const direct = new THREE.DirectRenderPipeline(renderer);
        return () => direct.render(scene, camera);
    }
    const lit = pass(scene, camera).setMRT(mrt({ output, velocity }));
    const texture = (/** @type {string} */ name) => lit.getTextureNode(name);
    const smoothed = traa(texture("output"), texture("depth"), texture("velocity"), camera);
    const pipeline = new THREE.RenderPipeline(renderer, smoothed);
    return () => pipeline.render();
}

/**
 * Returns what moves the scene to a frame and submits it.
 * @param {THREE.WebGPURenderer} renderer
 * @param {Job} job
 * @returns {Promise<(frame: number) => void>}
 */
export async function createScene(renderer, job) {
    const scene = new THREE.Scene();
    const swarm = job.swarm && createSwarm(job.swarm, job.batching ?? "none");
    if (swarm) scene.add(swarm.root);
    if (job.model) scene.add(await loadModel(job.model, job.anisotropy ?? 1));
    const bounds = new THREE.Box3().setFromObject(scene);

    scene.background = new THREE.Color(...job.sky);
    scene.add(new THREE.AmbientLight(scene.background, Math.PI), createSun(job, bounds));
    // Otherwise three.js walks the whole scene again for each shadow map.
    scene.matrixAutoUpdate = scene.matrixWorldAutoUpdate = false;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.type = THREE.PCFShadowMap;
    renderer.toneMapping = THREE.ReinhardToneMapping;
    renderer.toneMappingExposure = 2 ** job.exposure;
    // Drawing from front to back saves shading in a model. In the swarm it only costs CPU time.
    renderer.sortObjects = !swarm;

    const camera = createCamera(job, bounds);
    const render = createPasses(renderer, scene, camera, job.antialias);
    return (frame) => {
        camera.position.y = job.camera.eye[1] + job.sway * Math.sin(0.1 * frame);
        camera.lookAt(...job.camera.target);
        swarm?.move(frame);
        scene.updateMatrixWorld();
        render();
    };
}
