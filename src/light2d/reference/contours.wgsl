// Draws the distance field: cool bands outside, warm ones inside, and a bright line between.

import package::light2d::reference::layout::TRACE_OUTPUT;
import package::light2d::reference::tracer::{pixel_center, tracer};
import package::light2d::reference::solids::signed_distance;

@group(0) @binding(TRACE_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

// In pixels.
const BAND = 16.0;
const FAINTEST = 4096.0;

const OUTSIDE = vec3f(0.16, 0.42, 0.72);
const INSIDE = vec3f(0.85, 0.36, 0.1);
const SURFACE = vec3f(0.95);

fn contour_color(pixels: f32) -> vec3f {
    let away = min(abs(pixels), FAINTEST);
    let to_contour = abs(away - BAND * round(away / BAND));
    let shade = mix(0.08, 1.0, exp2(-away / (6.0 * BAND))) * mix(0.6, 1.0, saturate(to_contour / 1.5));
    if pixels <= 0.0 {
        return INSIDE * shade;
    }
    // Only on the outside, so that seams between tiles do not look like surfaces.
    return mix(SURFACE, OUTSIDE * shade, saturate(away - 1.0));
}

@compute @workgroup_size(8, 8)
fn draw_contours(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(output)) {
        let pixels = signed_distance(pixel_center(id.xy)) / tracer.pixel_size;
        textureStore(output, id.xy, vec4f(contour_color(pixels), 1.0));
    }
}
