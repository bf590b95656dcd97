/* How world-space light follows a change, and how still it is without one. */
#include "room.h"

static const wick_light_3d SUN = {WICK_LIGHT_SUN, .direction = {-3, -2, -1}, .intensity = 10};

static double continued(wick_context *ctx, wick_canvas canvas, shot taken, int frames) {
    taken.frames = frames;
    draw_shot(ctx, canvas, &taken);
    picture *result = read_picture(ctx, canvas, &taken.canvas);
    double mean = mean_red(result);
    free(result);
    return mean;
}

/* There and back again. The light that it tends to is that of a canvas with no past. */
static void assert_follows(wick_context *ctx, shot before, shot after) {
    const shot *shots[] = {&before, &after, &before};
    const double ends[] = {mean_of_shot(ctx, &before), mean_of_shot(ctx, &after)};
    assert_true(fabs(ends[0] - ends[1]) > 0.2 * fmax(ends[0], ends[1]));
    wick_canvas canvas = wick_canvas_create(ctx, &before.canvas);
    continued(ctx, canvas, before, 20);
    for (int i = 1; i < 3; i++) {
        double change = ends[i % 2] - ends[1 - i % 2];
        double soon = (continued(ctx, canvas, *shots[i], 10) - ends[1 - i % 2]) / change;
        double later = (continued(ctx, canvas, *shots[i], 30) - ends[1 - i % 2]) / change;
        print_message("after 10 frames %.3f, after 40 %.3f\n", soon, later);
        assert_close(soon, 1, 0.1);
        assert_close(later, 1, 0.04);
    }
    wick_canvas_destroy(ctx, canvas);
}

static void light_follows_a_door(void **state) {
    room shut = make_room(*state, 1, 0.8f, 0);
    room open = shut;
    open.door = -1.5f;
    shot before = inside(&shut, 30);
    before.frame.sky = WHITE;
    before.lights[0] = SUN;
    shot after = before;
    after.user = &open;
    assert_follows(*state, before, after);
}

/* It shines away from the view, so nearly all that shows has bounced. */
static void light_follows_a_lamp(void **state) {
    room hall = make_room(*state, 1, 0.8f, 0);
    shot before = inside(&hall, 30);
    before.lights[0] = (wick_light_3d){WICK_LIGHT_SPOT, .position = {-1.5f, 1.2f, 0},
                                       .direction = {1, 0, 0}, .intensity = 20};
    shot after = before;
    after.lights[0].position.x = 3;
    assert_follows(*state, before, after);
}

static void no_light_lingers_beside_a_lamp_that_has_dimmed(void **state) {
    room hall = make_room(*state, 1, 0.8f, 0);
    shot taken = inside(&hall, 1);
    taken.lights[0] = (wick_light_3d){.position = {0, 2, 0}, .intensity = 100};
    wick_canvas canvas = wick_canvas_create(*state, &taken.canvas);
    double bright = continued(*state, canvas, taken, 16);
    taken.lights[0].intensity = 1;
    assert_close(continued(*state, canvas, taken, 50), bright / 100, 0.05);
    wick_canvas_destroy(*state, canvas);
}

/* All the light comes from a patch of ceiling 14 cm across. A box creeps, to keep histories short.
 */
static void a_torch_lights_a_room_steadily(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    shot taken = inside(&hall, 1);
    taken.lights[0] =
        (wick_light_3d){WICK_LIGHT_SPOT,  .position = {1, 2, 1}, .direction = {0, 1, 0},
                        .intensity = 600, .inner_angle = 7.99f,  .outer_angle = 8};
    double flux = 600 * 2 * PI * (1 - cos(8 * PI / 180));
    double mean_radiance = flux * 0.7 * 0.7 / (1 - 0.7) / (72 * PI);
    wick_canvas canvas = wick_canvas_create(*state, &taken.canvas);
    double first = 0;
    for (int frame = 0; frame < 24; frame++) {
        taken.things[0] = block(&hall, (wick_vec3){0.002f * (float)frame, 0.1f, 0},
                                (wick_vec3){0.2f, 0.2f, 0.2f});
        double light = continued(*state, canvas, taken, 1);
        first = frame == 0 ? light : first;
        assert_close(light, first, 0.06);
    }
    /* What is in view lies farther from the patch than most of the room does. */
    assert_true(first > 0.6 * mean_radiance && first < mean_radiance);
    wick_canvas_destroy(*state, canvas);
}

static void a_still_picture_is_still(void **state) {
    room hall = make_room(*state, 1, 0.8f, 0);
    hall.door = -1.5f;
    shot taken = inside(&hall, 30);
    taken.canvas.format = WICK_FORMAT_SRGB;
    taken.frame.auto_exposure = true;
    taken.frame.sky = WHITE;
    taken.lights[0] = SUN;
    wick_canvas canvas = wick_canvas_create(*state, &taken.canvas);
    draw_shot(*state, canvas, &taken);
    picture *first = read_picture(*state, canvas, &taken.canvas);
    taken.frames = 1;
    draw_shot(*state, canvas, &taken);
    picture *second = read_picture(*state, canvas, &taken.canvas);
    print_message("%.3f of 255\n", rms_between(first, second));
    assert_true(mean_red(first) > 64);
    assert_true(rms_between(first, second) < 1);
    free(first);
    free(second);
    wick_canvas_destroy(*state, canvas);
}

/* The camera leaves the daylight through a wall, and must bring none of it along. */
static void a_moving_camera_carries_no_light_indoors(void **state) {
    room cell = make_room(*state, 1, 0.8f, 0);
    shot taken = inside(&cell, 1);
    taken.frame.sky = WHITE;
    wick_canvas canvas = wick_canvas_create(*state, &taken.canvas);
    double light = 0;
    for (int frame = 0; frame < 30; frame++) {
        taken.frame.camera.eye.z = 4.05f - 0.1f * (float)frame;
        light = continued(*state, canvas, taken, 1);
        assert_true(frame > 20 || light > 0.1);
    }
    print_message("%g\n", light);
    assert_true(light < 0.005);
    wick_canvas_destroy(*state, canvas);
}

static void the_same_frames_give_the_same_picture(void **state) {
    room yard = make_room(*state, 1, 0.8f, 0);
    yard.is_open_above = true;
    shot taken = inside(&yard, 6);
    taken.lights[0] = SUN;
    assert_same_shots(*state, &taken, &taken, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_follows_a_door),
        cmocka_unit_test(light_follows_a_lamp),
        cmocka_unit_test(no_light_lingers_beside_a_lamp_that_has_dimmed),
        cmocka_unit_test(a_torch_lights_a_room_steadily),
        cmocka_unit_test(a_still_picture_is_still),
        cmocka_unit_test(a_moving_camera_carries_no_light_indoors),
        cmocka_unit_test(the_same_frames_give_the_same_picture),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
