// A torch that follows the pointer through the cave.
import { element, find, getView } from "./page.js";
import "./settings.js";

/** @import { Vec2 } from "./wick/element.js" */

/** The map's size, in its own pixels. @type {Vec2} */
const SIZE = [640, 352];
/** @type {Vec2} */
const MIDDLE = [SIZE[0] / 2, SIZE[1] / 2];
/** @type {Record<string, Vec2>} */
const STEPS = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };

const torch = find("#torch", HTMLInputElement);
/** @type {Vec2} */
let place = [250, 150];

async function draw() {
    const view = await getView();
    if (!torch.checked) return view?.draw({});
    view?.draw({
        camera: { center: MIDDLE, zoom: 1 },
        lights: [{ center: place, radius: 3, intensity: 64, color: [1, 0.75, 0.45] }],
    });
}

/** @param {PointerEvent} event */
function follow({ clientX, clientY }) {
    if (!torch.checked) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    const scale = Math.min(width / SIZE[0], height / SIZE[1]);
    place = [MIDDLE[0] + (clientX - left - width / 2) / scale, MIDDLE[1] + (clientY - top - height / 2) / scale];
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
