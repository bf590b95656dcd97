/* The orbit camera, judged by where points of the world fall in its picture. */
#include "base/memory.h"
#include "base/vectors.h"

#include <cmocka.h>
#include <wick/orbit.h>

#define assert_near(value, expected) assert_float_equal((value), (expected), 1e-3f)

static const wick_bounds CUBE = {{-1, -1, -1}, {1, 1, 1}};
static const wick_vec3 ORIGIN = {0, 0, 0};

static wick_orbit from_the_front(void) {
    return wick_orbit_from((wick_camera_3d){.eye = {0, 0, 5}}, CUBE);
}

/* As pointers are measured: from the middle, right and down, in picture heights. */
static wick_vec2 project(const wick_orbit *orbit, wick_vec3 point) {
    wick_camera_3d camera = wick_orbit_camera(orbit);
    wick_vec3 ahead = wk_normalize(wk_subtract(camera.target, camera.eye), ORIGIN);
    wick_vec3 right = wk_normalize(wk_cross(ahead, camera.up), ORIGIN);
    wick_vec3 offset = wk_subtract(point, camera.eye);
    assert_true(wk_dot(offset, ahead) > 0);
    float height = camera.height > 0
                       ? camera.height
                       : 2 * wk_dot(offset, ahead) * tanf(wk_radians(camera.yfov) / 2);
    return (wick_vec2){wk_dot(offset, right) / height,
                       wk_dot(offset, wk_cross(ahead, right)) / height};
}

static void assert_at(wick_vec3 point, wick_vec3 expected) {
    assert_near(wk_magnitude(wk_subtract(point, expected)), 0);
}

static void assert_shown_at(const wick_orbit *orbit, wick_vec3 point, wick_vec2 expected) {
    wick_vec2 place = project(orbit, point);
    assert_near(place.x, expected.x);
    assert_near(place.y, expected.y);
}

static void stroke(wick_orbit *orbit, wick_drag drag, wick_vec2 to) {
    wick_orbit_press(orbit, 7, (wick_vec2){0, 0}, drag);
    assert_true(wick_orbit_drag(orbit, 7, to));
    wick_orbit_release(orbit, 7);
}

static void takes_a_camera_over(void **state) {
    (void)state;
    wick_camera_3d given = {.eye = {3, 4, -5}, .target = {1, 0, 2}, .yfov = 35};
    wick_orbit orbit = wick_orbit_from(given, CUBE);
    assert_at(wick_orbit_camera(&orbit).eye, given.eye);
    assert_at(wick_orbit_camera(&orbit).target, given.target);
    assert_near(wick_orbit_camera(&orbit).yfov, 35);

    orbit = wick_orbit_from((wick_camera_3d){.eye = {0, 9, 0}, .up = {1, 0, 0}}, CUBE);
    assert_at(wick_orbit_camera(&orbit).up, (wick_vec3){1, 0, 0});

    orbit = wick_orbit_from((wick_camera_3d){0}, WK_NO_BOUNDS);
    assert_at(wick_orbit_camera(&orbit).eye, ORIGIN);
    assert_shown_at(&orbit, (wick_vec3){0, 0, -1}, (wick_vec2){0, 0});
}

/* Every corner is in view, and two opposite sides are touched. */
static void assert_framed(wick_orbit orbit, wick_bounds box, float aspect) {
    wick_orbit_frame(&orbit, box, aspect);
    wick_bounds seen = WK_NO_BOUNDS;
    for (int i = 0; i < 8; i++) {
        wick_vec2 place = project(&orbit, (wick_vec3){i & 1 ? box.high.x : box.low.x,
                                                      i & 2 ? box.high.y : box.low.y,
                                                      i & 4 ? box.high.z : box.low.z});
        seen = wk_include(seen, (wick_vec3){2 * place.x / aspect, 2 * place.y, 0});
    }
    assert_true(fmaxf(seen.high.x, seen.high.y) < 0.901f);
    assert_true(fminf(seen.low.x, seen.low.y) > -0.901f);
    assert_near(fmaxf(wk_half_size(seen).x, wk_half_size(seen).y), 0.9f);
}

static void frames_tightly_at_any_shape_and_scale(void **state) {
    (void)state;
    const wick_bounds boxes[] = {CUBE,
                                 {{1000, 0, -9000}, {15000, 2500, -2000}},
                                 {{0, 0, 0}, {1e-3f, 2e-3f, 0}},
                                 {{-1, 0, -1}, {1, 40, 1}}};
    const float aspects[] = {0.3f, 1, 16.0f / 9};
    for (size_t i = 0; i < WK_COUNT(boxes) * WK_COUNT(aspects); i++) {
        wick_bounds box = boxes[i % WK_COUNT(boxes)];
        wick_orbit orbit = wick_orbit_from((wick_camera_3d){.height = (float)(i % 5 == 0)}, box);
        wick_orbit_turn(&orbit, 25 * (float)i, 40 - 7 * (float)i);
        assert_framed(orbit, box, aspects[i / WK_COUNT(boxes)]);
    }
}

static void frames_a_needle_or_a_point_from_outside(void **state) {
    (void)state;
    wick_orbit orbit = from_the_front();
    wick_orbit_frame(&orbit, (wick_bounds){{0, 0, -3}, {0, 0, 3}}, 1);
    assert_shown_at(&orbit, (wick_vec3){0, 0, 3}, (wick_vec2){0, 0});
    wick_orbit_frame(&orbit, (wick_bounds){{4, 5, 6}, {4, 5, 6}}, 1);
    assert_shown_at(&orbit, (wick_vec3){4, 5, 6}, (wick_vec2){0, 0});
}

