// Serves a folder to this machine alone: node serve.mjs FOLDER [PORT]
import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */

const HOST = "127.0.0.1";
const DEFAULT_PORT = 8137;
const TEXT = "text/plain; charset=utf-8";

/** @type {Record<string, string>} */
const TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gltf": "model/gltf+json",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".tmx": TEXT,
    ".wasm": "application/wasm",
    ".wgsl": TEXT,
};

/**
 * The real path of what a URL's path names. Links are followed first, so none leads outside.
 * @param {string} root @param {string} pathname
 */
async function locate(root, pathname) {
    const name = decodeURIComponent(pathname);
    const path = await realpath(join(root, name, name.endsWith("/") ? "index.html" : ""));
    if (!path.startsWith(join(root, sep))) throw new Error(`${name} is outside the folder`);
    return path;
}

/** @param {string} root @param {IncomingMessage} request @param {ServerResponse} response */
async function answer(root, request, response) {
    const refuse = (/** @type {number} */ status, /** @type {string} */ reason) =>
        response.writeHead(status, { "Content-Type": TEXT }).end(`${reason}\n`);
    try {
        const { hostname, pathname } = new URL(`http://${request.headers.host}${request.url}`);
        // Another site could otherwise read the folder, by pointing its own name at this machine.
        if (hostname !== HOST && hostname !== "localhost") return refuse(403, `Use ${HOST} or localhost.`);
        const path = await locate(root, pathname);
        if ((await stat(path)).isDirectory())
            return response.writeHead(302, { Location: `./${pathname.split("/").pop()}/` }).end();
        const body = await readFile(path);
        const type = TYPES[extname(path)] ?? "application/octet-stream";
        return response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
    } catch {
        return refuse(404, "There is no such file.");
    }
}

/**
 * @param {string} folder
 * @param {number} [port] 0 takes any that is free.
 * @returns {Promise<{url: string, close: () => Promise<void>}>} The URL ends in a slash.
 */
export async function serve(folder, port = DEFAULT_PORT) {
    const root = await realpath(folder);
    const server = createServer((request, response) => answer(root, request, response));
    await once(server.listen(port, HOST), "listening");
    return {
        url: `http://${HOST}:${/** @type {AddressInfo} */ (server.address()).port}/`,
        async close() {
            server.close().closeAllConnections();
            await once(server, "close");
        },
    };
}

/** @param {string[]} args */
async function main([folder, port = String(DEFAULT_PORT), ...rest]) {
    if (!folder || !/^\d+$/.test(port) || rest.length) {
        console.error("usage: node serve.mjs FOLDER [PORT]");
        process.exit(2);
    }
    try {
        console.log(`Serving ${folder} at ${(await serve(folder, Number(port))).url} (Ctrl+C stops it)`);
    } catch (error) {
        console.error(`cannot serve ${folder}: ${/** @type {Error} */ (error).message}`);
        process.exit(1);
    }
}

const script = await realpath(process.argv[1]).catch(() => null);
if (script === fileURLToPath(import.meta.url)) await main(process.argv.slice(2));
