// Connects the pause switch and the list of qualities, on the pages that have them.
import { element } from "./page.js";

const pause = document.querySelector("#pause");
if (pause instanceof HTMLInputElement) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) element.paused = pause.checked = true;
    pause.addEventListener("change", () => (element.paused = pause.checked));
}

const quality = document.querySelector("#quality");
if (quality instanceof HTMLSelectElement)
    quality.addEventListener("change", () => element.setAttribute("quality", quality.value));
