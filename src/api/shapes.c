/* Checks shapes and lights, and adds them to the open frame. */
#include "api/check.h"
#include "api/context.h"

/* Fills in `call`, and tells whether there is a frame to add to. */
static bool can_add(wick_context *ctx, const char *function, wk_call *call) {
    if (!ctx)
        return false;
    *call = (wk_call){function, wk_record(ctx)};
    if (!ctx->is_frame_open)
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: no frame is open", function);
    return ctx->frame_canvas != NULL;
}

static bool is_layer(const wk_call *call, const char *field, wick_layer layer) {
    return wk_is_within(call, field, layer, 0, WICK_LAYER_BACKDROP);
}

static bool is_material(const wk_call *call, const wick_material *material) {
    return wk_is_albedo(call, "material.albedo", material->albedo) &&
           wk_is_radiance(call, "material.emission", material->emission) &&
           is_layer(call, "material.layer", material->layer);
}

static bool has_room(wick_context *ctx, const wk_call *call, size_t count) {
    if (ctx->scene.shapes.count + count > WICK_MAX_SHAPES) {
        wk_break_rule(call->err, WICK_RULE_OVER_LIMIT,
                      "%s: the frame has over %d shapes and polygon points", call->function,
                      WICK_MAX_SHAPES);
        return false;
    }
    if (WK_RESERVE(&ctx->gpu.allocator, &ctx->scene.shapes, count))
        return true;
    wk_out_of_memory(call->err);
    return false;
}

/* Tells whether the shape was within reach, and so was added. */
static bool add_shape(wick_context *ctx, const wk_call *call, wk_shape shape) {
    wk_scene2d *scene = &ctx->scene;
    if (!wk_shape_touches(&shape, &scene->reach) || !has_room(ctx, call, 1))
        return false;
    scene->shapes.items[scene->shapes.count++] = shape;
    return true;
}

static bool is_lit(wick_rgb emission) {
    return emission.r > 0 || emission.g > 0 || emission.b > 0;
}

void wick_add_circle(wick_context *ctx, const wick_circle *circle) {
    wk_call call;
    if (!can_add(ctx, __func__, &call) || !wk_is_given(&call, "circle", circle) ||
        !wk_is_point(&call, "center", circle->center) ||
        !wk_is_length(&call, "radius", circle->radius) || !is_material(&call, &circle->material) ||
        !add_shape(ctx, &call, wk_shape_from_circle(circle)))
        return;

    if (circle->material.layer == WICK_LAYER_SOLID && is_lit(circle->material.emission)) {
        wk_glowing_disc disc = {
            .light = {circle->center, circle->radius, circle->material.emission},
            .shape = ctx->scene.shapes.count - 1,
        };
        if (!WK_PUSH(&ctx->gpu.allocator, &ctx->scene.discs, disc))
            wk_out_of_memory(call.err);
    }
}

void wick_add_box(wick_context *ctx, const wick_box *box) {
    wk_call call;
    if (can_add(ctx, __func__, &call) && wk_is_given(&call, "box", box) &&
        wk_is_point(&call, "center", box->center) && wk_is_size(&call, "size", box->size) &&
        wk_is_angle(&call, "angle", box->angle) &&
        wk_is_length(&call, "corner_radius", box->corner_radius) &&
        is_material(&call, &box->material))
        add_shape(ctx, &call, wk_shape_from_box(box));
}

void wick_add_segment(wick_context *ctx, const wick_segment *segment) {
    wk_call call;
    if (can_add(ctx, __func__, &call) && wk_is_given(&call, "segment", segment) &&
        wk_is_point(&call, "from", segment->from) && wk_is_point(&call, "to", segment->to) &&
        wk_is_length(&call, "width", segment->width) && is_material(&call, &segment->material))
        add_shape(ctx, &call, wk_shape_from_segment(segment));
}

