/* What stands behind the public API. */
#ifndef WK_API_CONTEXT_H
#define WK_API_CONTEXT_H

#include <wick/wick.h>

#include "api/check.h"
#include "api/functions.h"
#include "base/ids.h"
#include "board/ink/passes.h"
#include "gi3d/gi3d.h"
#include "light2d/renderer.h"
#include "player/player.h"

/* The 2D renderer holds the description and the graph, which both use. */
typedef struct wk_canvas {
    wk_renderer2d flat;
    wk_gi3d solid;
    wk_store store;
    wk_dry_ink dry_ink;
} wk_canvas;

struct wick_context {
    wk_gpu gpu;
    wick_error first_error; /* Since the last report. */
    wick_error ignored_error;

    wk_ids canvases; /* Of wk_canvas. */
    wk_ids images;   /* Of wk_image. */
    wk_ids reads;
    wk_ids tilemaps, groups;
    wk_ids environments; /* Of wk_environment. */
    wk_ids meshes, textures, surfaces;
    wk_ids shaders; /* Of wk_shader. */
    wk_ids sheets;
    wk_names names;
    wk_functions functions[WK_FUNCTION_KINDS];
    wk_assets assets;
    wk_tracer3d tracer;
    wk_images image_store;
    uint64_t images_destroyed, shaders_destroyed;
    struct wk_read *idle_reads;

    /* A frame that was begun wrongly is open but has no canvas, and takes its shapes in silence. */
    bool is_frame_open;
    wk_frame_kind frame_kind;
    wk_canvas *frame_canvas;
    wk_scene2d scene;
    wk_scene3d scene3d;
    wk_playlist playlist;
    wk_ink ink;
    uint64_t frame_number; /* From 1. */

    /* Likewise, a group that was begun wrongly has no recording. */
    bool is_group_open;
    struct wk_recording *recording;
};

/* Where a call that cannot return its error puts it. Only the first is kept. */
static inline wick_error *wk_record(wick_context *ctx) {
    return ctx->first_error.status == WICK_OK ? &ctx->first_error : &ctx->ignored_error;
}

bool wk_is_frame(const wk_call *call, const wick_frame *frame);
bool wk_has_picture(const wk_call *call, const wick_canvas_desc *canvas);

/* Fills in `call` and opens a frame, which has no canvas yet. Returns the canvas, or NULL. */
wk_canvas *wk_open_frame(wick_context *ctx, wick_canvas canvas, wk_frame_kind kind,
                         const char *function, wk_call *call);

/* Fills in `call`, and tells whether there is a frame of this kind to add to. */
bool wk_can_add_to(wick_context *ctx, wk_frame_kind kind, const char *function, wk_call *call);

static inline bool wk_can_add(wick_context *ctx, const char *function, wk_call *call) {
    return wk_can_add_to(ctx, WK_FRAME_2D, function, call);
}

/* Zeroed memory for something that needs the device, or NULL. */
void *wk_start_making(wick_context *ctx, size_t size, wick_error *err);

/* Returns 0 when it fails. */
uint64_t wk_give_id(wick_context *ctx, wk_ids *ids, void *object, wick_error *err);

/* Tells whether something may change that was last added to the frame of this number. */
bool wk_is_idle(const wick_context *ctx, const wk_call *call, uint64_t last_frame,
                const char *field);

/* For calls that no group may be open across. */
void wk_abandon_group(wick_context *ctx, const wk_call *call);

/* These return NULL when they fail. `function` is the public one, for the message. */
wk_renderer2d *wk_find_canvas(wick_context *ctx, wick_canvas canvas, const char *function,
                              wick_error *err);
const wk_storage *wk_find_result(wick_context *ctx, wick_canvas canvas, const char *name,
                                 const char *function, wick_error *err);

/* Frees what room it can in the image store, and tells whether the device is alive. */
bool wk_can_make_image(wick_context *ctx, wick_error *err);

/* Gives an id to an image that has its texels, or else releases it. */
wick_image wk_adopt_image(wick_context *ctx, const wk_image *made, wick_error *err);

/* Frees what no shader that is left has a use for. */
void wk_sweep_store(wick_context *ctx, wk_store *store);

/* Destroys each of a table's objects, and then the table. */
void wk_destroy_all(wick_context *ctx, wk_ids *ids, void (*destroy)(wick_context *, void *));

void wk_canvases_destroy(wick_context *ctx);
void wk_environments_destroy(wick_context *ctx);
void wk_groups_destroy(wick_context *ctx);
void wk_images_destroy(wick_context *ctx);
void wk_meshes_destroy(wick_context *ctx);
void wk_reads_destroy(wick_context *ctx);
void wk_shaders_destroy(wick_context *ctx);
void wk_sheets_destroy(wick_context *ctx);
void wk_surfaces_destroy(wick_context *ctx);
void wk_tilemaps_destroy(wick_context *ctx);

#endif
