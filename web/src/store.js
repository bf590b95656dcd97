/** Boards in IndexedDB. Each is the pieces of a .wickboard file, under the keys [name, 0], [name, 1], ... */
import { asWickError, WickError } from "./error.js";

const PIECES = "pieces";
/** A page that is reloading lets go of its board a little after the next one has started. */
const PATIENCE_MS = 2000;

/** @param {string} name */
const piecesOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>} The request's result, once all of the work is stored.
 */
function transact(mode, work) {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open("wick-boards", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore(PIECES);
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
            try {
                const transaction = opening.result.transaction(PIECES, mode);
                const request = work(transaction.objectStore(PIECES));
                transaction.oncomplete = () => resolve(request.result);
                transaction.onabort = () => reject(transaction.error);
                transaction.commit();
            } catch (cause) {
                reject(cause);
            }
            opening.result.close();
        };
    }).catch((cause) => {
        throw asWickError(cause, "storage", "The browser's storage for boards failed: ");
    });
}

/**
 * Two writers would spoil a board.
 * @param {string} name
 * @returns {Promise<() => void>} What lets go of it.
 */
export function claimBoard(name) {
    return new Promise((resolve, reject) => {
        const hold = () => new Promise((release) => resolve(() => release(undefined)));
        navigator.locks
            .request(`wick-board:${name}`, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
            .catch(() => reject(new WickError("busy", `The board "${name}" is open in another tab or view.`)));
    });
}

/** @param {string} name */
export async function readBoard(name) {
    const pieces = await transact("readonly", (store) => store.getAll(piecesOf(name)));
    return pieces.length > 0 ? new Blob(pieces) : undefined;
}

/**
 * @param {string} name
 * @param {number} index 0 takes the place of all that was there.
 * @param {Uint8Array} bytes
 */
export function writePiece(name, index, bytes) {
    return transact("readwrite", (store) => {
        if (index === 0) {
            store.delete(piecesOf(name));
        }
        return store.put(bytes, [name, index]);
    });
}

export async function listBoards() {
    const keys = /** @type {[string, number][]} */ (await transact("readonly", (store) => store.getAllKeys()));
    return [...new Set(keys.map(([name]) => name))];
}

/** @param {string} name */
export async function deleteBoard(name) {
    const release = await claimBoard(name);
    await transact("readwrite", (store) => store.delete(piecesOf(name))).finally(release);
}
