// Low-discrepancy numbers: pairs from Sobol's first two dimensions, shuffled and Owen-scrambled by
// hashing, as in Burley's "Practical Hash-based Owen Scrambling".

import package::shaders::hash::{GOLDEN_STEP, scramble, word_to_unit};

// Draws with one seed and successive indices are spread evenly, pair by pair.
struct Sequence {
    index: u32,
    seed: u32,
}

// Each bit is flipped according to the seed and the bits below it.
fn permuted(word: u32, seed: u32) -> u32 {
    var x = word ^ (word * 0x3D20ADEAu);
    x = (x + seed) * ((seed >> 16u) | 1u);
    x ^= x * 0x05526C56u;
    return x ^ (x * 0x53A22864u);
}

// Multiplies by Pascal's triangle modulo 2, which is the second dimension's matrix.
fn pascal(word: u32) -> u32 {
    var x = word ^ ((word >> 1u) & 0x55555555u);
    x ^= (x >> 2u) & 0x33333333u;
    x ^= (x >> 4u) & 0x0F0F0F0Fu;
    x ^= (x >> 8u) & 0x00FF00FFu;
    return x ^ (x >> 16u);
}

fn next_seed(sequence: ptr<function, Sequence>) -> u32 {
    (*sequence).seed += GOLDEN_STEP;
    return scramble((*sequence).seed);
}

fn next_words(sequence: ptr<function, Sequence>) -> vec2u {
    let seed = next_seed(sequence);
    let index = reverseBits(permuted(reverseBits((*sequence).index), seed));
    return reverseBits(vec2u(permuted(index, seed * 0x2C1B3C6Du + 1u), permuted(pascal(index), scramble(seed))));
}

fn next_pair(sequence: ptr<function, Sequence>) -> vec2f {
    let words = next_words(sequence);
    return vec2f(word_to_unit(words.x), word_to_unit(words.y));
}

// Plain noise, which is cheaper.
fn next_noise(sequence: ptr<function, Sequence>) -> u32 {
    return scramble(next_seed(sequence) ^ (*sequence).index);
}
