// What every page uses.
import { WickView } from "./wick/element.js";

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} type
 */
export function find(selector, type) {
    const found = document.querySelector(selector);
    if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
    return found;
}

export const element = find("wick-view", WickView);

/** The view, or null if there can be none. The element then says why. */
export function getView() {
    return element.view.catch(() => null);
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/** Tells of a failure of the page's own. No text takes the notice away. @param {string} text */
export function tell(text) {
    find("#notice", HTMLElement).textContent = text;
}

/** @param {string} url */
export async function fetchText(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
    return response.text();
}

/** A browser that forbids storage has nothing to recall. @param {string} key */
export function recall(key) {
    try {
        return localStorage.getItem(key);
    } catch {
        return null;
    }
}

/** @param {string} key @param {string} text @returns {boolean} Whether the browser kept it. */
export function remember(key, text) {
    try {
        localStorage.setItem(key, text);
        return true;
    } catch {
        return false;
    }
}
