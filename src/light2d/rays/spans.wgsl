// The stretches of a source's ray along which its light is tinted, or is shaded for a while by
// something low.

import package::shaders::color::{pack_radiance, ROUND_TO_NEAREST, unpack_radiance};

// A ray keeps four. Past that, the nearest of a kind grows to hold the new one.
struct Spans {
    // An unused one is empty, and at 0.
    starts: vec4f,
    ends: vec4f,
    // Of glass.
    depths: mat4x3f,
    // Over what distance a shade fades, about its end. It is 0 for glass.
    fades: vec4f,
}

// Panes this short are as good as one, whatever their colours.
const SHORT_SPAN = 24.0;

fn with_span(spans: Spans, start: f32, end: f32, depth: vec3f, fade: f32) -> Spans {
    let lengths = spans.ends - spans.starts;
    let gaps = max(spans.starts - end, start - spans.ends);
    let joint_lengths = max(spans.ends, vec4f(end)) - min(spans.starts, vec4f(start));
    let is_unused = spans.ends == vec4f(0.0);

    // What is lost by merging with each: the gap that it would fill, and any blend of two densities.
    var losses = max(gaps, vec4f(0.0));
    if fade == 0.0 {
        let density = dot(depth, vec3f(1.0)) / (end - start);
        let densities = vec3f(1.0) * spans.depths / max(lengths, vec4f(1e-6));
        let is_alike = (abs(densities - density) < vec4f(0.1 * density)) & (gaps > vec4f(-1.0));
        losses += select(joint_lengths, vec4f(0.0), is_alike | (joint_lengths < vec4f(SHORT_SPAN)));
    }
    losses = select(losses, vec4f(1e9), (spans.fades > vec4f(0.0)) != vec4(fade > 0.0));
    losses = select(losses, vec4f(1.0), is_unused);

    let least = min(min(losses.x, losses.y), min(losses.z, losses.w));
    let candidates = dot(vec4u(losses == vec4f(least)), vec4u(1u, 2u, 4u, 8u));
    let is_chosen = (vec4u(0u, 1u, 2u, 3u) == vec4u(firstTrailingBit(candidates))) & vec4(least < 1e9);
    let share = vec4f(is_chosen);
    let joint_starts = select(min(spans.starts, vec4f(start)), vec4f(start), is_unused);
    return Spans(select(spans.starts, joint_starts, is_chosen),
                 select(spans.ends, max(spans.ends, vec4f(end)), is_chosen),
                 spans.depths + mat4x3f(depth * share.x, depth * share.y, depth * share.z, depth * share.w),
                 select(spans.fades, vec4f(fade), is_chosen & (vec4f(end) > spans.ends)));
}

// What is left of the light at this distance.
fn left_after(spans: Spans, distance: f32) -> vec3f {
    let is_shade = spans.fades > vec4f(0.0);
    let crossed = saturate((distance - spans.starts) / max(spans.ends - spans.starts, vec4f(1e-3)));
    let emerged = saturate((distance - spans.ends) / max(spans.fades, vec4f(1e-3)) + 0.5);
    let unshaded = select(vec4f(1.0), emerged, is_shade & (spans.starts < vec4f(distance)));
    return exp(-(spans.depths * crossed)) * min(min(unshaded.x, unshaded.y), min(unshaded.z, unshaded.w));
}

struct PackedSpans {
    // The two ends, as 16-bit fractions of the ray. A shade's are the wrong way round.
    places: vec4u,
    depths_or_fades: vec4u,
}

fn pack_spans(spans: Spans, ray_length: f32) -> PackedSpans {
    let is_shade = spans.fades > vec4f(0.0);
    let starts = vec4u(saturate(spans.starts / ray_length) * 65534.0);
    let ends = vec4u(saturate(spans.ends / ray_length) * 65534.0) + 1u;
    let depths = vec4u(pack_radiance(spans.depths[0], ROUND_TO_NEAREST),
                       pack_radiance(spans.depths[1], ROUND_TO_NEAREST),
                       pack_radiance(spans.depths[2], ROUND_TO_NEAREST),
                       pack_radiance(spans.depths[3], ROUND_TO_NEAREST));
    return PackedSpans(select(starts | (ends << vec4u(16u)), ends | (starts << vec4u(16u)), is_shade),
                       select(depths, bitcast<vec4u>(spans.fades), is_shade));
}

fn unpack_spans(packed: PackedSpans, ray_length: f32) -> Spans {
    let low = vec4f(packed.places & vec4u(0xFFFFu)) * (ray_length / 65534.0);
    let high = vec4f(packed.places >> vec4u(16u)) * (ray_length / 65534.0);
    let is_shade = low > high;
    let depths = select(packed.depths_or_fades, vec4u(0u), is_shade);
    return Spans(min(low, high), max(low, high),
                 mat4x3f(unpack_radiance(depths.x), unpack_radiance(depths.y),
                         unpack_radiance(depths.z), unpack_radiance(depths.w)),
                 select(vec4f(0.0), bitcast<vec4f>(packed.depths_or_fades), is_shade));
}
