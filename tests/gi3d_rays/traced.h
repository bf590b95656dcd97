/* What the tests of the 3D path tracer share. They run on a device with WebGPU's default limits. */
#ifndef WICK_TESTS_GI3D_RAYS_TRACED_H
#define WICK_TESTS_GI3D_RAYS_TRACED_H

#include "core/host.h"
#include "render3d/support.h"

static inline wick_context *traced_context(void **state) {
    return ((host *)*state)->ctx;
}

/* With no highlight, so that a black one sends nothing back. */
static inline wick_surface lambertian(wick_context *ctx, wick_rgb color, wick_rgb emission) {
    wick_surface_desc desc = {color, .emission = emission, .matte = 1, .is_two_sided = true};
    return wick_surface_create(ctx, &desc);
}

/* A white floor, which is things[0], 8 wide in the picture. Each pixel is traced at its middle.
 * The eye is half a unit up, so whatever hangs above that shows only by its light or its shadow. */
static inline shot traced_floor(wick_context *ctx, uint32_t pixels) {
    shot taken = from_above(pixels, pixels, 8);
    taken.canvas.quality = WICK_QUALITY_REFERENCE;
    taken.frame.camera.eye.y = 0.5f;
    taken.frame.is_aliased = true;
    taken.things[0] =
        (wick_instance){wick_mesh_plane(ctx, 20, 20), .surface = lambertian(ctx, WHITE, BLACK)};
    return taken;
}

/* It has no size, and gives that floor a radiance of 1. */
static inline wick_light_3d unit_sun(wick_vec3 direction) {
    float length = hypotf(hypotf(direction.x, direction.y), direction.z);
    return (wick_light_3d){WICK_LIGHT_SUN, .direction = direction,
                           .intensity = (float)PI * length / -direction.y, .angle = 1e-6f};
}

#endif
