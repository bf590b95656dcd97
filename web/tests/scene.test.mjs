// Drawn frames and loaded scenes, against the native command.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import {
    assertAlike,
    assertNear,
    createView,
    drag,
    pack,
    pageTest,
    pictureOf,
    pixel,
    psnr,
    put,
    render,
    takeErrors,
    visit,
    wick,
} from "./support.mjs";
import { room } from "../gallery/models.mjs";

/** @import { Frame } from "../types/index.js" */
/** @import { Picture, View } from "./support.mjs" */

const SIZE = { width: 96, height: 64 };
const CANVAS = `<canvas style="width: ${SIZE.width}px; height: ${SIZE.height}px"></canvas>`;
const FRAMES = 2;

/** @param {string} name @param {(x: number, y: number) => number[]} color */
function putImage(name, color) {
    const png = new PNG({ width: 8, height: 8 });
    for (let i = 0; i < 64; i++) png.data.set(color(i % 8, i >> 3), 4 * i);
    put(name, PNG.sync.write(png));
}
putImage("art.png", (x, y) => [32 * x, 32 * y, 255 - 20 * x, x + y < 3 ? 0 : 255]);
putImage("glow.png", (x, y) => [x > 4 ? 255 : 0, y > 5 ? 200 : 0, 0, 255]);
putImage("bumps.png", (x) => [x % 2 ? 30 : 225, 128, 200, 255]);

/** Between them they give every key that a frame has, each with a value of its own. @type {Record<string, any>} */
const FRAMES_BY_NAME = {
    shapes: {
        sky: [0.3, 0.4, 0.6],
        background: [0.9, 0.7, 0.5],
        exposure: 0.5,
        toneMap: "reinhard",
        lightDepth: 5,
        camera: { center: [50, 30], zoom: 0.9 },
        shapes: [
            { type: "circle", center: [14, 14], radius: 6, emission: [9, 5, 2], albedo: [0.1, 0.2, 0.3] },
            { type: "box", center: [45, 16], size: [26, 12], angle: 20, cornerRadius: 5, albedo: [0.9, 0.2, 0.1] },
            { type: "segment", from: [70, 6], to: [90, 26], width: 5, albedo: [0.1, 0.8, 0.3], layer: "actor" },
            {
                type: "polygon",
                points: [
                    [4, 60],
                    [14, 34],
                    [28, 58],
                ],
                albedo: [0.2, 0.3, 0.9],
                layer: "backdrop",
            },
            {
                type: "polygon",
                points: [
                    [32, 36],
                    [50, 38],
                    [48, 58],
                    [34, 56],
                ],
                albedo: [0.9, 0.3, 0.8],
                layer: "glass",
                thickness: 4,
            },
            { type: "circle", center: [62, 48], radius: 8, albedo: [0.1, 0.9, 0.9], layer: "overlay" },
            { type: "circle", center: [84, 48], radius: 9, albedo: [0.9, 0.9, 0.1], layer: "distant" },
        ],
    },
    sprites: {
        size: [48, 32],
        sky: [0.4, 0.4, 0.4],
        toneMap: "filmic",
        bloom: 0.2,
        shapes: [
            { type: "sprite", image: "art.png", center: [6, 6], flipX: true, tint: [1, 0.5, 0.8] },
            {
                type: "sprite",
                image: "art.png",
                center: [22, 9],
                size: [16, 10],
                angle: 25,
                source: [1, 2, 6, 4],
                flipY: true,
            },
            {
                type: "sprite",
                image: "art.png",
                center: [39, 9],
                size: [12, 12],
                emissionImage: "glow.png",
                emission: [2, 3, 1],
            },
            {
                type: "sprite",
                image: "art.png",
                center: [10, 23],
                size: [16, 16],
                normalImage: "bumps.png",
                layer: "backdrop",
            },
            {
                type: "sprite",
                image: "art.png",
                center: [36, 24],
                size: [14, 12],
                transparency: 0.25,
                filter: "smooth",
                layer: "overlay",
            },
            { type: "sprite", image: "art.png", center: [24, 22], size: [4, 10], height: 2, body: 3 },
        ],
        lights: [
            { center: [22, 29], intensity: 9, height: 5 },
            { center: [27, 22], intensity: 4, body: 3 },
        ],
    },
    lights: {
        overheadSky: [0.05, 0.1, 0.15],
        artPixel: 2,
        shapes: [
            { type: "box", center: [30, 30], size: [6, 20], height: 4 },
            { type: "box", center: [66, 40], size: [14, 5], body: 7 },
            { type: "box", center: [80, 14], size: [24, 20], layer: "roof" },
        ],
        lights: [
            { center: [14, 26], radius: 3, emission: [8, 2, 1], range: 50, height: 9 },
            {
                type: "spot",
                center: [60, 60],
                intensity: 20,
                color: [0.3, 1, 0.6],
                angle: -70,
                spread: 50,
                softness: 0.6,
                body: 7,
            },
            { type: "sun", intensity: 0.3, color: [1, 0.9, 0.2], angle: 130, spread: 8, elevation: 35 },
            { type: "ambient", intensity: 0.1, color: [0.6, 0.2, 1] },
        ],
    },
};

