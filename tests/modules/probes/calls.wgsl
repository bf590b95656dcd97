import package::probes::layout::PROBE_GROUP;
import package::shaders::{bits, color, combine, distance2d, distance3d, hash, sampling, sequence};
import package::shaders::march::{
    advance, is_marching, is_measuring, is_shading, measure, shade, start_march, start_shadow, start_slope
};
import super::layout as ask;

@group(0) @binding(1) var<storage, read> questions: array<ask::Call>;
@group(0) @binding(2) var<storage, read_write> answers: array<vec4f>;

fn distance_of(kind: u32, p: vec3f) -> f32 {
    switch kind {
        case ask::ASK_CIRCLE: { return distance2d::circle_distance(p.xy, 2.0); }
        case ask::ASK_BOX2: { return distance2d::box_distance(p.xy, vec2f(2.0, 1.0)); }
        case ask::ASK_SEGMENT2: { return distance2d::segment_distance(p.xy, vec2f(1.0, 0.0), vec2f(1.0, 2.0)); }
        case ask::ASK_TRIANGLE: { return distance2d::triangle_distance(p.xy, vec2f(0.0), vec2f(4.0, 0.0), vec2f(0.0, 3.0)); }
        case ask::ASK_STAR: { return distance2d::star_distance(p.xy, 4u, 3.0, 1.0); }
        case ask::ASK_SPHERE: { return distance3d::sphere_distance(p, 2.0); }
        case ask::ASK_PLANE: { return distance3d::plane_distance(p, vec3f(0.0, 0.6, 0.8), 1.0); }
        case ask::ASK_BOX3: { return distance3d::box_distance(p, vec3f(1.0, 2.0, 3.0)); }
        case ask::ASK_ROUNDED_BOX3: { return distance3d::rounded_box_distance(p, vec3f(1.0, 2.0, 3.0), 0.5); }
        case ask::ASK_SEGMENT3: { return distance3d::segment_distance(p, vec3f(1.0, 0.0, 0.0), vec3f(1.0, 2.0, 0.0)); }
        case ask::ASK_TORUS: { return distance3d::torus_distance(p, 2.0, 0.5); }
        case ask::ASK_CYLINDER: { return distance3d::cylinder_distance(p, 2.0, 1.0); }
        default: { return distance3d::cone_distance(p, 4.0, 3.0); }
    }
}

// The normal and the way, or -1, where a ray along -z meets the sphere.
fn traced(origin: vec3f) -> vec4f {
    var ray = start_march(origin, vec3f(0.0, 0.0, -3.0), 100.0);
    while is_marching(ray) {
        advance(&ray, distance_of(ask::ASK_SPHERE, ray.point));
    }
    var slope = start_slope(ray.point, 1e-3);
    while is_measuring(slope) {
        measure(&slope, distance_of(ask::ASK_SPHERE, slope.point));
    }
    return vec4f(slope.normal, select(-1.0, ray.way, ray.has_hit));
}

// Past a sheet with no thickness, which fills x < 0 at y = 10.
fn shadowed(origin: vec3f, spread: f32) -> f32 {
    var shadow = start_shadow(origin, vec3f(0.0, 1.0, 0.0), 100.0, spread);
    while is_shading(shadow) {
        shade(&shadow, distance2d::segment_distance(shadow.point.xy, vec2f(-50.0, 10.0), vec2f(0.0, 10.0)));
    }
    return shadow.light;
}

fn answer_to(kind: u32, p: vec3f, index: u32) -> vec4f {
    var draws = sequence::Sequence(index, 1u);
    let spot = sequence::next_pair(&draws);
    switch kind {
        case ask::ASK_HARD: {
            return vec4f(combine::unite(p.x, p.y), combine::intersect(p.x, p.y), combine::subtract(p.x, p.y),
                         combine::shell(p.x, p.z));
        }
        case ask::ASK_SMOOTH: {
            return vec4f(combine::smooth_unite(p.x, p.y, p.z), combine::smooth_intersect(p.x, p.y, p.z),
                         combine::smooth_subtract(p.x, p.y, p.z), combine::blend_share(p.x, p.y, p.z));
        }
        case ask::ASK_REPEAT: { return vec4f(combine::repeat3(p, vec3f(2.0, 0.0, 4.0)), combine::cover(p.y, 4.0)); }
        case ask::ASK_MARCH: { return traced(p); }
        case ask::ASK_SHADOW: { return vec4f(shadowed(vec3f(p.xy, 0.0), p.z), 0.0, 0.0, 0.0); }
        case ask::ASK_COLOR: { return vec4f(color::hsv_to_rgb(p.x, p.y, p.z), color::luminance(p)); }
        case ask::ASK_RANDOM: {
            var state = hash::hash2(vec2u(index % 64u, index / 64u));
            let first = hash::word_to_unit(state);
            return vec4f(first, hash::random2(&state), 0.0);
        }
        case ask::ASK_NOISE: { return vec4f(hash::noise2(p.xy), hash::noise3(p), hash::noise3(p + 0.001), 0.0); }
        case ask::ASK_DISC: { return vec4f(sampling::in_disc(spot), 0.0, 0.0); }
        case ask::ASK_COSINE_LOBE: { return vec4f(sampling::cosine_direction(p, spot), 0.0); }
        case ask::ASK_HEMISPHERE: { return vec4f(sampling::hemisphere_direction(p, spot), 0.0); }
        case ask::ASK_NARROW_CONE: { return vec4f(sampling::cone_direction(p, 0.8, spot), 0.0); }
        case ask::ASK_WHOLE_SPHERE: { return vec4f(sampling::sphere_direction(spot), 0.0); }
        case ask::ASK_BITS: {
            let word = (u32(p.x) << 16u) | u32(p.y);
            return vec4f(f32(bits::lowest_bit(word)), f32(bits::highest_bit(word)), 0.0, 0.0);
        }
        default: { return vec4f(distance_of(kind, p), 0.0, 0.0, 0.0); }
    }
}

@compute @workgroup_size(PROBE_GROUP)
fn answer(@builtin(global_invocation_id) id: vec3u) {
    if id.x < arrayLength(&questions) {
        answers[id.x] = answer_to(questions[id.x].kind, questions[id.x].point, id.x);
    }
}
