/* Users' WGSL in a blank frame. */
#include "api/context.h"
#include "support.h"

static picture *show(wick_context *ctx, const char *text, int frames) {
    return play_frames(ctx, SMALL_CANVAS, (wick_pass){.shader = must_create(ctx, text)}, frames);
}

static void a_fragment_shader_knows_its_place_and_time(void **state) {
    picture *shown =
        show(*state, PAINT("", "return vec4f(place.x, uv.y, frame.time, frame.size.x);"), 3);
    assert_pixel(shown, 0, 0, 0.5f, 0.125f, 0.5f, 8);
    assert_pixel(shown, 7, 3, 7.5f, 0.875f, 0.5f, 8);
    free(shown);
}

static void every_format_gets_the_output_as_it_is(void **state) {
    const char *texts[] = {
        PAINT("", "return vec4f(0.2, -3.0, 123456.0, 1.0);"),
        PRELUDE "@compute @workgroup_size(3, 3) fn paint(@builtin(global_invocation_id) id: vec3u)"
                "{ textureStore(output, id.xy, vec4f(0.2, -3.0, 123456.0, 1.0)); }"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        wick_pass pass = {.shader = must_create(*state, texts[i])};
        picture *floats = play_frames(*state, SMALL_CANVAS, pass, 1);
        picture *bytes = play_frames(*state, (wick_canvas_desc){.width = 8, .height = 4}, pass, 1);
        assert_pixel(floats, 7, 3, 0.2f, -3, 123456, 1);
        assert_pixel(bytes, 7, 3, 51, 0, 255, 255);
        free(floats);
        free(bytes);
    }
}

static void the_last_output_keeps_its_precision_on_any_canvas(void **state) {
    wick_pass pass = {
        .shader = must_create(
            *state, PAINT("", "return textureLoad(previous, vec2i(place.xy), 0) + 0.001;"))};
    picture *bytes = play_frames(*state, (wick_canvas_desc){.width = 8, .height = 4}, pass, 200);
    assert_pixel(bytes, 3, 2, 51, 51, 51, 51);
    assert_true(wick_shader_describe(*state, pass.shader).has_memory);
    free(bytes);
}

static void a_read_sees_the_latest_write(void **state) {
    picture *shown =
        show(*state,
             PAINT("var early: texture_2d<f32>; var late: texture_2d<f32>;"
                   "fn at(t: texture_2d<f32>) -> vec4f { return textureLoad(t, vec2i(1), 0); }"
                   "@fragment @output(early) fn a() -> @location(0) vec4f {"
                   "    return vec4f(at(early).x + 1.0, at(late).x, 0.0, 0.0); }"
                   "@output(late) var next: texture_storage_2d<r32float, write>;"
                   "@compute @workgroup_size(8) fn b(@builtin(global_invocation_id) id: vec3u) {"
                   "    textureStore(next, id.xy, at(early) * 10.0); }",
                   "return vec4f(at(early).xy, at(late).x, f32(frame.index));"),
             3);
    assert_pixel(shown, 0, 0, 3, 20, 30, 2);
    free(shown);
}

static void passes_hand_on_the_colour(void **state) {
    picture *shown = show(*state,
                          PAINT("@fragment fn under() -> @location(0) vec4f {"
                                "    return textureLoad(color, vec2i(0), 0) + 2.0; }",
                                "return 3.0 * textureSample(color, nearest_sampler, uv);"),
                          2);
    assert_pixel(shown, 2, 2, 6, 6, 6, 9);
    free(shown);
}

static void buffers_last_and_can_be_read(void **state) {
    wick_context *ctx = *state;
    wick_shader shader = must_create(
        ctx, PRELUDE "const SIDE = 1u << 2u; alias Count = atomic<u32>;"
                     "struct Tally { @size(8) runs: Count, firsts: Count, cells: array<vec3u> }"
                     "@group(3) @binding(7) var<storage, read_write> tally: Tally;"
                     "@compute @workgroup_size(SIDE, SIDE / 2) @workgroups(SIDE + 1) fn count() {"
                     "    atomicAdd(&tally.runs, 1u); atomicAdd(&tally.firsts, frame.is_first);"
                     "    tally.cells[0].x = arrayLength(&tally.cells); }");
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL_CANVAS);
    wick_error err;
    assert_ok(play(ctx, canvas, &(wick_pass){.shader = shader}, &err), &err);
    wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    assert_ok(wick_end(ctx, &err), &err);
    assert_ok(play(ctx, canvas, &(wick_pass){.shader = shader, .groups = {1, 3}}, &err), &err);

    uint32_t words[5];
    wick_read read = wick_read_buffer(ctx, canvas, "tally", sizeof words);
    assert_ok(wick_read_wait(ctx, read, words, sizeof words, &err), &err);
    assert_int_equal(words[0], 8 * (5 + 3));
    assert_int_equal(words[2], 8 * 5);
    assert_int_equal(words[4], 8 * 4);
    wick_read_buffer(ctx, canvas, "tally", 16 + 16 * 32 + 1);
    expect_error(ctx, WICK_RULE_OVER_LIMIT, "528");
}

