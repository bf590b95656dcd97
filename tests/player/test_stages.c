/* Users' passes within lit frames. */
#include "support.h"

#define HERE(texture) "textureLoad(" texture ", vec2i(place.xy), 0)"

enum {
    SIDE = 16
};

typedef struct setting {
    bool is_3d;
    wick_mesh wall;
    wick_canvas_desc canvas;
} setting;

/* A quarter of radiance everywhere: a backdrop under the sky, or a sky behind a triangle 3 away. */
static wick_status draw(wick_context *ctx, wick_canvas canvas, const setting *in,
                        const wick_pass *passes, size_t count, wick_error *err) {
    if (in->is_3d) {
        wick_begin_3d(ctx, canvas,
                      &(wick_frame_3d){.camera = {.eye = {0, 0, 3}},
                                       .sky = {0.25f, 0.25f, 0.25f},
                                       .gi = WICK_GI_OFF});
        wick_add_mesh(ctx, &(wick_instance){.mesh = in->wall});
    } else {
        wick_begin(ctx, canvas, &(wick_frame){.sky = {0.5f, 0.5f, 0.5f}});
        wick_set_background(ctx, (wick_rgb){0.5f, 0.5f, 0.5f});
    }
    for (size_t i = 0; i < count; i++)
        wick_add_pass(ctx, &passes[i]);
    return wick_end(ctx, err);
}

static setting set_up(wick_context *ctx, bool is_3d, wick_format format) {
    const wick_vec3 corners[] = {{-0.5f, -0.5f, 0}, {0.5f, -0.5f, 0}, {0, 0.5f, 0}};
    return (setting){
        is_3d,
        wick_mesh_create(ctx, &(wick_mesh_desc){.positions = corners, .vertex_count = 3}),
        {.width = SIDE, .height = SIDE, .format = format}};
}

static picture *show(wick_context *ctx, const setting *in, const wick_pass *passes, size_t count,
                     int frames) {
    wick_canvas canvas = wick_canvas_create(ctx, &in->canvas);
    wick_error err;
    for (int i = 0; i < frames; i++)
        assert_ok(draw(ctx, canvas, in, passes, count, &err), &err);
    picture *shown = read_picture(ctx, canvas, &in->canvas);
    wick_canvas_destroy(ctx, canvas);
    return shown;
}

static float corner(wick_context *ctx, const setting *in, wick_pass pass, int frames) {
    picture *shown = show(ctx, in, &pass, 1, frames);
    float red = pixel_at(shown, 1, 1)[0];
    free(shown);
    return red;
}

static void radiance_is_linear_and_the_picture_is_encoded(void **state) {
    wick_context *ctx = *state;
    wick_shader twice =
        must_create(ctx, PAINT("", "return " HERE("color") " * vec4f(1.5, 1, 1, 1);"));
    wick_pass early = {.shader = twice, .stage = WICK_STAGE_RADIANCE};
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        /* sRGB has 0.25 at 137, and 0.375 at 165. Many frames show that history is left alone. */
        setting bytes = set_up(ctx, is_3d, WICK_FORMAT_SRGB);
        assert_close(corner(ctx, &bytes, early, 4), 165, 0.01);
        assert_close(corner(ctx, &bytes, (wick_pass){.shader = twice}, 4), 1.5 * 137, 0.01);
        setting floats = set_up(ctx, is_3d, WICK_FORMAT_LINEAR);
        assert_close(corner(ctx, &floats, early, 4), 0.375, 0.01);
        assert_close(corner(ctx, &floats, (wick_pass){.shader = twice}, 4), 0.375, 0.01);
    }
}

static void a_pass_reads_the_light_or_replaces_it(void **state) {
    wick_context *ctx = *state;
    setting flat = set_up(ctx, false, WICK_FORMAT_LINEAR);
    const wick_pass passes[] = {
        {.shader = must_create(
             ctx, PAINT("", "return vec4f(" HERE("light") ".r, " HERE("color") ".gba);"))},
        {.shader = must_create(ctx, PAINT("", "return " HERE("color") " * 4.0;")),
         .stage = WICK_STAGE_LIGHT}};
    assert_close(corner(ctx, &flat, passes[0], 1), 0.5, 0.01);
    picture *shown = show(ctx, &flat, passes, 2, 3);
    assert_close(pixel_at(shown, 5, 5)[0], 2, 0.01);
    assert_close(pixel_at(shown, 5, 5)[1], 1, 0.01);
    free(shown);
}

