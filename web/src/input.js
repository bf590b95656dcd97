/** Passing the page's pointers, wheel and keys on to an engine. */
/** @import { Link } from "./link.js" */

/**
 * The arguments of web_point. The place is in shares of the canvas, and the time in seconds.
 * @typedef {[kind: number, phase: number, id: number, x: number, y: number, time: number, pressure: number,
 *     buttons: number, isShifted: boolean]} PointerRecord
 */

/** These two are in the order of C's enums. */
const KINDS = ["mouse", "pen", "touch"];
const PHASES = /** @type {const} */ (["pointermove", "pointerdown", "pointerup", "pointercancel", "pointerleave"]);
/** By a WheelEvent's deltaMode. */
const PIXELS_A_STEP = [1, 33, 600];
const PIXELS_TO_DOUBLE = 400;
/** A pinch on a trackpad comes as small turns of the wheel, with Ctrl. */
const PINCH_GAIN = 4;
const LARGEST_PINCH_STEP = 25;

/**
 * Offsets see through CSS transforms, and leave out borders, but not padding.
 * @param {MouseEvent} event
 * @param {DOMRectReadOnly} content
 * @returns {[number, number]}
 */
const placeOf = (event, content) => [
    (event.offsetX - content.x) / content.width,
    (event.offsetY - content.y) / content.height,
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => DOMRectReadOnly} content
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export function forwardPointers(canvas, content, link, signal) {
    /** @type {Map<number, PointerRecord>} The last that was told of each pointer that is down. */
    const pressed = new Map();
    /** @param {PointerEvent} event */
    function forward(event) {
        const phase = PHASES.indexOf(/** @type {typeof PHASES[number]} */ (event.type));
        if (event.type === "pointerdown" && event.isTrusted) {
            canvas.setPointerCapture(event.pointerId);
        }
        const kind = Math.max(KINDS.indexOf(event.pointerType), 0);
        const coalesced = event.type === "pointermove" ? event.getCoalescedEvents() : [];
        const pointers = (coalesced.length > 0 ? coalesced : [event]).map((part) => {
            // A mouse or a finger reports a pressure of a half, which means nothing.
            const pressure = event.pointerType === "pen" ? part.pressure : 0;
            const place = placeOf(part, content());
            const time = part.timeStamp / 1000;
            return /** @type {PointerRecord} */ ([
                ...[kind, phase, event.pointerId, ...place],
                ...[time, pressure, event.buttons, event.shiftKey],
            ]);
        });
        if (event.type === "pointerup" || event.type === "pointercancel") {
            pressed.delete(event.pointerId);
        } else if (event.type === "pointerdown" || (event.type === "pointermove" && pressed.has(event.pointerId))) {
            pressed.set(event.pointerId, pointers[pointers.length - 1]);
        }
        link.tell("point", [pointers]);
    }
    /**
     * A canvas that is moved in the page loses its capture, and the release then goes elsewhere.
     * @param {PointerEvent} event
     */
    function releaseStray({ pointerId }) {
        const last = pressed.get(pointerId);
        if (last) {
            pressed.delete(pointerId);
            const [kind, , id, x, y, time, pressure, , isShifted] = last;
            link.tell("point", [[[kind, PHASES.indexOf("pointerup"), id, x, y, time, pressure, 0, isShifted]]]);
        }
    }
    canvas.ownerDocument.addEventListener("pointerup", releaseStray, { signal });
    canvas.ownerDocument.addEventListener("pointercancel", releaseStray, { signal });
    for (const type of PHASES) {
        canvas.addEventListener(type, forward, { signal });
    }
    const { touchAction } = canvas.style;
    canvas.style.touchAction = "none";
    signal.addEventListener("abort", () => (canvas.style.touchAction = touchAction), { once: true });
}

/** @type {typeof forwardPointers} */
export function forwardWheel(canvas, content, link, signal) {
    /** @param {WheelEvent} event */
    function forward(event) {
        event.preventDefault();
        const [dx, dy] = [event.deltaX, event.deltaY].map((delta) => -delta * PIXELS_A_STEP[event.deltaMode]);
        const gain = event.ctrlKey && Math.abs(dy) < LARGEST_PINCH_STEP ? PINCH_GAIN : 1;
        const factor = event.shiftKey ? 1 : 2 ** ((gain * dy) / PIXELS_TO_DOUBLE);
        link.tell("wheel", [...placeOf(event, content()), dx, event.shiftKey ? dy : 0, factor]);
    }
    canvas.addEventListener("wheel", forward, { signal, passive: false });
    // The right button pans.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export function forwardKeys(canvas, link, signal) {
    /** @type {Set<number>} */
    const held = new Set();
    /**
     * @param {number} code
     * @param {boolean} isHeld
     */
    function forward(code, isHeld) {
        held[isHeld ? "add" : "delete"](code);
        link.tell("key", [code, isHeld]);
    }
    /** @param {KeyboardEvent} event */
    function press(event) {
        if (/^( |Arrow.*)$/.test(event.key)) {
            event.preventDefault();
        }
        forward(event.keyCode, true);
    }
    canvas.addEventListener("keydown", press, { signal });
    canvas.addEventListener("keyup", (event) => forward(event.keyCode, false), { signal });
    const releaseAll = () => held.forEach((code) => forward(code, false));
    canvas.addEventListener("blur", releaseAll, { signal });
    signal.addEventListener("abort", releaseAll, { once: true });
    if (!canvas.hasAttribute("tabindex")) {
        canvas.tabIndex = 0;
        signal.addEventListener("abort", () => canvas.removeAttribute("tabindex"), { once: true });
    }
}
