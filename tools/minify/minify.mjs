// Writes small copies of the embedded shaders, and the list of them, for embed_shaders.cmake:
//   minify.mjs TOKENS OUT_FOLDER C_FILE...
// TOKENS holds what shader_tokens printed. The C files are all those that may name a shader.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readModules } from "./model.mjs";
import { dropUnused, fixNames, inlineNumbers } from "./prune.mjs";
import { writeModules } from "./write.mjs";

const [tokens, out, ...sources] = process.argv.slice(2);
/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const modules = readModules(read(tokens));
const roots = fixNames(modules, sources.map(read));
inlineNumbers(modules);
const texts = writeModules(dropUnused(modules, roots), roots);

rmSync(out, { recursive: true, force: true });
for (const [path, text] of texts) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
}
writeFileSync(join(out, "shaders.txt"), [...texts.keys()].join(";"));
