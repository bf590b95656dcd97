// Turns a canvas's pixels into files.
import { PNG } from "pngjs";
import { DataUtils } from "three/webgpu";

/**
 * Four channels a pixel, top row first. A row may be padded.
 * @typedef {object} Pixels
 * @property {number} width
 * @property {number} height
 * @property {GPUTextureFormat} format
 * @property {ArrayBuffer} rows
 */

/** @param {Pixels} pixels Of 8 bits a channel. */
export function toPng({ width, height, format, rows }) {
    const bytes = new Uint8Array(rows);
    const stride = bytes.length / height;
    const channels = format === "bgra8unorm" ? [2, 1, 0, 3] : [0, 1, 2, 3];
    const png = new PNG({ width, height });
    for (let y = 0, out = 0; y < height; y++)
        for (let x = 0; x < width; x++)
            for (const channel of channels) png.data[out++] = bytes[y * stride + x * 4 + channel];
    return PNG.sync.write(png);
}

/** @param {Pixels} pixels Of half floats. */
export function toPfm({ width, height, rows }) {
    const halves = new Uint16Array(rows);
    const stride = halves.length / height;
    const floats = Buffer.alloc(width * height * 12);
    for (let y = height - 1, out = 0; y >= 0; y--)
        for (let x = 0; x < width; x++)
            for (const half of halves.subarray(y * stride + x * 4, y * stride + x * 4 + 3))
                out = floats.writeFloatLE(DataUtils.fromHalfFloat(half), out);
    return Buffer.concat([Buffer.from(`PF\n${width} ${height}\n-1.0\n`), floats]);
}
