/* When the path tracer's frames add up, and when it starts again. */
#include "support.h"

#include <string.h>

static const world LAMP = {
    .boxes = {{.center = {12, 9}, .size = {2, 10}, .material.albedo = {0.7f, 0.7f, 0.7f}}},
    .circles = {{{3, 3}, 2, {.emission = {5, 5, 5}}}},
    .lights = {{{20, 2}, .radius = 1, .emission = {3, 3, 3}}},
};

static const wick_frame LIGHT = {.show = WICK_SHOW_LIGHT};

static bool are_same(const picture *a, const picture *b) {
    size_t size = sizeof a->pixels[0] * (size_t)a->width * (size_t)a->height;
    return memcmp(a->pixels, b->pixels, size) == 0;
}

/* Draws one more frame and destroys the canvas. Tells whether it then matched a new canvas after
 * `frames` frames. */
static bool continues_as(wick_context *ctx, wick_canvas canvas, wick_canvas_desc desc,
                         const wick_frame *frame, const world *scene, int frames) {
    render_frames(ctx, canvas, frame, 1, add_world, scene);
    picture *continued = read_picture(ctx, canvas, &desc);
    wick_canvas_destroy(ctx, canvas);
    picture *fresh = render_picture(ctx, &desc, frame, frames, add_world, scene);
    bool is_same = are_same(continued, fresh);
    free(continued);
    free(fresh);
    return is_same;
}

static wick_canvas after_two_frames(wick_context *ctx, const world *scene) {
    wick_canvas_desc desc = traced_canvas(16, 12);
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    render_frames(ctx, canvas, &LIGHT, 2, add_world, scene);
    return canvas;
}

static bool third_frame_is_as(wick_context *ctx, const wick_frame *frame, const world *scene,
                              int frames) {
    return continues_as(ctx, after_two_frames(ctx, &LAMP), traced_canvas(16, 12), frame, scene,
                        frames);
}

static void the_same_frames_give_the_same_bytes(void **state) {
    assert_true(third_frame_is_as(*state, &LIGHT, &LAMP, 3));
    assert_false(third_frame_is_as(*state, &LIGHT, &LAMP, 1));
}

static void a_change_to_the_scene_restarts(void **state) {
    world changed[] = {LAMP, LAMP, LAMP, LAMP, LAMP};
    changed[0].boxes[0].center.x += 0.01f;
    changed[1].boxes[0].material.albedo.g = 0.1f;
    changed[2].lights[0].emission.b = 4;
    changed[3].lights[0] = (wick_light){0};
    changed[4] = (world){0};
    for (size_t i = 0; i < WK_COUNT(changed); i++)
        assert_true(third_frame_is_as(*state, &LIGHT, &changed[i], 1));
}

static void a_change_to_any_feature_restarts(void **state) {
    world changed[] = {LAMP, LAMP, LAMP, LAMP, LAMP, LAMP, LAMP, LAMP, LAMP, LAMP};
    changed[0].lights[0].range = 20;
    changed[1].lights[0].height = 3;
    changed[2].lights[0].type = WICK_LIGHT_SPOT;
    changed[3].lights[0].body = 1;
    changed[4].lights[1] = (wick_light){.type = WICK_LIGHT_SUN, .intensity = 1};
    changed[5].boxes[0].material.height = 2;
    changed[6].boxes[0].material.layer = WICK_LAYER_ACTOR;
    changed[7].boxes[1] = (wick_box){.size = {9, 9}, .material.layer = WICK_LAYER_GLASS};
    changed[8].boxes[1] = (wick_box){.size = {9, 9}, .material.layer = WICK_LAYER_ROOF};
    wick_image flat = wick_image_create(
        *state, &(wick_image_desc){
                    .width = 1, .height = 1, .pixels = (const uint8_t[]){128, 128, 255, 255}});
    changed[9].sprites[0] =
        (wick_sprite){flat, .center = {6, 9}, .layer = WICK_LAYER_BACKDROP, .normal_image = flat};
    for (size_t i = 0; i < WK_COUNT(changed); i++)
        assert_true(third_frame_is_as(*state, &LIGHT, &changed[i], 1));
}

static void a_change_to_the_sky_or_the_view_restarts(void **state) {
    wick_frame changed[] = {LIGHT, LIGHT, LIGHT, LIGHT};
    changed[0].sky.g = 1;
    changed[1].camera = (wick_camera){{9, 6}, 1};
    changed[2].camera = (wick_camera){{4, 3}, 2};
    changed[3].overhead_sky.b = 1;
    for (size_t i = 0; i < WK_COUNT(changed); i++)
        assert_true(third_frame_is_as(*state, &changed[i], &LAMP, 1));

    wick_canvas canvas = after_two_frames(*state, &LAMP);
    wick_canvas_resize(*state, canvas, 21, 7);
    assert_true(continues_as(*state, canvas, traced_canvas(21, 7), &LIGHT, &LAMP, 1));
}

static void what_cannot_affect_the_light_does_not_restart(void **state) {
    world scene = LAMP;
    scene.boxes[1] = (wick_box){.size = {9, 9}, .material.layer = WICK_LAYER_BACKDROP};
    /* Ambient light is added to the mean afterward. */
    scene.lights[1] = (wick_light){.type = WICK_LIGHT_AMBIENT, .intensity = 1};
    wick_frame frame = {.light_depth = 1, .exposure = 2, .show = WICK_SHOW_COLOR};
    assert_true(third_frame_is_as(*state, &frame, &scene, 3));
}

static wick_image one_texel(wick_context *ctx, uint8_t red) {
    const uint8_t texel[] = {red, 0, 0, 255};
    return wick_image_create(ctx, &(wick_image_desc){.width = 1, .height = 1, .pixels = texel});
}

static void a_replaced_image_restarts(void **state) {
    world scene = LAMP;
    scene.sprites[0] = (wick_sprite){one_texel(*state, 255), .center = {6, 9}, .size = {4, 4}};
    wick_canvas canvas = after_two_frames(*state, &scene);
    wick_image_destroy(*state, scene.sprites[0].image);
    scene.sprites[0].image = one_texel(*state, 50);
    assert_true(continues_as(*state, canvas, traced_canvas(16, 12), &LIGHT, &scene, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_frames_give_the_same_bytes),
        cmocka_unit_test(a_change_to_the_scene_restarts),
        cmocka_unit_test(a_change_to_any_feature_restarts),
        cmocka_unit_test(a_change_to_the_sky_or_the_view_restarts),
        cmocka_unit_test(what_cannot_affect_the_light_does_not_restart),
        cmocka_unit_test(a_replaced_image_restarts),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
