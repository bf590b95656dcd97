// What the package costs to download. As a command, prints it: size.mjs FOLDER
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The sum of `gzip -9` over every file in a folder, in bytes.
 * @param {string} folder
 */
export function gzippedSize(folder) {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => execFileSync("gzip", ["-9"], { input: readFileSync(join(parentPath, name)) }))
        .reduce((sum, { length }) => sum + length, 0);
}

if (import.meta.main) {
    console.log(`${process.argv[2]}: ${gzippedSize(process.argv[2]).toLocaleString("en")} bytes gzipped`);
}
