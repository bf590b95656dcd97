// Calls the function of a shape that has one.

import package::raster2d::dispatch::call_function;
import package::raster2d::layout::{BIND_CUSTOMS, BIND_ORIGINALS, Custom, Shape};
import package::shaders::color::MAX_RADIANCE;
import package::shaders::material::{Paint, ShapePoint, unpack_params};
import package::shaders::numbers::up_to;

@group(0) @binding(BIND_CUSTOMS) var<storage, read> customs: array<Custom>;
@group(0) @binding(BIND_ORIGINALS) var<storage, read> originals: array<Shape>;

// What it returns is in range, whatever the function does.
fn custom_paint(custom: Custom, point: vec2f, pixel: f32) -> Paint {
    let shape = originals[custom.original];
    let at = ShapePoint(point, shape.half_size, pixel, unpack_params(custom.params), Paint(shape.albedo, shape.emission, 1.0));
    let given = call_function(custom.function, at);
    let shares = up_to(vec4f(given.albedo, given.coverage), 1.0);
    return Paint(shares.rgb, up_to(vec4f(given.emission, 0.0), MAX_RADIANCE).rgb, shares.a);
}
