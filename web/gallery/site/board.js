// Opens, lists, downloads and deletes the boards that the browser keeps.
import { find, getView, messageOf, recall, remember, tell } from "./page.js";
import { connectToolbar, showToolbar } from "./toolbar.js";
import { deleteBoard, listBoards } from "./wick/element.js";

/** @import { Board, View } from "./wick/element.js" */

const STORAGE_KEY = "wick-gallery-board";

const files = find("#files", HTMLFieldSetElement);
const list = find("#boards", HTMLSelectElement);
const picker = find("#file", HTMLInputElement);
const saved = find("#saved", HTMLElement);
const deleteButton = find("#delete", HTMLButtonElement);

/** A board has no name if the browser will not store it. @type {{board: Board, name?: string} | undefined} */
let current;
let isBusy = false;

function hasUnsavedWork() {
    const state = current?.board.state;
    return state !== undefined && !state.isSaved && (state.strokes > 0 || state.canUndo || state.canRedo);
}

/** The view itself saves a board that has a name, or else refuses to leave it. */
function mayLeave() {
    return Boolean(current?.name) || !hasUnsavedWork() || confirm("This board is not saved. Leave it anyway?");
}

function showState() {
    if (!current) return;
    const { state } = current.board;
    showToolbar(state);
    saved.textContent = state.isSaved ? "Saved" : "Not saved";
    saved.classList.toggle("failed", !state.isSaved);
}

async function showList() {
    const name = current?.name;
    // Storage that cannot be listed cannot be opened either, and that has been told.
    const names = new Set(await listBoards().catch(() => []));
    if (name) names.add(name);
    const sorted = [...names].sort(new Intl.Collator(undefined, { numeric: true }).compare);
    list.replaceChildren(...sorted.map((each) => new Option(each, each)));
    if (!name) list.prepend(new Option("Not stored", ""));
    list.value = name ?? "";
    deleteButton.disabled = !name;
}

/** @param {View} view @param {string} [name] @param {Blob} [file] */
async function open(view, name, file) {
    current = { board: await view.openBoard({ name, file }), name };
    if (name) remember(STORAGE_KEY, name);
    showState();
}

/** Opens a new board, under a name that is free. @param {View} view @param {File} [file] */
async function create(view, file) {
    const stem = file?.name.replace(/\.wickboard$/i, "") || "Board";
    const taken = new Set([...(await listBoards()), current?.name]);
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    await open(view, name, file);
}

/** @param {View} view */
async function reopen(view) {
    const names = await listBoards();
    const name = names.find((each) => each === recall(STORAGE_KEY)) ?? names[0];
    await (name ? open(view, name) : create(view));
}

async function download() {
    if (!current) return;
    const link = document.createElement("a");
    link.download = `${current.name ?? "Board"}.wickboard`;
    link.href = URL.createObjectURL(await current.board.file());
    link.click();
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/** @param {View} view */
async function remove(view) {
    const name = current?.name;
    if (!name || !confirm(`Delete “${name}” for good?`)) return;
    // An open board cannot be deleted, and the others may be open in other tabs.
    const other = (await listBoards()).find((each) => each !== name);
    await (other ? open(view, other).catch(() => create(view)) : create(view));
    await deleteBoard(name);
}

/** Does one job at a time. @param {string} failure What to say if it fails. @param {() => unknown} job */
async function attempt(failure, job) {
    if (isBusy) return;
    isBusy = true;
    tell("");
    try {
        await job();
    } catch (error) {
        tell(`${failure}: ${messageOf(error)}`);
    }
    await showList();
    isBusy = false;
}

/** Leaves a board to draw on even if no stored one opens. @param {View} view */
async function openFirst(view) {
    try {
        await reopen(view);
    } catch (error) {
        await open(view);
        tell(`This board is not stored, so download it to keep it. The stored one did not open: ${messageOf(error)}`);
    }
}

/** @param {View} view */
async function start(view) {
    view.addEventListener("board", showState);
    connectToolbar(() => current?.board);
    addEventListener("beforeunload", (event) => {
        if (hasUnsavedWork()) event.preventDefault();
    });

    list.addEventListener("change", () =>
        attempt(`“${list.value}” cannot be opened`, () => mayLeave() && open(view, list.value)),
    );
    picker.addEventListener("change", () => {
        const file = picker.files?.[0];
        picker.value = "";
        if (file) attempt(`“${file.name}” cannot be opened`, () => mayLeave() && create(view, file));
    });
    find("#upload", HTMLButtonElement).addEventListener("click", () => picker.click());
    find("#new", HTMLButtonElement).addEventListener("click", () =>
        attempt("No board can be made", () => mayLeave() && create(view)),
    );
    find("#download", HTMLButtonElement).addEventListener("click", () =>
        attempt("The board cannot be downloaded", download),
    );
    deleteButton.addEventListener("click", () => attempt("The board cannot be deleted", () => remove(view)));

    await attempt("No board can be opened", () => openFirst(view));
    files.disabled = false;
}

const view = await getView();
if (view) await start(view);
