/* What the calls that add shapes share with those that keep them. */
#ifndef WK_API_SHAPES_H
#define WK_API_SHAPES_H

#include "api/context.h"

/* As wk_can_add, but an open group will do. */
static inline bool wk_can_add_shape(wick_context *ctx, const char *function, wk_call *call) {
    if (!ctx || !ctx->is_group_open)
        return wk_can_add(ctx, function, call);
    *call = (wk_call){function, wk_record(ctx)};
    return ctx->recording != NULL;
}

bool wk_is_under_shape_limit(const wick_context *ctx, const wk_call *call, size_t more);

/* Makes room in the scene for more shapes, or reports why it cannot. */
bool wk_reserve_shapes(wick_context *ctx, const wk_call *call, size_t count);

/* Checks a sprite, and finds its images. */
bool wk_make_sprite(wick_context *ctx, const wk_call *call, const wick_sprite *sprite,
                    wk_shape *out);

typedef struct wk_sprite_ids {
    wick_image color, emission, normals;
} wk_sprite_ids;

static inline wk_sprite_ids wk_ids_of_sprite(const wick_sprite *sprite) {
    return (wk_sprite_ids){sprite->image, sprite->emission_image, sprite->normal_image};
}

/* The name of the field whose image has been destroyed, or NULL. */
const char *wk_find_lost_image(const wick_context *ctx, const wk_sprite_ids *ids);

/* These are for the open group. Its shapes gather in the context's scene. */
bool wk_record_images(wick_context *ctx, const wk_call *call, wk_sprite_ids ids);
void wk_record_light(wick_context *ctx, const wk_call *call, const wick_light *light);

#endif
