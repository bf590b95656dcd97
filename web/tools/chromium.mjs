// Starts headless Chromium with WebGPU, for the tests and the benchmark.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const FLAGS = [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    // Otherwise timestamps are rounded to a tenth of a millisecond.
    "--enable-webgpu-developer-features",
    "--disable-gpu-watchdog",
];
const SOFTWARE_FLAGS = ["--use-vulkan=swiftshader", "--use-angle=swiftshader"];
const GPU_FLAGS = ["--use-vulkan=native", "--use-angle=vulkan", "--disable-vulkan-surface", "--ignore-gpu-blocklist"];

/** @param {{ isSoftware: boolean }} choice */
export function launchChromium({ isSoftware }) {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        args: [...FLAGS, ...(isSoftware ? SOFTWARE_FLAGS : GPU_FLAGS)],
    });
}
