/* A journey through a user's shader, which has one of everything that the player binds. */
#include "journeys.h"

static const char SHADER[] =
    "import wick::frame::{frame, previous, linear_sampler};"
    "var<uniform> gain: f32 = 0.5;"
    "var grain: texture_2d<f32>; var early: texture_2d<f32>;"
    "var<storage, read_write> tally: array<u32, 4>;"
    "@compute @workgroup_size(1) @workgroups(1) fn count() { tally[0] = 7u; }"
    "@fragment @output(early) fn tint() -> @location(0) vec4f {"
    "    return vec4f(package::lib::TINT, textureLoad(early, vec2i(0), 0).r); }"
    "@fragment fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {"
    "    let sum = textureSample(early, linear_sampler, uv) + textureLoad(grain, vec2i(0), 0);"
    "    return vec4f(gain * uv.x * sum.rgb, min(1.0, 1.0 + textureLoad(previous, vec2i(0), "
    "0).r)); }";

static wick_status load(session *run, wick_error *err) {
    wick_shader_destroy(run->ctx, run->pass);
    return create_shader(run, SHADER, &run->pass, err);
}

static void add_frame(session *run) {
    wick_uniform gain = {"gain", (double[]){0.9}, 1};
    wick_begin_blank(run->ctx, run->canvas, WICK_TIMING_PASSES);
    wick_add_pass(run->ctx, &(wick_pass){run->pass, .uniforms = &gain, .uniform_count = 1});
}

static wick_status draw_smaller(session *run, wick_error *err) {
    wick_canvas_resize(run->ctx, run->canvas, SIDE / 2, SIDE / 2);
    wick_status status = draw(run, err);
    wick_canvas_resize(run->ctx, run->canvas, SIDE, SIDE);
    return status;
}

static wick_status read_tally(session *run, wick_error *err) {
    uint32_t tally = 0;
    wick_read read = wick_read_buffer(run->ctx, run->canvas, "tally", sizeof tally);
    return wick_read_wait(run->ctx, read, &tally, sizeof tally, err);
}

const journey PLAYER = {"a shader", .add_frame = add_frame,
                        .steps = {create_context, create_canvas, load, draw, draw_smaller,
                                  read_tally, load, draw_settled, take_picture}};
