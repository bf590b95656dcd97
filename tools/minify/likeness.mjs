// gzip sees only the last 32 KB, and nearer repeats cost less, so the order of things matters.
const X = process.env;
const RUN = +(X.RUN ?? 5);
/** How far back a repeat has lost half its worth, in bytes. */
const REACH = +(X.REACH ?? 4000);
/** Keeps tiny texts from winning by chance. */
const HANDICAP = +(X.HANDICAP ?? 20);

/**
 * An order in which each text repeats as much as it can of those just before it.
 * @param {string[]} texts
 * @param {number} fixed How many stay at the start.
 * @returns {number[]} Indices into `texts`.
 */
export function orderByLikeness(texts, fixed) {
    /** @type {Map<string, { seenAt: number, texts: number }>} */
    const known = new Map();
    const runs = texts.map((text) => {
        const spellings = new Set(Array.from({ length: text.length - RUN + 1 }, (_, at) => text.slice(at, at + RUN)));
        return [...spellings].map((spelling) => {
            const run = known.get(spelling) ?? { seenAt: -Infinity, texts: 0 };
            known.set(spelling, run);
            run.texts++;
            return run;
        });
    });

    let position = 0;
    /** A rare run counts for more, because a common one is at hand anywhere. @param {number} index */
    const likeness = (index) =>
        runs[index].reduce((sum, run) => sum + REACH / (REACH + position - run.seenAt) / run.weight, 0) / (runs[index].length + HANDICAP) ** POW;
    const POW=+(X.POW??1);
    for (const run of known.values()) run.weight = run.texts ** +(X.W ?? 0.5);
    const left = [...texts.keys()];
    return texts.map((_, placed) => {
        const scores = placed < fixed ? [0] : left.map(likeness);
        const [best] = left.splice(scores.indexOf(Math.max(...scores)), 1);
        position += texts[best].length;
        for (const run of runs[best]) run.seenAt = position;
        return best;
    });
}
