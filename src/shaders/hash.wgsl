// Repeatable noise.

// A word whose high bits are spread evenly over any patch of the plane: the R2 sequence, whose two
// steps are powers of the plastic number.
fn even_noise(point: vec2i) -> u32 {
    return u32(point.x) * 0xC13FA9A9u + u32(point.y) * 0x91E10DA5u;
}

// From 0 up to, but not including, 1.
fn word_to_unit(word: u32) -> f32 {
    return bitcast<f32>(0x3F800000u | (word >> 9u)) - 1.0;
}

// One to one, and zero only for zero.
fn scramble(word: u32) -> u32 {
    var mixed = (word ^ (word >> 16u)) * 0x7FEB352Du;
    mixed = (mixed ^ (mixed >> 15u)) * 0x846CA68Bu;
    return mixed ^ (mixed >> 16u);
}
