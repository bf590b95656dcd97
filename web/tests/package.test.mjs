// The tarball from `npm pack`, in a fresh Vite project. It needs an npm registry.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, test } from "node:test";
import { assertShows, BLUE, eventually, GREEN, PACKAGE, pageTest, RED, SHADERS, site, wick } from "./support.mjs";

const DEPENDENCIES = ["react@19.3.1", "react-dom@19.3.1", "typescript@7.1.2", "vite@8.4.6", "vue@3.5.49"];
const project = join(site, "project");

/** @param {string} script */
const html = (script) => `<!doctype html><link rel="icon" href="data:,">
<style>body { margin: 0 } canvas, wick-view { display: block; width: 64px; height: 32px }</style>
<div id="app"></div><script type="module" src="/${script}"></script>`;

/** The frameworks' pages show red, then green after a click, and no view after another. */
const FILES = {
    "package.json": `{ "private": true, "type": "module" }`,
    "vite.config.js": `export default {
    build: { rolldownOptions: { input: ["index.html", "react.html", "vue.html"] } },
    define: {
        __VUE_OPTIONS_API__: false,
        __VUE_PROD_DEVTOOLS__: false,
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
    },
};`,
    "tsconfig.json": JSON.stringify({
        compilerOptions: {
            strict: true,
            noEmit: true,
            target: "es2022",
            module: "esnext",
            moduleResolution: "bundler",
            types: [],
        },
        files: ["main.ts"],
    }),
    "public/red.wgsl": SHADERS.red,
    "public/green.wgsl": SHADERS.green,
    "index.html": html("main.ts"),
    "react.html": html("react.jsx"),
    "vue.html": html("vue.js"),
    "main.ts": `
import { createView, WickError, type Frame, type View } from "wick";
import type { WickView } from "wick/element";

for (const worker of [true, false]) {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    const view: View = await createView(canvas, { worker, paused: true });
    view.addEventListener("error", ({ detail }) => console.error(detail instanceof WickError, detail.code));
    await view.shader(${JSON.stringify(SHADERS.blue)});
}

export const frame: Frame = { shapes: [{ type: "circle", center: [1, 2], radius: 3 }] };
// @ts-expect-error A circle has no size.
export const wrong: Frame = { shapes: [{ type: "circle", center: [1, 2], radius: 3, size: [1, 1] }] };
export const element: WickView | null = document.querySelector("wick-view");
element?.addEventListener("error", ({ detail }) => detail.code);
`,
    "react.jsx": `
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import "wick/element";

function App() {
    const [step, setStep] = useState(0);
    return <>
        {step < 2 && <wick-view src={step ? "green.wgsl" : "red.wgsl"} paused controls={false} />}
        <button onClick={() => setStep(step + 1)}>Next</button>
    </>;
}
createRoot(document.querySelector("#app")).render(<StrictMode><App /></StrictMode>);
`,
    "vue.js": `
import { createApp, h, ref } from "vue";
import "wick/element";

const step = ref(0);
createApp(() => [
    step.value < 2 &&
        h("wick-view", { src: step.value ? "green.wgsl" : "red.wgsl", paused: "", controls: false, quality: null }),
    h("button", { onClick: () => step.value++ }, "Next"),
]).mount("#app");
`,
};

/** @param {string} program @param {string[]} args */
function run(program, ...args) {
    return execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: "pipe" });
}

/** @param {string} name */
const installed = (name) => join(project, "node_modules/.bin", name);

before(() => {
    for (const [name, text] of Object.entries(FILES)) {
        mkdirSync(dirname(join(project, name)), { recursive: true });
        writeFileSync(join(project, name), text);
    }
    const tarball = run("npm", "pack", PACKAGE, "--silent").trim();
    run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", `./${tarball}`, ...DEPENDENCIES);
});

test("the package has the command's version", () => {
    const { version } = JSON.parse(readFileSync(join(project, "node_modules/wick/package.json"), "utf8"));
    assert.equal(wick("--version"), `wick ${version}\n`);
});

test("a TypeScript program checks against the shipped declarations", () => {
    assert.equal(run(installed("tsc")), "");
});

for (const command of ["preview", "dev"]) {
    pageTest(`plain, React and Vue pages work under vite ${command}`, async (page) => {
        if (command === "preview") run(installed("vite"), "build");
        const server = spawn(installed("vite"), [command, "--host=127.0.0.1", "--port=0"], {
            cwd: project,
            env: { ...process.env, NO_COLOR: "1" },
            stdio: ["pipe", "pipe", "inherit"],
        });
        const exit = once(server, "exit");
        try {
            let output = "";
            server.stdout.on("data", (text) => (output += text));
            const url = await eventually(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0] ?? assert.fail(output));
            await page.goto(url);
            await assertShows(page, BLUE, 10, 10);
            await assertShows(page, BLUE, 10, 42);
            for (const framework of ["react", "vue"]) {
                await page.goto(`${url}${framework}.html`);
                await assertShows(page, RED);
                await page.getByRole("button").click();
                await assertShows(page, GREEN);
                assert.equal(page.workers().length, 1);
                await page.getByRole("button").click();
                await eventually(() => assert.equal(page.workers().length, 0));
            }
            await page.goto("about:blank");
        } finally {
            server.kill();
            await exit;
        }
    });
}
