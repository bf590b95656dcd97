// The gallery's pages. Each is site/NAME.html.

/**
 * Paths are relative to the built site, which holds every input as the command can read it.
 * @typedef {object} Page
 * @property {string} name
 * @property {string} [input] What the page shows. The board has none, since it starts empty.
 * @property {string} [pack] Where the build puts the pack that the page loads in place of `input`.
 * @property {boolean} [isAnimated]
 * @property {{input?: string, options: string[]}} thumbnail For `wick render`.
 */

/** @type {Page[]} */
export const PAGES = [
    { name: "disc", input: "inputs/disc.wgsl", thumbnail: { options: ["--supersample=2"] } },
    {
        name: "level",
        input: "inputs/cave.tmx",
        pack: "packs/level.wickpack",
        thumbnail: { options: ["--frames=6"] },
    },
    { name: "board", thumbnail: { input: "inputs/doodle.json", options: ["--frames=6"] } },
    {
        name: "spheres",
        input: "inputs/spheres.json",
        pack: "packs/spheres.wickpack",
        isAnimated: true,
        thumbnail: { options: ["--frames=8", "--time=1"] },
    },
    {
        name: "room",
        input: "inputs/room.json",
        pack: "packs/room.wickpack",
        thumbnail: { options: ["--frames=12"] },
    },
    {
        name: "cube",
        input: "inputs/recursive_cube.wgsl",
        isAnimated: true,
        thumbnail: { options: ["--frames=6"] },
    },
    { name: "editor", input: "inputs/rings.wgsl", isAnimated: true, thumbnail: { options: [] } },
];
