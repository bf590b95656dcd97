// Decides what must keep its name, and takes out what nothing needs.
import { isPublic, itemOf } from "./model.mjs";
/** @import { Item, Module } from "./model.mjs" */

/** All that stands in a C file's strings. @param {string} source */
function quotedText(source) {
    const pieces = source.match(/\/\*[^]*?\*\/|\/\/.*|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"/g) ?? [];
    return pieces.filter((piece) => piece.startsWith('"')).join(" ").replace(/\\./g, " ");
}

/** As a file or as an import. @param {string} text @param {Module} module */
const namesModule = (text, { path }) =>
    text.includes(path) || text.includes(`package::${path.replace(/\.wgsl$/, "").replaceAll("/", "::")}`);

/**
 * Fixes the names of entry points, overrides and all that is public. A C file that names a module
 * may import it, or write one in its place, so whatever else of that module it names is fixed too.
 * @param {Module[]} modules
 * @param {string[]} sources The text of each C file.
 * @returns {Set<Module>} Those that can be reached by their paths.
 */
export function fixNames(modules, sources) {
    const files = sources.map(quotedText);
    const roots = new Set(modules.filter(isPublic));
    for (const module of modules) {
        const callers = files.filter((text) => namesModule(text, module));
        const words = new Set(callers.join(" ").match(/\w+/g));
        if (callers.length > 0 || module.declarations.some(({ isEntry }) => isEntry)) roots.add(module);
        for (const item of module.items.values()) {
            item.isFixed =
                isPublic(module) ||
                item.declarations.some(({ isEntry, keyword }) => isEntry || keyword === "override") ||
                words.has(item.name);
        }
    }
    return roots;
}

/** The number in `const NAME = NUMBER;`, if that is all the item ever is. @param {Item} item */
function literalOf({ isFixed, declarations, module }) {
    // A module's directives come along only while something of it is used.
    if (isFixed || declarations.length !== 1 || module.declarations.some(({ name }) => !name)) return undefined;
    const text = declarations[0].tokens.map((token) => token.text).join(" ");
    return /^const \S+ = (\d\S*) ;$/.exec(text)?.[1];
}

/** @param {Module[]} modules */
export function inlineNumbers(modules) {
    for (const { tokens, name } of modules.flatMap((module) => module.declarations)) {
        for (const token of tokens) {
            const targets = [...new Set(token.targets.values())];
            const text = token !== name && targets.length === 1 && literalOf(targets[0]);
            if (text) Object.assign(token, { text, role: "verbatim", targets: new Map() });
        }
    }
}

/**
 * @param {Module[]} modules
 * @param {Set<Module>} roots
 * @returns {Module[]} Those that are left.
 */
export function dropUnused(modules, roots) {
    const used = new Set(
        modules
            .flatMap((module) => module.declarations)
            .filter(({ module, name }) => !name || (roots.has(module) && !literalOf(itemOf(module, name.text)))),
    );
    for (const { tokens } of used) {
        for (const item of tokens.flatMap(({ targets }) => [...targets.values()])) {
            item.declarations.forEach((declaration) => used.add(declaration));
        }
    }
    for (const module of modules) module.declarations = module.declarations.filter((item) => used.has(item));
    return modules.filter((module) => roots.has(module) || module.declarations.length > 0);
}
