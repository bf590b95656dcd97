/** Importing this defines <wick-view>. */
import type { View, ViewSettings } from "./index.js";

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
}

declare global {
    interface HTMLElementTagNameMap {
        "wick-view": WickView;
    }
}
