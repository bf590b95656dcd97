/** Following a canvas's size, its pixel ratio, and whether anyone can see it. */

export class Placement {
    /** The canvas's content box, in CSS pixels. */
    content;
    #canvas;
    #isInView = true;
    #onChange;
    #signal;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} onChange
     * @param {AbortSignal} signal Ends the following.
     */
    constructor(canvas, onChange, signal) {
        this.#canvas = canvas;
        this.#onChange = onChange;
        this.#signal = signal;
        const unpin = pinSize(canvas);
        const sizes = new ResizeObserver((entries) => {
            this.content = entries[entries.length - 1].contentRect;
            onChange();
        });
        const sights = new IntersectionObserver((entries) => {
            this.#isInView = entries[entries.length - 1].isIntersecting;
            onChange();
        });
        this.content = new DOMRectReadOnly(0, 0, canvas.clientWidth, canvas.clientHeight);
        sizes.observe(canvas);
        sights.observe(canvas);
        document.addEventListener("visibilitychange", onChange, { signal });
        this.#watchRatio();
        const end = () => {
            sizes.disconnect();
            sights.disconnect();
            unpin();
        };
        signal.addEventListener("abort", end, { once: true });
    }

    get isVisible() {
        return this.#isInView && !document.hidden;
    }

    /**
     * A place in the viewport, in shares of the content box.
     * @param {number} clientX
     * @param {number} clientY
     * @returns {[number, number]}
     */
    sharesAt(clientX, clientY) {
        const { offsetWidth, offsetHeight, clientLeft, clientTop } = this.#canvas;
        const box = this.#canvas.getBoundingClientRect();
        const x = ((clientX - box.x) * offsetWidth) / box.width - clientLeft;
        const y = ((clientY - box.y) * offsetHeight) / box.height - clientTop;
        return [(x - this.content.x) / this.content.width, (y - this.content.y) / this.content.height];
    }

    #watchRatio() {
        const again = () => {
            this.#watchRatio();
            this.#onChange();
        };
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, {
            once: true,
            signal: this.#signal,
        });
    }
}

/**
 * Where CSS gives no size, a canvas is as large as its pixels, and would grow with each resize.
 * @param {HTMLCanvasElement} canvas
 * @returns {() => void} What undoes it.
 */
function pinSize(canvas) {
    const { style, width, height } = canvas;
    const { contain, containIntrinsicSize, aspectRatio } = style;
    if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) {
        style.aspectRatio = `${width} / ${height}`;
    }
    style.contain = "size";
    style.containIntrinsicSize = `${width}px ${height}px`;
    return () => {
        // A canvas that went to a Worker cannot be given its size back, and so stays pinned.
        try {
            if (canvas.width !== width || canvas.height !== height) {
                Object.assign(canvas, { width, height });
            }
            Object.assign(style, { contain, containIntrinsicSize, aspectRatio });
        } catch {
            return;
        }
    };
}
