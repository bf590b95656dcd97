// The places of a word's bits. Browsers turn firstTrailingBit and firstLeadingBit into a search of
// five steps, and software adapters take them one lane at a time.

// It is 32 if no bit is set.
fn lowest_bit(word: u32) -> u32 {
    return countOneBits(~word & (word - 1u));
}

// `word` is from 1 to 2^31 - 1. Clearing the bit below the highest stops the float from rounding up to
// the next power of two.
fn highest_bit(word: u32) -> u32 {
    return (bitcast<u32>(f32(i32(word & ~(word >> 1u)))) >> 23u) - 127u;
}
