/** Boards in IndexedDB. Each is the pieces of a .wickboard file, under the keys [name, 0], [name, 1], ... */
import { asWickError, WickError } from "./error.js";

const PIECES = "pieces";
/** A page that is reloading lets go of its board a little after the next one has started. */
const PATIENCE_MS = 2000;

/** @param {unknown} cause */
const storageError = (cause) => asWickError(cause, "storage", "The browser's storage for boards failed: ");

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
            let transaction;
            try {
                transaction = opening.result.transaction(PIECES, mode);
                const request = work(transaction.objectStore(PIECES));
                transaction.oncomplete = () => resolve(request.result);
                transaction.onabort = () => reject(request.transaction?.error ?? "it was aborted");
                transaction.commit();
            } catch (cause) {
                reject(cause);
                // Or else the half of the work that was done would be stored.
                transaction?.abort();
            }
            opening.result.close();
        };
    }).catch((cause) => Promise.reject(storageError(cause)));
}

/**
 * Two writers would spoil a board.
 * @param {string} name
 * @returns {Promise<() => void>} What lets go of it.
 */
export function claimBoard(name) {
    return new Promise((resolve, reject) => {
        const hold = () => new Promise((release) => resolve(() => release(undefined)));
        const signal = AbortSignal.timeout(PATIENCE_MS);
        const busy = new WickError("busy", `The board "${name}" is open in another tab or view.`);
        navigator.locks
            .request(`wick-board:${name}`, { signal }, hold)
            .catch((cause) => reject(signal.aborted ? busy : storageError(cause)));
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
 * @returns {Promise<boolean>} False if the first piece is gone, as it is once the site's data is cleared.
 */
export async function writePiece(name, index, bytes) {
    const firsts = await transact("readwrite", (store) => {
        if (index === 0) {
            store.delete(piecesOf(name));
        }
        store.put(bytes, [name, index]);
        return store.count([name, 0]);
    });
    return firsts > 0;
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