static void textures_outlast_a_resize_and_a_new_shader(void **state) {
    wick_context *ctx = *state;
    const char *text =
        PAINT("var sum: texture_2d<f32>;"
              "@fragment @output(sum, rgba32float) fn add(@builtin(position) p: vec4f)"
              " -> @location(0) vec4f { return textureLoad(sum, vec2i(p.xy), 0) + 1.0; }",
              "return textureLoad(sum, vec2i(place.xy), 0);");
    wick_canvas_desc desc = SMALL_CANVAS;
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    uint64_t warm = 0;
    for (int i = 0; i < 8; i++) {
        desc.width = i < 2 ? 8 : 12;
        wick_canvas_resize(ctx, canvas, desc.width, desc.height);
        wick_shader shader = must_create(ctx, text);
        wick_error err;
        assert_ok(play(ctx, canvas, &(wick_pass){.shader = shader}, &err), &err);
        wick_shader_destroy(ctx, shader);
        if (i == 4)
            warm = wick_device_describe(ctx).allocated_bytes;
    }
    assert_int_equal(wick_device_describe(ctx).allocated_bytes, warm);
    picture *shown = read_picture(ctx, canvas, &desc);
    assert_pixel(shown, 7, 3, 8, 8, 8, 8);
    assert_pixel(shown, 8, 3, 6, 6, 6, 6);
    free(shown);
}

static void a_repeat_moves_nothing_on(void **state) {
    wick_context *ctx = *state;
    wick_moment moment = {0};
    wick_pass pass = {
        .shader = must_create(
            ctx, PAINT("var<storage, read_write> runs: f32;"
                       "@compute @workgroup_size(1) @workgroups(1) fn count() { runs += 1.0; }"
                       "var counted: texture_2d<f32>;"
                       "@fragment @output(counted) fn add() -> @location(0) vec4f {"
                       "    return textureLoad(counted, vec2i(), 0) + 1.0; }",
                       "let last = textureLoad(previous, vec2i(), 0);"
                       "return vec4f(last.x + 1.0, textureLoad(counted, vec2i(), 0).x, runs, "
                       "frame.time);")),
        .moment = &moment};
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL_CANVAS);
    for (int frame = 0; frame < 9; frame++) {
        moment = (wick_moment){.time = frame, .is_repeat = frame % 3 != 0};
        wick_error err;
        assert_ok(play(ctx, canvas, &pass, &err), &err);
    }
    picture *shown = read_picture(ctx, canvas, &SMALL_CANVAS);
    assert_pixel(shown, 0, 0, 3, 3, 3, 8);
    free(shown);
}

static void only_feedback_is_memory(void **state) {
    const char *two_passes = PAINT("var half: texture_2d<f32>; @fragment @output(half) fn first()"
                                   " -> @location(0) vec4f { return vec4f(); }",
                                   "return textureLoad(half, vec2i(), 0);");
    assert_false(wick_shader_describe(*state, must_create(*state, two_passes)).has_memory);
    const char *seeded =
        PAINT("", "return textureLoad(previous, vec2i(), 0) + f32(frame.is_first);");
    picture *shown = show(*state, seeded, 3);
    assert_pixel(shown, 0, 0, 1, 1, 1, 1);
    free(shown);
}

static void storage_goes_with_the_last_shader_that_names_it(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL_CANVAS);
    wick_pass pass = {.shader =
                          must_create(ctx, "var<storage, read_write> brief: u32;"
                                           "@compute @workgroup_size(1) fn f() { brief = 1; }")};
    wick_error err;
    assert_ok(play(ctx, canvas, &pass, &err), &err);
    wick_shader_destroy(ctx, pass.shader);
    wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    assert_ok(wick_end(ctx, &err), &err);
    wick_read_buffer(ctx, canvas, "brief", 4);
    expect_error(ctx, WICK_RULE_CALL_ORDER, "'brief'");
}

static void a_warm_frame_makes_nothing(void **state) {
    wick_context *ctx = *state;
    const char *texts[] = {PAINT("", "return place;"),
                           PAINT("", "return textureLoad(previous, vec2i(0), 0);")};
    for (size_t i = 0; i < COUNT(texts); i++) {
        wick_canvas canvas = wick_canvas_create(ctx, &SMALL_CANVAS);
        wick_pass pass = {.shader = must_create(ctx, texts[i])};
        uint64_t made = 0;
        for (int frame = 0; frame < 8; frame++) {
            wick_error err;
            assert_ok(play(ctx, canvas, &pass, &err), &err);
            made = frame < 4 ? ctx->gpu.last_serial : made;
        }
        assert_int_equal(ctx->gpu.last_serial, made);
    }
}

