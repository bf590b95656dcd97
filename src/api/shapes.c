/* Checks shapes, and adds them to the open frame. */
#include "api/shapes.h"

#include "api/check3d.h"

/* A material and a sprite share these fields. `of` names what holds them, as in "material.". */
#define HAS_PRESENCE(call, of, holder)                                                             \
    (wk_is_within(call, of "layer", (holder)->layer, 0, WICK_LAYER_ROOF) &&                        \
     wk_is_length(call, of "thickness", (holder)->thickness) &&                                    \
     wk_is_length(call, of "height", (holder)->height))

static bool is_material(const wk_call *call, const wick_material *material) {
    return wk_is_albedo(call, "material.albedo", material->albedo) &&
           wk_is_radiance(call, "material.emission", material->emission) &&
           HAS_PRESENCE(call, "material.", material);
}

bool wk_is_under_shape_limit(const wick_context *ctx, const wk_call *call, size_t more) {
    if (ctx->scene.shapes.count + ctx->scene.picks.shapes.count + more <= WICK_MAX_SHAPES)
        return true;
    wk_break_rule(call->err, WICK_RULE_OVER_LIMIT,
                  "%s: the %s has over %d shapes and polygon points", call->function,
                  ctx->is_group_open ? "group" : "frame", WICK_MAX_SHAPES);
    return false;
}

bool wk_reserve_shapes(wick_context *ctx, const wk_call *call, size_t count) {
    if (!wk_is_under_shape_limit(ctx, call, count))
        return false;
    if (WK_RESERVE(&ctx->gpu.allocator, &ctx->scene.shapes, count))
        return true;
    wk_out_of_memory(call->err);
    return false;
}

/* Tells whether the frame needs the shape, and has room for it and for its edges. */
static inline bool admit(wick_context *ctx, const wk_call *call, const wk_shape *shape,
                         size_t edges) {
    wk_bounds bounds = wk_shape_bounds(shape);
    if (!wk_scene2d_needs(&ctx->scene, shape->flags, bounds) ||
        !wk_reserve_shapes(ctx, call, edges + 1))
        return false;
    wk_traits_add(&ctx->scene.traits, shape, bounds);
    return true;
}

/* Takes in the shape that has been made just past the end of the frame's. */
static inline void keep_shape(wick_context *ctx, const wk_call *call) {
    wk_scene2d *scene = &ctx->scene;
    const wk_shape *shape = &scene->shapes.items[scene->shapes.count];
    if (!admit(ctx, call, shape, 0))
        return;
    scene->shapes.count++;
    if (wk_may_be_lamp(shape) && !wk_scene2d_offer_lamp(&ctx->gpu.allocator, scene))
        wk_out_of_memory(call->err);
}

/* Where to make it, or NULL. */
static inline wk_shape *next_shape(wick_context *ctx, const wk_call *call) {
    wk_shape_list *shapes = &ctx->scene.shapes;
    if (WK_RESERVE(&ctx->gpu.allocator, shapes, 1))
        return &shapes->items[shapes->count];
    wk_out_of_memory(call->err);
    return NULL;
}

/* The number of a material's function, or 0 if it cannot be used. */
static uint32_t function_of(wick_context *ctx, const wk_call *call, const wick_material *material) {
    if (ctx->is_group_open) {
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: a group cannot hold a material.shader",
                      call->function);
        return 0;
    }
    if (!WK_ARE_NUMBERS(call, "material.params", material->params, WICK_MAX_PARAMS))
        return 0;
    return wk_use_function(ctx, call, WK_SHAPE_FUNCTION, material->shader, "material.shader");
}

static void append_edges(wk_shape_list *shapes, const wick_polygon *polygon, const wk_shape *fill) {
    for (size_t i = 0; i < polygon->point_count; i++)
        shapes->items[shapes->count++] = wk_polygon_edge(polygon, fill, i);
}

/* `polygon` is NULL unless the shape is its fill. */
static void add_custom(wick_context *ctx, const wk_call *call, const wk_shape *shape,
                       const wick_polygon *polygon, const wick_material *material) {
    wk_scene2d *scene = &ctx->scene;
    const wick_allocator *allocator = &ctx->gpu.allocator;
    uint32_t function = function_of(ctx, call, material);
    if (function == 0 || !admit(ctx, call, shape, polygon ? polygon->point_count : 0))
        return;
    if (polygon)
        append_edges(&scene->shapes, polygon, shape);
    scene->shapes.items[scene->shapes.count++] = *shape;
    if (!wk_customs_adopt(allocator, &scene->customs, &scene->shapes, material, function)) {
        wk_out_of_memory(call->err);
        return;
    }
    wk_traits_add(&scene->traits, &scene->shapes.items[scene->shapes.count - 1],
                  wk_shape_bounds(shape));
    if (wk_may_be_lamp(shape) && !wk_scene2d_offer_lamp(allocator, scene))
        wk_out_of_memory(call->err);
}

static void add_shape(wick_context *ctx, const wk_call *call, wk_shape made,
                      const wick_material *material) {
    if (material->shader.id != 0) {
        add_custom(ctx, call, &made, NULL, material);
        return;
    }
    wk_shape *shape = next_shape(ctx, call);
    if (shape) {
        *shape = made;
        keep_shape(ctx, call);
    }
}

