/** Importing this defines <wick-view>. */
import type { View, ViewSettings, WickError } from "./index.js";

export * from "./index.js";

/**
 * A view that says in words what goes wrong. It fires "load" once `src` is shown, and "error" with
 * a WickError in `detail`. Each property is an attribute too.
 */
export class WickView extends HTMLElement {
    src: string;
    quality: NonNullable<ViewSettings["quality"]>;
    controls: boolean;
    paused: boolean;
    transparent: boolean;
    /** A new one each time that the element joins a document. */
    readonly view: Promise<View>;

    addEventListener(
        type: "error",
        listener: (event: CustomEvent<WickError>) => void,
        options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener<K extends keyof HTMLElementEventMap>(
        type: K,
        listener: (this: WickView, event: HTMLElementEventMap[K]) => void,
        options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
}

declare global {
    interface HTMLElementTagNameMap {
        "wick-view": WickView;
    }
}
