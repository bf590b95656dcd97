@if(COARSE) const STEPS = 4.0;
@if(!COARSE) const STEPS = 64.0;

fn grain(x: f32) -> f32 {
    return x + super::noise::noise(vec2u(u32(x * STEPS)));
}
