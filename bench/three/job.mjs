// What the driver hands to either renderer, as JSON in its one argument, and what it gets back.

/** @typedef {[number, number, number]} Vec3 */

/**
 * Boxes that bob and spin on a grid of unit cells, over a floor. They take the sizes and the
 * colours in turn.
 * @typedef {object} Swarm
 * @property {number} count
 * @property {Vec3[]} sizes
 * @property {Vec3[]} colors
 * @property {Vec3} floorColor
 * @property {number} roughness
 */

/**
 * How three.js draws a swarm: mesh by mesh, the same from a recorded BundleGroup, or as instances.
 * @typedef {"none" | "bundle" | "instances"} Batching
 */

/**
 * Point lights that circle above a swarm.
 * @typedef {{count: number, range: number, intensity: number, shadows: boolean}} Lamps
 */

/**
 * @typedef {object} Job
 * @property {string} [model] The path of a .glb file.
 * @property {Swarm} [swarm]
 * @property {{eye: Vec3, target: Vec3, yfov: number}} camera
 * @property {number} sway How far the eye rises and falls.
 * @property {Vec3} sky
 * @property {{toward: Vec3, irradiance: Vec3}} [sun]
 * @property {number} [sunSway] How far the sun swings about the vertical, in radians.
 * @property {number} exposure In stops.
 * @property {number} width
 * @property {number} height
 * @property {boolean} antialias
 * @property {boolean} [diffuse] Whether every material is opaque, two-sided Lambert.
 * @property {boolean} [gi] Whether light bounces: by WICK_GI_WORLD, or by VXGINode.
 * @property {boolean} [linear] Whether the canvas holds radiance, and the picture is a PFM.
 * @property {number} warmUpMs
 * @property {number} timedMs
 * @property {number} leastFrames
 * @property {number} pauseMs Between polls, while the GPU works.
 * @property {string} [adapter] Part of its name.
 * @property {string} [picture] Where to save a fixed frame as a PNG, after the timing.
 * @property {number} settlingFrames How many times that frame is drawn.
 * @property {Lamps} [lamps] This and the next two are for Wick alone.
 * @property {"low" | "default"} [quality]
 * @property {boolean} [profile] Whether a second line follows, as from `wick bench --json`.
 * @property {number} [anisotropy] This and the rest are for three.js alone.
 * @property {number} [cascades] Default: one plain map, fitted to the scene.
 * @property {Batching} [batching]
 * @property {number} [voxels] VXGI's, along the scene's longest side.
 * @property {number} [metre] In the model's units. Default: 1.
 */

/**
 * One frame's times, in milliseconds.
 * @typedef {object} Times
 * @property {number} frame Wall time from its start until its timestamps are read back.
 * @property {number} submit Wall time from its start until it is submitted.
 * @property {number} thread The calling thread's CPU time over that same span.
 * @property {number} process The CPU time of all threads, a software adapter's too, over the frame.
 * @property {number} gpu From timestamps.
 */

/**
 * Reading the model, uploading it and the first frame, in milliseconds, and the memory that took.
 * @typedef {{load: number, upload: number, first: number, peakMib: number, gpuMib: number}} Start
 */

/**
 * @typedef {object} Result
 * @property {string} adapter
 * @property {Times[]} frames
 * @property {boolean} [software] This and the next come from Wick alone.
 * @property {Start} [start]
 */

export {};
