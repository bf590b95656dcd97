// Times Canvas 2D as it fills the strokes' outlines, which are made beforehand.
/* global document, Path2D */

/** @typedef {{width: number, color: string, points: number[][]}} Stroke */
/** @typedef {(points: number[][], options: object) => number[][]} Outliner */

/** @param {Stroke} stroke */
function outlineOf(stroke) {
    const getStroke = /** @type {Outliner} */ (Reflect.get(globalThis, "exports").getStroke);
    // With this thinning, the radius is the size times the pressure.
    const options = { size: stroke.width / 2, thinning: 1, streamline: 0, simulatePressure: false, last: true };
    const path = new Path2D();
    for (const [x, y] of getStroke(stroke.points, options)) {
        path.lineTo(x, y);
    }
    return { path, color: stroke.color };
}

function timeRedraws() {
    /** @type {{strokes: Stroke[], width: number, height: number, frames: number}} */
    const job = JSON.parse(document.getElementById("job")?.textContent ?? "");
    const canvas = Object.assign(document.createElement("canvas"), { width: job.width, height: job.height });
    // This asks for Skia's rasteriser on the CPU.
    const context = canvas.getContext("2d", { willReadFrequently: true, alpha: false });
    if (!context) {
        return { error: "there is no Canvas 2D" };
    }
    const outlines = job.strokes.map(outlineOf);
    const times = [];
    for (let frame = 0; frame < job.frames; frame++) {
        const start = performance.now();
        context.fillStyle = "white";
        context.fillRect(0, 0, job.width, job.height);
        for (const { path, color } of outlines) {
            context.fillStyle = color;
            context.fill(path);
        }
        context.getImageData(0, 0, 1, 1);
        times.push(performance.now() - start);
    }
    return { times, picture: canvas.toDataURL() };
}

document.body.textContent = JSON.stringify(timeRedraws());
