// A job's scene, camera and lights in three.js.
import { CSMShadowNode } from "three/addons/csm/CSMShadowNode.js";
import * as THREE from "three/webgpu";
import { loadModel } from "./model.mjs";
import { createPasses } from "./passes.mjs";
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
 * Returns the light, and what turns it about the vertical and fits its shadow map to the scene.
 * @param {NonNullable<Job["sun"]>} light
 * @param {Job} job
 * @param {THREE.Box3} bounds
 */
function createSun({ toward, irradiance }, { cascades, width, height }, bounds) {
    const { center, radius } = bounds.getBoundingSphere(new THREE.Sphere());
    const light = new THREE.DirectionalLight(new THREE.Color(...irradiance));
    light.target.position.copy(center);
    light.target.updateMatrixWorld();
    light.castShadow = true;

    const { shadow } = light;
    // As Wick chooses at its default quality.
    const mapSize = Math.max(width, height) > 256 ? 2048 : 1024;
    shadow.mapSize.setScalar(mapSize);
    shadow.normalBias = (3 * radius) / mapSize;
    shadow.camera.near = 0;
    shadow.camera.far = (cascades ? 8 : 2) * radius;

    const turn = (/** @type {number} */ radians) => {
        light.position.set(...toward).applyAxisAngle(THREE.Object3D.DEFAULT_UP, radians);
        light.position.setLength(radius).add(center);
        shadow.camera.position.copy(light.position);
        shadow.camera.lookAt(center);
        shadow.camera.updateMatrixWorld();
        const { min, max } = bounds.clone().applyMatrix4(shadow.camera.matrixWorldInverse);
        Object.assign(shadow.camera, { left: min.x, right: max.x, bottom: min.y, top: max.y });
        shadow.camera.updateProjectionMatrix();
    };
    turn(0);
    if (cascades)
        shadow.shadowNode = new CSMShadowNode(light, {
            cascades,
            maxFar: Infinity,
            lightMargin: 2 * radius,
        });
    return { light, turn };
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
    if (job.model) scene.add(await loadModel(job.model, job.anisotropy ?? 1, job.diffuse ?? false));
    const bounds = new THREE.Box3().setFromObject(scene);

    scene.background = new THREE.Color(...job.sky);
    scene.add(new THREE.AmbientLight(scene.background, Math.PI));
    const sun = job.sun && createSun(job.sun, job, bounds);
    if (sun) scene.add(sun.light);
    // Otherwise three.js walks the whole scene again for each shadow map.
    scene.matrixAutoUpdate = scene.matrixWorldAutoUpdate = false;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.type = THREE.PCFShadowMap;
    renderer.toneMapping = job.linear ? THREE.NoToneMapping : THREE.ReinhardToneMapping;
    renderer.outputColorSpace = job.linear ? THREE.LinearSRGBColorSpace : THREE.SRGBColorSpace;
    renderer.toneMappingExposure = 2 ** job.exposure;
    // Drawing from front to back saves shading in a model. In the swarm it only costs CPU time.
    renderer.sortObjects = !swarm;

    const camera = createCamera(job, bounds);
    const render = createPasses(renderer, scene, camera, job);
    return (frame) => {
        camera.position.y = job.camera.eye[1] + job.sway * Math.sin(0.1 * frame);
        camera.lookAt(...job.camera.target);
        if (job.sunSway) sun?.turn(job.sunSway * Math.sin(0.1 * frame));
        swarm?.move(frame);
        scene.updateMatrixWorld();
        render();
    };
}
