// Builds the gallery: node build.mjs WICK OUT_DIR
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { room, spheres } from "./models.mjs";
import { PAGES } from "./pages.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGE = join(ROOT, "web/dist");
const EXAMPLES = ["levels/cave.tmx", "levels/cave-tiles.png", "shaders/recursive_cube.wgsl"];
const THUMBNAIL_SIZE = "400x220";

/** @param {string} site */
function copyPages(site) {
    if (!existsSync(PACKAGE)) throw new Error(`${PACKAGE} is missing: run make web`);
    const options = { recursive: true, filter: (/** @type {string} */ path) => !path.endsWith(".d.ts") };
    cpSync(join(ROOT, "web/gallery/site"), site, options);
    cpSync(PACKAGE, join(site, "wick"), options);
}

/** @param {string} folder */
function addInputs(folder) {
    for (const path of EXAMPLES) copyFileSync(join(ROOT, "examples", path), join(folder, basename(path)));
    writeFileSync(join(folder, "spheres.gltf"), spheres());
    writeFileSync(join(folder, "room.gltf"), room());
}

/** @param {string} wick @param {string[]} args */
function run(wick, ...args) {
    execFileSync(wick, args, { stdio: ["ignore", "ignore", "inherit"] });
}

/**
 * Keeps only the pack of an exported page, since the gallery's pages share one runtime.
 * @param {string} wick @param {string} input @param {string} pack
 */
function makePack(wick, input, pack) {
    const scratch = mkdtempSync(join(tmpdir(), "wick-gallery-"));
    try {
        run(wick, "export", input, "-o", scratch);
        copyFileSync(join(scratch, "scene.wickpack"), pack);
    } finally {
        rmSync(scratch, { recursive: true });
    }
}

/** @param {string} wick @param {string} site */
function build(wick, site) {
    copyPages(site);
    addInputs(join(site, "inputs"));
    for (const folder of ["packs", "thumbnails"]) mkdirSync(join(site, folder), { recursive: true });
    for (const { name, input, pack, thumbnail } of PAGES) {
        console.log(`gallery: ${name}`);
        if (input && pack) makePack(wick, join(site, input), join(site, pack));
        const pictured = thumbnail.input ?? input;
        if (!pictured) throw new Error(`the page ${name} has nothing to make a thumbnail of`);
        const picture = join(site, "thumbnails", `${name}.png`);
        run(wick, "render", join(site, pictured), "-o", picture, "--size", THUMBNAIL_SIZE, ...thumbnail.options);
    }
}

const [wick, site, ...rest] = process.argv.slice(2);
if (!site || rest.length) {
    console.error("usage: node build.mjs WICK OUT_DIR");
    process.exit(2);
}
try {
    build(wick, site);
} catch (error) {
    console.error(`gallery: ${/** @type {Error} */ (error).message}`);
    process.exit(1);
}
