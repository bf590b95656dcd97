/* Which of SDL's fingers the window heeds. No X server for tests has a touch device. */
#include <SDL3/SDL_pen.h>

#include "support/rig.h"
#include "view/input.h"

enum {
    SCREEN = 1,
    TOUCHPAD
};

/* In place of SDL's. */
SDL_TouchDeviceType SDL_GetTouchDeviceType(SDL_TouchID touchID) {
    return touchID == TOUCHPAD ? SDL_TOUCH_DEVICE_INDIRECT_RELATIVE : SDL_TOUCH_DEVICE_DIRECT;
}

static bool is_heeded(SDL_TouchID device) {
    SDL_Event event = {.tfinger = {.type = SDL_EVENT_FINGER_DOWN, .touchID = device}};
    return input_from_sdl(&event, NULL, (input_area){8, 8, 1}, &(input_event){0});
}

static void only_a_finger_on_the_screen_counts(void **state) {
    (void)state;
    assert_true(is_heeded(SCREEN));
    assert_false(is_heeded(TOUCHPAD));
    assert_false(is_heeded(SDL_PEN_TOUCHID));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_finger_on_the_screen_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
