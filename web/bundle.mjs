// Joins the package's JavaScript with what Emscripten made: bundle.mjs BUILD_FOLDER OUT_FOLDER
import { copyFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const [built, out] = process.argv.slice(2).map((folder) => resolve(folder));

await rm(out, { recursive: true, force: true });
await build({
    entryPoints: ["index.js", "element.js", "worker.js"].map((name) => join(import.meta.dirname, "src", name)),
    outdir: out,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    plugins: [
        {
            name: "emscripten",
            setup: (plugin) => plugin.onResolve({ filter: /\/wasm\.js$/ }, () => ({ path: join(built, "wasm.js") })),
        },
    ],
});
await copyFile(join(built, "ordered.wasm"), join(out, "wasm.wasm"));
