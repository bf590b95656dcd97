diagnostic(off, derivative_uniformity);

override SCALE = 1.5e-1f;
const COUNT = 747796405u;
const_assert COUNT % 2u == 1u;

fn hash(seed: u32) -> u32 {
    return (seed * COUNT) >> 8u;
}

fn noise(cell: vec2u) -> f32 {
    return step(.5, f32(hash(cell.x ^ hash(cell.y))) / 0x1p24);
}