static void depth_is_the_distance_in_front_of_the_camera(void **state) {
    wick_context *ctx = *state;
    wick_pass pass = {
        .shader = must_create(ctx, PAINT("", "return min(" HERE("depth") ", vec4f(100));"))};
    setting room = set_up(ctx, true, WICK_FORMAT_LINEAR);
    for (int is_traced = 0; is_traced < 2; is_traced++) {
        room.canvas.quality = is_traced ? WICK_QUALITY_REFERENCE : WICK_QUALITY_DEFAULT;
        picture *shown = show(ctx, &room, &pass, 1, 1);
        assert_close(pixel_at(shown, SIDE / 2, SIDE / 2)[0], 3, 0.002);
        assert_close(pixel_at(shown, 0, 0)[0], 100, 0);
        free(shown);
    }
}

static void each_stage_has_its_own_past(void **state) {
    wick_context *ctx = *state;
    wick_shader trail =
        must_create(ctx, PAINT("", "return " HERE("color") " + " HERE("previous") ";"));
    const wick_pass passes[] = {{.shader = trail}, {.shader = trail, .stage = WICK_STAGE_RADIANCE}};
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        setting in = set_up(ctx, is_3d, WICK_FORMAT_LINEAR);
        picture *shown = show(ctx, &in, passes, 2, 3);
        assert_close(pixel_at(shown, 1, 1)[0], 0.25 * (1 + 2 + 3), 0.01);
        free(shown);
    }
}

static void the_start_comes_first_and_sees_the_last_picture(void **state) {
    wick_context *ctx = *state;
    wick_shader shader =
        must_create(ctx, PRELUDE "var<storage, read_write> seen: f32;"
                                 "@compute @workgroup_size(1) @workgroups(1) fn look() {"
                                 "    seen += textureLoad(previous, vec2i(1), 0).r; }");
    setting flat = set_up(ctx, false, WICK_FORMAT_LINEAR);
    wick_canvas canvas = wick_canvas_create(ctx, &flat.canvas);
    wick_pass pass = {.shader = shader, .stage = WICK_STAGE_START};
    wick_error err;
    for (int i = 0; i < 3; i++)
        assert_ok(draw(ctx, canvas, &flat, &pass, 1, &err), &err);
    float seen = 0;
    wick_read read = wick_read_buffer(ctx, canvas, "seen", sizeof seen);
    assert_ok(wick_read_wait(ctx, read, &seen, sizeof seen, &err), &err);
    assert_close(seen, 2 * 0.25, 0.01);
}

static void a_frame_says_what_it_lacks(void **state) {
    const struct {
        bool is_3d;
        wick_format format;
        wick_stage stage;
        const char *text, *words;
    } cases[] = {
        {false, 0, 0, PAINT("", "return " HERE("depth") ";"), "reads the depth, which only a 3D"},
        {true, 0, 0, PAINT("", "return " HERE("light") ";"),
         "reads the light, which only a lit 2D"},
        {true, 0, WICK_STAGE_LIGHT, PAINT("", "return place;"), "light stage"},
        {false, 0, WICK_STAGE_START, PAINT("", "return place;"), "is at the start"},
        {false, WICK_FORMAT_LIGHT, 0, PAINT("", "return place;"), "comes after the light"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        setting in = set_up(*state, cases[i].is_3d, cases[i].format);
        wick_pass pass = {.shader = must_create(*state, cases[i].text), .stage = cases[i].stage};
        wick_error err = {0};
        draw(*state, wick_canvas_create(*state, &in.canvas), &in, &pass, 1, &err);
        check_message(&err, WICK_RULE_GRAPH, cases[i].words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(radiance_is_linear_and_the_picture_is_encoded),
        cmocka_unit_test(a_pass_reads_the_light_or_replaces_it),
        cmocka_unit_test(depth_is_the_distance_in_front_of_the_camera),
        cmocka_unit_test(each_stage_has_its_own_past),
        cmocka_unit_test(the_start_comes_first_and_sees_the_last_picture),
        cmocka_unit_test(a_frame_says_what_it_lacks),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
