/* Makes materials' shaders from the bodies of their functions. */
#ifndef WICK_TESTS_MATERIALS_SHADERS_H
#define WICK_TESTS_MATERIALS_SHADERS_H

#include "render3d/support.h"

/* The body changes `out`. */
#define SHAPE_WGSL(body)                                                                           \
    "import wick::material::{Paint, ShapePoint};\n"                                                \
    "fn paint_shape(at: ShapePoint) -> Paint {\nvar out = at.paint;\n" body "\nreturn out;\n}"
#define SURFACE_WGSL(body)                                                                         \
    "import wick::material::{Surface, SurfacePoint};\n"                                            \
    "fn paint_surface(at: SurfacePoint) -> Surface {\nvar out = at.surface;\n" body                \
    "\nreturn out;\n}"

static inline wick_shader make_shader(wick_context *ctx, const char *text) {
    wick_shader shader = wick_shader_create(ctx, &(wick_shader_desc){.wgsl = {"own.wgsl", text}});
    wick_error err;
    assert_ok(wick_take_error(ctx, &err), &err);
    return shader;
}

static inline double mean_of(const picture *from, int channel) {
    double sum = 0;
    for (int i = 0; i < from->width * from->height; i++)
        sum += from->pixels[i][channel];
    return sum / (from->width * from->height);
}

#endif