static void one_pointer_turns_pans_or_looks(void **state) {
    (void)state;
    wick_orbit orbit = from_the_front();
    stroke(&orbit, WICK_DRAG_TURN, (wick_vec2){0.375f, 0});
    assert_at(wick_orbit_camera(&orbit).eye, (wick_vec3){-5, 0, 0});
    stroke(&orbit, WICK_DRAG_TURN, (wick_vec2){0, 3});
    assert_at(wick_orbit_camera(&orbit).eye, (wick_vec3){0, 5, 0});
    stroke(&orbit, WICK_DRAG_PAN, (wick_vec2){0.2f, -0.3f});
    assert_shown_at(&orbit, ORIGIN, (wick_vec2){0.2f, -0.3f});

    orbit = from_the_front();
    stroke(&orbit, WICK_DRAG_LOOK, (wick_vec2){0.9f, 0});
    assert_at(wick_orbit_camera(&orbit).eye, (wick_vec3){0, 0, 5});
    assert_at(orbit.target, (wick_vec3){5, 0, 5});
    assert_false(wick_orbit_drag(&orbit, 7, (wick_vec2){1, 1}));
}

static void two_fingers_keep_what_they_hold(void **state) {
    (void)state;
    for (int is_flat = 0; is_flat < 2; is_flat++) {
        wick_orbit orbit = from_the_front();
        orbit.height = 3 * (float)is_flat;
        const wick_vec3 held[] = {{0.5f, 0.5f, 0}, {1, 0.5f, 0}};
        wick_orbit_press(&orbit, 11, project(&orbit, held[0]), WICK_DRAG_TURN);
        wick_orbit_press(&orbit, 12, project(&orbit, held[1]), WICK_DRAG_TURN);
        wick_orbit_press(&orbit, 13, (wick_vec2){0, 0}, WICK_DRAG_TURN);
        assert_false(wick_orbit_drag(&orbit, 13, (wick_vec2){1, 1}));
        assert_true(wick_orbit_drag(&orbit, 11, (wick_vec2){-0.4f, 0.2f}));
        assert_true(wick_orbit_drag(&orbit, 12, (wick_vec2){0.1f, 0.2f}));
        assert_shown_at(&orbit, held[0], (wick_vec2){-0.4f, 0.2f});
        assert_shown_at(&orbit, held[1], (wick_vec2){0.1f, 0.2f});

        /* The finger that stays goes on from where it is. */
        wick_orbit_release(&orbit, 11);
        assert_true(wick_orbit_drag(&orbit, 12, (wick_vec2){0.2f, 0.2f}));
        assert_near(orbit.yaw, -24);
        assert_near(orbit.pitch, 0);
    }
}

static void spins_until_it_is_pressed(void **state) {
    (void)state;
    wick_orbit orbit = from_the_front();
    orbit.spin = 30;
    wick_orbit_advance(&orbit, ORIGIN, 3);
    assert_at(wick_orbit_camera(&orbit).eye, (wick_vec3){5, 0, 0});
    stroke(&orbit, WICK_DRAG_TURN, (wick_vec2){0, 0});
    wick_orbit_advance(&orbit, ORIGIN, 3);
    assert_at(wick_orbit_camera(&orbit).eye, (wick_vec3){5, 0, 0});
}

static void flight_and_zoom_follow_the_scenes_size(void **state) {
    (void)state;
    for (int in_millimetres = 0; in_millimetres < 2; in_millimetres++) {
        float unit = in_millimetres ? 1000 : 1;
        wick_orbit orbit = wick_orbit_from((wick_camera_3d){.eye = {unit, 0, 0}},
                                           (wick_bounds){ORIGIN, {3 * unit, 0, 4 * unit}});
        wick_orbit_zoom(&orbit, 1e30f);
        assert_near(orbit.distance / unit * 1e4f, 5);
        wick_orbit_zoom(&orbit, 1e-30f);
        assert_near(orbit.distance / unit, 500);
        wick_orbit_advance(&orbit, (wick_vec3){0, 0.5f, -1}, 4);
        assert_at(wk_scale(orbit.target, 1 / unit), (wick_vec3){-5, 2.5f, 0});
    }
}

static void bad_numbers_change_nothing(void **state) {
    (void)state;
    wick_orbit orbit = from_the_front();
    wick_orbit_turn(&orbit, NAN, 0);
    wick_orbit_zoom(&orbit, 0);
    wick_orbit_zoom(&orbit, INFINITY);
    wick_orbit_advance(&orbit, (wick_vec3){1, 0, 0}, INFINITY);
    wick_orbit_frame(&orbit, CUBE, 0);
    wick_orbit_frame(&orbit, WK_NO_BOUNDS, 1);
    wick_orbit_press(&orbit, 1, (wick_vec2){0, 0}, WICK_DRAG_PAN);
    assert_false(wick_orbit_drag(&orbit, 1, (wick_vec2){NAN, 0}));
    assert_false(wick_orbit_drag(NULL, 1, (wick_vec2){0, 0}));
    assert_at(wick_orbit_camera(&orbit).eye, (wick_vec3){0, 0, 5});
    assert_at(orbit.target, ORIGIN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_a_camera_over),
        cmocka_unit_test(frames_tightly_at_any_shape_and_scale),
        cmocka_unit_test(frames_a_needle_or_a_point_from_outside),
        cmocka_unit_test(one_pointer_turns_pans_or_looks),
        cmocka_unit_test(two_fingers_keep_what_they_hold),
        cmocka_unit_test(spins_until_it_is_pressed),
        cmocka_unit_test(flight_and_zoom_follow_the_scenes_size),
        cmocka_unit_test(bad_numbers_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
