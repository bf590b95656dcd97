// Connects the pause switch and the list of qualities, on the pages that have them.
import { element, getView } from "./page.js";

/** The cube is made of its own last frames, so even a still picture needs a few. */
const FRAMES_OF_A_STILL = 8;

/** @param {HTMLInputElement} pause */
async function pauseSoon(pause) {
    pause.checked = true;
    await new Promise((resolve) => element.addEventListener("load", resolve, { once: true }));
    const view = await getView();
    while (view && (await view.stats()).frames < FRAMES_OF_A_STILL) await new Promise(requestAnimationFrame);
    element.paused = pause.checked;
}

const pause = document.querySelector("#pause");
if (pause instanceof HTMLInputElement) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) void pauseSoon(pause);
    pause.addEventListener("change", () => (element.paused = pause.checked));
}

const quality = document.querySelector("#quality");
if (quality instanceof HTMLSelectElement)
    quality.addEventListener("change", () => element.setAttribute("quality", quality.value));
