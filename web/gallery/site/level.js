// A torch that follows the pointer through the cave.
import { element, find, getView } from "./page.js";
import "./settings.js";

/** @import { Vec2 } from "./wick/element.js" */

/** @type {Record<string, Vec2>} */
const STEPS = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };

const torch = find("#torch", HTMLInputElement);
/** @type {Vec2} */
let place = [250, 150];

async function draw() {
    const view = await getView();
    if (!torch.checked) return view?.draw({});
    view?.draw({ lights: [{ center: place, radius: 3, intensity: 64, color: [1, 0.75, 0.45] }] });
}

/** @param {PointerEvent} event */
async function follow(event) {
    if (!torch.checked) return;
    const view = await getView();
    place = (await view?.toWorld(event)) ?? place;
    draw();
}

// The pointer either moves the camera or carries the torch.
torch.addEventListener("change", () => {
    element.controls = !torch.checked;
    element.style.touchAction = torch.checked ? "none" : "";
    draw();
});
element.addEventListener("pointerdown", follow);
element.addEventListener("pointermove", follow);
addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || !torch.checked || event.altKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    place = [place[0] + step[0], place[1] + step[1]];
    draw();
});
