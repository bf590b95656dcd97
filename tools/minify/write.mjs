// Writes modules out again, under their short names.
import { isPublic, tokensOf } from "./model.mjs";
import { nameGlobals, nameLocals, nameMembers, namePaths } from "./names.mjs";
/** @import { Declaration, Item, Module, Token } from "./model.mjs" */

/**
 * @typedef {ReturnType<typeof nameGlobals> & { members: Map<string, string>, paths: Map<Module, string> }} Naming
 * @typedef {Pick<Token, "text" | "line" | "followsSpace">} Piece
 */

/** The ends of two tokens that would be read as something else if they touched. */
const WOULD_JOIN = /^([\w\P{ASCII}]{2}|--|\+\+|&&|\|\||<<|>>|\/[/*]|[-+*/%&|^<>=!]=|->)$/u;

/**
 * An @if that holds in just these variants, or nothing if they are all.
 * @param {Module} module
 * @param {Set<number>} chosen
 */
function condition({ variants }, chosen) {
    const features = variants[variants.length - 1];
    const deciding = features.filter((_, bit) => [...chosen].some((variant) => !chosen.has(variant ^ (1 << bit))));
    const terms = [...chosen].map((variant) =>
        deciding.map((name) => (variants[variant].includes(name) ? name : `!${name}`)).join("&&"),
    );
    return deciding.length > 0 ? `@if(${[...new Set(terms)].join("||")})` : "";
}

/** @param {string[]} items */
const list = (items) => (items.length > 1 ? `{${items.join(",")}}` : items[0]);

/** Paths as one tree, such as a::{b,c}. @param {string[][]} paths @returns {string} */
function tree(paths) {
    const branches = [...Map.groupBy(paths, ([first]) => first)].flatMap(([first, group]) => {
        const rests = group.map((path) => path.slice(1)).filter((rest) => rest.length > 0);
        const leaves = rests.length < group.length ? [first] : [];
        return rests.length > 0 ? [...leaves, `${first}::${tree(rests)}`] : leaves;
    });
    return list(branches.sort());
}

/**
 * Imports exactly what is used, in the variants that use it.
 * @param {Module} module
 * @param {Naming} naming
 */
function imports(module, { written, names, paths }) {
    /** @type {Map<string, Set<number>>} */
    const needed = new Map();
    for (const token of tokensOf(module)) {
        const item = written.get(token);
        for (const [variant, target] of token.targets) {
            if (!item || (target === item && item.module === module)) continue;
            const alias = target === item ? "" : ` as ${names.get(item)}`;
            const path = `package/${paths.get(target.module)}/${names.get(target)}${alias}`;
            needed.set(path, (needed.get(path) ?? new Set()).add(variant));
        }
    }
    return [...Map.groupBy(needed, ([, variants]) => condition(module, variants))]
        .map(([prefix, group]) => `${prefix}import ${tree(group.map(([path]) => path.split("/")))};`)
        .join("");
}

/** @param {string} text */
const shortNumber = (text) => (/^\d+\.\d+$/.test(text) ? text.replace(/0+$/, "").replace(/^0(?=\.\d)/, "") : text);

/**
 * @param {Declaration} declaration
 * @param {Naming} naming
 * @returns {Piece[]}
 */
function rename(declaration, { written, names, members }) {
    const { tokens } = declaration;
    /** @param {Token} token */
    const outerName = (token) => names.get(/** @type {Item} */ (written.get(token))) ?? token.text;
    const others = tokens.filter(({ role }) => role === "global" || role === "builtin").map(outerName);
    const locals = nameLocals(declaration, others);
    const renamed = { local: locals, member: members };
    return tokens.flatMap((token, at) => {
        const { role, text } = token;
        const isPathTail = role === "dropped" && (text === "::" || tokens[at - 1]?.text === "::");
        const isLastComma = text === "," && /^[)}]$/.test(tokens[at + 1].text);
        if (isPathTail || isLastComma) return [];
        const short = role === "local" || role === "member" ? renamed[role].get(text) : outerName(token);
        return [{ ...token, text: shortNumber(short ?? text) }];
    });
}

/**
 * @param {Piece[]} pieces
 * @param {boolean} keepsLines
 */
function join(pieces, keepsLines) {
    return pieces
        .map(({ text, line, followsSpace }, at) => {
            const before = pieces[at - 1] ?? { text: ";", line: 1 };
            if (keepsLines && line > before.line) return "\n".repeat(line - before.line) + text;
            const end = before.text.replace(/\d\.$/, "0").slice(-1);
            return followsSpace && WOULD_JOIN.test(end + text[0]) ? ` ${text}` : text;
        })
        .join("");
}

/**
 * Errors in a user's shader may point into a public module, so those keep their lines.
 * @param {Module[]} modules
 * @param {Set<Module>} roots
 * @returns {Map<string, string>} Each module's text, by its new path.
 */
export function writeModules(modules, roots) {
    const naming = { ...nameGlobals(modules), members: nameMembers(modules), paths: namePaths(modules, roots) };
    return new Map(
        modules.map((module) => {
            const pieces = module.declarations.flatMap((declaration) => rename(declaration, naming));
            return [`${naming.paths.get(module)}.wgsl`, imports(module, naming) + join(pieces, isPublic(module))];
        }),
    );
}
