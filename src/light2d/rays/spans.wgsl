// The stretches of a source's ray along which its light is tinted, or is shaded for a while by
// something low.

import package::light2d::layout::{BIND_SPANS, MOST_SPANS};
import package::shaders::color::{pack_radiance, ROUND_TO_NEAREST, unpack_radiance};

struct Span {
    start: f32,
    end: f32,
    // Of glass.
    depth: vec3f,
    // Over what distance a shade fades, about its end. It is 0 for glass.
    fade: f32,
}

// A span has two words. The first holds its ends, as 16-bit fractions of the ray, the wrong way round
// for a shade; after the last span, it is 0. The second is its depth or its fade.
alias PackedSpans = array<vec2u, MOST_SPANS>;
const PLACES = 65534.0;

@group(0) @binding(BIND_SPANS) var<storage, read_write> new_spans: array<PackedSpans>;

// One ray's spans are recorded at a time.
struct Recording {
    line: u32,
    ray_length: f32,
    count: u32,
    shades: u32,
    first_start: f32,
}

var<private> recording: Recording;

fn start_spans(line: u32, ray_length: f32) {
    recording = Recording(line, ray_length, 0u, 0u, 1e30);
}

fn pack_span(span: Span) -> vec2u {
    let places = vec2u(round(saturate(vec2f(span.start, span.end) / recording.ray_length) * PLACES));
    let end = max(places.y, places.x + 1u);
    if span.fade > 0.0 {
        return vec2u(end | (places.x << 16u), bitcast<u32>(span.fade));
    }
    return vec2u(places.x | (end << 16u), pack_radiance(span.depth, ROUND_TO_NEAREST));
}

fn unpack_span(words: vec2u) -> Span {
    let ends = vec2f(vec2u(words.x & 0xFFFFu, words.x >> 16u)) * (recording.ray_length / PLACES);
    if ends.x > ends.y {
        return Span(ends.y, ends.x, vec3f(0.0), bitcast<f32>(words.y));
    }
    return Span(ends.x, ends.y, unpack_radiance(words.y), 0.0);
}

fn merged(a: Span, b: Span) -> Span {
    return Span(min(a.start, b.start), max(a.end, b.end), a.depth + b.depth, select(a.fade, b.fade, b.end > a.end));
}

fn density(span: Span) -> f32 {
    return dot(span.depth, vec3f(1.0)) / max(span.end - span.start, 1e-6);
}

// Panes this short are as good as one, whatever their colours.
const SHORT_SPAN = 24.0;

// What merging two of a kind would lose: the gap that it fills, and any blend of two densities.
fn loss_of(a: Span, b: Span) -> f32 {
    let gap = max(a.start - b.end, b.start - a.end);
    let joint_length = max(a.end, b.end) - min(a.start, b.start);
    let is_alike = abs(density(a) - density(b)) < 0.1 * density(b) && gap > -1.0;
    return max(gap, 0.0) + select(joint_length, 0.0, a.fade > 0.0 || is_alike || joint_length < SHORT_SPAN);
}

// With no room left, the nearest of its kind grows to hold it. Neither kind may take all the room.
fn add_span(span: Span) {
    let is_shade = span.fade > 0.0;
    let of_its_kind = select(recording.count - recording.shades, recording.shades, is_shade);
    var least_loss = select(1.0, 1e30, recording.count == MOST_SPANS || of_its_kind == MOST_SPANS - 1u);
    var slot = recording.count;
    var result = span;
    for (var i = 0u; i < recording.count; i++) {
        let other = unpack_span(new_spans[recording.line][i]);
        if (other.fade > 0.0) == is_shade && loss_of(other, span) < least_loss {
            least_loss = loss_of(other, span);
            slot = i;
            result = merged(other, span);
        }
    }
    new_spans[recording.line][slot] = pack_span(result);
    recording.shades += u32(is_shade && slot == recording.count);
    recording.count = max(recording.count, slot + 1u);
    recording.first_start = min(recording.first_start, span.start);
}

// Returns where the first starts.
@if(spans)
fn finish_spans() -> f32 {
    if recording.count > 0u && recording.count < MOST_SPANS {
        new_spans[recording.line][recording.count] = vec2u(0u);
    }
    return recording.first_start;
}

@if(!spans)
fn finish_spans() -> f32 {
    return 1e30;
}

// What has become of the light along four rays.
struct Dimming {
    depths: mat4x3f,
    shade: vec4f,
}

// Takes in one packed span of each ray, as far as `distances`. Shades are `growth` longer at each end.
fn dimmed(before: Dimming, places: vec4u, effects: vec4u, ray_length: f32, distances: vec4f, growth: f32) -> Dimming {
    let low = vec4f(places & vec4u(0xFFFFu)) * (ray_length / PLACES);
    let high = vec4f(places >> vec4u(16u)) * (ray_length / PLACES);
    let is_shade = low > high;
    let crossed = select(vec4f(0.0), saturate((distances - low) / max(high - low, vec4f(1e-9))), high > low);
    let depths = mat4x3f(unpack_radiance(effects.x) * crossed.x, unpack_radiance(effects.y) * crossed.y,
                         unpack_radiance(effects.z) * crossed.z, unpack_radiance(effects.w) * crossed.w);
    let fades = select(vec4f(1.0), bitcast<vec4f>(effects), is_shade);
    let shade = select(vec4f(0.0), saturate((low + growth - distances) / fades + 0.5),
                       is_shade & (high - growth < distances));
    return Dimming(before.depths + depths, max(before.shade, shade));
}

fn tints_of(dimming: Dimming) -> mat4x3f {
    let left = 1.0 - dimming.shade;
    return mat4x3f(exp(-dimming.depths[0]) * left.x, exp(-dimming.depths[1]) * left.y,
                   exp(-dimming.depths[2]) * left.z, exp(-dimming.depths[3]) * left.w);
}
