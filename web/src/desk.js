/** An open board: its tools, its state, and keeping it in the browser as it changes. */
import { choose, WickError } from "./error.js";
import { writePiece } from "./store.js";
/** @import { Board, BoardState, Edit, Tool } from "../types/index.js" */
/** @import { Core } from "./core.js" */

/** @type {Tool[]} */
const TOOLS = ["pen", "highlighter", "wall", "light", "eraser", "part-eraser", "select", "hand"];
/** @type {Edit[]} */
const EDITS = ["undo", "redo", "finish", "cancel", "select-all", "delete", "zoom-to-fit", "reset-zoom", "switch-light"];
const REMEMBER_VIEW = EDITS.length;
/** After so long with no input, the view is saved, and a save that failed is tried again. */
const PAUSE_MS = 500;

/** @typedef {{ name: string, release: () => void }} Claim */

export class Desk {
    #core;
    #tell;
    #report;
    /** @type {Uint8Array[]} Taken from the board, but not stored yet. */
    #unsaved = [];
    #storedCount = 0;
    /** The store needs all of the board, and not only its changes. */
    #needsWhole = true;
    /** @type {Promise<void> | undefined} */
    #saving;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #timer;
    #told = "";
    #isClosed = false;

    /**
     * @param {Core} core It shows the board.
     * @param {Claim | undefined} claim
     * @param {(state: BoardState) => void} tell
     * @param {(error: WickError) => void} report
     */
    constructor(core, claim, tell, report) {
        this.#core = core;
        this.claim = claim;
        this.#tell = tell;
        this.#report = report;
    }

    get #isBehind() {
        return this.claim !== undefined && (this.#needsWhole || this.#unsaved.length > 0);
    }

    /** @returns {BoardState} */
    get state() {
        this.#core.c._web_describe_board(this.#core.out);
        const [tool, rgb, width, strokes, selected, canUndo, canRedo, isLit] = this.#core.results;
        return {
            tool: TOOLS[tool],
            color: "#" + rgb.toString(16).padStart(6, "0"),
            width,
            strokes,
            selected,
            canUndo: canUndo > 0,
            canRedo: canRedo > 0,
            isLit: isLit > 0,
            isSaved: this.claim !== undefined && !this.#isBehind,
        };
    }

    bytes() {
        const core = this.#core;
        core.check(core.c._web_write_board(core.out));
        const bytes = core.copyOut();
        core.c._free(core.results[0]);
        return bytes;
    }

    /** @param {Parameters<Board["set"]>[0]} choice */
    set({ tool, color, width }) {
        const core = this.#core;
        if (color !== undefined && !/^#[0-9a-f]{6}$/i.test(color)) {
            throw new WickError("invalid", `color is ${JSON.stringify(color)}; write it as "#rrggbb"`);
        }
        const before = TOOLS.indexOf(this.state.tool);
        if (tool !== undefined) {
            core.check(core.c._web_set_tool(choose(TOOLS, tool, "tool")));
        }
        const status = width === undefined ? 0 : core.c._web_set_width(width);
        if (status) {
            core.c._web_set_tool(before);
            core.check(status);
        }
        if (color !== undefined) {
            core.check(core.c._web_set_color(parseInt(color.slice(1), 16)));
        }
    }

    /** @param {Edit} edit */
    do(edit) {
        this.#core.check(this.#core.c._web_edit(choose(EDITS, edit, "the edit")));
        if (edit === "switch-light") {
            this.#core.c._web_edit(REMEMBER_VIEW);
        }
    }

    /** Call it after anything that may have changed the board. */
    follow() {
        this.#flush();
        this.#flushLater();
    }

    /** Throws if the browser does not have all of a named board afterwards. */
    async finish() {
        this.do("finish");
        this.#core.c._web_edit(REMEMBER_VIEW);
        await this.#flush();
        if (this.#isBehind) {
            throw new WickError("storage", `The board "${this.claim?.name}" has changes that could not be saved.`);
        }
    }

    close() {
        this.#isClosed = true;
        clearTimeout(this.#timer);
        this.claim?.release();
    }

    #flushLater() {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => {
            this.#core.c._web_edit(REMEMBER_VIEW);
            this.#flush();
        }, PAUSE_MS);
    }

    #takeChanges() {
        const core = this.#core;
        if (!core.c._web_take_changes(core.out) || !this.claim) {
            return;
        }
        if (this.#needsWhole) {
            this.#unsaved = [this.bytes()];
            this.#storedCount = 0;
            this.#needsWhole = false;
        } else if (core.results[1] > 0) {
            this.#unsaved.push(core.copyOut());
        }
    }

    #flush() {
        this.#takeChanges();
        if (this.claim && this.#unsaved.length > 0) {
            this.#saving ??= this.#save(this.claim.name);
        }
        this.#tellState();
        return this.#saving;
    }

    /** @param {string} name */
    async #save(name) {
        try {
            while (this.#unsaved.length > 0) {
                if (await writePiece(name, this.#storedCount, this.#unsaved[0])) {
                    this.#storedCount++;
                    this.#unsaved.shift();
                } else {
                    this.#unsaved = [];
                    this.#needsWhole = true;
                    this.#takeChanges();
                }
            }
        } catch (error) {
            this.#report(/** @type {WickError} */ (error));
            this.#flushLater();
        }
        this.#saving = undefined;
        this.#tellState();
    }

    #tellState() {
        const state = this.#isClosed ? undefined : this.state;
        if (state && JSON.stringify(state) !== this.#told) {
            this.#told = JSON.stringify(state);
            this.#tell(state);
        }
    }
}
