#include "show.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sketch.h"
#include "steering.h"
#include "uniforms.h"

enum {
    TRIAL_SIDE = 16
};

static const float MIN_EDITOR_DENSITY = 0.1001f, MAX_EDITOR_DENSITY = 16;

wick_status show_upload(web_show *show) {
    wick_context *ctx = viewer.ctx;
    if (!ctx)
        return viewer_fail(WICK_DEVICE_LOST, "the GPU device was lost");
    if (show->pack)
        return wick_scene_upload(ctx, show->pack, &viewer.error);
    if (show->sources)
        show->pass.uploaded =
            wick_shader_create(ctx, &(wick_shader_desc){.wgsl = show->sources[0],
                                                        .imports = show->sources + 1,
                                                        .import_count = show->source_count - 1});
    if (show->board)
        show->sheet = wick_sheet_create(ctx, show->board);
    return wick_take_error(ctx, &viewer.error);
}

void show_unload(web_show *show) {
    wick_scene_unload(viewer.ctx, show->pack);
    wick_shader_destroy(viewer.ctx, show->pass.uploaded);
    wick_sheet_destroy(viewer.ctx, show->sheet);
    show->pass.uploaded = (wick_shader){0};
    show->sheet = (wick_sheet){0};
}

wick_status show_resize(const web_show *show) {
    if (!show->editor)
        return WICK_OK;
    float density = fminf(fmaxf(viewer.density, MIN_EDITOR_DENSITY), MAX_EDITOR_DENSITY);
    return wick_editor_resize(show->editor, viewer.desc.width, viewer.desc.height, density,
                              &viewer.error);
}

static void discard(web_show *show) {
    show_unload(show);
    wick_scene_free(show->pack);
    free(show->texts);
    free(show->sources);
    wick_editor_destroy(show->editor);
    wick_board_destroy(show->board);
    *show = (web_show){0};
}

WEB_EXPORT wick_status web_propose_pack(uint8_t *bytes, size_t size) {
    wick_status status =
        wick_pack_read((wick_bytes){bytes, size}, &viewer.proposed.pack, &viewer.error);
    free(bytes);
    return status == WICK_OK ? show_upload(&viewer.proposed) : status;
}

/* Some faults show only in a pipeline, which is built for a frame. */
static wick_status try_shader(const web_show *show) {
    wick_context *ctx = viewer.ctx;
    wick_canvas canvas =
        wick_canvas_create(ctx, &(wick_canvas_desc){.width = TRIAL_SIDE, .height = TRIAL_SIDE});
    if (show->is_layer && sketch_is_there())
        wick_begin(ctx, canvas, NULL);
    else
        wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    wick_add_pass(ctx, &(wick_pass){.shader = show->pass.uploaded});
    wick_status status = wick_end(ctx, &viewer.error);
    wick_canvas_destroy(ctx, canvas);
    return status;
}

WEB_EXPORT wick_status web_propose_shader(char *texts, size_t source_count, bool is_alone) {
    web_show *show = &viewer.proposed;
    show->is_layer = !is_alone;
    show->texts = texts;
    show->sources = calloc(source_count, sizeof *show->sources);
    if (!show->sources)
        return viewer_out_of_memory();
    show->source_count = source_count;
    for (size_t i = 0; i < source_count; i++) {
        const char *text = texts + strlen(texts) + 1;
        show->sources[i] = (wick_source){texts, text};
        texts += text - texts + strlen(text) + 1;
    }
    wick_status status = show_upload(show);
    return status == WICK_OK ? try_shader(show) : status;
}

WEB_EXPORT wick_status web_propose_board(uint8_t *bytes, size_t size) {
    web_show *show = &viewer.proposed;
    wick_error *err = &viewer.error;
    wick_status status =
        bytes ? wick_board_read(NULL, (wick_bytes){bytes, size}, &show->board, NULL, err)
              : wick_board_create(NULL, &show->board, err);
    free(bytes);
    if (status == WICK_OK)
        status = wick_editor_create(&(wick_editor_desc){.board = show->board}, &show->editor, err);
    return status == WICK_OK ? show_upload(show) : status;
}

WEB_EXPORT void web_reject(void) {
    discard(&viewer.proposed);
}

WEB_EXPORT void web_accept(void) {
    bool is_reload = viewer.proposed.is_layer && viewer.shown.sources;
    discard(&viewer.shown);
    viewer.shown = viewer.proposed;
    viewer.proposed = (web_show){0};
    viewer_touch();
    if (is_reload)
        return;
    if (!viewer.shown.is_layer)
        sketch_clear();
    uniforms_clear();
    steering_reset();
    viewer.moment = (wick_moment){0};
    viewer.is_moment_drawn = false;
    viewer_forget_frames();
}
