/** <wick-view>. types/element.d.ts documents it. */
import { createView } from "./index.js";
/** @import { View, ViewSettings, WickError } from "../types/index.js" */

export * from "./index.js";

const TEXTS = { src: "", quality: "default" };
const SWITCHES = /** @type {const} */ (["controls", "paused", "transparent"]);
const STYLE = `
:host { display: block; position: relative; aspect-ratio: 16 / 9 }
:host([hidden]), p:empty { display: none }
canvas { position: absolute; inset: 0; width: 100%; height: 100% }
progress { position: absolute; inset: 0; margin: auto; animation: wait 0.4s step-end }
@keyframes wait { from { opacity: 0 } }
p { position: absolute; inset: auto 0 0; max-height: 100%; box-sizing: border-box; margin: 0; padding: 1em;
    overflow: auto; overflow-wrap: anywhere; white-space: pre-wrap;
    background: #1c1917; color: #fde8d8; font: 1rem/1.4 system-ui, sans-serif }`;

// A server that renders pages may import this too.
const Element = globalThis.HTMLElement ?? Object;

export class WickView extends Element {
    static observedAttributes = [...Object.keys(TEXTS), ...SWITCHES];

    #root = this.attachShadow({ mode: "open" });
    #message = document.createElement("p");
    #progress = Object.assign(document.createElement("progress"), { part: "progress", ariaLabel: "Loading" });
    /** @type {HTMLCanvasElement | undefined} It is there while a view is. */
    #canvas;
    /** @type {PromiseWithResolvers<View>} */
    #coming = Promise.withResolvers();
    #loads = 0;
    /** @type {Map<string, string>} What is wrong now: with "src", with "settings", or by an error's code. */
    #faults = new Map();

    static {
        for (const [name, usual] of Object.entries(TEXTS)) {
            reflect(this, name, (text) => text || usual, (value) => value ?? null);
        }
        for (const name of SWITCHES) {
            // Frameworks write a switch that is off as "false", and one that is on as "".
            reflect(this, name, (text) => text !== null && text !== "false", (on) => (on || on === "" ? "" : null));
        }
    }

    constructor() {
        super();
        this.#message.role = "alert";
        this.#message.part = "message";
        this.#root.append(this.#message);
    }

    get view() {
        return this.#coming.promise;
    }

    connectedCallback() {
        // A style sheet belongs to one document, and is dropped on the way to another.
        if (this.#root.adoptedStyleSheets.length === 0) {
            const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
            sheet.replaceSync(STYLE);
            this.#root.adoptedStyleSheets = [sheet];
        }
        // Properties that were set before the element was defined hide its own.
        for (const name of WickView.observedAttributes.filter((each) => Object.hasOwn(this, each))) {
            const value = Reflect.get(this, name);
            Reflect.deleteProperty(this, name);
            Reflect.set(this, name, value);
        }
        if (this.#canvas) {
            return;
        }
        const canvas = (this.#canvas = document.createElement("canvas"));
        this.#message.before(canvas);
        this.#mend(...this.#faults.keys());
        const starting = createView(canvas).then((view) => {
            view.addEventListener("error", ({ detail }) => canvas === this.#canvas && this.#fail(detail));
            view.addEventListener("restored", () => this.#mend("device-lost", "gpu", "out-of-memory"));
            view.addEventListener("board", ({ detail }) => detail.isSaved && this.#mend("storage"));
            return view;
        });
        this.#coming.resolve(starting);
        this.view.catch((error) => canvas === this.#canvas && this.#fail(error));
        this.#configure();
        if (this.getAttribute("src")) {
            this.#load();
        }
    }

    disconnectedCallback() {
        // An element that is only moved comes back at once, and keeps its view.
        queueMicrotask(() => {
            if (this.isConnected || !this.#canvas) {
                return;
            }
            this.#canvas.remove();
            this.#progress.remove();
            this.#canvas = undefined;
            this.#loads++;
            this.view.then((view) => view.destroy().catch(reportError), ignore);
            this.#coming = Promise.withResolvers();
        });
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} now
     */
    attributeChangedCallback(name, before, now) {
        if (this.#canvas && before !== now) {
            (name === "src" ? this.#load : this.#configure).call(this);
        }
    }

    async #configure() {
        const view = await this.view.catch(ignore);
        const names = WickView.observedAttributes.filter((name) => name !== "src");
        const settings = /** @type {ViewSettings} */ (Object.fromEntries(names.map((n) => [n, Reflect.get(this, n)])));
        await view?.set(settings).then(
            () => this.#mend("settings"),
            (error) => this.#fail(error, "settings"),
        );
    }

    async #load() {
        const turn = ++this.#loads;
        this.#message.before(this.#progress);
        await this.#showSource(turn);
        if (turn === this.#loads) {
            this.#progress.remove();
        }
    }

    /** @param {number} turn */
    async #showSource(turn) {
        const view = await this.view.catch(ignore);
        if (!view || turn !== this.#loads) {
            return;
        }
        const src = this.getAttribute("src");
        try {
            await (src ? view.load(src) : view.clear());
            if (turn === this.#loads) {
                this.#mend("src", "shader", "invalid", "gpu", "out-of-memory");
                this.dispatchEvent(new Event("load"));
            }
        } catch (error) {
            if (turn === this.#loads) {
                this.#fail(/** @type {WickError} */ (error), "src");
            }
        }
    }

    /**
     * @param {WickError} error
     * @param {string} topic
     */
    #fail(error, topic = error.code) {
        if (error.code !== "aborted") {
            this.#faults.set(topic, error.message);
            this.#showFaults();
            this.dispatchEvent(new CustomEvent("error", { detail: error }));
        }
    }

    /** @param {string[]} topics */
    #mend(...topics) {
        topics.forEach((topic) => this.#faults.delete(topic));
        this.#showFaults();
    }

    #showFaults() {
        this.#message.textContent = [...this.#faults.values()].join("\n");
    }
}

function ignore() {
    return undefined;
}

/**
 * Makes a property of an attribute.
 * @param {{ prototype: HTMLElement }} type
 * @param {string} name
 * @param {(text: string | null) => unknown} read
 * @param {(value: any) => string | null} write
 */
function reflect(type, name, read, write) {
    Object.defineProperty(type.prototype, name, {
        get() {
            return read(this.getAttribute(name));
        },
        set(value) {
            const text = write(value);
            if (text === null) {
                this.removeAttribute(name);
            } else {
                this.setAttribute(name, text);
            }
        },
    });
}

if (globalThis.customElements && !customElements.get("wick-view")) {
    customElements.define("wick-view", WickView);
}
