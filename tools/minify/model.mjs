// Merges the variants that shader_tokens.c prints into one picture of each module.

/**
 * @typedef {object} Item What a name means at module level, in however many variants.
 * @property {Module} module
 * @property {string} name
 * @property {Declaration[]} declarations Empty if it only stands for imports.
 * @property {boolean} isFixed Something outside the embedded shaders names it.
 *
 * @typedef {object} Token
 * @property {string} text
 * @property {number} line
 * @property {boolean} followsSpace
 * @property {"verbatim" | "dropped" | "global" | "local" | "builtin" | "member"} role
 * @property {Map<number, Item>} targets What a global means, by variant.
 *
 * @typedef {object} Declaration
 * @property {Module} module
 * @property {string} keyword
 * @property {boolean} isEntry
 * @property {Token[]} tokens
 * @property {Token | undefined} name
 *
 * @typedef {object} Module
 * @property {string} path
 * @property {string[][]} variants The features that hold in each. The last has them all.
 * @property {Declaration[]} declarations
 * @property {Map<string, Item>} items
 *
 * @typedef {{ role: Token["role"], module?: string, name?: string }} Meaning
 * @typedef {{ first: number, nameAt: number, keyword: string, isEntry: boolean, meanings: Meaning[] }} Printed
 * @typedef {{ path: string, tokens: Token[], variants: { features: string, declarations: Printed[] }[] }} PrintedModule
 */

/**
 * @param {Module} module
 * @param {string} name
 */
export function itemOf(module, name) {
    const item = module.items.get(name) ?? { module, name, declarations: [], isFixed: false };
    module.items.set(name, item);
    return item;
}

/** @param {string} text */
const isName = (text) => /^[^\d\W]|^\P{ASCII}/u.test(text);

/** @param {Declaration} declaration */
function markMembers({ tokens, keyword }) {
    tokens.forEach((token, at) => {
        const isPlaced = tokens[at - 1]?.text === "." || (keyword === "struct" && tokens[at + 1]?.text === ":");
        if (isPlaced && token.role === "verbatim" && isName(token.text)) token.role = "member";
    });
}

/**
 * @param {Module} module
 * @param {PrintedModule} printed
 * @param {Map<string, Module>} modules
 */
function merge(module, printed, modules) {
    /** @type {Declaration[]} By first token. */
    const found = [];
    for (const token of printed.tokens) token.targets = new Map();
    printed.variants.forEach(({ declarations }, variant) => {
        for (const { first, nameAt, keyword, isEntry, meanings } of declarations) {
            const tokens = printed.tokens.slice(first, first + meanings.length);
            found[first] ??= { module, keyword, isEntry, tokens, name: printed.tokens[nameAt] };
            meanings.forEach(({ role, module: path = "", name = "" }, at) => {
                const token = tokens[at];
                if ((token.role ??= role) !== role) {
                    throw new Error(`${module.path}:${token.line}: '${token.text}' is declared in only some variants`);
                }
                const owner = modules.get(path);
                if (owner) token.targets.set(variant, itemOf(owner, name));
            });
        }
    });
    module.declarations = found.flat();
    for (const declaration of module.declarations) {
        markMembers(declaration);
        if (declaration.name) itemOf(module, declaration.name.text).declarations.push(declaration);
    }
}

/** @param {string} text What shader_tokens printed. */
export function readModules(text) {
    /** @type {PrintedModule[]} */
    const printed = text.trim().split("\n").map((line) => JSON.parse(line));
    /** @type {Module[]} */
    const modules = printed.map(({ path, variants }) => ({
        path,
        variants: variants.map(({ features }) => features.split(" ").filter(Boolean)),
        declarations: [],
        items: new Map(),
    }));
    const byPath = new Map(modules.map((module) => [module.path, module]));
    modules.forEach((module, index) => merge(module, printed[index], byPath));
    return modules;
}

/** Users' shaders may import it. @param {Module} module */
export const isPublic = (module) => module.path.startsWith("shaders/");

/** @param {Module} module */
export const tokensOf = (module) => module.declarations.flatMap(({ tokens }) => tokens);
