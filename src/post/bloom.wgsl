// Spreads light by a sum of blurs, each three times as wide as the last. Quadratic B-splines lead
// down to each level and up again: their weights sum to one wherever a speck lies among the cells.
// Alpha holds how much of the lit picture went into a cell, so edges and overlays darken nothing.

import package::post::display::{displayed, vignetted};
import package::post::layout::{BLOOM_GROUP, Glare, Nesting};
import package::shaders::color::srgb_to_linear;

override HAS_OVERLAY: bool = true;

@group(0) @binding(0) var<uniform> glare: Glare;
@group(0) @binding(1) var first: texture_2d<f32>;
@group(0) @binding(2) var second: texture_2d<f32>;
@group(0) @binding(3) var third: texture_2d<f32>;
@group(0) @binding(4) var fourth: texture_2d<f32>;
@group(0) @binding(5) var level: texture_storage_2d<rgba16float, write>;
@group(0) @binding(6) var picture: texture_storage_2d<rgba8unorm, write>;

// The weight of a fine cell, counted from the first one within a coarse cell.
fn spline(offset: i32, ratio: i32) -> f32 {
    let away = abs((f32(offset) + 0.5) / f32(ratio) - 0.5);
    return select(0.5 * (1.5 - away) * (1.5 - away), 0.75 - away * away, away < 0.5);
}

@compute @workgroup_size(BLOOM_GROUP, BLOOM_GROUP)
fn shrink(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(level)) {
        return;
    }
    let ratio = glare.nestings[0].ratio;
    let corner = vec2i(id.xy) * ratio + glare.nestings[0].shift;
    let start = max(corner - ratio, vec2i(0));
    let end = min(corner + 2 * ratio, vec2i(textureDimensions(first)));
    var sum = vec4f(0.0);
    for (var y = start.y; y < end.y; y++) {
        var row = vec4f(0.0);
        for (var x = start.x; x < end.x; x++) {
            row += textureLoad(first, vec2i(x, y), 0) * spline(x - corner.x, ratio);
        }
        sum += row * spline(y - corner.y, ratio);
    }
    textureStore(level, id.xy, sum / f32(ratio * ratio));
}

fn enlarge(coarse: texture_2d<f32>, nesting: Nesting, fine: vec2u) -> vec4f {
    let place = vec2i(fine) - nesting.shift;
    let last = vec2i(textureDimensions(coarse)) - 1;
    var sum = vec4f(0.0);
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let cell = place / nesting.ratio + vec2i(x, y);
            let offset = place - cell * nesting.ratio;
            let weight = spline(offset.x, nesting.ratio) * spline(offset.y, nesting.ratio);
            sum += textureLoad(coarse, clamp(cell, vec2i(0), last), 0) * weight;
        }
    }
    return sum;
}

@compute @workgroup_size(BLOOM_GROUP, BLOOM_GROUP)
fn blend(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(level)) {
        return;
    }
    let sum = textureLoad(first, id.xy, 0) + enlarge(second, glare.nestings[1], id.xy) +
              enlarge(third, glare.nestings[2], id.xy) + enlarge(fourth, glare.nestings[3], id.xy);
    textureStore(level, id.xy, sum / 4.0);
}

// Takes the radiance, the overlay and the blend.
@compute @workgroup_size(BLOOM_GROUP, BLOOM_GROUP)
fn show(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(picture)) {
        return;
    }
    let lit = textureLoad(first, id.xy, 0);
    let overlay = vec4f(srgb_to_linear(textureLoad(second, id.xy, 0).rgb) * f32(HAS_OVERLAY), 1.0 - lit.a);
    let glow = enlarge(third, glare.nestings[0], id.xy);
    let spread = mix(lit.rgb, glow.rgb * (lit.a / max(glow.a, 1e-4)), glare.share);
    let color = vignetted(spread, vec2i(id.xy), vec2f(textureDimensions(picture)), glare.vignette);
    textureStore(picture, id.xy, vec4f(displayed(color, overlay, vec2i(id.xy), glare.look), 1.0));
}
