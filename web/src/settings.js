import { choose, WickError } from "./error.js";

/** In the order of wick_quality. */
export const QUALITIES = ["default", "low", "high", "reference"];
const NAMES = ["quality", "controls", "paused", "transparent", "frames", "maxPixelRatio"];
const LEAST_RATIO = 0.1;

/** @param {import("../types/index.js").ViewSettings} settings */
export function checkSettings(settings) {
    Object.keys(settings).forEach((name) => choose(NAMES, name, "a setting"));
    const { quality = "default", frames = 0, maxPixelRatio = 1 } = settings;
    choose(QUALITIES, quality, "quality");
    if (!Number.isInteger(frames) || frames < 0 || !(maxPixelRatio >= LEAST_RATIO)) {
        throw new WickError("invalid", `frames is a whole number, and maxPixelRatio is ${LEAST_RATIO} or more`);
    }
}