static void imports_reach_neighbours_and_wick(void **state) {
    const wick_source imports[] = {
        {"toys/lib/a.wgsl", "import super::b::TWO; fn four() -> f32 { return TWO * TWO; }"},
        {"toys/lib/b.wgsl", "const TWO = 2.0; var<uniform> gain: f32 = TWO + 1;"},
        {"toys/../common.wgsl", "const SEVEN = 7.0;"},
    };
    wick_shader shader = wick_shader_create(
        *state,
        &(wick_shader_desc){
            {"toys/my toy.wgsl", PAINT("import package::lib; import super::super::common::SEVEN;",
                                       "return vec4f(lib::a::four(), lib::b::gain, SEVEN,"
                                       " wick::color::max_channel(vec3f(1, 9, 2)));")},
            imports,
            COUNT(imports),
            NULL,
            0});
    picture *shown = play_frames(*state, SMALL_CANVAS, (wick_pass){.shader = shader}, 1);
    assert_pixel(shown, 0, 0, 4, 3, 7, 9);
    free(shown);
}

static void inputs_are_flat_cubes_or_volumes(void **state) {
    uint8_t texels[8][4];
    for (int i = 0; i < 8; i++)
        for (int channel = 0; channel < 4; channel++)
            texels[i][channel] = (uint8_t)(30 * i);
    const wick_input inputs[] = {{"flat", WICK_INPUT_2D, 2, 2, 0, texels[0], false},
                                 {"cube", WICK_INPUT_CUBE, 1, 1, 0, texels[0], false},
                                 {"volume", WICK_INPUT_VOLUME, 2, 2, 2, texels[0], false}};
    const char *text = PAINT(
        "var flat: texture_2d<f32>; var cube: texture_cube<f32>; var volume: texture_3d<f32>;",
        "return round(255.0 * vec4f(textureSample(flat, repeating_sampler, vec2f(1.75, 0.25)).x,"
        " textureSampleLevel(flat, linear_sampler, vec2f(0.0), 1.0).x,"
        " textureSample(cube, linear_sampler, vec3f(0, -1, 0)).x,"
        " textureLoad(volume, vec3i(0, 1, 1), 0).x));");
    wick_shader shader = wick_shader_create(
        *state, &(wick_shader_desc){.wgsl.text = text, .inputs = inputs, .input_count = 3});
    picture *shown = play_frames(*state, SMALL_CANVAS, (wick_pass){.shader = shader}, 1);
    assert_pixel(shown, 0, 0, 30, 45, 90, 180);
    free(shown);
}

static void a_press_lasts_one_frame(void **state) {
    wick_moment moment = {0};
    wick_moment_key(&moment, 65, true);
    wick_moment_key(&moment, 65, true);
    wick_moment_point(&moment, (wick_vec2){1, 2}, true);
    wick_moment_point(&moment, (wick_vec2){5, 3}, true);
    wick_pass pass = {
        .shader = must_create(
            *state,
            PAINT("", "let keys = vec4(is_key_held(65), is_key_pressed(65), is_key_toggled(65),"
                      " is_key_held(66));"
                      "let pointer = vec4f(frame.pointer.x, frame.pressed_at.y,"
                      " f32(frame.is_held), f32(frame.is_pressed));"
                      "return select(pointer, vec4f(keys), place.x < 1.0);")),
        .moment = &moment};
    for (int frames = 1; frames <= 2; frames++) {
        picture *shown = play_frames(*state, SMALL_CANVAS, pass, frames);
        assert_pixel(shown, 0, 0, 1, frames == 1, 1, 0);
        assert_pixel(shown, 1, 0, 5, 2, 1, frames == 1);
        free(shown);
    }
    wick_shader_info info = wick_shader_describe(*state, pass.shader);
    assert_true(info.reads_keys);
    assert_false(info.has_memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fragment_shader_knows_its_place_and_time),
        cmocka_unit_test(every_format_gets_the_output_as_it_is),
        cmocka_unit_test(the_last_output_keeps_its_precision_on_any_canvas),
        cmocka_unit_test(a_read_sees_the_latest_write),
        cmocka_unit_test(passes_hand_on_the_colour),
        cmocka_unit_test(buffers_last_and_can_be_read),
        cmocka_unit_test(textures_outlast_a_resize_and_a_new_shader),
        cmocka_unit_test(a_repeat_moves_nothing_on),
        cmocka_unit_test(only_feedback_is_memory),
        cmocka_unit_test(storage_goes_with_the_last_shader_that_names_it),
        cmocka_unit_test(a_warm_frame_makes_nothing),
        cmocka_unit_test(imports_reach_neighbours_and_wick),
        cmocka_unit_test(inputs_are_flat_cubes_or_volumes),
        cmocka_unit_test(a_press_lasts_one_frame),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
