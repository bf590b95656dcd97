/* Maps, and blending. */
#include "support.h"

static const wick_vec3 CORNERS[] = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, -1}, {1, 0, 1}};
static const uint32_t QUAD[] = {0, 1, 2, 2, 1, 3};
static const wick_vec2 UPRIGHT[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
static const wick_vec2 MIRRORED[] = {{1, 0}, {1, 1}, {0, 0}, {0, 1}};

/* Red and green above blue and grey. */
static const uint8_t QUARTERS[] = {255, 0, 0,   255, 0,   255, 0,   255,
                                   0,   0, 255, 255, 188, 188, 188, 255};
static const wick_rgb QUARTER_COLORS[] = {
    {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.503f, 0.503f, 0.503f}};

static wick_texture one_texel(wick_context *ctx, const uint8_t texel[4]) {
    return wick_texture_create(ctx, &(wick_texture_desc){1, 1, texel, .is_data = true});
}

/* The quad fills the picture. */
static picture *take_quad(wick_context *ctx, wick_mesh_desc mesh, const wick_surface_desc *surface,
                          wick_show show) {
    mesh.vertex_count = 4;
    mesh.positions = CORNERS;
    mesh.index_count = 6;
    mesh.indices = QUAD;
    shot taken = from_above(8, 8, 2);
    taken.frame.show = show;
    taken.things[0] = (wick_instance){.mesh = wick_mesh_create(ctx, &mesh),
                                      .surface = wick_surface_create(ctx, surface)};
    return take(ctx, &taken);
}

/* `expected` names the quarter of the texture in each quarter of the picture. */
static void check_quarters(wick_context *ctx, wick_map map, const int expected[4]) {
    map.texture = wick_texture_create(ctx, &(wick_texture_desc){2, 2, .pixels = QUARTERS});
    map.sampling.enlarge_nearest = true;
    picture *got = take_quad(ctx, (wick_mesh_desc){.uvs = {UPRIGHT, NULL, NULL, MIRRORED}},
                             &(wick_surface_desc){.maps[WICK_MAP_COLOR] = map}, WICK_SHOW_ALBEDO);
    for (int i = 0; i < 4; i++)
        assert_pixel(got, 1 + i % 2 * 5, 1 + i / 2 * 5, QUARTER_COLORS[expected[i]], 0.01);
    free(got);
}

static void uvs_are_chosen_transformed_and_wrapped(void **state) {
    check_quarters(*state, (wick_map){0}, (int[]){0, 1, 2, 3});
    check_quarters(*state, (wick_map){.uv_set = 3}, (int[]){1, 0, 3, 2});
    check_quarters(*state, (wick_map){.offset = {0.5f, 0}}, (int[]){1, 0, 3, 2});
    check_quarters(*state, (wick_map){.scale = {0.5f, 1}}, (int[]){0, 0, 2, 2});
    check_quarters(*state, (wick_map){.angle = 90}, (int[]){2, 0, 3, 1});
    check_quarters(*state,
                   (wick_map){.offset = {1, 1},
                              .sampling = {.wrap_u = WICK_WRAP_CLAMP, .wrap_v = WICK_WRAP_MIRROR}},
                   (int[]){3, 3, 1, 1});
}

static void mipmaps_average_in_linear_light(void **state) {
    wick_context *ctx = *state;
    wick_map map = {wick_texture_create(ctx, &(wick_texture_desc){2, 2, .pixels = QUARTERS}),
                    .scale = {61, 67}};
    picture *got = take_quad(ctx, (wick_mesh_desc){.uvs = {UPRIGHT}},
                             &(wick_surface_desc){.maps[WICK_MAP_COLOR] = map}, WICK_SHOW_ALBEDO);
    assert_pixel(got, 3, 5, (wick_rgb){0.376f, 0.376f, 0.376f}, 0.01);
    free(got);
}

static void a_distant_fence_keeps_its_coverage(void **state) {
    wick_context *ctx = *state;
    const uint8_t bars[4][4] = {
        {255, 255, 255, 255}, {255, 255, 255, 0}, {255, 255, 255, 0}, {255, 255, 255, 0}};
    wick_surface_desc fence = {
        .alpha = WICK_ALPHA_MASK,
        .maps[0] = {wick_texture_create(ctx, &(wick_texture_desc){4, 1, .pixels = bars[0]}),
                    .scale = {61, 1}}};
    picture *got = take_quad(ctx, (wick_mesh_desc){.uvs = {UPRIGHT}}, &fence, WICK_SHOW_ALBEDO);
    double covered = 0;
    for (int x = 0; x < got->width; x++)
        covered += column_mean(got, x) / got->width;
    assert_float_equal(covered, 0.25, 0.01);
    free(got);
}

/* Red leans toward growing u, and green toward the top of the texture. */
static void normal_maps_agree_with_and_without_tangents(void **state) {
    wick_context *ctx = *state;
    const wick_vec3 up[] = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}};
    wick_surface_desc bumpy = {.maps[WICK_MAP_NORMAL].texture =
                                   one_texel(ctx, (uint8_t[]){189, 173, 230, 255})};
    for (int variant = 0; variant < 4; variant++) {
        float side = variant % 2 ? -1 : 1;
        const float tangents[] = {side, 0, 0, side, side, 0, 0, side,
                                  side, 0, 0, side, side, 0, 0, side};
        wick_mesh_desc mesh = {.normals = up,
                               .tangents = variant / 2 ? tangents : NULL,
                               .uvs = {side > 0 ? UPRIGHT : MIRRORED}};
        picture *got = take_quad(ctx, mesh, &bumpy, WICK_SHOW_NORMALS);
        assert_pixel(got, 4, 4, (wick_rgb){0.48f * side, 0.8f, -0.36f}, 0.01);
        free(got);
    }
}

