import wick::combine::cover;
import wick::frame::frame;

@fragment
fn disc(@builtin(position) place: vec4f)
    -> @location(0) vec4f {
    let radius = 0.42 * min(frame.size.x, frame.size.y);
    let point = place.xy - 0.5 * frame.size;
    let alpha = cover(length(point) - radius, 1.0);
    if alpha == 0.0 { return vec4f(0.0); }

    let along = 0.5 + (point.x + point.y) / (2.8 * radius);
    let color = mix(vec3f(1.0, 0.75, 0.25),
                    vec3f(0.85, 0.15, 0.55), along);
    return vec4f(color, alpha * (1.0 - 0.35 * along));
}
