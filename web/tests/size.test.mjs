import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { gzippedSize } from "../size.mjs";

test("the code is at most 250,000 bytes gzipped", () => {
    const size = gzippedSize(join(import.meta.dirname, "../dist"));
    assert.ok(size <= 250_000, `it is ${size}`);
});
