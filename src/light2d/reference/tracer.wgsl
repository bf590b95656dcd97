// What all of the path tracer's kernels know of the scene.

import package::light2d::reference::layout::{TRACE_BODIES, Tracer};
import package::raster2d::layout::Shape;

@group(0) @binding(0) var<uniform> tracer: Tracer;
@group(0) @binding(TRACE_BODIES) var<storage, read> bodies: array<Shape>;

fn has_any(flags: u32) -> bool {
    return (tracer.flags & flags) != 0u;
}

fn pixel_center(pixel: vec2u) -> vec2f {
    return tracer.corner + (vec2f(pixel) + 0.5) * tracer.pixel_size;
}
