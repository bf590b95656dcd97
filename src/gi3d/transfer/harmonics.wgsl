// Real spherical harmonics, each with a mean square of 1.

import package::gi3d::transfer::layout::TRANSFER_TERMS;

alias Harmonics = array<f32, TRANSFER_TERMS>;

fn harmonics_at(v: vec3f) -> Harmonics {
    let s = v * v;
    return Harmonics(
        1.0,
        sqrt(3.0) * v.x, sqrt(3.0) * v.y, sqrt(3.0) * v.z,
        sqrt(15.0) * v.x * v.y, sqrt(15.0) * v.y * v.z, sqrt(15.0) * v.z * v.x,
        sqrt(1.25) * (3.0 * s.z - 1.0), sqrt(3.75) * (s.x - s.y),
        sqrt(4.375) * v.y * (3.0 * s.x - s.y), sqrt(4.375) * v.x * (s.x - 3.0 * s.y),
        sqrt(105.0) * v.x * v.y * v.z, sqrt(26.25) * v.z * (s.x - s.y),
        sqrt(2.625) * v.y * (5.0 * s.z - 1.0), sqrt(2.625) * v.x * (5.0 * s.z - 1.0),
        sqrt(1.75) * v.z * (5.0 * s.z - 3.0),
    );
}

// How much of a harmonic a cosine lobe keeps.
fn cosine_share(term: u32) -> f32 {
    return select(select(select(0.0, 0.25, term < 9u), 2.0 / 3.0, term < 4u), 1.0, term == 0u);
}
