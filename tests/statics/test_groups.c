/* A group looks and lights as its shapes would, added one by one. */
#include "api/context.h"
#include "support.h"

typedef struct clutter {
    wick_image atlas;
    int count;
    float extent;
    wick_group group;
} clutter;

static const wick_vec2 OFFSETS[] = {{1000, -500}, {1013, -491.5f}};

/* On a grid of quarters, so that moving it rounds nothing. */
static wick_vec2 random_point(uint32_t *seed, wick_vec2 center, float extent) {
    float x = roundf(random_between(seed, -4 * extent, 4 * extent)) / 4;
    float y = roundf(random_between(seed, -4 * extent, 4 * extent)) / 4;
    return (wick_vec2){center.x + x, center.y + y};
}

static void add_one(wick_context *ctx, const clutter *pile, int index, wick_vec2 at,
                    uint32_t *seed) {
    wick_material material = {.albedo = {random_between(seed, 0, 0.8f), 0.5f, 0.2f},
                              .layer = index % 3 ? WICK_LAYER_BACKDROP : WICK_LAYER_SOLID};
    const wick_vec2 corners[] = {at, {at.x + 9, at.y + 2}, {at.x + 4, at.y + 4}, {at.x, at.y + 8}};
    switch (index % 7) {
    case 0:
        material.emission.g = index % 2 ? 0 : 6;
        wick_add_circle(ctx, &(wick_circle){at, 2.5f, material});
        break;
    case 1:
        wick_add_box(ctx, &(wick_box){at, {12, 5}, (float)index, 1, material});
        break;
    case 2:
        wick_add_segment(ctx, &(wick_segment){at, corners[1], 2, material});
        break;
    case 3:
        wick_add_polygon(ctx, &(wick_polygon){corners, WK_COUNT(corners), material});
        break;
    case 4:
        if (index % 4 == 0)
            wick_add_light(ctx, &(wick_light){at, .radius = 1, .emission = {9, 7, 4}});
        break;
    default:
        wick_add_sprite(ctx, &(wick_sprite){pile->atlas, art((uint32_t)index), at,
                                            .flip_x = index % 2, .layer = material.layer});
    }
}

static void add_clutter(wick_context *ctx, const clutter *pile, wick_vec2 offset) {
    uint32_t seed = 1;
    wick_add_light(ctx, &(wick_light){.type = WICK_LIGHT_AMBIENT, .intensity = 0.02f});
    for (int i = 0; i < pile->count; i++)
        add_one(ctx, pile, i, random_point(&seed, offset, pile->extent), &seed);
}

static clutter make_clutter(wick_context *ctx, int count, float extent) {
    clutter pile = {.atlas = make_atlas(ctx, 1), .count = count, .extent = extent};
    wick_group_begin(ctx);
    add_clutter(ctx, &pile, (wick_vec2){0, 0});
    pile.group = wick_group_end(ctx);
    return pile;
}

static void destroy_clutter(wick_context *ctx, const clutter *pile) {
    wick_group_destroy(ctx, pile->group);
    wick_image_destroy(ctx, pile->atlas);
    wick_error err;
    assert_ok(wick_take_error(ctx, &err), &err);
}

static void add_bar(wick_context *ctx, float angle) {
    wick_add_box(ctx, &(wick_box){OFFSETS[0], {30, 3}, angle, 0, {.albedo = {0, 0, 0.7f}}});
}

static void add_kept(wick_context *ctx, const void *user) {
    const clutter *pile = user;
    add_bar(ctx, 10);
    wick_add_group(ctx, pile->group, OFFSETS[0]);
    wick_add_group(ctx, pile->group, OFFSETS[1]);
    add_bar(ctx, 70);
}

static void add_loose(wick_context *ctx, const void *user) {
    add_bar(ctx, 10);
    add_clutter(ctx, user, OFFSETS[0]);
    add_clutter(ctx, user, OFFSETS[1]);
    add_bar(ctx, 70);
}

static void a_group_shows_its_shapes_in_order(void **state) {
    clutter pile = make_clutter(*state, 3000, 200);
    assert_same_albedo(*state, (twins){add_kept, add_loose, &pile}, OFFSETS[0]);
    destroy_clutter(*state, &pile);
}

static void a_group_lights_as_its_shapes_do(void **state) {
    clutter pile = make_clutter(*state, 100, 60);
    twins scenes = {add_kept, add_loose, &pile};
    assert_same_color(*state, scenes, (wick_camera){OFFSETS[0], 1}, WICK_QUALITY_DEFAULT);
    assert_same_color(*state, scenes, (wick_camera){{991.3f, -480}, 2}, WICK_QUALITY_DEFAULT);
    assert_same_color(*state, scenes, (wick_camera){OFFSETS[0], 1}, WICK_QUALITY_REFERENCE);
    destroy_clutter(*state, &pile);
}

/* The shapes come in no order, and about 100 of them are within reach. */
static void a_frame_takes_only_what_is_near(void **state) {
    wick_context *ctx = *state;
    clutter pile = make_clutter(ctx, 100000, 3000);
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 32, .height = 32});
    wick_begin(ctx, canvas, &(wick_frame){.show = WICK_SHOW_ALBEDO});
    wick_add_group(ctx, pile.group, (wick_vec2){700, 400});
    assert_uint_in_range(ctx->scene.picks.shapes.count, 50, 2000);
    assert_uint_in_range(ctx->scene.glowers.count, 1, 50);
    assert_int_equal(ctx->scene.shapes.count, ctx->scene.glowers.count);
    destroy_clutter(ctx, &pile);
    wick_error err;
    assert_ok(wick_end(ctx, &err), &err);
    wick_canvas_destroy(ctx, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_shows_its_shapes_in_order),
        cmocka_unit_test(a_group_lights_as_its_shapes_do),
        cmocka_unit_test(a_frame_takes_only_what_is_near),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