static shot lit_ball(wick_context *ctx, const wick_surface_desc *surface) {
    shot taken = from_above(24, 24, 2.2f);
    taken.frame.sky = (wick_rgb){0.1f, 0.2f, 0.3f};
    taken.things[0] = (wick_instance){.mesh = wick_mesh_sphere(ctx, 1),
                                      .surface = wick_surface_create(ctx, surface)};
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .direction = {1, -2, 0}, .intensity = 2};
    return taken;
}

static const wick_surface_desc LACQUER = {.color = {0.8f, 0.4f, 0.2f},
                                          .metallic = 0.2f,
                                          .roughness = 0.6f,
                                          .emission = {0.08f, 0.04f, 0.02f},
                                          .matte = 0.2f,
                                          .specular_color = {0.8f, 0.4f, 0.2f},
                                          .coat = 0.8f,
                                          .coat_roughness = 0.4f};

static void maps_multiply_their_factors_by_the_right_channels(void **state) {
    wick_context *ctx = *state;
    wick_surface_desc mapped = {.metallic = 1,
                                .roughness = 1,
                                .emission = {0.1f, 0.1f, 0.1f},
                                .coat = 1,
                                .coat_roughness = 1};
    wick_texture warm = one_texel(ctx, (uint8_t[]){204, 102, 51, 204});
    const wick_map_kind kinds[] = {WICK_MAP_COLOR,    WICK_MAP_EMISSION,
                                   WICK_MAP_SPECULAR, WICK_MAP_SPECULAR_COLOR,
                                   WICK_MAP_COAT,     WICK_MAP_COAT_ROUGHNESS};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        mapped.maps[kinds[i]].texture = warm;
    mapped.maps[WICK_MAP_ROUGHNESS_METAL].texture = one_texel(ctx, (uint8_t[]){0, 153, 51, 0});
    shot with_maps = lit_ball(ctx, &mapped);
    shot with_factors = lit_ball(ctx, &LACQUER);
    assert_same_shots(ctx, &with_maps, &with_factors, 0.005);
}

static void what_is_blended_is_lit_as_the_g_buffer_is(void **state) {
    wick_surface_desc blended = LACQUER;
    blended.alpha = WICK_ALPHA_BLEND;
    shot forward = lit_ball(*state, &blended);
    shot deferred = lit_ball(*state, &LACQUER);
    assert_same_shots(*state, &forward, &deferred, 0.015);
}

static void blending_goes_from_back_to_front_in_any_order(void **state) {
    wick_context *ctx = *state;
    shot taken = from_above(4, 4, 1);
    wick_mesh plane = wick_mesh_plane(ctx, 2, 2);
    wick_surface_desc film = {WHITE, .is_unlit = true, .alpha = WICK_ALPHA_BLEND,
                              .transparency = 0.5f};
    wick_surface half = wick_surface_create(ctx, &film);
    film.alpha = WICK_ALPHA_OPAQUE;
    const wick_instance layers[] = {{plane, half, {1, 0, 0}, .position.y = 2},
                                    {plane, half, {0, 1, 0}, .position.y = 1},
                                    {plane, wick_surface_create(ctx, &film), .tint = {0, 0, 1}},
                                    {plane, half, WHITE, .position.y = -1}};
    for (int first = 0; first < 4; first++) {
        for (int i = 0; i < 4; i++)
            taken.things[i] = layers[(first + i) % 4];
        picture *got = take(ctx, &taken);
        assert_pixel(got, 2, 2, (wick_rgb){0.5f, 0.25f, 0.25f}, 0.005);
        free(got);
    }
}

static void occlusion_dims_the_sky_and_not_the_sun(void **state) {
    wick_context *ctx = *state;
    wick_surface_desc creased = {WHITE, .matte = 1, .occlusion_strength = 0.5f,
                                 .maps[WICK_MAP_OCCLUSION].texture =
                                     one_texel(ctx, (uint8_t[]){51, 255, 255, 255})};
    shot taken = lit_ball(ctx, &creased);
    taken.things[0].mesh = wick_mesh_plane(ctx, 2, 2);
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .intensity = (float)PI};
    picture *got = take(ctx, &taken);
    assert_pixel(got, 12, 12, (wick_rgb){1.06f, 1.12f, 1.18f}, 0.005);
    free(got);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uvs_are_chosen_transformed_and_wrapped),
        cmocka_unit_test(mipmaps_average_in_linear_light),
        cmocka_unit_test(a_distant_fence_keeps_its_coverage),
        cmocka_unit_test(normal_maps_agree_with_and_without_tangents),
        cmocka_unit_test(maps_multiply_their_factors_by_the_right_channels),
        cmocka_unit_test(what_is_blended_is_lit_as_the_g_buffer_is),
        cmocka_unit_test(blending_goes_from_back_to_front_in_any_order),
        cmocka_unit_test(occlusion_dims_the_sky_and_not_the_sun),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
