// The moving objects, in three.js. swarm.c makes the same ones in Wick.
import * as THREE from "three/webgpu";

/** @import { Batching, Swarm, Vec3 } from "./job.mjs" */

const SPIN_AXIS = new THREE.Vector3(0.6, 0.8, 0);

/**
 * @param {THREE.Object3D} object
 * @param {number} index
 * @param {number} side
 * @param {number} frame
 */
function place(object, index, side, frame) {
    const phase = index + 0.05 * frame;
    const x = (index % side) - side / 2;
    const z = Math.floor(index / side) - side / 2;
    object.position.set(x + 0.2 * Math.cos(phase), 1 + 0.5 * Math.sin(phase), z);
    object.quaternion.setFromAxisAngle(SPIN_AXIS, phase);
}

/**
 * @param {Swarm} swarm
 * @param {Batching} batching
 * @returns {{root: THREE.Object3D, move: (frame: number) => void}}
 */
export function createSwarm({ count, sizes, colors, floorColor, roughness }, batching) {
    const isInstanced = batching === "instances";
    const side = Math.ceil(Math.sqrt(count));
    const paint = (/** @type {Vec3} */ color) =>
        new THREE.MeshStandardMaterial({ color: new THREE.Color(...color), roughness });
    const boxes = sizes.map((size) => new THREE.BoxGeometry(...size));
    const materials = colors.map(paint);

    const floor = new THREE.Mesh(new THREE.PlaneGeometry(side + 4, side + 4), paint(floorColor));
    floor.geometry.rotateX(-Math.PI / 2);
    floor.receiveShadow = floor.static = true;

    // Objects that are this many apart look alike.
    const kinds = boxes.length * materials.length;
    const meshes = Array.from({ length: isInstanced ? kinds : count }, (_, i) => {
        const box = boxes[i % boxes.length];
        const material = materials[i % materials.length];
        const mesh = isInstanced
            ? new THREE.InstancedMesh(box, material, Math.ceil((count - i) / kinds))
            : new THREE.Mesh(box, material);
        mesh.castShadow = mesh.receiveShadow = true;
        // All of them are always in view, so culling would only cost time.
        mesh.frustumCulled = false;
        return mesh;
    });
    const root = batching === "bundle" ? new THREE.BundleGroup() : new THREE.Group();
    root.static = false;
    for (const mesh of [floor, ...meshes]) root.add(mesh);
    root.matrixAutoUpdate = floor.matrixAutoUpdate = false;

    const pose = new THREE.Object3D();
    const move = (/** @type {number} */ frame) =>
        meshes.forEach((mesh, first) => {
            if (!(mesh instanceof THREE.InstancedMesh)) return place(mesh, first, side, frame);
            for (let i = 0; i < mesh.count; i++) {
                place(pose, first + i * kinds, side, frame);
                pose.updateMatrix();
                mesh.setMatrixAt(i, pose.matrix);
            }
            mesh.instanceMatrix.needsUpdate = true;
        });
    move(0);
    return { root, move };
}
