// Reads the scenery's buffer.

import package::gi3d::layout::AT_SCENERY;

@group(0) @binding(AT_SCENERY) var<storage, read> scenery: array<vec4u>;

fn floats_at(row: u32) -> vec4f {
    return bitcast<vec4f>(scenery[row]);
}

fn word_at(word: u32) -> u32 {
    return scenery[word >> 2u][word & 3u];
}

// Which of `count` tallies a random word falls under.
fn pick_tally(first: u32, count: u32, noise: u32) -> u32 {
    var low = 0u;
    var high = count - 1u;
    while low < high {
        let middle = (low + high) >> 1u;
        let is_beyond = noise >= word_at(first + middle);
        low = select(low, middle + 1u, is_beyond);
        high = select(middle, high, is_beyond);
    }
    return low;
}

fn tally_chance(first: u32, index: u32) -> f32 {
    return f32(word_at(first + index) - select(word_at(first + index - 1u), 0u, index == 0u)) * 0x1p-32f;
}