/** The same frame, as a scene file says it. @param {any} value @returns {any} */
function asScene(value) {
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(asScene);
    const entries = Object.entries(value).map(([key, part]) =>
        key === "transparency"
            ? ["opacity", 1 - part]
            : [key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), asScene(part)],
    );
    return Object.fromEntries(entries);
}

/** Draws a frame whose sprites name their images' files. @param {View} view @param {any} frame */
function drawWithImages(view, frame) {
    return view.handle.evaluate(async (view, frame) => {
        for (const shape of frame.shapes) {
            const smooth = shape.filter === "smooth";
            delete shape.filter;
            for (const key of ["image", "emissionImage", "normalImage"].filter((key) => key in shape))
                shape[key] = await view.image(await (await fetch(shape[key])).blob(), { smooth });
        }
        view.draw(frame);
    }, frame);
}

/** The middle and the area of what is red. @param {Picture} picture */
function findRed(picture) {
    const places = [];
    for (let y = 0; y < picture.height; y++)
        for (let x = 0; x < picture.width; x++) if (pixel(picture, x, y)[0] > 200) places.push([x + 0.5, y + 0.5]);
    const [x, y] = places.reduce((sum, place) => [sum[0] + place[0], sum[1] + place[1]], [0, 0]);
    return [x / places.length, y / places.length, Math.sqrt(places.length)];
}

/** @type {Frame} */
const MARKER = { shapes: [{ type: "box", center: [48, 32], size: [10, 10], albedo: [1, 0, 0], layer: "overlay" }] };

pageTest("draw gives the native picture of every kind of shape, sprite and light", async (page) => {
    await visit(page, CANVAS);
    const view = await createView(page, { frames: FRAMES });
    for (const [name, frame] of Object.entries(FRAMES_BY_NAME)) {
        await view.clear();
        await drawWithImages(view, frame);
        const file = put(
            `${name}.json`,
            JSON.stringify({ wick: 1, size: [SIZE.width, SIZE.height], ...asScene(frame) }),
        );
        assertAlike(await pictureOf(view), render(file, SIZE, `--frames=${FRAMES}`), name, 55);
    }
});

pageTest("draw reads keys in any order, and the getters of a class", async (page) => {
    await visit(page, CANVAS);
    const view = await createView(page, { frames: FRAMES });
    await view.handle.evaluate((view) => {
        class Marker {
            type = /** @type {const} */ ("box");
            layer = /** @type {const} */ ("overlay");
            albedo = /** @type {const} */ ([1, 0, 0]);
            size = /** @type {const} */ ([10, 10]);
            get center() {
                return /** @type {const} */ ([68, 32]);
            }
        }
        class Camera {
            zoom() {}
        }
        view.draw({
            camera: /** @type {any} */ (new Camera()),
            shapes: [
                { type: "box", center: [38, 22], size: [10, 10], albedo: [1, 0, 0], layer: "overlay" },
                { layer: "overlay", albedo: [1, 0, 0], size: [10, 10], body: undefined, center: [38, 42], type: "box" },
                new Marker(),
            ],
        });
    });
    assertNear(findRed(await pictureOf(view)), [48, 32, Math.sqrt(300)], 0.5);
});