void wick_add_circle(wick_context *ctx, const wick_circle *circle) {
    wk_call call;
    if (wk_can_add_shape(ctx, __func__, &call) && wk_is_given(&call, "circle", circle) &&
        wk_is_point(&call, "center", circle->center) &&
        wk_is_length(&call, "radius", circle->radius) && is_material(&call, &circle->material))
        add_shape(ctx, &call, wk_shape_from_circle(circle), &circle->material);
}

void wick_add_box(wick_context *ctx, const wick_box *box) {
    wk_call call;
    if (wk_can_add_shape(ctx, __func__, &call) && wk_is_given(&call, "box", box) &&
        wk_is_point(&call, "center", box->center) && wk_is_size(&call, "size", box->size) &&
        wk_is_angle(&call, "angle", box->angle) &&
        wk_is_length(&call, "corner_radius", box->corner_radius) &&
        is_material(&call, &box->material))
        add_shape(ctx, &call, wk_shape_from_box(box), &box->material);
}

void wick_add_segment(wick_context *ctx, const wick_segment *segment) {
    wk_call call;
    if (wk_can_add_shape(ctx, __func__, &call) && wk_is_given(&call, "segment", segment) &&
        wk_is_point(&call, "from", segment->from) && wk_is_point(&call, "to", segment->to) &&
        wk_is_length(&call, "width", segment->width) && is_material(&call, &segment->material))
        add_shape(ctx, &call, wk_shape_from_segment(segment), &segment->material);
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
    if (!wk_can_add_shape(ctx, __func__, &call) || !is_polygon(&call, polygon))
        return;
    wk_scene2d *scene = &ctx->scene;
    wk_shape fill = wk_polygon_fill(polygon);
    if (polygon->material.shader.id != 0) {
        add_custom(ctx, &call, &fill, polygon, &polygon->material);
    } else if (admit(ctx, &call, &fill, polygon->point_count)) {
        append_edges(&scene->shapes, polygon, &fill);
        scene->shapes.items[scene->shapes.count++] = fill;
    }
}

static bool is_sprite(const wk_call *call, const wick_sprite *sprite) {
    return wk_is_given(call, "sprite", sprite) && wk_is_point(call, "center", sprite->center) &&
           wk_is_size(call, "size", sprite->size) && wk_is_angle(call, "angle", sprite->angle) &&
           wk_is_share(call, "transparency", sprite->transparency) &&
           wk_is_albedo(call, "tint", sprite->tint) &&
           wk_is_radiance(call, "emission", sprite->emission) && HAS_PRESENCE(call, "", sprite);
}

/* Fills in the default source. */
static bool fits_image(const wk_call *call, wick_rect *source, const wk_image *image) {
    if (source->x == 0 && source->y == 0 && source->width == 0 && source->height == 0)
        *source = (wick_rect){0, 0, image->width, image->height};
    return WK_IS_RECT_WITHIN(call, "source", *source, image->width, image->height);
}

/* Finds an image that must match `color` in size. It stays NULL if none is given. */
static inline bool find_companion(wick_context *ctx, const wk_call *call, wick_image id,
                                  const char *field, const wk_image *color, const wk_image **out) {
    if (id.id == 0)
        return true;
    *out = wk_find(call, &ctx->images, id.id, field);
    return *out &&
           wk_part_is_within(call, field, "'s width", (*out)->width, color->width, color->width) &&
           wk_part_is_within(call, field, "'s height", (*out)->height, color->height,
                             color->height);
}

bool wk_make_sprite(wick_context *ctx, const wk_call *call, const wick_sprite *sprite,
                    wk_shape *out) {
    if (!is_sprite(call, sprite))
        return false;
    wick_rect source = sprite->source;
    wk_sprite_images images = {.color = wk_find(call, &ctx->images, sprite->image.id, "image")};
    if (!images.color || !fits_image(call, &source, images.color) ||
        !find_companion(ctx, call, sprite->emission_image, "emission_image", images.color,
                        &images.emission) ||
        !find_companion(ctx, call, sprite->normal_image, "normal_image", images.color,
                        &images.normals))
        return false;
    wk_shape_from_sprite(sprite, source, &images, out);
    return true;
}

static bool is_lost(const wick_context *ctx, wick_image image) {
    return image.id != 0 && !wk_ids_find(&ctx->images, image.id);
}

const char *wk_find_lost_image(const wick_context *ctx, const wk_sprite_ids *ids) {
    if (is_lost(ctx, ids->color))
        return "image";
    if (is_lost(ctx, ids->emission))
        return "emission_image";
    return is_lost(ctx, ids->normals) ? "normal_image" : NULL;
}

/* A frame may have very many, so each is made in its place: a copy would cost as much again. */
void wick_add_sprite(wick_context *ctx, const wick_sprite *sprite) {
    wk_call call;
    wk_shape *shape = wk_can_add_shape(ctx, __func__, &call) ? next_shape(ctx, &call) : NULL;
    if (shape && wk_make_sprite(ctx, &call, sprite, shape) &&
        (!ctx->recording || wk_record_images(ctx, &call, wk_ids_of_sprite(sprite))))
        keep_shape(ctx, &call);
}

void wick_set_background(wick_context *ctx, wick_rgb albedo) {
    wk_call call;
    if (wk_can_add(ctx, __func__, &call) && wk_is_albedo(&call, "albedo", albedo))
        ctx->scene.background = albedo;
}
