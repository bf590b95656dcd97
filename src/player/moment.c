#include "player/moment.h"

#include <math.h>
#include <string.h>

#include "player/layout.h"
#include "shaders/frame/layout.h"

static const float SAMPLE_RATE = 44100;

void wick_moment_point(wick_moment *moment, wick_vec2 pointer, bool is_held) {
    if (!moment)
        return;
    if (is_held && !moment->is_held) {
        moment->pressed_at = pointer;
        moment->is_pressed = moment->was_ever_pressed = true;
    }
    if (is_held)
        moment->dragged_to = pointer;
    moment->pointer = pointer;
    moment->is_held = is_held;
}

void wick_moment_key(wick_moment *moment, uint8_t code, bool is_held) {
    if (!moment)
        return;
    uint8_t *key = &moment->keys[code];
    if (!is_held)
        *key &= (uint8_t)~WICK_KEY_HELD;
    else if (!(*key & WICK_KEY_HELD))
        *key = (*key ^ WICK_KEY_TOGGLED) | WICK_KEY_HELD | WICK_KEY_PRESSED;
}

void wick_moment_advance(wick_moment *moment, double seconds) {
    if (!moment)
        return;
    moment->time += seconds;
    moment->time_step = (float)seconds;
    moment->index++;
    moment->is_pressed = moment->is_repeat = false;
    for (size_t i = 0; i < sizeof moment->keys; i++)
        moment->keys[i] &= (uint8_t)~WICK_KEY_PRESSED;
}

static float time_step(const wick_moment *moment) {
    return moment->time_step != 0 ? moment->time_step : 1.0f / 60;
}

static void tell_wgsl(const wk_cue *cue, const wk_occasion *occasion, uint8_t *block) {
    const wick_moment *moment = &cue->moment;
    wk_moment told = {
        .size = {(float)occasion->size[0], (float)occasion->size[1]},
        .time = (float)moment->time,
        .time_step = time_step(moment),
        .pointer = {moment->pointer.x, moment->pointer.y},
        .pressed_at = {moment->pressed_at.x, moment->pressed_at.y},
        .index = moment->index,
        .is_held = moment->is_held,
        .is_pressed = moment->is_pressed,
        .is_first = occasion->is_first,
    };
    memcpy(told.date, moment->date, sizeof told.date);
    const wk_field_layout *frame = wk_find_field(cue->step->uniforms, WK_OWN_UNIFORM "frame");
    const wk_field_layout *keys = wk_find_field(cue->step->uniforms, WK_OWN_UNIFORM "keys");
    if (frame)
        memcpy(block + frame->offset, &told, sizeof told);
    if (keys)
        memcpy(block + keys->offset, moment->keys, sizeof moment->keys);
}

/* In whole pixels from the bottom left. The signs of z and w tell of the button. */
static void tell_mouse(const wick_moment *moment, float height, float mouse[4]) {
    if (!moment->was_ever_pressed)
        return;
    mouse[0] = floorf(moment->dragged_to.x);
    mouse[1] = floorf(height - moment->dragged_to.y);
    mouse[2] =
        copysignf(floorf(moment->pressed_at.x), moment->is_held || moment->is_pressed ? 1 : -1);
    mouse[3] = copysignf(floorf(height - moment->pressed_at.y), moment->is_pressed ? 1 : -1);
}

static void tell_toy(const wick_moment *moment, const wk_occasion *occasion, uint8_t *block) {
    wk_toy_uniforms told = {
        .resolution = {(float)occasion->size[0], (float)occasion->size[1], 1},
        .time = (float)moment->time,
        .time_delta = time_step(moment),
        .frame_rate = (float)(1.0 / time_step(moment)),
        .sample_rate = SAMPLE_RATE,
        .frame = (int32_t)(moment->index & INT32_MAX),
        .face = (int32_t)occasion->face,
    };
    /* So that a rate of 60 is not 59.999996. */
    if (fabsf(told.frame_rate - roundf(told.frame_rate)) < 1e-4f)
        told.frame_rate = roundf(told.frame_rate);
    tell_mouse(moment, told.resolution[1], told.mouse);
    memcpy(told.date, moment->date, sizeof told.date);
    for (int i = 0; i < WK_TOY_CHANNELS; i++)
        for (int axis = 0; axis < 3; axis++)
            told.channel_resolution[i][axis] = (float)occasion->channel_sizes[i][axis];
    memcpy(block, &told, offsetof(wk_toy_uniforms, face) + sizeof told.face);
}

void wk_tell_moment(const wk_cue *cue, const wk_occasion *occasion, uint8_t *block) {
    if (cue->step->dialect == WK_DIALECT_WGSL)
        tell_wgsl(cue, occasion, block);
    else if (cue->step->dialect == WK_DIALECT_TOY)
        tell_toy(&cue->moment, occasion, block);
    else
        memcpy(block, cue->moment.keys, sizeof(wk_keys));
}
