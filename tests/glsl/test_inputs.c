/* Coordinates, channels and uniforms. */
#include "api/context.h"
#include "support.h"

static const text_pass RAMP = {.text = PASS("", "color = vec4(floor(pixel), 7, 0.25);"),
                               .target = WK_TOY_BUFFER_A};

static void the_image_counts_rows_upward(void **state) {
    const text_pass pass = {
        .text = PASS("float row = gl_FragCoord.y;", "color = vec4(pixel.y, row, dFdy(row), 0);"),
        .target = WK_TOY_IMAGE};
    picture *drawn = draw_toy(*state, &pass, 1);
    assert_pixel(drawn, 0, 0, 3.5f, 3.5f, 1, 1);
    assert_pixel(drawn, 0, 3, 0.5f, 0.5f, 1, 1);
    free(drawn);
}

static void a_buffer_keeps_its_rows_and_alpha(void **state) {
    const text_pass passes[] = {
        {.text = PASS(
             "",
             "switch (zero) { default: case 1: color = vec4(0, pixel.y, dFdy(pixel.y), .25); }"),
         .target = WK_TOY_BUFFER_A},
        {PASS("", "color = texelFetch(iChannel0, ivec2(pixel), 0).yzwx;"),
         WK_TOY_IMAGE,
         {{.source = WK_TOY_BUFFER_A}}}};
    picture *drawn = draw_toy(*state, passes, COUNT(passes));
    assert_pixel(drawn, 0, 0, 3.5f, 1, 0.25f, 1);
    free(drawn);
}

static void a_fetch_from_outside_is_zero(void **state) {
    const text_pass passes[] = {
        RAMP,
        {PASS("", "color.rgb = vec3(texelFetch(iChannel1, ivec2(-1, 0), 0).z,"
                  "    texelFetch(iChannel1, ivec2(0, 4), 0).w,"
                  "    texelFetchOffset(iCh1.sampler, ivec2(iCh1.size), 0, ivec2(-1)).x);"),
         WK_TOY_IMAGE,
         {[1] = {.source = WK_TOY_BUFFER_A}}}};
    picture *drawn = draw_toy(*state, passes, COUNT(passes));
    assert_pixel(drawn, 0, 0, 0, 0, 7, 1);
    free(drawn);
}

/* Each column reads in another way, through a function. */
static void check_filters(wick_context *ctx) {
    const text_pass passes[] = {
        RAMP,
        {PASS("vec4 at(sampler2D s, vec2 p) { return texture(s, p / iResolution.xy); }",
              "vec4 reads[] = vec4[](at(iChannel0, vec2(2.25, 1.75)), at(iChannel1, vec2(2.25, "
              "1.75)),"
              "    at(iChannel1, vec2(0)), at(iChannel2, vec2(0)),"
              "    textureLod(iChannel3, vec2(0), 1.), textureLod(iChannel3, vec2(0), 1.5),"
              "    textureLod(iChannel1, vec2(0), 2.),"
              "    textureOffset(iChannel1, vec2(.5), ivec2(1, -1)));"
              "color = reads[int(pixel.x)];"),
         WK_TOY_IMAGE,
         {{.source = WK_TOY_BUFFER_A},
          {.source = WK_TOY_BUFFER_A, .filter = WK_TOY_LINEAR},
          {.source = WK_TOY_BUFFER_A, .filter = WK_TOY_LINEAR, .repeats = true},
          {.source = WK_TOY_BUFFER_A, .filter = WK_TOY_MIPMAP}}}};
    static const float EXPECTED[][2] = {{2, 1},       {1.75f, 1.25f}, {0, 0}, {3.5f, 1.5f},
                                        {0.5f, 0.5f}, {1, 1},         {0, 0}, {4.5f, 0.5f}};
    picture *drawn = draw_toy(ctx, passes, COUNT(passes));
    for (int x = 0; x < (int)COUNT(EXPECTED); x++)
        assert_pixel(drawn, x, 0, EXPECTED[x][0], EXPECTED[x][1], 7, 1);
    free(drawn);
}

static void buffers_are_filtered(void **state) {
    check_filters(*state);
}

static void buffers_are_filtered_where_the_device_cannot(void **state) {
    (void)state;
    wick_context *ctx;
    assert_int_equal(wick_create(NULL, &ctx, NULL), WICK_OK);
    ctx->gpu.filters_floats = false;
    check_filters(ctx);
    wick_destroy(ctx);
}

static void a_cube_gives_back_each_direction(void **state) {
    const text_pass passes[] = {
        {.text = "void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 toward) {"
                 "    c.xyz = round(7. * toward); }",
         .target = WK_TOY_CUBE},
        {PASS("",
              "vec3 v = vec3(6, 2, -3) * (pixel.x < 3. ? 1. : -1.); int turns = int(pixel.x) % 3;"
              "v = turns == 0 ? v : turns == 1 ? v.zxy : v.yzx;"
              "color.rgb = texture(iChannel2, v).xyz - v + 1.;"),
         WK_TOY_IMAGE,
         {[2] = {.source = WK_TOY_CUBE}}}};
    picture *drawn = draw_toy(*state, passes, COUNT(passes));
    for (int x = 0; x < 6; x++)
        assert_pixel(drawn, x, 0, 1, 1, 1, 1);
    free(drawn);
}

static void uniforms_have_defaults_and_can_be_set(void **state) {
    wick_context *ctx = *state;
    const text_pass pass = {
        .text = PASS(
            "const int N = 2; uniform float speed = 4. / 2., iTime, b;"
            "uniform bool is_on = true; uniform ivec2 cells[N] = ivec2[](ivec2(1), ivec2(3, 4));"
            "uniform mat2 turn = mat2(1, 2, 3, 4), turns[N]; uniform mat3 frame = mat3(5);",
            "color.rgb = pixel.x < 1. ? vec3(speed + b, is_on, cells[zero + 1].y)"
            "                         : vec3(turn[1][0], turns[1][0][1], frame[2][2]);"),
        .target = WK_TOY_IMAGE};
    wick_shader shader = create_toy(ctx, &pass, 1);
    assert_int_equal(wick_shader_uniform_size(ctx, shader, "turns"), 8);
    picture *drawn = play_frames(ctx, SMALL_CANVAS, (wick_pass){.shader = shader}, 1);
    assert_pixel(drawn, 0, 0, 2, 1, 4, 1);
    assert_pixel(drawn, 1, 0, 3, 0, 5, 1);
    free(drawn);

    const wick_uniform set[] = {{"b", (const double[]){0.5}, 1},
                                {"is_on", (const double[]){0}, 1},
                                {"cells", (const double[]){0, 0, 0, -9}, 4},
                                {"turns", (const double[]){1, 2, 3, 4, 5, 6, 7, 8}, 8}};
    wick_pass changed = {.shader = shader, .uniforms = set, .uniform_count = COUNT(set)};
    drawn = play_frames(ctx, SMALL_CANVAS, changed, 1);
    assert_pixel(drawn, 0, 0, 2.5f, 0, -9, 1);
    assert_pixel(drawn, 1, 0, 3, 6, 5, 1);
    free(drawn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_image_counts_rows_upward),
        cmocka_unit_test(a_buffer_keeps_its_rows_and_alpha),
        cmocka_unit_test(a_fetch_from_outside_is_zero),
        cmocka_unit_test(buffers_are_filtered),
        cmocka_unit_test(buffers_are_filtered_where_the_device_cannot),
        cmocka_unit_test(a_cube_gives_back_each_direction),
        cmocka_unit_test(uniforms_have_defaults_and_can_be_set),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
