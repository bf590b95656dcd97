// Short names. Things that never meet share one, and the first few are used again and again, which
// is what compresses.
import { itemOf, tokensOf } from "./model.mjs";
/** @import { Declaration, Item, Module, Token } from "./model.mjs" */

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
/** Swizzles, and the members of what frexp, modf and atomicCompareExchangeWeak return. */
const PREDECLARED_MEMBER = /^([xyzw]{1,4}|[rgba]{1,4}|fract|exp|whole|old_value|exchanged)$/;

/**
 * The first name that is free: a letter, then with a digit, then with _NUMBER. None is a word of WGSL.
 * @param {string} letters
 * @param {Set<string | undefined>} taken
 */
function freeName(letters, taken) {
    for (let round = 0; ; round++) {
        const ending = round === 0 ? "" : round <= 10 ? `${round - 1}` : `_${round}`;
        const free = [...letters].map((letter) => letter + ending).find((name) => !taken.has(name));
        if (free) return free;
    }
}

/**
 * Names everything so that no two in a group are spelled alike.
 * @template T
 * @param {T[]} things In order of choice.
 * @param {Set<T>[]} groups
 * @param {Map<T, string>} names Those that are fixed. It gets the rest.
 * @param {string} letters
 */
function nameApart(things, groups, names, letters) {
    for (const thing of things.filter((thing) => !names.has(thing))) {
        const rivals = groups.filter((group) => group.has(thing)).flatMap((group) => [...group]);
        names.set(thing, freeName(letters, new Set(rivals.map((rival) => names.get(rival)))));
    }
    return names;
}

/**
 * Each once, the commonest first.
 * @template T
 * @param {T[]} uses
 */
function byUse(uses) {
    return [...Map.groupBy(uses, (use) => use)].sort((a, b) => b[1].length - a[1].length).map(([thing]) => thing);
}

/** @param {Token[]} tokens @param {Token["role"]} role */
const spellings = (tokens, role) => tokens.filter((token) => token.role === role).map(({ text }) => text);

/** Members go by spelling, because only a compiler knows types. @param {Module[]} modules */
export function nameMembers(modules) {
    const structs = modules.flatMap(({ declarations }) => declarations).filter(({ keyword }) => keyword === "struct");
    const groups = structs.map(({ tokens }) => new Set(spellings(tokens, "member")));
    const fixedStructs = structs.filter(({ module, name }) => name && itemOf(module, name.text).isFixed);
    const shown = new Set(fixedStructs.flatMap(({ tokens }) => spellings(tokens, "member")));
    const all = byUse(spellings(modules.flatMap(tokensOf), "member"));
    const fixed = all.filter((name) => shown.has(name) || PREDECLARED_MEMBER.test(name));
    return nameApart(all, groups, new Map(fixed.map((name) => [name, name])), LOWER + UPPER);
}

/**
 * The item whose name a global is written with. It is an alias in the token's own module if the
 * token means several things, or one whose fixed name might be taken there.
 * @param {Module} module
 * @param {Token[]} tokens
 * @param {number} at
 */
function writtenItem(module, tokens, at) {
    let written = tokens[at].text;
    for (let next = at + 1; tokens[next]?.text === "::"; next += 2) written += `::${tokens[next + 1].text}`;
    const [target, ...others] = new Set(tokens[at].targets.values());
    const isAlias = others.length > 0 || (target.isFixed && target.name !== written);
    return isAlias ? itemOf(module, written) : target;
}

/** @param {Module} module @returns {[Token, Item][]} */
function globalsOf(module) {
    const tokens = tokensOf(module);
    return tokens.flatMap((token, at) => (token.role === "global" ? [[token, writtenItem(module, tokens, at)]] : []));
}

/**
 * The linker tells apart items of different modules, so a name need only be unique where it is seen.
 * @param {Module[]} modules
 */
export function nameGlobals(modules) {
    const globals = modules.map(globalsOf);
    const groups = globals.map((uses) => new Set(uses.map(([, item]) => item)));
    const all = byUse(globals.flat().map(([, item]) => item));
    const fixed = new Map(all.filter(({ isFixed }) => isFixed).map((item) => [item, item.name]));
    return { written: new Map(globals.flat()), names: nameApart(all, groups, fixed, UPPER) };
}

/**
 * In order of appearance, which pack.mjs makes use of.
 * @param {Declaration} declaration
 * @param {string[]} others The other names that the function holds.
 */
export function nameLocals({ tokens }, others) {
    const taken = new Set(others);
    /** @type {Map<string, string>} */
    const names = new Map();
    for (const spelling of new Set(spellings(tokens, "local"))) {
        const name = freeName(LOWER, taken);
        names.set(spelling, name);
        taken.add(name);
    }
    return names;
}

/** @param {Module[]} modules @param {Set<Module>} roots */
export function namePaths(modules, roots) {
    const fixed = new Map([...roots].map((module) => [module, module.path.replace(/\.wgsl$/, "")]));
    return nameApart(modules, [new Set(modules)], fixed, LOWER + UPPER);
}
