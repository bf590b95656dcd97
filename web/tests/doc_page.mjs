// A page from the manual shows a picture, and no error: node doc_page.mjs PAGE. `make test-docs` runs it.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { eventually, origin, pageTest, pixel, screenshot, site } from "./support.mjs";

/** Words and a progress bar have far fewer. */
const LEAST_COLORS = 500;

const path = process.argv[2];
cpSync(dirname(path), join(site, "manual"), { recursive: true });

pageTest(
    `${path} shows a picture`,
    async (page) => {
        await page.addInitScript(() => addEventListener("error", (event) => console.error(event), true));
        await page.route("**/favicon.ico", (route) => route.fulfill({ body: "" }));
        await page.goto(`${origin}manual/${basename(path)}`);
        await eventually(async () => {
            await page.mouse.move(60, 60, { steps: 2 });
            const picture = await screenshot(page);
            const colors = new Set();
            for (let y = 0; y < picture.height; y++)
                for (let x = 0; x < picture.width; x++) colors.add(String(pixel(picture, x, y)));
            assert.ok(colors.size >= LEAST_COLORS, `there are only ${colors.size} colours`);
        });
    },
    { viewport: { width: 320, height: 200 } },
);
