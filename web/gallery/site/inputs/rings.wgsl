// Change a number, and the picture follows.
import wick::color::{hsv_to_rgb, linear_to_srgb};
import wick::frame::frame;

const RINGS = 7;
const GLOW = 0.004;

@fragment
fn draw(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let side = min(frame.size.x, frame.size.y);
    let point = (place.xy - 0.5 * frame.size) / side;
    let angle = atan2(point.y, point.x);

    var light = vec3f(0.0);
    for (var i = 0; i < RINGS; i++) {
        let share = f32(i) / f32(RINGS);
        let wave = sin(5.0 * angle + frame.time + 4.0 * share);
        let radius = (0.08 + 0.36 * share) * (1.0 + 0.08 * wave);
        let gap = abs(length(point) - radius);
        let color = hsv_to_rgb(1.08 - 0.5 * share, 0.9, 1.0);
        light += 2.0 * color * pow(GLOW / (gap + GLOW), 2.0);
    }
    return vec4f(linear_to_srgb(min(light, vec3f(1.0))), 1.0);
}
