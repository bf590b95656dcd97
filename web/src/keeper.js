/** Keeps a screen supplied with a device: owns one, or borrows the page's, and replaces its own when that is lost. */
import { sleep } from "./core.js";
import { requestDevice } from "./device.js";
import { asWickError, WickError } from "./error.js";
/** @import { Screen } from "./screen.js" */

/** A scene that keeps resetting the GPU must not be drawn for ever. */
const MOST_LOSSES = 3;
const LOSS_MEMORY_MS = 60000;
/** A browser may have no adapter while its GPU process restarts. */
const RETRY_DELAYS_MS = [0, 500, 2000, 5000];

/**
 * @typedef {object} Listener
 * @property {(error: WickError) => void} report
 * @property {() => void} onLost It should call `recover` when it can.
 * @property {() => void} onRestored
 */

export class Keeper {
    #screen;
    #listener;
    #ownsDevice = false;
    /** A loss that has not been dealt with yet. */
    #isLost = false;
    #hasGivenUp = false;
    /** @type {number[]} */
    #losses = [];

    /**
     * @param {Screen} screen
     * @param {Listener} listener
     */
    constructor(screen, listener) {
        this.#screen = screen;
        this.#listener = listener;
    }

    /**
     * @param {GPUDevice} device
     * @param {boolean} isOwn
     */
    attach(device, isOwn) {
        this.#ownsDevice = isOwn;
        this.#isLost = false;
        try {
            this.#screen.attach(device);
        } catch (error) {
            this.detach();
            throw error;
        }
        if (isOwn) {
            device.onuncapturederror = ({ error }) => this.#listener.report(new WickError("gpu", error.message));
        }
        // The page's device may live for long, and must not keep a destroyed view's memory.
        Keeper.#watch(device, new WeakRef(this));
    }

    detach() {
        const { device } = this.#screen;
        this.#screen.detach();
        if (device && this.#ownsDevice) {
            device.onuncapturederror = null;
            device.destroy();
        }
    }

    async recover() {
        if (this.#isLost) {
            this.#isLost = false;
            await this.#replaceDevice().catch((cause) => this.#listener.report(asWickError(cause, "gpu")));
        }
    }

    /** From now on it asks for no new device. */
    giveUp() {
        this.#hasGivenUp = true;
    }

    /**
     * @param {GPUDevice} device
     * @param {WeakRef<Keeper>} owner
     */
    static async #watch(device, owner) {
        await device.lost;
        const keeper = owner.deref();
        if (keeper && keeper.#screen.device === device) {
            keeper.detach();
            keeper.#isLost = true;
            keeper.#listener.onLost();
        }
    }

    async #replaceDevice() {
        const now = performance.now();
        this.#losses = [...this.#losses.filter((time) => now - time < LOSS_MEMORY_MS), now];
        if (!this.#ownsDevice) {
            throw new WickError("device-lost", "The graphics device was lost.");
        }
        if (this.#losses.length > MOST_LOSSES) {
            throw new WickError("device-lost", "The graphics device was lost again and again. Reload to try anew.");
        }
        this.#listener.report(new WickError("device-lost", "The graphics device was lost. Starting it again..."));
        for (const delay of RETRY_DELAYS_MS) {
            await sleep(delay);
            const device = this.#hasGivenUp ? undefined : await requestDevice().catch(() => undefined);
            if (device) {
                this.attach(device, true);
                this.#listener.onRestored();
            }
            if (device || this.#hasGivenUp) {
                return;
            }
        }
        throw new WickError("device-lost", "The graphics device was lost, and did not come back. Reload to try anew.");
    }
}
