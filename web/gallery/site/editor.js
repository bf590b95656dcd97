// Plays the text of a WGSL shader as it is typed.
import { fetchText, find, getView, messageOf, recall, remember, tell } from "./page.js";
import "./settings.js";

const STORAGE_KEY = "wick-gallery-shader";
const DELAY_MS = 250;

const source = find("#source", HTMLTextAreaElement);
const lines = find("#lines", HTMLElement);
const result = find("#result", HTMLElement);

let failedLine = 0;
let isPlaying = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function numberLines() {
    const numbers = document.createDocumentFragment();
    for (let line = 1, count = source.value.split("\n").length; line <= count; line++) {
        const number = numbers.appendChild(document.createElement("span"));
        number.textContent = String(line);
        number.classList.toggle("failed", line === failedLine);
    }
    lines.replaceChildren(numbers);
    lines.scrollTop = source.scrollTop;
}

/** @param {string} failure Empty if there was none. */
function showResult(failure) {
    failedLine = Number(/shader\.wgsl:(\d+)/.exec(failure)?.[1] ?? 0);
    result.textContent = failure || "No errors.";
    result.classList.toggle("failed", failure !== "");
    source.ariaInvalid = String(failure !== "");
    numberLines();
}

/** @param {string} starter It plays until the text has compiled once. */
async function compile(starter) {
    const view = await getView();
    if (!view) return;
    const text = source.value;
    const failure = await view.shader(text).then(() => "", messageOf);
    if (text === source.value) showResult(failure);
    const needsStarter = failure && !isPlaying;
    isPlaying = true;
    if (needsStarter) await view.shader(starter).catch((error) => tell(messageOf(error)));
}

/** @param {string} starter */
function noteChange(starter) {
    tell(remember(STORAGE_KEY, source.value) ? "" : "The browser will not keep this text. Copy it before you leave.");
    numberLines();
    clearTimeout(timer);
    timer = setTimeout(compile, DELAY_MS, starter);
}

/** @param {string} starter */
function start(starter) {
    source.value = recall(STORAGE_KEY) ?? starter;
    source.disabled = false;
    source.addEventListener("input", () => noteChange(starter));
    source.addEventListener("scroll", () => (lines.scrollTop = source.scrollTop));
    find("#reset", HTMLButtonElement).addEventListener("click", () => {
        if (source.value !== starter && !confirm("Replace your shader with the example?")) return;
        source.value = starter;
        noteChange(starter);
    });
    numberLines();
    compile(starter);
}

await fetchText("inputs/rings.wgsl").then(start, (error) => tell(messageOf(error)));
