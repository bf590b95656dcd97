// The board's tools and keys.
import { find, messageOf, tell } from "./page.js";

/** @import { Board, BoardState, Edit, Tool } from "./wick/element.js" */

/** In the order of the keys 1 to 8. @type {Record<string, Tool>} */
const TOOL_KEYS = {
    p: "pen",
    m: "highlighter",
    w: "wall",
    l: "light",
    e: "eraser",
    x: "part-eraser",
    v: "select",
    h: "hand",
};

/** @type {Record<string, Edit>} */
const EDIT_KEYS = {
    "ctrl+z": "undo",
    "ctrl+shift+z": "redo",
    "ctrl+y": "redo",
    "ctrl+a": "select-all",
    "ctrl+0": "reset-zoom",
    delete: "delete",
    backspace: "delete",
    escape: "cancel",
    d: "switch-light",
    f: "zoom-to-fit",
};

const WIDTH_STEP = 1.5;

const toolbar = find("#toolbar", HTMLFieldSetElement);
const colorInput = find("#color", HTMLInputElement);
const widthInput = find("#width", HTMLInputElement);
const buttons = [...toolbar.querySelectorAll("button")];
const colors = buttons.flatMap((button) => button.dataset.color ?? []);

/** @param {BoardState} state */
export function showToolbar(state) {
    const hasWidth = state.tool !== "select" && state.tool !== "hand";
    const hasColor = hasWidth && !state.tool.endsWith("eraser");
    /** @type {Record<string, boolean>} */
    const isIdle = { undo: !state.canUndo, redo: !state.canRedo, delete: state.selected === 0 };
    for (const button of buttons) {
        const { tool, color, edit } = button.dataset;
        if (tool) button.ariaPressed = String(tool === state.tool);
        if (color) button.ariaPressed = String(hasColor && color === state.color);
        if (edit === "switch-light") button.ariaPressed = String(state.isLit);
        button.disabled = edit ? isIdle[edit] === true : Boolean(color) && !hasColor;
    }
    colorInput.disabled = !hasColor;
    colorInput.value = state.color;
    widthInput.disabled = !hasWidth;
    // A late state would pull the slider from under the pointer.
    if (!widthInput.matches(":active")) widthInput.valueAsNumber = state.width;
    toolbar.disabled = false;
}

/** @param {Board} board @param {number} step */
function stepColor(board, step) {
    const index = colors.indexOf(board.state.color);
    return board.set({ color: colors.at(index < 0 ? 0 : (index + step) % colors.length) });
}

/** @param {Board} board @param {number} factor */
function scaleWidth(board, factor) {
    const width = Math.round(board.state.width * factor);
    return board.set({ width: Math.min(Math.max(width, Number(widthInput.min)), Number(widthInput.max)) });
}

/** @param {Board} board @param {KeyboardEvent} event @returns {Promise<void> | undefined} Nothing for another key. */
function pressKey(board, event) {
    // Some layouts type these with Shift or AltGr.
    if (!event.metaKey && event.key === "[") return scaleWidth(board, 1 / WIDTH_STEP);
    if (!event.metaKey && event.key === "]") return scaleWidth(board, WIDTH_STEP);
    if (event.altKey) return;

    const held = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + (event.shiftKey ? "shift+" : "");
    const chord = held + event.key.toLowerCase();
    const tool = TOOL_KEYS[chord] ?? Object.values(TOOL_KEYS)[Number(chord) - 1];
    const edit = EDIT_KEYS[chord];
    if (event.repeat && edit !== "undo" && edit !== "redo") return;
    if (tool) return board.set({ tool });
    if (edit) return board.do(edit);
    if (chord === "c" || chord === "shift+c") return stepColor(board, event.shiftKey ? -1 : 1);
}

/** @param {() => Board | undefined} getBoard The one that is open. */
export function connectToolbar(getBoard) {
    /** @param {(board: Board) => Promise<void> | undefined} action */
    function perform(action) {
        const board = getBoard();
        return board && action(board)?.catch((error) => tell(messageOf(error)));
    }

    for (const button of buttons) {
        const { tool, color, edit } = /** @type {{tool?: Tool, color?: string, edit?: Edit}} */ (button.dataset);
        if (color) button.style.setProperty("--swatch", color);
        button.addEventListener("click", () =>
            perform((board) => (edit ? board.do(edit) : board.set({ tool, color }))),
        );
    }
    colorInput.addEventListener("input", () => perform((board) => board.set({ color: colorInput.value })));
    widthInput.addEventListener("input", () => perform((board) => board.set({ width: widthInput.valueAsNumber })));
    addEventListener("keydown", (event) => {
        if (event.target instanceof HTMLSelectElement) return;
        if (perform((board) => pressKey(board, event))) event.preventDefault();
    });
}
