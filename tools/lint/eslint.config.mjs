import js from "@eslint/js";
import globals from "globals";

const PAGES = ["web/src/**", "web/gallery/site/**"];

export default [
    js.configs.recommended,
    { ignores: PAGES, languageOptions: { globals: globals.node } },
    // Tests and benchmarks have functions that they send to a page.
    { files: [...PAGES, "web/tests/**", "web/bench/**"], languageOptions: { globals: globals.browser } },
    {
        rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
    },
];