static bool is_polygon(const wk_call *call, const wick_polygon *polygon) {
    if (!wk_is_given(call, "polygon", polygon) ||
        !wk_is_count(call, "point_count", polygon->point_count, 3, WICK_MAX_POLYGON_POINTS) ||
        !wk_is_given(call, "points", polygon->points))
        return false;
    for (size_t i = 0; i < polygon->point_count; i++)
        if (!wk_is_point(call, "points[]", polygon->points[i]))
            return false;
    return is_material(call, &polygon->material);
}

void wick_add_polygon(wick_context *ctx, const wick_polygon *polygon) {
    wk_call call;
    if (!can_add(ctx, __func__, &call) || !is_polygon(&call, polygon))
        return;
    wk_scene2d *scene = &ctx->scene;
    wk_shape fill = wk_polygon_fill(polygon);
    if (!wk_shape_touches(&fill, &scene->reach) || !has_room(ctx, &call, polygon->point_count + 1))
        return;
    for (size_t i = 0; i < polygon->point_count; i++)
        scene->shapes.items[scene->shapes.count++] = wk_polygon_edge(polygon, &fill, i);
    scene->shapes.items[scene->shapes.count++] = fill;
}

static bool is_sprite(const wk_call *call, const wick_sprite *sprite) {
    return wk_is_given(call, "sprite", sprite) && wk_is_point(call, "center", sprite->center) &&
           wk_is_size(call, "size", sprite->size) && wk_is_angle(call, "angle", sprite->angle) &&
           wk_is_within(call, "transparency", sprite->transparency, 0, 1) &&
           wk_is_albedo(call, "tint", sprite->tint) &&
           wk_is_radiance(call, "emission", sprite->emission) &&
           is_layer(call, "layer", sprite->layer);
}

/* Fills in the default source. */
static bool fits_image(const wk_call *call, wick_rect *source, const wk_image *image) {
    if (source->x == 0 && source->y == 0 && source->width == 0 && source->height == 0)
        *source = (wick_rect){0, 0, image->width, image->height};
    return wk_is_within(call, "source.x", source->x, 0, image->width - 1) &&
           wk_is_within(call, "source.y", source->y, 0, image->height - 1) &&
           wk_is_within(call, "source.width", source->width, 1, image->width - source->x) &&
           wk_is_within(call, "source.height", source->height, 1, image->height - source->y);
}

void wick_add_sprite(wick_context *ctx, const wick_sprite *sprite) {
    wk_call call;
    if (!can_add(ctx, __func__, &call) || !is_sprite(&call, sprite))
        return;
    wick_sprite whole = *sprite;
    const wk_image *image = wk_find_image(ctx, sprite->image, "image", __func__);
    if (!image || !fits_image(&call, &whole.source, image))
        return;
    const wk_image *glow = image;
    if (sprite->emission_image.id != 0)
        glow = wk_find_image(ctx, sprite->emission_image, "emission_image", __func__);
    if (glow &&
        wk_is_within(&call, "emission_image's width", glow->width, image->width, image->width) &&
        wk_is_within(&call, "emission_image's height", glow->height, image->height, image->height))
        add_shape(ctx, &call, wk_shape_from_sprite(&whole, image, glow));
}

void wick_add_light(wick_context *ctx, const wick_light *light) {
    wk_call call;
    if (!can_add(ctx, __func__, &call) || !wk_is_given(&call, "light", light) ||
        !wk_is_point(&call, "center", light->center) ||
        !wk_is_length(&call, "radius", light->radius) ||
        !wk_is_radiance(&call, "emission", light->emission))
        return;
    if (light->radius > 1e-12f && is_lit(light->emission) &&
        !WK_PUSH(&ctx->gpu.allocator, &ctx->scene.lights, *light))
        wk_out_of_memory(call.err);
}

void wick_set_background(wick_context *ctx, wick_rgb albedo) {
    wk_call call;
    if (can_add(ctx, __func__, &call) && wk_is_albedo(&call, "albedo", albedo))
        ctx->scene.background = albedo;
}
