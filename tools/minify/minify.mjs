// Minifies the embedded shaders into a C file: minify.mjs TOKENS OUTPUT C_FILE...
// TOKENS holds what shader_tokens printed. The C files are all those that may name a shader.
/// <reference lib="es2024.collection" />
import { readFileSync, writeFileSync } from "node:fs";
import { readModules } from "./model.mjs";
import { pack } from "./pack.mjs";
import { dropUnused, fixNames, inlineNumbers } from "./prune.mjs";
import { writeModules } from "./write.mjs";

const [tokens, output, ...sources] = process.argv.slice(2);
/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const modules = readModules(read(tokens));
const roots = fixNames(modules, sources.map(read));
inlineNumbers(modules);
writeFileSync(output, pack(writeModules(dropUnused(modules, roots), roots)));
