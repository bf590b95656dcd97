#include "journeys.h"

#include <webgpu.h>

wick_status create_context(session *run, wick_error *err) {
    return wick_create(&(wick_desc){.allocator = run->allocator}, &run->ctx, err);
}

wick_status create_canvas(session *run, wick_error *err) {
    wick_canvas_desc desc = {SIDE, SIDE, run->plan->quality, WICK_FORMAT_SRGB};
    run->canvas = wick_canvas_create(run->ctx, &desc);
    return wick_take_error(run->ctx, err);
}

wick_status draw(session *run, wick_error *err) {
    run->plan->add_frame(run);
    return wick_end(run->ctx, err);
}

wick_status draw_settled(session *run, wick_error *err) {
    run->plan->add_frame(run);
    wick_settle(run->ctx);
    return wick_end(run->ctx, err);
}

wick_status take_picture(session *run, wick_error *err) {
    wick_read read = wick_read_pixels(run->ctx, run->canvas);
    return wick_read_wait(run->ctx, read, run->pixels, sizeof run->pixels, err);
}

wick_status create_shader(session *run, const char *text, wick_shader *out, wick_error *err) {
    const uint8_t texels[] = {0, 64, 0, 255};
    wick_input input = {"grain", .width = 1, .height = 1, .pixels = texels};
    wick_source import = {"lib.wgsl", "const TINT = vec3f(0.9, 0.5, 0.1);"};
    *out = wick_shader_create(run->ctx,
                              &(wick_shader_desc){{"own.wgsl", text}, &import, 1, &input, 1});
    return wick_take_error(run->ctx, err);
}

wick_status travel(session *run, wick_error *err) {
    wick_status status = WICK_OK;
    for (step_fn *const *step = run->plan->steps; *step && status == WICK_OK; step++)
        status = (*step)(run, err);
    end_session(run);
    return status;
}

void end_session(session *run) {
    wick_editor_destroy(run->editor);
    if (run->host_texture)
        wgpuTextureRelease(run->host_texture);
    wick_destroy(run->ctx);
    wick_board_destroy(run->board);
}
