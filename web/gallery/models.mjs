// The gallery's models, as the text of .gltf files. Their scene files are in site/inputs/.
import { BALL, BOX, Model, turn, upTo } from "./gltf.mjs";

const SPHERE_COLORS = [[0.95, 0.03, 0.02], [0.95, 0.7, 0.02], [0.03, 0.9, 0.05], [0.02, 0.2, 0.95], [0.8, 0.03, 0.9]];

/** The scene of examples/bleeding_spheres.c. */
export function spheres() {
    const model = new Model();
    // The lamp goes round once while each sphere bobs three times.
    const loop = (/** @type {number} */ steps) => upTo(steps).map((step) => (4 * Math.PI * step) / steps);

    model.addShape(BOX, [0.9, 0.9, 0.9], [0, -0.05, 0], [16, 0.1, 12]);
    SPHERE_COLORS.forEach((color, i) => {
        const place = i - 2;
        const at = (/** @type {number} */ time) => [1.5 * place, 0.8 + 0.2 * Math.sin(1.5 * time + 2 * place), 0];
        model.animate(model.addShape(BALL, color, at(0), [0.6, 0.6, 0.6]), "translation", loop(192), at);
    });
    const arm = model.addNode({ children: [model.addLamp(400, [0, 0.8, 10])] });
    model.animate(arm, "rotation", loop(4), (time) => turn([0, 1, 0], 0.5 * time));

    // Unlike a scene file's camera, a model's widens on a narrow screen, so all five stay in view.
    model.addCamera({ yfov: Math.PI / 5, aspectRatio: 16 / 9 }, [0, 5, 6], turn([1, 0, 0], -Math.atan2(4.7, 5.7)));
    return model.toString();
}

const WHITE = [0.8, 0.8, 0.8];
const RED = [0.8, 0.16, 0.1];
const TEAL = [0.1, 0.5, 0.55];
const WOOD = [0.72, 0.56, 0.38];

/** Each box has a colour, its low corner and its high one. Inside, the room is 6 by 3 by 7. */
const ROOM_BOXES = [
    [WOOD, [-3.2, -0.2, -3.2], [3.2, 0, 4.2]], // The floor
    [WHITE, [-3.2, 3, -3.2], [3.2, 3.2, 4.2]], // and the ceiling.
    [RED, [-3.2, 0, -3.2], [-3, 3, 4.2]], // The left wall,
    [WHITE, [-3, 0, -3.2], [3, 3, -3]], // the far one
    [WHITE, [-3, 0, 4], [3, 3, 4.2]], // and the near one.
    [TEAL, [3, 0, -3.2], [3.2, 3, -2.2]], // The right wall, around the window.
    [TEAL, [3, 0, 0.6], [3.2, 3, 4.2]],
    [TEAL, [3, 0, -2.2], [3.2, 0.8, 0.6]],
    [TEAL, [3, 2.7, -2.2], [3.2, 3, 0.6]],
    [WHITE, [3.06, 0.8, -1.31], [3.14, 2.7, -1.23]], // The window's bars
    [WHITE, [3.06, 0.8, -0.37], [3.14, 2.7, -0.29]],
    [WHITE, [3.07, 1.9, -2.2], [3.13, 1.98, 0.6]],
    [WHITE, [2.88, 0.76, -2.3], [3.1, 0.83, 0.7]], // and its sill.
    [WHITE, [-2.5, 0, -2.5], [-1.7, 1.3, -1.7]], // A plinth,
    [WHITE, [-0.2, 0.5, -2.9], [2.2, 0.6, -2.3]], // and a bench.
    [WHITE, [0, 0, -2.85], [0.1, 0.5, -2.35]],
    [WHITE, [1.9, 0, -2.85], [2, 0.5, -2.35]],
];

/** A closed room with one window. */
export function room() {
    const model = new Model();
    for (const [color, low, high] of ROOM_BOXES)
        model.addShape(BOX, color, low.map((x, i) => (x + high[i]) / 2), low.map((x, i) => high[i] - x));
    model.addShape(BALL, WHITE, [-2.1, 1.65, -2.1], [0.35, 0.35, 0.35]);
    model.addShape(BALL, [0.1, 0.25, 0.85], [-0.6, 0.5, -1.1], [0.5, 0.5, 0.5]);
    model.addCamera({ yfov: 0.92, aspectRatio: 1.6 }, [-0.4, 1.35, 3.2], turn([0, 1, 0], -0.13));
    return model.toString();
}