pageTest("a bad frame is refused or told once, and a scene rests and follows its controls", async (page) => {
    await visit(page, CANVAS);
    const view = await createView(page, { frames: FRAMES, controls: true, worker: false });
    for (const [frame, message] of /** @type {[any, RegExp][]} */ ([
        [{ skye: [1, 1, 1] }, /no "skye"/],
        [{ shapes: [{ type: "star" }] }, /shapes\[0\]: type is "star"/],
        [{ shapes: [{ type: "circle", size: [1, 1] }] }, /no "size"/],
        [{ shapes: [{ type: "polygon", points: [[0, 0], [1]] }] }, /each point needs 2 numbers/],
        [{ shapes: [{ type: "circle" }, { type: "polygon" }] }, /shapes\[1\]: points needs an array/],
        [{ lights: { center: [1, 2] } }, /^lights needs an array/],
        [{ shapes: { type: "circle" } }, /^shapes needs an array/],
        [{ lights: [{}, null] }, /lights\[1\]: it needs an object/],
        [{ shapes: [{ type: "circle", center: null }] }, /center needs 2 numbers/],
        [{ lights: [{}, { intensity: NaN }] }, /lights\[1\]: intensity/],
    ]))
        await assert.rejects(view.draw(frame), { code: "invalid", message });

    const growing = view.handle.evaluate((view) => {
        let count = 3;
        const polygon = { type: "polygon", get points() { return Array(count++).fill([0, 0]); } };
        view.draw({ shapes: [/** @type {any} */ (polygon)] });
    });
    await assert.rejects(growing, /a getter changed the shapes/);

    await view.draw({ shapes: [{ type: "circle", center: [9, 9], radius: -1 }, ...(MARKER.shapes ?? [])] });
    assertNear(findRed(await pictureOf(view)), [48, 32, 10], 0.5);
    assert.match((await takeErrors(page)).join("\n"), /^invalid: .*radius.*$/);

    const url = pack("marker", { size: [SIZE.width, SIZE.height], ...MARKER });
    await view.set({ paused: false });
    await view.load(url);
    await view.settled();
    await drag(page, 20, 20, 30, 25);
    assertNear(findRed(await pictureOf(view)), [58, 37, 10], 0.5);
    await page.mouse.move(68, 37);
    await page.mouse.wheel(0, -400);
    await page.mouse.move(1, 1);
    assertNear(findRed(await pictureOf(view)), [48, 37, 20], 0.5);

    // The button comes up while nothing listens.
    await page.mouse.down();
    await view.set({ controls: false });
    await page.mouse.up();
    await view.set({ controls: true });
    await page.mouse.move(30, 30);
    assertNear(findRed(await pictureOf(view)), [48, 37, 20], 0.5);
    assertNear([...(await view.toWorld({ clientX: 68, clientY: 37 }))], [58, 32], 0.01);
    await view.load(url);
    assertNear(findRed(await pictureOf(view)), [48, 32, 10], 0.5);
});

pageTest("a frame that moves the camera takes it back from the controls", async (page) => {
    await visit(page, CANVAS);
    const view = await createView(page, { frames: 1, controls: true });
    await view.draw({ ...MARKER, camera: { center: [48, 32] } });
    await view.settled();
    await drag(page, 20, 20, 30, 25);
    await view.draw({ ...MARKER, camera: { center: [48, 32] } });
    assertNear(findRed(await pictureOf(view)), [58, 37, 10], 0.5);
    await view.draw({ ...MARKER, camera: { center: [68, 32] } });
    assertNear(findRed(await pictureOf(view)), [28, 32, 10], 0.5);
});

pageTest("a drag turns a model", async (page) => {
    wick("export", put("room.gltf", room()), "-o", "room", "--gi=off", "--sky=1,1,1");
    await visit(page, CANVAS);
    const view = await createView(page, { frames: 1, controls: true });
    await view.load("room/scene.wickpack");
    const before = await pictureOf(view);
    await drag(page, 20, 30, 50, 30);
    assert.ok(psnr(before, await pictureOf(view)) < 25);
});
